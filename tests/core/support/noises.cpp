#include "noises.hpp"

#include <twinoise/warp.hpp>

#include <cstring>
#include <stdexcept>

namespace {

template <int N>
twn::TiledPosition<N> narrowed(const Site& p) {
    if constexpr (N == 1) {
        return {p.cell.x, p.offset.x, p.period.x};
    } else {
        return {twn::Vector<N, int>(p.cell), twn::Vector<N>(p.offset),
                twn::Vector<N, int>(p.period)};
    }
}

using ::widened;

glm::vec4 widened(float x) { return {x, 0, 0, 0}; }

template <int N>
twn::Slope4 widened(const twn::Slope<N>& slope) {
    return {slope.value, widened(slope.gradient)};
}

template <int N>
twn::Cell4 widened(const twn::Cell<N>& cell) {
    return {cell.f1, cell.f2, cell.id, widened(cell.feature)};
}

template <int N>
Site widened(const twn::TiledPosition<N>& p) {
    return {widened(p.cell), widened(p.offset), widened(p.period)};
}

// twn::nameN on a Site, with its result as it is or in four dimensions.
#define CALL(name, N)                                                                              \
    [](const Site& p, auto... rest) { return twn::name##N(narrowed<N>(p), rest...); }
#define WIDE(name, N)                                                                              \
    [](const Site& p, auto... rest) { return widened(twn::name##N(narrowed<N>(p), rest...)); }

#define SMOOTH(name, N)                                                                            \
    SmoothNoise {                                                                                  \
#name, N, CALL(name, N), WIDE(name##Grad, N), CALL(name##Fractal, N),                      \
            WIDE(name##FractalGrad, N)                                                             \
    }
#define CELLULAR(N)                                                                                \
    CellularNoise {                                                                                \
        N, WIDE(cellular, N), CALL(cellularDistance, N), CALL(cellularEdge, N),                    \
            CALL(cellularFractal, N)                                                               \
    }
#define WARPER(N)                                                                                  \
    Warper { N, WIDE(warp, N), WIDE(warpFractal, N) }

const SmoothNoise smooth[] = {SMOOTH(value, 1),   SMOOTH(value, 2),  SMOOTH(value, 3),
                              SMOOTH(value, 4),   SMOOTH(perlin, 1), SMOOTH(perlin, 2),
                              SMOOTH(perlin, 3),  SMOOTH(perlin, 4), SMOOTH(simplex, 2),
                              SMOOTH(simplex, 3), SMOOTH(simplex, 4)};
const CellularNoise cellular[] = {CELLULAR(2), CELLULAR(3), CELLULAR(4)};
const Warper warps[] = {WARPER(2), WARPER(3), WARPER(4)};
const CurlNoise curls[] = {{2, WIDE(curl, 2)}, {3, WIDE(curl, 3)}};

} // namespace

std::span<const SmoothNoise> smoothNoises() { return smooth; }
std::span<const CellularNoise> cellularNoises() { return cellular; }
std::span<const Warper> warpers() { return warps; }
std::span<const CurlNoise> curlNoises() { return curls; }

const SmoothNoise& smoothNoise(const char* name, int dimensions) {
    for (const SmoothNoise& noise : smooth) {
        if (std::strcmp(noise.name, name) == 0 && noise.dimensions == dimensions) {
            return noise;
        }
    }
    throw std::invalid_argument(name);
}
