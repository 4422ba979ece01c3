// The spectrum, isotropy and histogram of each noise, on planes of constant z and w.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "score.hpp"

namespace quality {

struct Noise {
    std::string_view name;
    float (*at)(float x, float y, float z, float w, std::uint32_t seed);
};

std::span<const Noise> noises();

struct NoiseProfile {
    double concentration = 0;            ///< share of the power in the strongest 0.1% of the bins
    std::array<double, 8> byDirection{}; ///< power over the mean, every 22.5 degrees from x on
    double mean = 0;
    double deviation = 0;
    double lowest = 0;
    double highest = 0;

    /// The power in the strongest direction over that in the weakest.
    double anisotropy() const;
};

NoiseProfile profileNoise(const Noise& noise, Effort effort);

} // namespace quality
