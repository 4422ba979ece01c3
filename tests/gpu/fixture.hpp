// What the shader tests share.
#pragma once

#include <catalogue/golden.hpp>
#include <gpu/compare.hpp>
#include <gpu/device.hpp>
#include <gpu/programs.hpp>

#include "catch.hpp"

/// Every Vulkan device, under the validation layer, with some inputs on it. The layer must have
/// had nothing to say by the end of the test. Set TWINOISE_NO_VALIDATION where it is not installed.
class Bench {
public:
    const catalogue::Inputs inputs;

    explicit Bench(std::size_t count) : inputs(count) {
        for (const auto& device : devices) {
            device->upload(inputs.bytes());
        }
    }

    ~Bench() {
        devices.clear();
        CAPTURE(complaints);
        CHECK(complaints.empty());
    }

    /// Runs a case's shader on each device and compares its results.
    gpu::Tally run(const catalogue::Case& of, const gpu::Spirv& spirv,
                   const catalogue::Words& expected) {
        gpu::Tally tally;
        for (const auto& device : devices) {
            tally.add(of, inputs, expected,
                      device->run(*device->load(spirv), inputs.size(), expected.size()),
                      device->name());
        }
        return tally;
    }

private:
    std::vector<std::string> complaints;
    gpu::Devices devices =
        gpu::openDevices(std::getenv("TWINOISE_NO_VALIDATION") == nullptr ? &complaints : nullptr);
};

inline const catalogue::Golden& goldenOf(const catalogue::Case& of) {
    static const auto all = catalogue::readGolden("tests/golden.txt");
    return all.at(of.name);
}

/// The C++ results on the quick inputs, which must be the golden ones.
inline catalogue::Words goldenResults(const catalogue::Case& of, const catalogue::Inputs& quick) {
    catalogue::Words results = of.runScalar(quick);
    INFO(of.name);
    CHECK(catalogue::checksum(results) == goldenOf(of).quickChecksum);
    return results;
}

inline void checkSame(const gpu::Tally& tally) {
    INFO(tally.firstMismatch);
    CHECK(tally.samples > 0);
    CHECK(tally.mismatches == 0);
}
