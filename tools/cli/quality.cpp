// `twinoise quality`: statistics of the hashes and noises, or one hash as raw bytes.
#include <fmt/format.h>

#include "../quality/chaos.hpp"
#include "../quality/report.hpp"
#include "../quality/stream.hpp"
#include "commands.hpp"

namespace cli {
namespace {

struct Options {
    std::vector<std::string> names;
    std::string chaosPicture;
    bool quick = false;
    bool stream = false;
};

void run(const Options& options) {
    if (options.stream) {
        if (options.names.size() != 1) {
            throw std::runtime_error("--stream takes the name of one hash, such as hash2");
        }
        quality::streamTo(fileno(stdout), quality::hashNamed(options.names[0]));
        return;
    }
    if (!options.chaosPicture.empty()) {
        quality::writeChaosPicture(options.chaosPicture);
    }
    quality::printReport(stdout, options.names.empty() ? quality::subjects() : options.names,
                         options.quick ? quality::Effort::quick : quality::Effort::full);
}

} // namespace

void addQuality(CLI::App& app) {
    const auto options = std::make_shared<Options>();
    CLI::App* command =
        app.add_subcommand("quality", "Measure how random the hashes and noises are");
    command->add_option("NAME", options->names, "What to measure; all if none is named")
        ->check(knownName(quality::subjects()));
    CLI::Option* quick = command->add_flag("--quick", options->quick, "Take fewer samples");
    CLI::Option* picture = command
                               ->add_option("--chaos-picture", options->chaosPicture,
                                            "Also draw chaos2 and its spectrum to this PNG")
                               ->type_name("FILE");
    command
        ->add_flag("--stream", options->stream,
                   "Write one hash as raw bytes without end, for PractRand or dieharder")
        ->excludes(quick, picture);
    command->footer(fmt::format("Names: {}", fmt::join(quality::subjects(), " ")));
    command->callback([options] { run(*options); });
}

} // namespace cli
