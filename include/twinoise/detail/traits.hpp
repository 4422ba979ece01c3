// What the batch drivers need to know of sources and inputs, whatever the instruction set.
#pragma once

#include <cstddef>

#include "../grid.hpp"
#include "../noise.hpp"
#include "../sources.hpp"

TWN_BEGIN
namespace detail {

TWN_KERNEL ValueBasis basisOf(Value /*noise*/) { return {}; }
TWN_KERNEL PerlinBasis basisOf(Perlin /*noise*/) { return {}; }
TWN_KERNEL SimplexBasis basisOf(Simplex /*noise*/) { return {}; }
TWN_KERNEL CellShape basisOf(Cellular noise) { return {noise.jitter, noise.metric}; }

template <class Source>
concept BaseNoise = requires(Source source) {
    basisOf(source);
};

// A source that takes Positions.
template <class Source>
concept NoiseSource = BaseNoise<Source> || std::is_same_v<Source, Curl> || requires(Source source) {
    source.noise;
};

// A noise sampled in a grid's world cell.
template <class Noise, int N>
struct InCell {
    Noise noise;
    Vector<N, int> cell;
};

// A noise, perhaps in octaves, perhaps tiled: what a grid can be swept with.
template <class Basis, bool Layered>
struct SweepPlan {
    Basis basis;
    uint seed;
    Octaves octaves;
    int periods[3];
};

template <BaseNoise Noise>
TWN_KERNEL auto sweepPlan(Noise noise) {
    return SweepPlan<decltype(basisOf(noise)), false>{basisOf(noise), noise.seed, fbm(1), {}};
}

template <BaseNoise Noise>
TWN_KERNEL auto sweepPlan(Fractal<Noise> of) {
    return SweepPlan<decltype(basisOf(of.noise)), true>{
        basisOf(of.noise), of.noise.seed, of.octaves, {}};
}

template <class Noise, class Period>
TWN_KERNEL auto sweepPlan(Tiled<Noise, Period> of) -> decltype(sweepPlan(of.noise)) {
    auto plan = sweepPlan(of.noise);
    const auto periods = toKernel(of.period);
    TWN_UNROLLED(i, static_cast<int>(sizeof periods / 4)) {
        plan.periods[i] = periods[i];
    }
    return plan;
}

// Scattered inputs: one array for each axis, or one array of vectors or Positions.
template <class T, int N>
struct Columns {
    const T* axes[static_cast<unsigned>(N)];
};

template <class Record>
struct Records {
    const Record* items;
};

} // namespace detail
TWN_END
