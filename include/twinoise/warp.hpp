// Vector fields made of simplex noise: domain warp and curl.
#pragma once

#include "noise.hpp"

TWN_BEGIN
namespace detail::scalar {
#include "kernels/warp.inl"
} // namespace detail::scalar

/// warp2 to warp4 and warpFractal2 to warpFractal4: p moved by up to `amplitude` along each axis,
/// by noise of the given frequency. The result is a position that any noise takes:
///
///     perlin3(warp3(p, 7, 0.5f, 1.0f), 1)
///
/// A position that repeats still does, with the frequency rounded to a whole number.
#define TWN_WARP(N)                                                                                \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr auto warp##N(P p, uint seed, float amplitude, float frequency) {                     \
        return detail::fromPosition<P>(                                                            \
            detail::scalar::warp<N>(detail::toPosition<N>(p), seed, amplitude, frequency));        \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr auto warpFractal##N(P p, uint seed, float amplitude, float frequency,                \
                                  Octaves octaves) {                                               \
        return detail::fromPosition<P>(detail::scalar::warpFractal<N>(                             \
            detail::toPosition<N>(p), seed, amplitude, frequency, octaves));                       \
    }
TWN_WARP(2)
TWN_WARP(3)
TWN_WARP(4)
#undef TWN_WARP

/// A flow with no sources or sinks: the curl of a simplex potential.
template <Point<2> P = Vector<2>>
constexpr Vector<2> curl2(P p, uint seed) {
    return detail::toGlm(detail::scalar::curl<2>(detail::toPosition<2>(p), seed));
}

template <Point<3> P = Vector<3>>
constexpr Vector<3> curl3(P p, uint seed) {
    return detail::toGlm(detail::scalar::curl<3>(detail::toPosition<3>(p), seed));
}

TWN_END
