#include "chaos.hpp"

#include <stb_image_write.h>
#include <twinoise/chaos.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace quality {
namespace {

constexpr int sideBits = 10;
constexpr std::size_t side = 1 << sideBits;
constexpr float unitsPerPixel = 0.5f;

constexpr std::size_t panel = 384;
constexpr std::size_t gap = 4;

ChaosView viewOf(std::string_view name, const twn::Chaos& settings, float brightness) {
    const Window square = Window::even(2, 2 * sideBits);
    const Cells pixels = square.cells();
    Field picture(square.size());
    std::ranges::transform(pixels[0], pixels[1], picture.begin(), [&](int x, int y) {
        return std::min(brightness * twn::chaos2(unitsPerPixel * glm::vec2(x, y), settings), 1.0f);
    });
    return {name, picture, powerShares(picture, square)};
}

// Each pixel shows the strongest of 2 x 2 bins, from the mean power up to 1000 times that.
float spectrumShade(const Field& shares, std::size_t x, std::size_t y) {
    constexpr std::size_t margin = side / 2 - panel;
    const std::size_t i = (margin + 2 * y) * side + margin + 2 * x;
    const float share =
        std::max({shares[i], shares[i + 1], shares[i + side], shares[i + side + 1]});
    return std::log10(std::clamp(share * side * side, 1.0f, 1000.0f)) / 3;
}

// Sixteen greys keep the file small.
std::uint8_t grey(float shade) { return static_cast<std::uint8_t>(17 * std::lround(15 * shade)); }

} // namespace

std::array<ChaosView, 2> chaosViews(float brightness) {
    return {viewOf("Chaos{}", {}, brightness),
            viewOf("evenChaos(0)", twn::evenChaos(0), brightness)};
}

void writeChaosPicture(const std::string& path) {
    const auto views = chaosViews(distantBrightness);
    const std::size_t width = views.size() * (panel + gap) - gap;
    constexpr std::size_t height = 2 * panel + gap;
    std::vector<std::uint8_t> pixels(width * height, 255);
    for (std::size_t column = 0; column < views.size(); ++column) {
        for (std::size_t y = 0; y < panel; ++y) {
            for (std::size_t x = 0; x < panel; ++x) {
                const std::size_t i = y * width + column * (panel + gap) + x;
                pixels[i] = grey(views[column].picture[y * side + x]);
                pixels[i + (panel + gap) * width] = grey(spectrumShade(views[column].shares, x, y));
            }
        }
    }
    if (stbi_write_png(path.c_str(), static_cast<int>(width), height, 1, pixels.data(), 0) == 0) {
        throw std::runtime_error("cannot write " + path);
    }
}

} // namespace quality
