// `twinoise render` and `twinoise sheet`.
#include "../render/render.hpp"

#include <fmt/core.h>

#include <array>

#include "../catalogue/catalogue.hpp"
#include "commands.hpp"

namespace cli {
namespace {

struct RenderOptions {
    render::Request request;
    std::string output;
};

struct Setting {
    const char* group;
    const char* name;
    const char* value;
    const char* help;
};

constexpr std::array<Setting, 12> settings{{
    {"View", "--size", "W[xH]", "Pixels, up to 8193 a side [512]"},
    {"View", "--scale", "PIXELS", "Width of a cell, 0.01 to 1e6 [64 for noise, 1 for hashes]"},
    {"View", "--origin", "X,Y", "Position of the top left pixel, in cells [0,0]"},
    {"View", "--slice", "Z[,W]", "Where a 3D or 4D function is cut [0,0]"},
    {"View", "--range", "BLACK,WHITE", "Values of the lowest and the highest level"},
    {"Noise", "--seed", "N", "0 to 4294967295 [0]"},
    {"Noise", "--octaves", "N", "1 to 32 [5 for a fractal, else 1]"},
    {"Noise", "--lacunarity", "X", "Frequency of each octave over the last, 1 to 16 [2]"},
    {"Noise", "--gain", "X", "Amplitude of each octave over the last, 0 to 1 [0.5]"},
    {"Noise", "--fold", "FOLD", "none, ridged or billow [none]"},
    {"Noise", "--jitter", "X", "How far cellular points stray, 0 to 1 [1]"},
    {"Noise", "--metric", "METRIC", "euclidean, manhattan or chebyshev [euclidean]"},
}};

// A function that makes no picture is told apart from a misspelt one.
CLI::Validator pictureName() {
    const auto check = [known = knownName(render::names())](const std::string& given) {
        const std::string complaint = known(given);
        const auto& all = catalogue::cases();
        const bool exists = std::ranges::find(all, given, &catalogue::Case::function) != all.end();
        return exists && !complaint.empty() ? given + " makes no picture" : complaint;
    };
    return {check, ""};
}

void addOutput(CLI::App& command, RenderOptions& options, const std::string& formats) {
    command.add_option("-o,--output", options.output, formats)->type_name("FILE")->required();
    command.add_flag("--gpu", options.request.gpu, "Compute with Vulkan; the file is the same");
}

void addPicture(CLI::App& app) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App* command = app.add_subcommand("render", "Write a function as a picture or height map");
    command->add_option("NAME", options->request.name, "A function, as `twinoise list` shows it")
        ->required()
        ->check(pictureName());
    addOutput(*command, *options, ".png (8 bits), .r16 or .raw (16 bits), or .r32 (floats)");
    for (const Setting& setting : settings) {
        const auto keep = [options, name = setting.name](const std::string& text) {
            options->request.options[name] = text;
        };
        command->add_option_function<std::string>(setting.name, keep, setting.help)
            ->type_name(setting.value)
            ->group(setting.group);
    }
    command
        ->add_flag_callback(
            "--tile", [options] { options->request.options["--tile"] = ""; },
            "Make opposite edges meet; the scale must divide the size")
        ->group("Noise");
    command->footer("Example: twinoise render perlin2 --octaves 6 --fold ridged --tile -o map.png");
    command->callback(
        [options] { fmt::print("{}\n", render::writePicture(options->request, options->output)); });
}

void addSheet(CLI::App& app) {
    const auto options = std::make_shared<RenderOptions>();
    CLI::App* command =
        app.add_subcommand("sheet", "Write a contact sheet of every function that makes a picture");
    addOutput(*command, *options, "A .png file");
    command->callback([options] { render::writeSheet(options->request.gpu, options->output); });
}

} // namespace

void addRender(CLI::App& app) {
    addPicture(app);
    addSheet(app);
}

} // namespace cli
