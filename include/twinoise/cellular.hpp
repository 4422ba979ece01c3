// Cellular (Worley) noise: distances to the nearest of one random point a cell.
#pragma once

#include "hash.hpp"
#include "noise.hpp"

namespace twn {

template <int N>
struct Cell {
    float f1;          ///< distance to the nearest point
    float f2;          ///< distance to the second nearest
    uint id;           ///< 32 random bits, the same all over the nearest point's region
    Vector<N> feature; ///< the nearest point, relative to the position's cell if it has one
};
using Cell2 = Cell<2>;
using Cell3 = Cell<3>;
using Cell4 = Cell<4>;

} // namespace twn

TWN_BEGIN
namespace detail {
namespace scalar {
#include "kernels/cellular.inl"
} // namespace scalar

template <int N>
TWN_KERNEL Cell<N> toGlm(const scalar::Cell<N>& cell) {
    return {cell.f1, cell.f2, cell.id, toGlm(cell.feature)};
}

} // namespace detail

/// In 2, 3 and 4 dimensions, each with an optional CellShape{jitter, metric} at the end:
///
///     Cell3 cellular3(p, seed)                  the true two nearest points
///     float cellularDistance3(p, seed)          f1 alone, at less cost
///     float cellularEdge3(p, seed)              the distance to the region's edge
///     float cellularFractal3(p, seed, octaves)  octaves of f1
///
/// f1 is at most the diagonal of a cell: sqrt(N), N or 1 by metric. The edge distance is exact in
/// the Euclidean metric, and the lower bound (f2 - f1) / 2 in the others.
#define TWN_CELLULAR(N)                                                                            \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr Cell<N> cellular##N(P p, uint seed, CellShape shape = {}) {                          \
        return detail::toGlm(detail::scalar::cellular<N>(detail::toPosition<N>(p), seed, shape));  \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float cellularDistance##N(P p, uint seed) { /* its shape folds into constants */     \
        return detail::scalar::cellularDistance<N>(detail::toPosition<N>(p), seed, CellShape{});   \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float cellularDistance##N(P p, uint seed, CellShape shape) {                         \
        return detail::scalar::cellularDistance<N>(detail::toPosition<N>(p), seed, shape);         \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float cellularEdge##N(P p, uint seed, CellShape shape = {}) {                        \
        return detail::scalar::cellularEdge<N>(detail::toPosition<N>(p), seed, shape);             \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr float cellularFractal##N(P p, uint seed, Octaves octaves, CellShape shape = {}) {    \
        return detail::scalar::basisFractal<N>(detail::toPosition<N>(p), seed, octaves, shape);    \
    }
TWN_CELLULAR(2)
TWN_CELLULAR(3)
TWN_CELLULAR(4)
#undef TWN_CELLULAR

TWN_END
