// Runs a plan's call at every pixel, on the CPU or on a Vulkan device.
#pragma once

#include "../gpu/device.hpp"
#include "plan.hpp"

namespace render {

class Sampler {
public:
    /// Throws if a GPU is wanted and there is none.
    explicit Sampler(bool onGpu);

    /// Hands over the plan's channels, pixel by pixel from the top left, a stretch at a time.
    /// Random words come as twn::unit() of them.
    void run(const Plan& plan, const std::function<void(std::span<const float>)>& consume);

private:
    std::unique_ptr<gpu::Device> device;
};

} // namespace render
