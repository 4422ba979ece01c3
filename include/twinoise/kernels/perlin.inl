// Gradient noise: a random slope at each lattice point, blended smoothly. After Ken Perlin,
// "Improving Noise" (2002).

// Each noise has keys of its own, so that under one seed they are unrelated.
TWN_KERNEL uint perlinKey(uint seed) { return seedKey(seed + 0x3c6ef372u); }

// Adding the first corner's term to 0 would cost an instruction.
TWN_KERNEL Float addTerm(Float sum, Float component, Float weight, int corner) {
    return corner == 0 ? times(component, weight) : fused(component, weight, sum);
}

// The noise on one lattice plane of constant y, and its slope along y. Every row of a grid between
// two planes shares them.
template <int N> // 2 3 4
TWN_KERNEL Vec<2> perlinLayer(Cube<N> cube, Uint key) {
    Span x = cube.spans[X];
    Vec<2> sum = Vec<2>{splat(0.0f), splat(0.0f)};
    TWN_UNROLLED(corner, 1 << (N - 1)) {
        int a = corner & 1;
        if constexpr (N == 2) {
            Vec<2> g = direction<2>(pointHash(key ^ x.keys[a]));
            sum[0] = addTerm(sum[0], g[X], x.ramps[a], corner);
            sum[1] = addTerm(sum[1], g[Y], x.weights[a], corner);
        }
        if constexpr (N == 3) {
            Span z = cube.spans[Z];
            int c = corner >> 1;
            Vec<3> g = direction<3>(pointHash(key ^ z.keys[c] ^ x.keys[a]));
            sum[0] = addTerm(sum[0], g[X], times(x.ramps[a], z.weights[c]), corner);
            sum[0] = fused(g[Z], times(x.weights[a], z.ramps[c]), sum[0]);
            sum[1] = addTerm(sum[1], g[Y], times(x.weights[a], z.weights[c]), corner);
        }
        if constexpr (N == 4) {
            Span z = cube.spans[Z];
            Span w = cube.spans[W];
            int c = (corner >> 1) & 1;
            int d = corner >> 2;
            Vec<4> g = direction<4>(pointHash(key ^ w.keys[d] ^ z.keys[c] ^ x.keys[a]));
            Float zw = times(z.weights[c], w.weights[d]);
            sum[0] = addTerm(sum[0], g[X], times(x.ramps[a], zw), corner);
            sum[0] = fused(g[Z], times(x.weights[a], times(z.ramps[c], w.weights[d])), sum[0]);
            sum[0] = fused(g[W], times(x.weights[a], times(z.weights[c], w.ramps[d])), sum[0]);
            sum[1] = addTerm(sum[1], g[Y], times(x.weights[a], zw), corner);
        }
    }
    return sum;
}

// The scale is just under the reciprocal of the largest sum that any directions can give.
template <int N> // 2 3 4
TWN_KERNEL Float perlinBetween(Vec<2> low, Vec<2> high, Span y) {
    Float sum = plus(weighted(low[0], high[0], y.weights), weighted(low[1], high[1], y.ramps));
    return settled(times(sum, N == 2 ? 1.3233f : N == 3 ? 0.4824f : 0.3422f));
}

template <int N> // 1 2 3 4
TWN_KERNEL Float perlinBlend(Cube<N> cube) {
    if constexpr (N == 1) {
        Span x = cube.spans[X];
        return settled(
            times(weighted(lineValue(x.keys[0]), lineValue(x.keys[1]), x.ramps), 9.313e-10f));
    }
    if constexpr (N > 1) {
        Span y = cube.spans[Y];
        return perlinBetween<N>(perlinLayer<N>(cube, y.keys[0]), perlinLayer<N>(cube, y.keys[1]),
                                y);
    }
}

// Perlin noise in [-1, 1]. It is 0 at whole coordinates. Every float gives a finite result.
template <int N> // 1 2 3 4
TWN_PUBLIC Float perlin(Position<N> p, uint seed) {
    return perlinBlend<N>(cubeAt<N>(placeOf<N>(p), perlinKey(seed)));
}

// Perlin noise and its gradient. The value has the bits of the plain call.
template <int N> // 1 2 3 4
TWN_PUBLIC Slope<N> perlinGrad(Position<N> p, uint seed) {
    Cube<N> cube = cubeAt<N>(placeOf<N>(p), perlinKey(seed));
    Slope<N> slope;
    slope.value = perlinBlend<N>(cube);
    TWN_UNROLLED(i, N) {
        slope.gradient[i] = perlinBlend<N>(cubeSlope<N>(cube, i));
    }
    return slope;
}
