// The random lattice under every noise. Each plane of the lattice has a key, a point's key is the
// xor of its planes' keys, and its hash is that key squared: one multiply a point.

// Spreads a seed over all 32 bits.
TWN_KERNEL uint seedKey(uint seed) {
    uint h = (seed + 0x9e3779b9u) * 0x21f0aaadu;
    h = (h ^ (h >> 15)) * 0x735a2d97u;
    return h ^ (h >> 15);
}

TWN_KERNEL uint axisStride(int axis) {
    return axis == 0   ? 0x9e3779b1u
           : axis == 1 ? 0x85ebca77u
           : axis == 2 ? 0xc2b2ae3du
                       : 0x27d4eb2fu;
}

// The key of the plane at c.cell + shift, for a shift of -1, 0 or 1.
TWN_KERNEL Uint planeKey(Coordinate c, int shift, int axis, uint key) {
    uint stride = axisStride(axis);
    // The hash is symmetric about one far point. This start keeps it far for every seed.
    uint start = (key >> 4) + 0x0f3a7c15u;
    Uint plane = (Uint(c.cell) + start) * stride + uint(shift) * stride;
    if (c.period > 0 && shift != 0) {
        Mask leaves = c.cell == (shift > 0 ? c.period - 1 : 0);
        plane = leaves ? plane - uint(shift * c.period) * stride : plane;
    }
    // The start alone would make one seed a shifted copy of another.
    return axis == 0 ? plane ^ (key * 0x2c1b3c6du) : plane;
}

// Only the high bits are well mixed.
TWN_KERNEL Uint pointHash(Uint key) { return key * key; }

// A value and its derivative along each axis.
template <int N> // 1 2 3 4
struct Slope {
    Float value;
    Vec<N> gradient;
};

// A lattice point's random direction. Its components are powers of two or 0, so that products
// with them are exact.
template <int N>
TWN_KERNEL Vec<N> direction(Uint bits);

TWN_KERNEL Vec<2> planeDirection(Uint bits) {
    Uint x = bits & 0x80800000u;
    Uint y = ((bits + bits) & 0x80000000u) ^ x;
    return Vec<2>{uintBitsToFloat(x | 0x3f000000u), uintBitsToFloat(y ^ 0x3f800000u)};
}

// One of the 8 directions (+-1, +-0.5) and (+-0.5, +-1). Products with it are exact.
template <>
TWN_KERNEL Vec<2> direction<2>(Uint bits) {
    return tabulated<planeDirection>(bits);
}

// Towards one of a cube's 12 edges, as Ken Perlin chose them. Products with it are exact.
template <>
TWN_KERNEL Vec<3> direction<3>(Uint bits) {
    return Vec<3>{pick<0x5f5f0070u>(bits), pick<0x77005f07u>(bits), pick<0x0077775fu>(bits)};
}

// Towards one of 16 edges of a hypercube that favour no axis. Products with it are exact.
template <>
TWN_KERNEL Vec<4> direction<4>(Uint bits) {
    return Vec<4>{pick<0x005f5f5fu>(bits), pick<0x5f007777u>(bits), pick<0x7777007du>(bits),
                  pick<0xd77dd700u>(bits)};
}

// A lattice point's random value, in [-2^31, 2^31). It keeps 24 bits, so it converts exactly.
TWN_KERNEL Float pointValue(Uint key) { return toFloat(Int(pointHash(key) & 0xffffff00u)); }

// The same on a line, where no second axis is there to scramble the key.
TWN_KERNEL Float lineValue(Uint key) {
    Uint mixed = (key ^ (key >> 15)) * 0x735a2d97u;
    return pointValue(mixed ^ (mixed >> 15));
}

// The two lattice planes around a point on one axis, the way from each, and how much each counts.
// A ramp is a weight times its way.
struct Span {
    UVec<2> keys;
    Vec<2> ways;
    Vec<2> weights;
    Vec<2> ramps;
};

// Blends with Perlin's quintic, here written about the cell's centre.
TWN_KERNEL Span spanAt(Coordinate c, int axis, uint key) {
    Float square = times(c.offset, c.offset);
    Float fade = times(c.offset, plus(times(minus(times(square, 6.0f), 5.0f), square), 1.875f));
    Vec<2> ways = Vec<2>{plus(c.offset, 0.5f), minus(c.offset, 0.5f)};
    Vec<2> weights = Vec<2>{minus(0.5f, fade), plus(0.5f, fade)};
    Vec<2> ramps = Vec<2>{times(weights[0], ways[0]), times(weights[1], ways[1])};
    return Span{UVec<2>{planeKey(c, 0, axis, key), planeKey(c, 1, axis, key)}, ways, weights,
                ramps};
}

// The span with its weights and ramps replaced by their derivatives. The noise is linear in them,
// so blending with this span gives the noise's derivative along its axis.
TWN_KERNEL Span spanSlope(Span span) {
    Float bump = times(span.ways[0], span.ways[1]);
    Float rate = times(times(bump, bump), 30.0f);
    Vec<2> ramps = Vec<2>{minus(span.weights[0], times(rate, span.ways[0])),
                          plus(span.weights[1], times(rate, span.ways[1]))};
    return Span{span.keys, span.ways, Vec<2>{-rate, rate}, ramps};
}

// The lattice cube around a point.
template <int N> // 1 2 3 4
struct Cube {
    Span spans[N];
};

template <int N> // 1 2 3 4
TWN_KERNEL Cube<N> cubeAt(Place<N> place, uint key) {
    Cube<N> cube;
    TWN_UNROLLED(i, N) {
        cube.spans[i] = spanAt(place.axes[i], i, key);
    }
    return cube;
}

TWN_KERNEL Float weighted(Float low, Float high, Vec<2> weights) {
    return plus(times(low, weights[0]), times(high, weights[1]));
}

// The cube with one span replaced by its slope.
template <int N> // 1 2 3 4
TWN_KERNEL Cube<N> cubeSlope(Cube<N> cube, int axis) {
    cube.spans[axis] = spanSlope(cube.spans[axis]);
    return cube;
}
