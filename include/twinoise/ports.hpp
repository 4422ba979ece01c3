// Published hashes, bit for bit, faults included. docs/hashes.md says what is weak in each.
// mix32 is the finaliser of Austin Appleby's MurmurHash3. maj2random is by Michael Clark.
#pragma once

#include "hash.hpp"
#include "math.hpp"

TWN_BEGIN
namespace detail::scalar {
#include "kernels/ports.inl"
} // namespace detail::scalar

/// A permutation of the 32-bit words. 0 stays 0.
constexpr uint mix32(uint x) { return detail::scalar::mix32(x); }

/// A float in [0, 1) for a cell. Cell (0, 0) gives 0, and each row is a shuffle of every other.
TWN_GLM_CONSTEXPR float hashCell(glm::ivec2 cell) {
    return detail::scalar::hashCell(detail::toKernel(cell));
}
TWN_GLM_CONSTEXPR float hashCell3(glm::ivec3 cell) {
    return detail::scalar::hashCell3(detail::toKernel(cell));
}

/// fract(sin(41.37 x + 289.13 y) * 24634.6345), in [0, 1), on twn::sin.
TWN_GLM_CONSTEXPR float sineHash(glm::vec2 p) {
    return detail::scalar::sineHash(detail::toKernel(p));
}

/// Two floats in [0, 1], 1 included, from 1 to 8 rounds of SHA-256 over a texture coordinate.
/// Other counts act as the nearer limit. A coordinate's whole part wraps at 512, and from 2^30 on,
/// with infinity and NaN, it is 0.
TWN_GLM_CONSTEXPR Vector<2> majRandom(glm::vec2 uv, int rounds) {
    return detail::toGlm(detail::scalar::majRandom(detail::toKernel(uv), rounds));
}

/// majRandom at two rounds, as published.
TWN_GLM_CONSTEXPR Vector<2> maj2random(glm::vec2 uv) {
    return detail::toGlm(detail::scalar::maj2random(detail::toKernel(uv)));
}

TWN_END
