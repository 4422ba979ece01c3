#include "render.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "pixels.hpp"
#include "sampler.hpp"

namespace render {

std::string writePicture(const Request& request, const std::filesystem::path& path) {
    Plan plan = planFor(request);
    const Format format = formatOf(path);
    if (format == Format::r32 && request.has("--range")) {
        throw std::invalid_argument("a .r32 file holds the values as they are: drop --range");
    }
    if (format != Format::png) {
        plan.channels = 1;
    }
    checkWritable(path);

    Bytes bytes;
    float lowest = std::numeric_limits<float>::max();
    float highest = -lowest;
    Sampler(request.gpu).run(plan, [&](std::span<const float> values) {
        lowest = std::min(lowest, std::ranges::min(values));
        highest = std::max(highest, std::ranges::max(values));
        format == Format::png ? appendPixels(bytes, values, plan)
                              : appendHeights(bytes, values, plan, format);
    });
    if (format == Format::png) {
        bytes = encodePng(bytes, plan.width, plan.height);
    }
    save(path, bytes);

    const std::string levels = fmt::format(" (black is {}, white is {})", plan.black, plan.white);
    return fmt::format("{}: {} x {}, values from {:.4g} to {:.4g}{}", path.string(), plan.width,
                       plan.height, lowest, highest, format == Format::r32 ? "" : levels);
}

} // namespace render
