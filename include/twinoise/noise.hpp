// Value, Perlin and simplex noise, with their gradients and fractals.
#pragma once

#include "math.hpp"
#include "position.hpp"

namespace twn {

/// A noise's value and its derivative along each axis.
template <int N>
struct Slope {
    float value;
    Vector<N> gradient;
};
using Slope1 = Slope<1>;
using Slope2 = Slope<2>;
using Slope3 = Slope<3>;
using Slope4 = Slope<4>;

} // namespace twn

TWN_BEGIN
namespace detail {

struct ValueBasis {};
struct PerlinBasis {};
struct SimplexBasis {};

namespace scalar {
#include "kernels/lattice.inl"

#include "kernels/perlin.inl"
#include "kernels/simplex.inl"
#include "kernels/value.inl"

#include "detail/bases.inl"
#include "kernels/fractal.inl"
} // namespace scalar

template <int N>
TWN_KERNEL Slope<N> toGlm(const scalar::Slope<N>& slope) {
    return {slope.value, toGlm(slope.gradient)};
}

} // namespace detail

/// value1 to value4, perlin1 to perlin4 and simplex2 to simplex4, each in four forms:
///
///     float  perlin3(p, seed)
///     Slope3 perlinGrad3(p, seed)                  the same value, and its gradient
///     float  perlinFractal3(p, seed, octaves)      with fbm(5), ridged(6, 2.0f, 0.5f), ...
///     Slope3 perlinFractalGrad3(p, seed, octaves)
///
/// Values are in [-1, 1], for any float. p is any Point. Perlin noise is 0 at whole coordinates,
/// and simplex noise at its lattice points.
#define TWN_NOISE(name, Basis, N)                                                                  \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float name##N(P p, uint seed) {                                                      \
        return detail::scalar::name<N>(detail::toPosition<N>(p), seed);                            \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr Slope<N> name##Grad##N(P p, uint seed) {                                             \
        return detail::toGlm(detail::scalar::name##Grad<N>(detail::toPosition<N>(p), seed));       \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float name##Fractal##N(P p, uint seed, Octaves octaves) {                            \
        return detail::scalar::basisFractal<N>(detail::toPosition<N>(p), seed, octaves,            \
                                               detail::Basis{});                                   \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr Slope<N> name##FractalGrad##N(P p, uint seed, Octaves octaves) {                     \
        return detail::toGlm(detail::scalar::basisFractalGrad<N>(detail::toPosition<N>(p), seed,   \
                                                                 octaves, detail::Basis{}));       \
    }
TWN_NOISE(value, ValueBasis, 1)
TWN_NOISE(value, ValueBasis, 2)
TWN_NOISE(value, ValueBasis, 3)
TWN_NOISE(value, ValueBasis, 4)
TWN_NOISE(perlin, PerlinBasis, 1)
TWN_NOISE(perlin, PerlinBasis, 2)
TWN_NOISE(perlin, PerlinBasis, 3)
TWN_NOISE(perlin, PerlinBasis, 4)
TWN_NOISE(simplex, SimplexBasis, 2)
TWN_NOISE(simplex, SimplexBasis, 3)
TWN_NOISE(simplex, SimplexBasis, 4)
#undef TWN_NOISE

TWN_END
