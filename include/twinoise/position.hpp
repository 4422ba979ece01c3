// Positions for large worlds and for tiling. Every noise takes one in place of a vector.
#pragma once

#include "detail/scalar.hpp"

namespace twn {

/// The point cell + offset. With a small offset it keeps full detail anywhere. Cells wrap at 2^32.
template <int N>
struct Position {
    Vector<N, int> cell;
    Vector<N> offset;
};
using Position1 = Position<1>;
using Position2 = Position<2>;
using Position3 = Position<3>;
using Position4 = Position<4>;

/// A position at which the noise repeats. Shaders have one type for both kinds.
template <int N>
struct TiledPosition {
    Vector<N, int> cell;
    Vector<N> offset;
    Vector<N, int> period;
};

template <class P, int N>
inline constexpr bool isPoint = N == 1 && std::is_arithmetic_v<P>;
template <glm::length_t L, class T, glm::qualifier Q, int N>
inline constexpr bool isPoint<glm::vec<L, T, Q>, N> = L == N&& N > 1;
template <int N>
inline constexpr bool isPoint<Position<N>, N> = true;
template <int N>
inline constexpr bool isPoint<TiledPosition<N>, N> = true;

/// Where a noise can be sampled: a float vector, a double vector, which keeps its precision, a
/// Position or a TiledPosition.
template <class P, int N>
concept Point = isPoint<P, N>;

} // namespace twn

TWN_BEGIN
namespace detail {
namespace scalar {
#include "kernels/position.inl"
} // namespace scalar

// Doubles beyond 2^62, with infinity and NaN, count as 0. The test is on bits because fast-math
// removes float tests for NaN.
template <int N, class T>
TWN_KERNEL scalar::Position<N> splitCells(const scalar::Array<T, N>& p) {
    scalar::Position<N> split{};
    TWN_UNROLLED(i, N) {
        const auto x = static_cast<double>(p[i]);
        if (__builtin_bit_cast(std::uint64_t, x) << 1 < 0x43d0000000000000u << 1) {
            auto whole = static_cast<std::int64_t>(x);
            whole -= x < static_cast<double>(whole) && x < -1e-18 ? 1 : 0;
            split.cell[i] = static_cast<int>(whole);
            split.offset[i] =
                scalar::settled(scalar::keep(static_cast<float>(x - static_cast<double>(whole))));
        }
    }
    return split;
}

template <int N, class P>
TWN_KERNEL scalar::Position<N> toPosition(const P& p) {
    if constexpr (std::is_same_v<P, TiledPosition<N>>) {
        return {toKernel(p.cell), toKernel(p.offset), toKernel(p.period)};
    } else if constexpr (std::is_same_v<P, Position<N>>) {
        return scalar::position<N>(toKernel(p.cell), toKernel(p.offset));
    } else if constexpr (std::is_same_v<decltype(toKernel(p)), scalar::Vec<N>>) {
        return scalar::position<N>(toKernel(p));
    } else {
        return splitCells(toKernel(p));
    }
}

// The result of moving a point of type P. It has a period only if P has.
template <class P, int N>
TWN_KERNEL auto fromPosition(const scalar::Position<N>& p) {
    if constexpr (std::is_same_v<P, TiledPosition<N>>) {
        return TiledPosition<N>{toGlm(p.cell), toGlm(p.offset), toGlm(p.period)};
    } else {
        return Position<N>{toGlm(p.cell), toGlm(p.offset)};
    }
}

} // namespace detail

/// position1 to position4: a Position from a cell and an offset, or from a vector. A double vector
/// is split into its floor and the rest: upload those two to a shader.
///
/// tile1 to tile4: makes the noise at p repeat after a whole number of cells, up to 2^30, on each
/// axis. A period of 0 or less does not repeat.
///
/// zoom1 to zoom4: p times a frequency from 0 to 2^20, with no loss of detail far from the origin.
/// On an axis that repeats, the frequency is rounded to a whole number, so tile after you zoom.
#define TWN_POSITIONS(N)                                                                           \
    TWN_GLM_CONSTEXPR Position<N> position##N(Vector<N, int> cell, Vector<N> offset) {             \
        return {cell, offset};                                                                     \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr auto position##N(P p) {                                                              \
        return detail::fromPosition<P>(detail::toPosition<N>(p));                                  \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr TiledPosition<N> tile##N(P p, Vector<N, int> period) {                               \
        return detail::fromPosition<TiledPosition<N>>(                                             \
            detail::scalar::tile<N>(detail::toPosition<N>(p), detail::toKernel(period)));          \
    }                                                                                              \
    template <Point<N> P = Vector<N>>                                                              \
    constexpr auto zoom##N(P p, float frequency) {                                                 \
        return detail::fromPosition<P>(                                                            \
            detail::scalar::zoom<N>(detail::toPosition<N>(p), frequency));                         \
    }
TWN_POSITIONS(1)
TWN_POSITIONS(2)
TWN_POSITIONS(3)
TWN_POSITIONS(4)
#undef TWN_POSITIONS

/// Where fillGrid takes the sample with this index: origin + step * index, each step rounded once.
TWN_GLM_CONSTEXPR Vector<2> gridPoint2(glm::vec2 origin, glm::vec2 step, glm::ivec2 index) {
    using namespace detail;
    return toGlm(scalar::gridPoint<2>(toKernel(origin), toKernel(step), toKernel(index)));
}
TWN_GLM_CONSTEXPR Vector<3> gridPoint3(glm::vec3 origin, glm::vec3 step, glm::ivec3 index) {
    using namespace detail;
    return toGlm(scalar::gridPoint<3>(toKernel(origin), toKernel(step), toKernel(index)));
}

TWN_END
