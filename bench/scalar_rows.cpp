// One call at a time, beside the peers that are installed.
#include <Random123/philox.h>
#include <glm/gtc/noise.hpp>
#include <twinoise/cellular.hpp>
#include <twinoise/hash.hpp>
#include <twinoise/noise.hpp>

// In this file, so that it can be inlined as the others are.
#define STB_PERLIN_IMPLEMENTATION
#include <stb_perlin.h>

#ifdef TWINOISE_HAS_FASTNOISELITE
#include <FastNoiseLite.h>
#endif

#include "measure.hpp"

namespace bench {
namespace {

// The seed is not known to the compiler, as it is not in a game.
template <int N, class Call>
void addCall(const std::string& row, Call call) {
    measure<float>("scalar/" + row, pointCount, [call, points = Points().vectors<N>()](auto& out) {
        twn::uint seed = 1;
        benchmark::DoNotOptimize(seed);
        const twn::uint unknown = seed;
        for (std::size_t i = 0; i < pointCount; ++i) {
            float result = call(points[i], unknown);
            benchmark::DoNotOptimize(out[i] = result); // one at a time: no auto-vectorising
        }
    });
}

#ifdef TWINOISE_HAS_FASTNOISELITE
void addFastNoiseLite(const std::string& family, FastNoiseLite::NoiseType type) {
    FastNoiseLite noise;
    noise.SetNoiseType(type);
    noise.SetFrequency(1.0f);
    noise.SetCellularDistanceFunction(FastNoiseLite::CellularDistanceFunction_Euclidean);
    addCall<2>(family + "2/FastNoiseLite",
               [noise](auto p, auto) { return noise.GetNoise(p.x, p.y); });
    addCall<3>(family + "3/FastNoiseLite",
               [noise](auto p, auto) { return noise.GetNoise(p.x, p.y, p.z); });
}
#endif

} // namespace

void addScalarRows() {
    addCall<2>("value2/twinoise", [](auto p, auto seed) { return twn::value2(p, seed); });
    addCall<3>("value3/twinoise", [](auto p, auto seed) { return twn::value3(p, seed); });
    addCall<2>("perlin2/twinoise", [](auto p, auto seed) { return twn::perlin2(p, seed); });
    addCall<3>("perlin3/twinoise", [](auto p, auto seed) { return twn::perlin3(p, seed); });
    addCall<2>("simplex2/twinoise", [](auto p, auto seed) { return twn::simplex2(p, seed); });
    addCall<3>("simplex3/twinoise", [](auto p, auto seed) { return twn::simplex3(p, seed); });
    addCall<2>("cellular2/twinoise",
               [](auto p, auto seed) { return twn::cellularDistance2(p, seed); });
    addCall<3>("cellular3/twinoise",
               [](auto p, auto seed) { return twn::cellularDistance3(p, seed); });

    addCall<2>("perlin2/glm", [](auto p, auto) { return glm::perlin(p); });
    addCall<3>("perlin3/glm", [](auto p, auto) { return glm::perlin(p); });
    addCall<2>("simplex2/glm", [](auto p, auto) { return glm::simplex(p); });
    addCall<3>("simplex3/glm", [](auto p, auto) { return glm::simplex(p); });
    addCall<3>("perlin3/stb_perlin", [](auto p, auto seed) {
        return stb_perlin_noise3_seed(p.x, p.y, p.z, 0, 0, 0, static_cast<int>(seed));
    });

    addCall<4>("hash4/twinoise",
               [](auto p, auto seed) { return twn::unit(twn::hash4(glm::ivec4(p), seed)); });
    addCall<4>("hash4/Philox4x32-10", [](auto p, auto seed) {
        const glm::uvec4 cell(glm::ivec4{p});
        return twn::unit(r123::Philox4x32()({{cell.x, cell.y, cell.z, cell.w}}, {{seed, 0}})[0]);
    });

#ifdef TWINOISE_HAS_FASTNOISELITE
    addFastNoiseLite("value", FastNoiseLite::NoiseType_Value);
    addFastNoiseLite("perlin", FastNoiseLite::NoiseType_Perlin);
    addFastNoiseLite("simplex", FastNoiseLite::NoiseType_OpenSimplex2);
    addFastNoiseLite("cellular", FastNoiseLite::NoiseType_Cellular);
#endif
}

} // namespace bench
