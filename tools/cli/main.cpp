#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "commands.hpp"

int main(int argc, char** argv) try {
    CLI::App app("twinoise: hashes and noise with the same bits on CPU and GPU", "twinoise");
    app.set_version_flag("--version", TWINOISE_VERSION);
    app.require_subcommand(1);
    cli::addList(app);
    cli::addSnippet(app);
    cli::addRender(app);
    cli::addVerify(app);
    cli::addQuality(app);
    CLI11_PARSE(app, argc, argv);
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
        throw std::runtime_error("cannot write to standard output");
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << "twinoise: " << error.what() << '\n';
    return 1;
}
