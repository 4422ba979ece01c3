#include "sampler.hpp"

#include <twinoise/hash.hpp>

#include <algorithm>

#include "../gpu/programs.hpp"

namespace render {
namespace {

// Small enough for every Vulkan device's buffers, and for the CPU's cache.
constexpr std::size_t chunkLimit = 1 << 16;

void placePixels(catalogue::Inputs& inputs, const Plan& plan, std::size_t first) {
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const std::array<std::size_t, 4> pixel{(first + i) % plan.width, (first + i) / plan.width};
        for (std::size_t axis = 0; axis < 4; ++axis) {
            const double at = plan.origin[axis] + static_cast<double>(pixel[axis]) / plan.scale;
            const twn::Position1 split = twn::position1(at);
            inputs.c[axis][i] = split.cell;
            inputs.p[axis][i] = plan.largeWorld ? split.offset : static_cast<float>(at);
        }
    }
}

std::vector<float> channelsOf(std::span<const twn::uint> words, const Plan& plan,
                              std::size_t pixels) {
    const bool floats = plan.call->result.words[plan.firstWord].starts_with("floatBitsToUint");
    const std::size_t stride = plan.call->words();
    std::vector<float> values;
    values.reserve(pixels * plan.channels);
    for (std::size_t i = 0; i < pixels; ++i) {
        for (const twn::uint word : words.subspan(i * stride + plan.firstWord, plan.channels)) {
            values.push_back(floats ? std::bit_cast<float>(word) : twn::unit(word));
        }
    }
    return values;
}

} // namespace

Sampler::Sampler(bool onGpu) : device(onGpu ? std::move(gpu::openDevices().front()) : nullptr) {}

void Sampler::run(const Plan& plan, const std::function<void(std::span<const float>)>& consume) {
    const catalogue::Case& call = *plan.call;
    const std::size_t pixels = plan.width * plan.height;
    catalogue::Inputs inputs(std::min(pixels, chunkLimit));
    std::ranges::fill(inputs.settings, plan.settings);
    const auto program =
        device ? device->load(gpu::compile(gpu::computeShader(call, inputs.size()))) : nullptr;
    const twn::InstructionSet fastest = catalogue::instructionSets().back().first;

    for (std::size_t first = 0; first < pixels; first += inputs.size()) {
        placePixels(inputs, plan, first);
        const std::size_t count = std::min(inputs.size(), pixels - first);
        if (device) {
            device->upload(inputs.bytes());
            const auto words = device->run(*program, inputs.size(), inputs.size() * call.words());
            consume(channelsOf(words, plan, count));
        } else {
            const auto words =
                call.batch != nullptr ? call.runBatch(inputs, fastest) : call.runScalar(inputs);
            consume(channelsOf(words, plan, count));
        }
    }
}

} // namespace render
