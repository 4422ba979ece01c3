// The recommended hashes and their conversions. None of them rounds, so they are exact on every
// conformant device.
#pragma once

#include "detail/scalar.hpp"

TWN_BEGIN
namespace detail::scalar {
#include "kernels/hash.inl"
} // namespace detail::scalar

/// hash1 to hash4: 32 random bits for a cell. Any part of them can be used alone.
///
/// hash1x2 to hash4x4: hashNxM gives M independent words for an N-dimensional cell, such as a
/// colour or a jitter. The first word is hashN.
///
/// hashFloat1 to hashFloat4: 32 random bits for a position's bits. -0.0 and denormals count as
/// 0.0, and all NaNs as one.
#define TWN_HASH_WORDS(N, M, Cell)                                                                 \
    TWN_GLM_CONSTEXPR Vector<M, uint> hash##N##x##M(Cell cell, uint seed) {                        \
        return detail::toGlm(detail::scalar::hash<N, M>(detail::toKernel(cell), seed));            \
    }
#define TWN_HASHES(N, Cell, Floats)                                                                \
    TWN_GLM_CONSTEXPR uint hash##N(Cell cell, uint seed) {                                         \
        return detail::scalar::hash<N>(detail::toKernel(cell), seed);                              \
    }                                                                                              \
    TWN_GLM_CONSTEXPR uint hashFloat##N(Floats p, uint seed) {                                     \
        return detail::scalar::hashFloat<N>(detail::toKernel(p), seed);                            \
    }                                                                                              \
    TWN_HASH_WORDS(N, 2, Cell) TWN_HASH_WORDS(N, 3, Cell) TWN_HASH_WORDS(N, 4, Cell)
TWN_HASHES(1, int, float)
TWN_HASHES(2, glm::ivec2, glm::vec2)
TWN_HASHES(3, glm::ivec3, glm::vec3)
TWN_HASHES(4, glm::ivec4, glm::vec4)
#undef TWN_HASHES
#undef TWN_HASH_WORDS

/// The top 24 bits of a hash as a float in [0, 1). 0 can occur, 1 cannot.
constexpr float unit(uint bits) { return detail::scalar::unit(bits); }

/// unit() of each word.
TWN_GLM_CONSTEXPR Vector<2> unit2(glm::uvec2 bits) {
    return detail::toGlm(detail::scalar::unit<2>(detail::toKernel(bits)));
}
TWN_GLM_CONSTEXPR Vector<3> unit3(glm::uvec3 bits) {
    return detail::toGlm(detail::scalar::unit<3>(detail::toKernel(bits)));
}
TWN_GLM_CONSTEXPR Vector<4> unit4(glm::uvec4 bits) {
    return detail::toGlm(detail::scalar::unit<4>(detail::toKernel(bits)));
}

/// The top 24 bits of a hash as a float in [-1, 1). -1 can occur, 1 cannot.
constexpr float signedUnit(uint bits) { return detail::scalar::signedUnit(bits); }

/// An integer from first to last, both included, in either order. No two results differ in
/// probability by more than 2^-32.
constexpr int range(uint bits, int first, int last) {
    return detail::scalar::range(bits, first, last);
}

/// Film grain in [0, 1), unrelated from pixel to pixel and from frame to frame.
TWN_GLM_CONSTEXPR float grain(glm::ivec2 pixel, int frame, uint seed) {
    return detail::scalar::grain(detail::toKernel(pixel), frame, seed);
}

TWN_END
