// The settings of fractals, cellular noise and Efficient Chaos, with their defaults. A value
// outside its range acts as the nearer end of the range, and a NaN as one of the ends.

// What a fractal does to each octave.
enum Fold : int { noFold, ridgeFold, billowFold };

// How a fractal stacks its octaves.
struct Octaves {
    int count = 5;           // 1 to 32
    float lacunarity = 2.0f; // frequency of each octave over the last, 1 to 16
    float gain = 0.5f;       // amplitude of each octave over the last, 0 to 1
    Fold fold = noFold;
};

// Fractional Brownian motion: the weighted mean of the octaves.
TWN_PUBLIC Octaves fbm(int count, float lacunarity, float gain) {
    return Octaves{count, lacunarity, gain, noFold};
}

TWN_PUBLIC Octaves fbm(int count) { return fbm(count, Octaves{}.lacunarity, Octaves{}.gain); }

// Sharp crests: the weighted mean of 1 - 2 |octave|.
TWN_PUBLIC Octaves ridged(int count, float lacunarity, float gain) {
    return Octaves{count, lacunarity, gain, ridgeFold};
}

TWN_PUBLIC Octaves ridged(int count) { return ridged(count, Octaves{}.lacunarity, Octaves{}.gain); }

// Sharp valleys: the weighted mean of 2 |octave| - 1.
TWN_PUBLIC Octaves billow(int count, float lacunarity, float gain) {
    return Octaves{count, lacunarity, gain, billowFold};
}

TWN_PUBLIC Octaves billow(int count) { return billow(count, Octaves{}.lacunarity, Octaves{}.gain); }

// How cellular noise measures distance.
enum Metric : int { euclidean, manhattan, chebyshev };

// The look of cellular noise.
struct CellShape {
    float jitter = 1.0f; // 0 centres each point, 1 lets it fill its cell; used in steps of 1/256
    Metric metric = euclidean;
};

// The layers of Efficient Chaos. The defaults are those of Xor's article.
struct Chaos {
    int layers = 5;              // 1 to 32
    float shift = 2.618f;        // how far the layers slide apart, -1024 to 1024
    float spacing = 0.6f;        // how much wider the last layer's cells are, 0 to 16
    float rotation = 1.3463968f; // radians from one layer to the next
    float waves = 0.0f;          // bends the rows of cells, 0 to 0.5
    uint seed = 0u;
    float density = 1.0f;       // share of the cells that hold a shape, 0 to 1
    float size = 1.0f;          // radius of a shape, where cells are 2 wide; 1/256 to 1
    float sizeVariation = 0.0f; // share of that radius that a shape may lose, 0 to 0.99
    float jitter = 0.0f;        // share of its free room that a shape may move through, 0 to 1
    float spin = 0.0f;          // 0 leaves the shapes upright, 1 turns them any way
    float depth = 2.0f;         // how far the first layer lies behind the last, 0 to 1024
};

// The recommended layers: no pattern shows, however far you zoom out.
TWN_PUBLIC Chaos evenChaos(uint seed) {
    Chaos chaos = Chaos{};
    chaos.seed = seed;
    chaos.rotation = 0.6f; // 90 degrees over the golden ratio squared keeps square grids apart
    chaos.density = 0.4f;
    chaos.size = 0.6f;
    chaos.sizeVariation = 0.7f;
    chaos.jitter = 1.0f;
    chaos.spin = 1.0f;
    return chaos;
}
