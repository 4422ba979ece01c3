// A shader draws lily pads. The CPU lists the same pads without reading the picture, and puts a
// flower on each. The program fails unless the two agree on where every pad is.
#include <fmt/core.h>
#include <twinoise/scatter.hpp>

#include <canvas.hpp>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <iostream>

namespace {

using canvas::Frame;
using Pixels = std::vector<canvas::Pixel>;

// The pads of pond.comp, with their positions and radii in pixels.
std::vector<twn::ChaosPoint2> listPads(const Frame& frame) {
    twn::Chaos settings = twn::evenChaos(12);
    settings.layers = 3;
    settings.sizeVariation = 0.45f;
    const float pixelsPerUnit = static_cast<float>(frame.height) / 9.0f;
    const glm::vec2 corner = glm::vec2(frame.width, frame.height) / pixelsPerUnit;
    const float margin = 1.0f; // pads just outside reach in

    std::vector<twn::ChaosPoint2> pads;
    const twn::Status status = twn::forEachChaosPoint2(glm::vec2(-margin), corner + margin,
                                                       settings, [&](twn::ChaosPoint2 pad) {
                                                           pad.position *= pixelsPerUnit;
                                                           pad.radius *= pixelsPerUnit;
                                                           pads.push_back(pad);
                                                       });
    if (status != twn::Status::ok) {
        throw std::runtime_error(twn::describe(status));
    }
    return pads;
}

// Calls visit(index, way) for each pixel whose centre is within `reach` of a point.
void around(glm::vec2 point, float reach, const Frame& frame, const auto& visit) {
    const glm::ivec2 low = glm::max(glm::ivec2(point - reach), 0);
    const glm::ivec2 high = glm::min(glm::ivec2(point + reach) + 1, {frame.width, frame.height});
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const glm::vec2 way = glm::vec2(x, y) + 0.5f - point;
            if (glm::length(way) < reach) {
                visit(frame.index(x, y), way);
            }
        }
    }
}

// The shader tags the pixels within one pixel of a centre. Every pad must have its tags, and every
// tag its pad, to a hundredth of a pixel.
int countDisagreements(const std::vector<twn::ChaosPoint2>& pads, const Frame& frame,
                       const Pixels& pixels) {
    int count = 0;
    std::vector<int> explained(pixels.size());
    for (const twn::ChaosPoint2& pad : pads) {
        const int bit = 1 << pad.layer;
        around(pad.position, 0.99f, frame, [&](std::size_t i, glm::vec2 /*way*/) {
            count += (pixels[i].tag & bit) == 0 ? 1 : 0;
        });
        around(pad.position, 1.01f, frame,
               [&](std::size_t i, glm::vec2 /*way*/) { explained[i] |= bit; });
    }
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        count += (pixels[i].tag & ~explained[i]) != 0 ? 1 : 0;
    }
    return count;
}

void drawPetals(glm::vec2 centre, float radius, float turn, glm::vec3 colour, const Frame& frame,
                Pixels& pixels) {
    around(centre, radius + 1.0f, frame, [&](std::size_t i, glm::vec2 way) {
        const float notch = std::abs(std::sin(4.0f * std::atan2(way.y, way.x) + turn));
        const float reach = glm::length(way);
        const float cover = glm::clamp(radius * (1.0f - 0.45f * notch) - reach, 0.0f, 1.0f);
        const glm::vec3 paint = colour * glm::min(0.72f + 0.4f * reach / radius, 1.0f);
        canvas::Pixel& pixel = pixels[i];
        const glm::vec<3, std::uint8_t> mixed(
            glm::mix(glm::vec3(pixel.red, pixel.green, pixel.blue), paint, cover));
        pixel = {mixed.x, mixed.y, mixed.z, pixel.tag};
    });
}

void drawFlower(const twn::ChaosPoint2& pad, const Frame& frame, Pixels& pixels) {
    const float own = twn::unit(pad.id << 8);
    const glm::vec3 outer = glm::mix(glm::vec3(250, 110, 165), glm::vec3(255, 215, 230), own);
    const float turn = 6.0f * own;
    drawPetals(pad.position, 0.5f * pad.radius, turn, outer, frame, pixels);
    drawPetals(pad.position, 0.35f * pad.radius, turn + 1.57f, {255, 235, 245}, frame, pixels);
    drawPetals(pad.position, 0.15f * pad.radius, turn, {255, 200, 40}, frame, pixels);
}

} // namespace

int main(int argc, char** argv) try {
    if (argc != 3) {
        throw std::invalid_argument("usage: example-objects WxH FILE.png");
    }
    const Frame frame = canvas::frameOf(argv[1]);
    if (frame.height < 32) {
        throw std::invalid_argument("under 32 pixels high, the pads are too small to locate");
    }
    Pixels pixels = canvas::draw(*gpu::openDevices().front(), EXAMPLES_DIR "/pond.comp", frame);
    const std::vector<twn::ChaosPoint2> pads = listPads(frame);
    const int disagreements = countDisagreements(pads, frame, pixels);
    for (const twn::ChaosPoint2& pad : pads) {
        drawFlower(pad, frame, pixels);
    }
    canvas::savePng(argv[2], frame, pixels);
    fmt::print("{} pads listed; the shader disagrees at {} pixels\n", pads.size(), disagreements);
    return disagreements == 0 && !pads.empty() ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
