#include "plan.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "render.hpp"

namespace render {
namespace {

using catalogue::Case;

constexpr double largestSide = 8193;  // terrain tools like a power of two, plus one
constexpr double farthestCell = 2e9;  // for calls that take a cell
constexpr double farthestFloat = 1e6; // for calls that take only floats

// How the functions whose names start with `prefix` are shown by default.
struct Family {
    std::string_view prefix;
    double scale;
    double black;
    double white;
    bool stacksOctaves = false; ///< whether its fractal, at one octave, is the plain function
};

// The first match counts.
constexpr std::array<Family, 15> families{{
    {"value", 64, -1, 1, true},
    {"perlin", 64, -1, 1, true},
    {"simplex", 64, -1, 1, true},
    {"cellularEdge", 64, 0, 0.6},
    {"cellular", 64, 0, 1.25, true},
    {"warp", 64, -1, 1},
    {"curl", 64, -6, 6},
    {"chaosCell", 24, -1, 1},
    {"chaos", 24, 0, 4},
    {"evenChaos", 24, 0, 2},
    {"hash", 1, 0, 1},
    {"grain", 1, 0, 1},
    {"mix32", 1, 0, 1},
    {"sineHash", 1, 0, 1},
    {"maj", 512, 0, 1}, // takes texture coordinates
}};

// What a call must mention to honour an option. Other options suit every call.
constexpr std::array<std::pair<const char*, const char*>, 8> needs{{
    {"--seed", "with.seed"},
    {"--octaves", "with.octaves"},
    {"--lacunarity", "with.octaves"},
    {"--gain", "with.octaves"},
    {"--fold", "with.octaves"},
    {"--tile", "in.period"},
    {"--jitter", "with.shape"},
    {"--metric", "with.shape"},
}};

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

const Family* familyOf(std::string_view name) {
    const auto* family = std::ranges::find_if(
        families, [&](const Family& candidate) { return name.starts_with(candidate.prefix); });
    return family == families.end() ? nullptr : &*family;
}

std::size_t dimensionsOf(const Case& of) {
    for (const char* argument : {"in.p", "in.c", "in.world"}) {
        for (std::size_t count = 2; count <= 4; ++count) {
            if (contains(of.call, fmt::format("{}{}()", argument, count))) {
                return count;
            }
        }
    }
    return 1;
}

// The call of the same noise that takes the most arguments. It may be the named one.
const Case& generalForm(const Case& named, const Family& family) {
    if (family.stacksOctaves) {
        return catalogue::caseNamed(fmt::format("{}Fractal{}{}", family.prefix,
                                                family.prefix == "cellular" ? "" : "Grad",
                                                dimensionsOf(named)));
    }
    const auto& all = catalogue::cases();
    const auto settable = std::ranges::find(all, named.name + "/settings", &Case::name);
    return settable == all.end() ? named : *settable;
}

const char* firstRefusal(const Case& of, const Request& request) {
    for (const auto& [option, argument] : needs) {
        const bool seedsChaos = option == needs[0].first && contains(of.call, "with.chaos");
        if (request.has(option) && !contains(of.call, argument) && !seedsChaos) {
            return option;
        }
    }
    return request.has("--slice") && dimensionsOf(of) < 3 ? "--slice" : nullptr;
}

const Case& chooseCall(const Case& named, const Family& family, const Request& request) {
    const Case& general = generalForm(named, family);
    if (const char* option = firstRefusal(general, request)) {
        throw std::invalid_argument(fmt::format("{} does not take {}", named.name, option));
    }
    return request.has("--origin") || firstRefusal(named, request) != nullptr ? general : named;
}

void readView(Plan& plan, const Family& family, const Request& request) {
    if (request.has("--size")) {
        const auto size = request.numbers("--size", {1, largestSide, true}, 1, 2, 'x');
        plan.width = static_cast<std::size_t>(size.front());
        plan.height = static_cast<std::size_t>(size.back());
    }
    plan.scale = request.number("--scale", {0.01, 1e6}, family.scale);

    const bool takesCells = plan.largeWorld || !contains(plan.call->call, "(in.p");
    const double reach = takesCells ? farthestCell : farthestFloat;
    const std::size_t dimensions = dimensionsOf(*plan.call);
    const std::size_t shown = std::min<std::size_t>(dimensions, 2);
    std::ranges::copy(request.numbers("--origin", {-reach, reach}, shown, shown),
                      plan.origin.begin());
    std::ranges::copy(request.numbers("--slice", {-reach, reach}, 1, dimensions - shown),
                      plan.origin.begin() + 2);
}

int periodOver(std::size_t pixels, double scale) {
    const double cells = static_cast<double>(pixels) / scale;
    if (std::abs(cells - std::round(cells)) > 1e-9 * cells) {
        throw std::invalid_argument(
            fmt::format("--tile needs a whole number of cells, but {} pixels at --scale {} are "
                        "{:g}. Choose a scale that divides the size",
                        pixels, scale, cells));
    }
    return static_cast<int>(std::lround(cells));
}

void readSettings(Plan& plan, const Request& request) {
    catalogue::Settings& with = plan.settings;
    with.seed = with.chaos.seed = request.number("--seed", {0, UINT32_MAX, true}, 0u);
    with.last = 0; // grain's frame

    twn::Octaves& octaves = with.octaves;
    octaves.count = request.number("--octaves", {1, 32, true},
                                   contains(request.name, "Fractal") ? octaves.count : 1);
    octaves.lacunarity = request.number("--lacunarity", {1, 16}, octaves.lacunarity);
    octaves.gain = request.number("--gain", {0, 1}, octaves.gain);
    octaves.fold = twn::Fold{request.choice("--fold", {"none", "ridged", "billow"})};
    if (octaves.count == 1 && (request.has("--lacunarity") || request.has("--gain"))) {
        throw std::invalid_argument("--lacunarity and --gain need --octaves 2 or more");
    }

    with.shape.jitter = request.number("--jitter", {0, 1}, with.shape.jitter);
    with.shape.metric =
        twn::Metric{request.choice("--metric", {"euclidean", "manhattan", "chebyshev"})};

    with.period = {};
    if (request.has("--tile")) {
        with.period[0] = periodOver(plan.width, plan.scale);
        with.period[1] = dimensionsOf(*plan.call) > 1 ? periodOver(plan.height, plan.scale) : 0;
    }
}

void chooseChannels(Plan& plan, const Case& named) {
    const std::string& type = named.result.name;
    if (type.starts_with("twn_Slope")) {
        plan.firstWord = 1; // the gradient follows the value
        plan.channels = std::min<std::size_t>(dimensionsOf(named), 3);
    } else if (type.starts_with("twn_ChaosCell")) {
        plan.firstWord = dimensionsOf(named) + 3; // the offset follows cell, id, occupied, radius
        plan.channels = dimensionsOf(named);
    } else if (!type.starts_with("twn_Cell")) {
        plan.channels = std::min<std::size_t>(named.words(), 3);
    }
}

void readRange(Plan& plan, const Family& family, const Request& request) {
    std::vector range{family.black, family.white};
    if (request.has("--range")) {
        range = request.numbers("--range", {-1e9, 1e9}, 2, 2);
    } else if (contains(request.name, "Grad")) {
        range = {-4, 4};
    } else if (plan.settings.octaves.fold != twn::noFold) {
        range = {-1, 1};
    }
    if (range[0] == range[1]) {
        throw std::invalid_argument("--range needs two different numbers");
    }
    plan.black = range[0];
    plan.white = range[1];
}

} // namespace

std::vector<std::string> names() {
    std::vector<std::string> all;
    for (const Family& family : families) {
        for (const Case& of : catalogue::cases()) {
            if (of.name == of.function() && familyOf(of.name) == &family) {
                all.push_back(of.name);
            }
        }
    }
    return all;
}

unsigned Plan::level(float value, unsigned top) const {
    const double share = std::clamp((value - black) / (white - black), 0.0, 1.0);
    return static_cast<unsigned>(std::lround(share * top));
}

Plan planFor(const Request& request) {
    const Case& named = catalogue::caseNamed(request.name);
    const Family* family = familyOf(named.name);
    if (family == nullptr) {
        throw std::invalid_argument(named.name + " makes no picture");
    }
    Plan plan;
    plan.call = &chooseCall(named, *family, request);
    plan.largeWorld = contains(plan.call->call, "in.world");
    readView(plan, *family, request);
    readSettings(plan, request);
    chooseChannels(plan, named);
    readRange(plan, *family, request);
    return plan;
}

} // namespace render
