// What a batch call fills its output with. Each source is a small value that stands for a scalar
// call, and gives that call's bits.
#pragma once

#include "types.hpp"

namespace twn {

// Noise. These take float positions or Positions.

/// valueN, perlinN and simplexN.
struct Value {
    uint seed = 0;
};
struct Perlin {
    uint seed = 0;
};
struct Simplex {
    uint seed = 0;
};

/// cellularDistanceN, that is f1.
struct Cellular {
    uint seed = 0;
    float jitter = CellShape{}.jitter;
    Metric metric = CellShape{}.metric;
};

/// cellularN, which fills Cell<N>, and cellularEdgeN.
struct Cells {
    Cellular noise;
};
struct CellEdges {
    Cellular noise;
};

/// curlN, which fills vectors.
struct Curl {
    uint seed = 0;
};

/// Octaves of Value, Perlin, Simplex or Cellular: Fractal{Perlin{1}, fbm(5)}.
template <class Noise>
struct Fractal {
    Noise noise;
    Octaves octaves{};
};
template <class Noise>
Fractal(Noise, Octaves) -> Fractal<Noise>;

/// Fills Slope<N> from Value, Perlin, Simplex or a Fractal of them.
template <class Noise>
struct Gradient {
    Noise noise;
};
template <class Noise>
Gradient(Noise) -> Gradient<Noise>;

// These move the position, the outermost first, and then sample what they wrap.

/// tileN: Tiled{Perlin{1}, glm::ivec2(4, 4)}.
template <class Noise, class Period>
struct Tiled {
    Noise noise;
    Period period;
};
template <class Noise, class Period>
Tiled(Noise, Period) -> Tiled<Noise, Period>;

/// zoomN.
template <class Noise>
struct Zoomed {
    Noise noise;
    float frequency = 1.0f;
};
template <class Noise>
Zoomed(Noise, float) -> Zoomed<Noise>;

/// The arguments of warpFractalN. With one plain octave it is warpN.
struct Warp {
    uint seed = 0;
    float amplitude = 1.0f;
    float frequency = 1.0f;
    Octaves octaves = fbm(1);
};

/// Warped{Perlin{1}, Warp{.seed = 7, .amplitude = 0.5f}}.
template <class Noise>
struct Warped {
    Noise noise;
    Warp warp{};
};
template <class Noise>
Warped(Noise, Warp) -> Warped<Noise>;

// Efficient Chaos. These take float positions. A Chaos is itself the source of chaosN.

/// chaosCellN, which fills ChaosCell<N>.
struct ChaosLayer {
    Chaos chaos;
    int layer = 0;
};

/// chaosParallaxN.
template <class Camera>
struct ChaosParallax {
    Chaos chaos;
    Camera camera;
};
template <class Camera>
ChaosParallax(Chaos, Camera) -> ChaosParallax<Camera>;

// Hashes of int cells.

/// hashN and hashNxM.
struct Hash {
    uint seed = 0;
};
template <int M>
struct HashWords {
    uint seed = 0;
};

/// grain.
struct Grain {
    int frame = 0;
    uint seed = 0;
};

/// hashCell and hashCell3.
struct HashCell {};

// Hashes of float positions.

/// hashFloatN.
struct HashFloat {
    uint seed = 0;
};

/// majRandom, which fills vec2. At two rounds it is maj2random.
struct MajRandom {
    int rounds = 2;
};

/// sineHash.
struct SineHash {};

// Functions of uint words.

/// mix32.
struct Mix32 {};

/// The words as they are, for the conversions below: Unit{Bits{}}.
struct Bits {};

/// unit, signedUnit and range of a source of words: Unit{Hash{1}}.
template <class Source>
struct Unit {
    Source source;
};
template <class Source>
Unit(Source) -> Unit<Source>;

template <class Source>
struct SignedUnit {
    Source source;
};
template <class Source>
SignedUnit(Source) -> SignedUnit<Source>;

template <class Source>
struct Range {
    Source source;
    int first = 0;
    int last = 0;
};
template <class Source>
Range(Source, int, int) -> Range<Source>;

// Exact maths. Each argument is one span of floats.

struct Add {};
struct Sub {};
struct Mul {};
struct Lerp {};
struct Sqrt {};
struct Reciprocal {};
struct Sin {};
struct Cos {};

} // namespace twn
