#include "noises.hpp"

#include <twinoise/cellular.hpp>

#include <algorithm>
#include <limits>
#include <numeric>

#include "spectrum.hpp"

namespace quality {
namespace {

using Directions = decltype(NoiseProfile::byDirection);

// Samples that fell on the lattice would skew the histogram.
constexpr float step = 0.23f;

template <int N, float (*Function)(twn::Vector<N>, twn::uint)>
float sliced(float x, float y, float z, float w, twn::uint seed) {
    return Function(twn::Vector<N>(glm::vec4(x, y, z, w)), seed);
}

// Each seed has its own depth, and they spread evenly through a cell.
Field picture(const Noise& noise, const Window& square, twn::uint seed) {
    const float z = 0.7548777f * static_cast<float>(seed + 1);
    const float w = 0.5698403f * static_cast<float>(seed + 1);
    const Cells pixels = square.cells();
    Field values(square.size());
    std::ranges::transform(pixels[0], pixels[1], values.begin(), [&](int x, int y) {
        return noise.at(step * static_cast<float>(x), step * static_cast<float>(y), z, w, seed);
    });
    return values;
}

// Sectors of a square grid differ in their number of bins, so each ring of each sector counts with
// its mean power times its radius. The corners and the innermost ring are left out.
Directions powerByDirection(const Field& shares, Window square) {
    constexpr int ringWidth = 4;
    const auto half = static_cast<int>(square.side(0) / 2);
    square.origin = {-half, -half};
    const Cells frequencies = square.cells();
    Directions power{};
    const auto sectors = static_cast<double>(power.size());
    std::vector<Directions> sums(square.side(0));
    std::vector<Directions> counts(square.side(0));
    for (std::size_t i = 0; i < shares.size(); ++i) {
        const double x = frequencies[0][i];
        const double y = frequencies[1][i];
        const auto ring = static_cast<std::size_t>(std::hypot(x, y) / ringWidth);
        const double halfTurns = std::atan2(y, x) / std::numbers::pi + 1;
        const auto sector =
            static_cast<std::size_t>(std::lround(halfTurns * sectors)) % power.size();
        sums[ring][sector] += shares[i];
        ++counts[ring][sector];
    }
    for (std::size_t ring = 1; ring < square.side(0) / 2 / ringWidth; ++ring) {
        for (std::size_t sector = 0; sector < power.size(); ++sector) {
            power[sector] +=
                sums[ring][sector] / counts[ring][sector] * (static_cast<double>(ring) + 0.5);
        }
    }
    const double mean = std::accumulate(power.begin(), power.end(), 0.0) / sectors;
    std::ranges::transform(power, power.begin(), [mean](double sum) { return sum / mean; });
    return power;
}

} // namespace

std::span<const Noise> noises() {
    using glm::vec2, glm::vec3, glm::vec4;
    static constexpr Noise all[] = {
        {"value2", sliced<2, twn::value2<vec2>>},
        {"value3", sliced<3, twn::value3<vec3>>},
        {"value4", sliced<4, twn::value4<vec4>>},
        {"perlin2", sliced<2, twn::perlin2<vec2>>},
        {"perlin3", sliced<3, twn::perlin3<vec3>>},
        {"perlin4", sliced<4, twn::perlin4<vec4>>},
        {"simplex2", sliced<2, twn::simplex2<vec2>>},
        {"simplex3", sliced<3, twn::simplex3<vec3>>},
        {"simplex4", sliced<4, twn::simplex4<vec4>>},
        {"cellular2", sliced<2, twn::cellularDistance2<vec2>>},
        {"cellular3", sliced<3, twn::cellularDistance3<vec3>>},
        {"cellular4", sliced<4, twn::cellularDistance4<vec4>>},
    };
    return all;
}

double NoiseProfile::anisotropy() const {
    return std::ranges::max(byDirection) / std::ranges::min(byDirection);
}

NoiseProfile profileNoise(const Noise& noise, Effort effort) {
    const twn::uint seeds = effort == Effort::quick ? 4 : 32;
    const Window square = Window::even(2, 16);
    const double samples = static_cast<double>(square.size()) * seeds;

    NoiseProfile profile;
    profile.lowest = std::numeric_limits<double>::infinity();
    profile.highest = -profile.lowest;
    double meanSquare = 0;
    Field allShares(square.size());
    for (twn::uint seed = 0; seed < seeds; ++seed) {
        const Field values = picture(noise, square, seed);
        for (const double value : values) {
            profile.mean += value / samples;
            meanSquare += value * value / samples;
            profile.lowest = std::min(profile.lowest, value);
            profile.highest = std::max(profile.highest, value);
        }
        const Field shares = powerShares(values, square);
        profile.concentration += concentration(shares) / seeds;
        std::ranges::transform(allShares, shares, allShares.begin(), std::plus());
    }
    profile.deviation = std::sqrt(meanSquare - profile.mean * profile.mean);
    profile.byDirection = powerByDirection(allShares, square);
    return profile;
}

} // namespace quality
