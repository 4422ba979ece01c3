// Runs compute shaders on Vulkan devices. Vulkan's errors, a lost device among them, are thrown.
#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "compiler.hpp"

namespace gpu {

/// The local size of every shader. Vulkan guarantees 128.
inline constexpr std::uint32_t groupSize = 64;

/// A pipeline. It must not outlive its device.
struct Program;

/// A shader reads uint words at binding 0 and writes them at binding 1.
class Device {
public:
    virtual ~Device() = default;

    [[nodiscard]] virtual std::string name() const = 0;
    [[nodiscard]] virtual std::string driver() const = 0;
    [[nodiscard]] virtual bool isSoftware() const = 0;

    virtual std::shared_ptr<Program> load(const Spirv& spirv) = 0;

    /// Sets the input of later runs to these parts, end to end.
    virtual void upload(const std::vector<std::span<const std::byte>>& parts) = 0;

    /// Runs a multiple of groupSize invocations, over an output that is poisoned first. The words
    /// last until the next run.
    virtual std::span<const std::uint32_t> run(const Program& program, std::size_t invocations,
                                               std::size_t outputWords) = 0;

    /// How long the last run took by the device's timestamps. Throws if it has none.
    [[nodiscard]] virtual double lastSeconds() const = 0;
};

using Devices = std::vector<std::unique_ptr<Device>>;

/// Every device that can compute, hardware first. Throws, saying how to get one, if there is none.
/// Given a list, it turns the validation layer on, and the layer's complaints go there.
Devices openDevices(std::vector<std::string>* validationMessages = nullptr);

} // namespace gpu
