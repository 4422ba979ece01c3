// The scalar noise calls behind function pointers, so that each is compiled once and one test can
// loop over them all. Everything is 4D here; a noise ignores the axes that it does not have.
#pragma once

#include <twinoise/cellular.hpp>

#include <span>

using twn::uint;

using Site = twn::TiledPosition<4>;

struct SmoothNoise {
    const char* name;
    int dimensions;
    float (*plain)(const Site&, uint seed);
    twn::Slope4 (*grad)(const Site&, uint seed);
    float (*fractal)(const Site&, uint seed, twn::Octaves);
    twn::Slope4 (*fractalGrad)(const Site&, uint seed, twn::Octaves);
};

struct CellularNoise {
    int dimensions;
    twn::Cell4 (*cell)(const Site&, uint seed, twn::CellShape);
    float (*distance)(const Site&, uint seed, twn::CellShape);
    float (*edge)(const Site&, uint seed, twn::CellShape);
    float (*fractal)(const Site&, uint seed, twn::Octaves, twn::CellShape);
};

struct Warper {
    int dimensions;
    Site (*plain)(const Site&, uint seed, float amplitude, float frequency);
    Site (*fractal)(const Site&, uint seed, float amplitude, float frequency, twn::Octaves);
};

struct CurlNoise {
    int dimensions;
    glm::vec4 (*flow)(const Site&, uint seed);
};

std::span<const SmoothNoise> smoothNoises();
std::span<const CellularNoise> cellularNoises();
std::span<const Warper> warpers();
std::span<const CurlNoise> curlNoises();

/// The entry for a name such as "perlin" in some dimension.
const SmoothNoise& smoothNoise(const char* name, int dimensions);

/// A vector with zeros on the axes that it lacked.
template <class T, int N>
glm::vec<4, T> widened(glm::vec<N, T> v) {
    glm::vec<4, T> wide{0};
    for (int i = 0; i < N; ++i) {
        wide[i] = v[i];
    }
    return wide;
}
