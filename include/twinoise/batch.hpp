// Batch calls: many samples at once, with the bits of the scalar calls, on the widest instruction
// set that the CPU has. They take any length and alignment, allocate nothing, throw nothing, and
// may run on many threads at once. sources.hpp lists what they can fill with.
#pragma once

#include "detail/dispatch.hpp"
#include "grid.hpp"
#include "sources.hpp"
#include "status.hpp"

namespace twn {

/// All give the same bits. A build has those of its architecture, or else `portable`.
enum class InstructionSet { portable, sse2, avx2, avx512, neon };

/// Anything with data() and size(): std::span, std::vector, std::array or an engine's own.
template <class R>
concept Contiguous = requires(R& range) {
    *range.data();
    static_cast<std::size_t>(range.size());
};

} // namespace twn

TWN_BEGIN

/// Whether this build and this CPU have an instruction set.
inline bool supports(InstructionSet set) {
#if defined(TWN_HAS_X86)
    __builtin_cpu_init(); // for calls from static initialisers
    const bool avx2 =
        TWN_AVX_IS_SAFE && __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
    const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                        __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
                        __builtin_cpu_supports("avx512bw");
    return set == InstructionSet::sse2 || (set == InstructionSet::avx2 && avx2) ||
           (set == InstructionSet::avx512 && avx512);
#elif defined(TWN_HAS_NEON)
    return set == InstructionSet::neon;
#else
    return set == InstructionSet::portable;
#endif
}

/// The instruction set that batch calls use unless they are given one.
inline InstructionSet fastestInstructionSet() {
    constexpr InstructionSet widestFirst[] = {InstructionSet::avx512, InstructionSet::avx2,
                                              InstructionSet::sse2, InstructionSet::neon};
    for (const InstructionSet set : widestFirst) {
        if (supports(set)) {
            return set;
        }
    }
    return InstructionSet::portable;
}

namespace detail {

template <class R>
using ElementOf = std::remove_cvref_t<decltype(*std::declval<R&>().data())>;

template <class T>
requires std::is_arithmetic_v<T> T toGlm(T x);

template <class Out, class Input, class Source>
Status fill(Out& out, std::size_t count, const Input& input, const Source& source,
            InstructionSet set) {
    using Result = decltype(toGlm(
        scalar::evaluate(scalar::prepared(source), scalar::readerOf(input).read(0))));
    static_assert(std::is_same_v<ElementOf<Out>, Result>,
                  "the output's elements must have the type that the scalar call returns");
    if (static_cast<std::size_t>(out.size()) != count) {
        return Status::sizeMismatch;
    }
    if (!supports(set)) {
        return Status::unsupportedInstructionSet;
    }
    if (count != 0) {
        TWN_DISPATCH(set, fillAll(out.data(), count, input, source));
    }
    return Status::ok;
}

template <class Out, class Source, class First, class... Rest>
Status fillColumns(Out& out, const Source& source, InstructionSet set, const First& first,
                   const Rest&... rest) {
    using T = ElementOf<const First>;
    static_assert(std::is_same_v<T, float> || std::is_same_v<T, int> || std::is_same_v<T, uint>,
                  "coordinates are float, int or uint; make Positions from doubles");
    const auto count = static_cast<std::size_t>(first.size());
    if (((static_cast<std::size_t>(rest.size()) != count) || ...)) {
        return Status::sizeMismatch;
    }
    return fill(out, count, Columns<T, 1 + sizeof...(Rest)>{first.data(), rest.data()...}, source,
                set);
}

// The number of samples, or the largest size_t, which no output has, if it is too many to count.
template <int N>
std::size_t sampleCount(const scalar::ivec<N>& size) {
    constexpr auto most = static_cast<std::size_t>(-1);
    std::size_t count = 1;
    for (int i = 0; i < N; ++i) {
        const auto side = static_cast<std::size_t>(size[i]);
        count = side != 0 && count > most / side ? most : count * side;
    }
    return count;
}

template <int N>
bool indicesWithin(const scalar::ivec<N>& first, const scalar::ivec<N>& size, int least, int most) {
    for (int i = 0; i < N; ++i) {
        if (size[i] < 0 || first[i] < least || std::int64_t{first[i]} + size[i] - 1 > most) {
            return false;
        }
    }
    return true;
}

constexpr int lanesOf(InstructionSet set) {
    return set == InstructionSet::avx512     ? 16
           : set == InstructionSet::avx2     ? 8
           : set == InstructionSet::portable ? 1
                                             : 4;
}

// A sweep runs its lanes along x, so a narrow grid needs a narrower instruction set.
constexpr InstructionSet narrowedTo(int width, InstructionSet set) {
    const InstructionSet half =
        set == InstructionSet::avx512 && width < 16 ? InstructionSet::avx2 : set;
    return half == InstructionSet::avx2 && width < 8 ? InstructionSet::sse2 : half;
}

// How many new layers a row needs, on average. Only those of 3D cellular noise are so dear that
// more than one a row, in any octave, costs more than a sweep saves.
template <int N, class Basis, bool Layered>
float layersPerRow(const Grid<N>& grid, const SweepPlan<Basis, Layered>& plan) {
    constexpr bool dear = N == 3 && std::is_same_v<Basis, CellShape>;
    const int count = dear ? scalar::octaveCount(plan.octaves) : 1;
    float step = scalar::abs(scalar::bounded(grid.step.y));
    float layers = 0.0f;
    for (int k = 0; k < count; ++k) {
        layers += scalar::minimum(step + 1.0f / scalar::toFloat(grid.size.y), dear ? 3.0f : 1.0f);
        step = scalar::bounded(step * scalar::limited(plan.octaves.lacunarity, 1.0f, 16.0f));
    }
    return layers / scalar::toFloat(count);
}

// Whether the work that a sweep saves outweighs the lanes that it leaves idle.
inline bool sweepPays(int width, float layers, InstructionSet set) {
    const int lanes = lanesOf(narrowedTo(width, set));
    const int vectors = (width + lanes - 1) / lanes;
    return width >= lanes && scalar::toFloat(vectors * lanesOf(set)) * (0.25f + 0.6f * layers) <
                                 scalar::toFloat(width);
}

} // namespace detail

