// `twinoise list` and `twinoise snippet`.
#include <fmt/core.h>
#include <twinoise/snippets.hpp>

#include "commands.hpp"

namespace cli {

void addList(CLI::App& app) {
    app.add_subcommand("list", "List every function, by topic")->callback([] {
        std::string_view topic;
        std::string_view summary;
        for (const twn::SnippetEntry& entry : twn::snippetList) {
            if (std::exchange(topic, entry.topic) != entry.topic) {
                fmt::print("{}\n", topic);
            }
            const std::string_view sentence = entry.summary.substr(0, entry.summary.find(". "));
            const bool repeated = std::exchange(summary, entry.summary) == entry.summary;
            fmt::print("  {:<{}}{}\n", entry.name, repeated ? 0 : 22, repeated ? "" : sentence);
        }
    });
}

void addSnippet(CLI::App& app) {
    struct Options {
        std::vector<std::string> names;
        std::string dialect = "glsl450";
    };
    const auto options = std::make_shared<Options>();
    std::vector<std::string> functions;
    for (const twn::SnippetEntry& entry : twn::snippetList) {
        functions.emplace_back(entry.name);
    }
    std::map<std::string, twn::Dialect> dialects;
    for (const twn::Dialect dialect : twn::dialects) {
        dialects[twn::nameOf(dialect)] = dialect;
    }

    CLI::App* command =
        app.add_subcommand("snippet", "Print self-contained shader source to paste");
    command->add_option("NAME", options->names, "Functions, as `twinoise list` shows them")
        ->required()
        ->check(knownName(functions));
    command
        ->add_option("-d,--dialect", options->dialect,
                     "es300 is for WebGL2, three.js and Shadertoy")
        ->check(CLI::IsMember(dialects))
        ->capture_default_str();
    command->footer("Example: twinoise snippet perlinFractal3 fbm --dialect es300");
    command->callback([options, dialects] {
        const std::vector<std::string_view> names(options->names.begin(), options->names.end());
        fmt::print("{}", twn::snippet(names, dialects.at(options->dialect)).value());
    });
}

} // namespace cli
