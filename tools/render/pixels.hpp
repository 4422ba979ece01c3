// A plan's values as the bytes of a format.
#pragma once

#include "files.hpp"
#include "plan.hpp"

namespace render {

/// Appends 8-bit pixels: grey for one channel, else RGB. Two channels lie over a half blue.
inline void appendPixels(Bytes& out, std::span<const float> values, const Plan& plan) {
    for (std::size_t i = 0; i < values.size(); ++i) {
        out.push_back(static_cast<std::uint8_t>(plan.level(values[i], 255)));
        if (plan.channels == 2 && i % 2 == 1) {
            out.push_back(128);
        }
    }
}

/// Appends the values of a one-channel plan as little-endian 16-bit levels or floats.
inline void appendHeights(Bytes& out, std::span<const float> values, const Plan& plan,
                          Format format) {
    const bool floats = format == Format::r32;
    for (const float value : values) {
        const auto word = floats ? std::bit_cast<std::uint32_t>(value) : plan.level(value, 65535);
        for (int shift = 0; shift < (floats ? 32 : 16); shift += 8) {
            out.push_back(static_cast<std::uint8_t>(word >> shift));
        }
    }
}

} // namespace render