/// out[i] = source(points[i]). A point is a glm vector, a Position, or in one dimension a number.
/// The output may be one of the inputs, but must not overlap one in any other way.
template <Contiguous Out, Contiguous Points, class Source>
Status fillPoints(Out&& out, const Points& points, const Source& source,
                  InstructionSet set = fastestInstructionSet()) {
    using Record = detail::ElementOf<const Points>;
    if constexpr (std::is_arithmetic_v<Record>) {
        return detail::fillColumns(out, source, set, points);
    } else {
        return detail::fill(out, static_cast<std::size_t>(points.size()),
                            detail::Records<Record>{points.data()}, source, set);
    }
}

/// out[i] = source(xs[i], ys[i]), and likewise in three and four dimensions.
template <Contiguous Out, Contiguous Xs, Contiguous Ys, class Source>
Status fillPoints(Out&& out, const Xs& xs, const Ys& ys, const Source& source,
                  InstructionSet set = fastestInstructionSet()) {
    return detail::fillColumns(out, source, set, xs, ys);
}

template <Contiguous Out, Contiguous Xs, Contiguous Ys, Contiguous Zs, class Source>
Status fillPoints(Out&& out, const Xs& xs, const Ys& ys, const Zs& zs, const Source& source,
                  InstructionSet set = fastestInstructionSet()) {
    return detail::fillColumns(out, source, set, xs, ys, zs);
}

template <Contiguous Out, Contiguous Xs, Contiguous Ys, Contiguous Zs, Contiguous Ws, class Source>
Status fillPoints(Out&& out, const Xs& xs, const Ys& ys, const Zs& zs, const Ws& ws,
                  const Source& source, InstructionSet set = fastestInstructionSet()) {
    return detail::fillColumns(out, source, set, xs, ys, zs, ws);
}

/// Fills one element for each sample of the grid, with x running fastest. It is several times
/// faster than fillPoints for Value, Perlin, Simplex and Cellular, also in a Fractal or Tiled.
template <Contiguous Out, int N, class Source>
Status fillGrid(Out&& out, const Grid<N>& grid, const Source& source,
                InstructionSet set = fastestInstructionSet()) {
    static_assert(N == 2 || N == 3, "grids have 2 or 3 dimensions");
    using namespace detail;
    if (!indicesWithin(toKernel(grid.first), toKernel(grid.size), -(1 << 24), 1 << 24) ||
        (!NoiseSource<Source> && grid.cell != Vector<N, int>(0))) {
        return Status::invalidGrid;
    }
    const std::size_t count = sampleCount(toKernel(grid.size));
    if constexpr (requires { sweepPlan(source); }) {
        if (count != 0 && count == static_cast<std::size_t>(out.size()) && supports(set) &&
            sweepPays(grid.size.x, layersPerRow(grid, sweepPlan(source)), set)) {
            TWN_DISPATCH(narrowedTo(grid.size.x, set),
                         sweepGrid(out.data(), grid, sweepPlan(source)));
            return Status::ok;
        }
    }
    if constexpr (NoiseSource<Source>) {
        return detail::fill(out, count, grid, InCell<Source, N>{source, grid.cell}, set);
    } else {
        return detail::fill(out, count, grid, source, set);
    }
}

/// Fills one element for each cell, with x running fastest.
template <Contiguous Out, int N, class Source>
Status fillGrid(Out&& out, const CellGrid<N>& cells, const Source& source,
                InstructionSet set = fastestInstructionSet()) {
    using namespace detail;
    if (!indicesWithin(toKernel(cells.first), toKernel(cells.size), INT32_MIN, INT32_MAX)) {
        return Status::invalidGrid;
    }
    return detail::fill(out, sampleCount(toKernel(cells.size)), cells, source, set);
}

TWN_END
