// Lists the points that Efficient Chaos scatters, so that a game can put objects exactly where a
// shader draws them.
#pragma once

#include "chaos.hpp"
#include "status.hpp"

namespace twn {

/// The centre of one shape. Its layer and cell name it uniquely; the other members are those that
/// chaosCell gives anywhere inside the shape.
template <int N>
struct ChaosPoint {
    Vector<N> position;
    int layer;
    Vector<N, int> cell;
    uint id;
    float radius;
    Vector<2 * N - 2> orientation;
};
using ChaosPoint2 = ChaosPoint<2>;
using ChaosPoint3 = ChaosPoint<3>;

/// How far from the origin points can be listed. Floats are 1/128 apart there.
inline constexpr float scatterLimit = 65536.0f;

} // namespace twn

TWN_BEGIN
namespace detail::scalar {

// Lists one layer. A point's position depends on its cell alone, and a region takes the points in
// [low, high), so regions that meet neither lose nor repeat one.
template <int N>
struct LayerLister {
    Chaos chaos;
    int index;
    vec<2> turn = layerTurn(chaos);
    Layer layer = layerOf(chaos, index);

    [[nodiscard]] Vec<N> worldPosition(IVec<N> cell, Vec<N> centre) const {
        Vec<N> bent{};
        TWN_UNROLLED(i, N) {
            bent[i] = plus(toFloat(2 * cell[i] + 1), centre[i]);
        }
        // Waves of at most 0.5 halve the error at each step, down to a float's precision.
        Vec<N> q = bent;
        for (int step = 0; step < 24 && chaos.waves > 0.0f; ++step) {
            const Vec<N> push = wavesAt<N>(q, chaos.waves);
            TWN_UNROLLED(i, N) {
                q[i] = minus(bent[i], push[i]);
            }
        }
        TWN_UNROLLED(i, N) {
            q[i] = minus(times(q[i], layer.stretch), layer.shift[i]);
        }
        // The turns are not quite of unit length, so the way back needs one correction.
        Vec<N> p = outOfLayer<N>(q, turn, index);
        const Vec<N> reached = intoLayer<N>(p, turn, index);
        TWN_UNROLLED(i, N) {
            q[i] = minus(q[i], reached[i]);
        }
        const Vec<N> correction = outOfLayer<N>(q, turn, index);
        TWN_UNROLLED(i, N) {
            p[i] = plus(p[i], correction[i]);
        }
        return p;
    }

    template <class Visit>
    void visitCell(IVec<N> cell, Vec<N> low, Vec<N> high, Visit& visit) const {
        const Ball<N> ball = ballOf<N>(cell, chaos, layer);
        if (!ball.occupied) {
            return;
        }
        Vec<N> p = worldPosition(cell, ball.centre);
        for (int i = 0; i < N; ++i) {
            p[i] = settled(p[i]);
            if (p[i] < low[i] || p[i] >= high[i]) {
                return;
            }
        }
        const UVec<2> state = hashState<N>(cell, layer.seed);
        visit(ChaosPoint<N>{toGlm(p), index, toGlm(cell), cellId(state),
                            worldRadius(ball.radius, layer),
                            toGlm(orientationOf<N>(state, chaos.spin))});
    }

    // Visits every cell in the bounding box of the region as it lies on the layer's grid.
    template <class Visit>
    void scan(Vec<N> low, Vec<N> high, Visit& visit) const {
        auto first = filled<IVec<N>>(0x7fffffff);
        auto last = filled<IVec<N>>(-0x7fffffff);
        for (int corner = 0; corner < 1 << N; ++corner) {
            Vec<N> p{};
            float size = 0.0f;
            TWN_UNROLLED(i, N) {
                p[i] = ((corner >> i) & 1) == 0 ? low[i] : high[i];
                size += abs(p[i]);
            }
            const Vec<N> q = ontoGrid<N>(intoLayer<N>(p, turn, index), layer, 0.0f);
            const float margin =
                chaos.waves + 0.01f + size * 5e-7f * toFloat(index + 2); // and rounding
            TWN_UNROLLED(i, N) {
                first[i] = minimum(first[i], floorToInt((q[i] - margin) * 0.5f));
                last[i] = maximum(last[i], floorToInt((q[i] + margin) * 0.5f));
            }
        }
        for (IVec<N> cell = first; cell[N - 1] <= last[N - 1];) {
            visitCell(cell, low, high, visit);
            int axis = 0;
            for (; axis < N - 1 && cell[axis] == last[axis]; ++axis) {
                cell[axis] = first[axis];
            }
            ++cell[axis];
        }
    }

    // A long thin region has a large bounding box once it is turned, so it is halved until it is
    // stout.
    template <class Visit>
    void list(Vec<N> low, Vec<N> high, Visit& visit) const { // NOLINT(misc-no-recursion)
        int longest = 0;
        float shortest = minus(high[0], low[0]);
        for (int i = 1; i < N; ++i) {
            const float side = minus(high[i], low[i]);
            longest = side > minus(high[longest], low[longest]) ? i : longest;
            shortest = minimum(shortest, side);
        }
        if (minus(high[longest], low[longest]) <= maximum(2.0f * shortest, 8.0f * layer.stretch)) {
            scan(low, high, visit);
            return;
        }
        Vec<N> upperLow = low;
        Vec<N> lowerHigh = high;
        upperLow[longest] = lowerHigh[longest] = plus(low[longest], high[longest]) * 0.5f;
        list(low, lowerHigh, visit);
        list(upperLow, high, visit);
    }
};

template <int N, class Visit>
Status listPoints(Vec<N> low, Vec<N> high, const Chaos& settings, Visit& visit) {
    for (int i = 0; i < N; ++i) {
        low[i] = tamed(low[i]);
        high[i] = tamed(high[i]);
        if (low[i] < -scatterLimit || high[i] > scatterLimit || low[i] > high[i]) {
            return Status::invalidRegion;
        }
    }
    const Chaos chaos = checkedChaos(settings);
    for (int layer = 0; layer < chaos.layers && chaos.density > 0.0f; ++layer) {
        LayerLister<N>{chaos, layer}.list(low, high, visit);
    }
    return Status::ok;
}

} // namespace detail::scalar

/// Calls visit(ChaosPoint2) for each point with low <= position < high, layer by layer. Regions
/// that share an edge neither lose nor repeat a point. The time is proportional to the number of
/// points over the density, and nothing is allocated.
///
/// Returns Status::invalidRegion, and visits nothing, if low > high or a bound is not within
/// +-scatterLimit.
template <class Visit>
Status forEachChaosPoint2(glm::vec2 low, glm::vec2 high, const Chaos& settings, Visit&& visit) {
    return detail::scalar::listPoints<2>(detail::toKernel(low), detail::toKernel(high), settings,
                                         visit);
}

/// The same in a box.
template <class Visit>
Status forEachChaosPoint3(glm::vec3 low, glm::vec3 high, const Chaos& settings, Visit&& visit) {
    return detail::scalar::listPoints<3>(detail::toKernel(low), detail::toKernel(high), settings,
                                         visit);
}

TWN_END
