// The contact sheet.
#include <stb_easy_font.h>

#include <algorithm>

#include "pixels.hpp"
#include "render.hpp"
#include "sampler.hpp"

namespace render {
namespace {

constexpr std::size_t columns = 11;
constexpr std::size_t tileWidth = 120;
constexpr std::size_t tileHeight = 80;
constexpr std::size_t gap = 8;
constexpr std::size_t labelHeight = 14;
constexpr std::size_t columnPitch = tileWidth + gap;
constexpr std::size_t rowPitch = tileHeight + labelHeight + gap;
constexpr std::size_t sheetWidth = columns * columnPitch + gap;
constexpr std::uint8_t paper = 20;
constexpr std::uint8_t ink = 235;

std::size_t byteAt(std::size_t x, std::size_t y) { return 3 * (y * sheetWidth + x); }

void drawTile(Bytes& sheet, std::size_t left, std::size_t top, const std::string& name,
              Sampler& sampler) {
    Plan plan = planFor({name, {}});
    plan.width = tileWidth;
    plan.height = tileHeight;
    plan.scale = std::max(plan.scale / 2, 4.0);
    Bytes tile;
    sampler.run(plan, [&](std::span<const float> values) { appendPixels(tile, values, plan); });
    for (std::size_t y = 0; y < tileHeight; ++y) {
        for (std::size_t byte = 0; byte < 3 * tileWidth; ++byte) {
            const std::size_t rgb = 3 * tileWidth * y + byte;
            sheet[byteAt(left, top + y) + byte] = tile[plan.channels == 1 ? rgb / 3 : rgb];
        }
    }
}

// The font is made of upright rectangles, each given as four corners.
void drawLabel(Bytes& sheet, std::size_t left, std::size_t top, std::string text) {
    struct Corner {
        float x, y, z;
        std::uint32_t colour;
    };
    std::vector<std::array<Corner, 4>> strokes(32 * text.size());
    strokes.resize(static_cast<std::size_t>(
        stb_easy_font_print(static_cast<float>(left), static_cast<float>(top), text.data(), nullptr,
                            strokes.data(), static_cast<int>(std::span(strokes).size_bytes()))));
    const auto whole = [](float coordinate) { return static_cast<std::size_t>(coordinate); };
    for (const auto& corners : strokes) {
        for (std::size_t y = whole(corners[0].y); y < whole(corners[2].y); ++y) {
            std::fill_n(&sheet[byteAt(whole(corners[0].x), y)],
                        3 * whole(corners[2].x - corners[0].x), ink);
        }
    }
}

} // namespace

void writeSheet(bool gpu, const std::filesystem::path& path) {
    if (path.extension() != ".png" && path.extension() != ".PNG") {
        throw std::invalid_argument("'" + path.string() + "' must end in .png");
    }
    checkWritable(path);
    const std::vector<std::string> all = names();
    const std::size_t height = (all.size() + columns - 1) / columns * rowPitch + gap;
    Bytes sheet(3 * sheetWidth * height, paper);
    Sampler sampler(gpu);
    for (std::size_t i = 0; i < all.size(); ++i) {
        const std::size_t left = gap + i % columns * columnPitch;
        const std::size_t top = gap + i / columns * rowPitch;
        drawTile(sheet, left, top, all[i], sampler);
        drawLabel(sheet, left, top + tileHeight + 4, all[i]);
    }
    save(path, encodePng(sheet, sheetWidth, height));
}

} // namespace render
