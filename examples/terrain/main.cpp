// Terrain a billion cells from the origin. A compute shader makes the map, the CPU asks for the
// same heights and normals, and a second shader draws the map. One bit of difference is a failure.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <canvas.hpp>
#include <iostream>

#include "ground.hpp"

namespace {

// The input of ground.comp.
struct Region {
    glm::ivec2 cell;
    float spacing;
    int side;
};

constexpr float cellsAcross = 10.0f; // as view.comp has it

using GroundBits = std::array<std::uint32_t, 4>;

std::size_t countMismatches(const Region& region, std::span<const std::uint32_t> map) {
    std::size_t count = 0;
    for (int y = 0; y < region.side; ++y) {
        for (int x = 0; x < region.side; ++x, map = map.subspan(4)) {
            const glm::vec2 offset = twn::gridPoint2({0, 0}, glm::vec2(region.spacing), {x, y});
            const auto bits = std::bit_cast<GroundBits>(groundAt({region.cell, offset}));
            count += std::ranges::equal(bits, map.first(4)) ? 0u : 1u;
        }
    }
    return count;
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("usage: terrain WxH FILE.png");
    }
    const canvas::Frame frame = canvas::frameOf(argv[1]);
    const int side = std::clamp(frame.width, 128, 1536);
    const Region region{{1000000000, -1000000000}, cellsAcross / static_cast<float>(side), side};
    const std::size_t samples = canvas::Frame{side, side}.area();

    const auto device = std::move(gpu::openDevices().front());
    device->upload({std::as_bytes(std::span(&region, 1))});
    const auto words = canvas::run(*device, TERRAIN_DIR "/ground.comp", samples, 4);
    const std::vector map(words.begin(), words.end());

    const std::size_t mismatches = countMismatches(region, map);
    fmt::print("{} of {} heights and normals at cell ({}, {}) differ between the CPU and {}\n",
               mismatches, samples, region.cell.x, region.cell.y, device->name());

    std::vector<std::uint32_t> data{std::bit_cast<std::uint32_t>(static_cast<float>(side))};
    data.insert(data.end(), map.begin(), map.end());
    const auto pixels =
        canvas::draw(*device, TERRAIN_DIR "/view.comp", frame, std::as_bytes(std::span(data)));
    canvas::savePng(argv[2], frame, pixels);
    return mismatches == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
