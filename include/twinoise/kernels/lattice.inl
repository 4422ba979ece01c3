// The random lattice under every noise. Each plane of the lattice has a key, a point's key is the
// xor of the seed's key and its planes' keys, and its hash is that squared: one multiply a point.

// Spreads a seed over all 32 bits.
TWN_KERNEL uint seedKey(uint seed) {
    uint h = (seed + 0x9e3779b9u) * 0x21f0aaadu;
    h = (h ^ (h >> 15)) * 0x735a2d97u;
    return h ^ (h >> 15);
}

// Each noise has keys of its own, so that under one seed they are unrelated.
TWN_KERNEL uint valueKey(uint seed) { return seedKey(seed); }

TWN_KERNEL uint perlinKey(uint seed) { return seedKey(seed + 0x3c6ef372u); }

TWN_KERNEL uint simplexKey(uint seed) { return seedKey(seed + 0xa54ff53au); }

TWN_KERNEL uint cellularKey(uint seed) { return seedKey(seed + 0x510e527fu); }

TWN_KERNEL uint axisStride(int axis) {
    return axis == 0   ? 0x9e3779b1u
           : axis == 1 ? 0x85ebca77u
           : axis == 2 ? 0xc2b2ae3du
                       : 0x27d4eb2fu;
}

// The key of the plane on the low side of a cell.
TWN_KERNEL Uint planeKey(Int cell, int axis, uint key) {
    // The hash is symmetric about the place where two keys are 0, and faintly so where their low
    // bits are. These starts keep both far for every seed. That of x cancels a step of locate().
    uint start =
        0x4b400000u + (axis == X ? 0u : ((key >> 4) & 0x0ff7ffffu) + uint(axis) * 0x15555u);
    return (Uint(cell) + start) * axisStride(axis);
}

// From that key to the key of the next plane in a direction, -1 or 1.
TWN_KERNEL Uint planeStep(Coordinate c, int heading, int axis) {
    uint stride = uint(heading) * axisStride(axis);
    if (c.period <= 0) {
        return splat(stride);
    }
    Mask leaves = c.cell == (heading > 0 ? c.period - 1 : 0);
    return choose(leaves, splat(stride * uint(1 - c.period)), splat(stride));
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

// One of the 8 directions (+-1, +-0.5) and (+-0.5, +-1). Products with it are exact.
template <>
TWN_KERNEL Vec<2> direction<2>(Uint bits) {
    return Vec<2>{pickOf8<0x40800000u>(bits), pickOf8<0x207fffffu>(bits)};
}

// Towards one of a cube's 12 edges, as Ken Perlin chose them. Products with it are exact.
template <>
TWN_KERNEL Vec<3> direction<3>(Uint bits) {
    return Vec<3>{pickOf16<0x5f5f0070u>(bits), pickOf16<0x77005f07u>(bits),
                  pickOf16<0x0077775fu>(bits)};
}

// Towards one of 16 edges of a hypercube that favour no axis. Products with it are exact.
template <>
TWN_KERNEL Vec<4> direction<4>(Uint bits) {
    return Vec<4>{pickOf16<0x005f5f5fu>(bits), pickOf16<0x5f007777u>(bits),
                  pickOf16<0x7777007du>(bits), pickOf16<0xd77dd700u>(bits)};
}

// The dot product of a direction and a way, but for its y term. It is exact.
template <int N> // 2 3 4
TWN_KERNEL Float levelDot(Vec<N> g, Vec<N> way) {
    Float sum = times(g[X], way[X]);
    TWN_UNROLLED(i, N - 2) {
        sum = fused(g[i + 2], way[i + 2], sum);
    }
    return sum;
}

// A lattice point's random value, in [-2^31, 2^31].
TWN_KERNEL Float pointValue(Uint key) { return toFloat(Int(pointHash(key))); }

// The same on a line, where no second axis is there to scramble the key.
TWN_KERNEL Float lineValue(Uint key) {
    Uint mixed = (key ^ (key >> 15)) * 0x735a2d97u;
    return pointValue(mixed ^ (mixed >> 15));
}

// The two lattice planes around a point on one axis, the way from each, and how much each counts.
struct Span {
    UVec<2> keys;
    Vec<2> ways;
    Vec<2> weights;
};

// The high plane's weight: the cubic 3f^2 - 2f^3, or Perlin's quintic 6f^5 - 15f^4 + 10f^3 in a
// form that rounds little.
TWN_KERNEL Float fade(Vec<2> ways, bool quintic) {
    Float f = ways[0];
    if (!quintic) {
        return times(times(f, f), fused(f, -2.0f, 3.0f));
    }
    Float bump = times(f, ways[1]);
    return plus(f, times(times(fused(f, 6.0f, -3.0f), bump), minus(bump, 0.333333333f)));
}

TWN_KERNEL Span spanAt(Coordinate c, int axis, uint key, bool quintic) {
    Uint low = planeKey(c.cell, axis, key);
    uint salt = axis == X ? key : 0u;
    Vec<2> ways = Vec<2>{wayFrom(c, 0.0f), wayFrom(c, 1.0f)};
    Float weight = fade(ways, quintic);
    return Span{UVec<2>{low ^ salt, (low + planeStep(c, 1, axis)) ^ salt}, ways,
                Vec<2>{minus(1.0f, weight), weight}};
}

// The lattice cube around a point.
template <int N> // 1 2 3 4
struct Cube {
    Span spans[N];
};

template <int N> // 1 2 3 4
TWN_KERNEL Cube<N> cubeAt(Place<N> place, uint key, bool quintic) {
    Cube<N> cube;
    TWN_UNROLLED(i, N) {
        cube.spans[i] = spanAt(place.axes[i], i, key, quintic);
    }
    return cube;
}

TWN_KERNEL Float weighted(Float low, Float high, Vec<2> weights) {
    return plus(times(low, weights[0]), times(high, weights[1]));
}

// The cube with one axis's weights replaced by their derivatives.
template <int N> // 1 2 3 4
TWN_KERNEL Cube<N> cubeSlope(Cube<N> cube, int axis, bool quintic) {
    Float bump = times(cube.spans[axis].ways[0], cube.spans[axis].ways[1]);
    Float rate = quintic ? times(times(bump, bump), 30.0f) : times(bump, -6.0f);
    cube.spans[axis].weights = Vec<2>{-rate, rate};
    return cube;
}
