// Gradient noise: a random slope at each lattice point, blended smoothly. After Ken Perlin,
// "Improving Noise" (2002).

// The two corners of a cube along x: the sum of their heights and the sum of their directions, each
// weighted. `way` leads from their edge on the other axes.
template <int N> // 2 3 4
TWN_KERNEL Slope<N> perlinEdge(Span x, Uint key, Vec<N> way, Vec<2> weights) {
    Vec<N> low = direction<N>(pointHash(key ^ x.keys[0]));
    Vec<N> high = direction<N>(pointHash(key ^ x.keys[1]));
    Slope<N> sum;
    if constexpr (N == 2) { // both layers share these products
        sum.value = fused(high[X], times(x.ways[1], weights[1]),
                          times(low[X], times(x.ways[0], weights[0])));
    }
    if constexpr (N > 2) {
        way[X] = x.ways[0];
        Float lowHeight = levelDot<N>(low, way);
        way[X] = x.ways[1];
        sum.value = weighted(lowHeight, levelDot<N>(high, way), weights);
    }
    TWN_UNROLLED(i, N) {
        sum.gradient[i] = fused(high[i], weights[1], times(low[i], weights[0]));
    }
    return sum;
}

// The noise on one lattice plane of constant y, and the weighted mean of its directions. Every row
// of a grid between two planes shares them.
template <int N> // 2 3 4
TWN_KERNEL Slope<N> perlinLayer(Cube<N> cube, Uint key) {
    Span x = cube.spans[X];
    Slope<N> sum = Slope<N>{splat(0.0f), filled<Vec<N>>(splat(0.0f))};
    TWN_UNROLLED(edge, 1 << (N - 2)) {
        Uint edgeKey = key;
        Vec<N> way = filled<Vec<N>>(splat(0.0f));
        Vec<2> weights = x.weights;
        TWN_UNROLLED(i, N - 2) {
            Span across = cube.spans[i + 2];
            int side = (edge >> i) & 1;
            edgeKey ^= across.keys[side];
            way[i + 2] = across.ways[side];
            weights = Vec<2>{times(weights[0], across.weights[side]),
                             times(weights[1], across.weights[side])};
        }
        Slope<N> term = perlinEdge<N>(x, edgeKey, way, weights);
        sum.value = edge == 0 ? term.value : plus(sum.value, term.value);
        TWN_UNROLLED(i, N) {
            sum.gradient[i] =
                edge == 0 ? term.gradient[i] : plus(sum.gradient[i], term.gradient[i]);
        }
    }
    return sum;
}

// Between two layers, each given as its value and its slope along y.
TWN_KERNEL Float perlinBetween(Vec<2> low, Vec<2> high, Span y) {
    return weighted(plus(low[0], times(low[1], y.ways[0])),
                    plus(high[0], times(high[1], y.ways[1])), y.weights);
}

// The noise before scaling. Its gradient lacks the part that comes from the weights.
template <int N> // 1 2 3 4
TWN_KERNEL Slope<N> perlinBlend(Cube<N> cube) {
    Slope<N> sum;
    if constexpr (N == 1) {
        Span x = cube.spans[X];
        Float low = lineValue(x.keys[0]);
        Float high = lineValue(x.keys[1]);
        sum.value = weighted(times(low, x.ways[0]), times(high, x.ways[1]), x.weights);
        sum.gradient[X] = weighted(low, high, x.weights);
    }
    if constexpr (N > 1) {
        Span y = cube.spans[Y];
        Slope<N> low = perlinLayer<N>(cube, y.keys[0]);
        Slope<N> high = perlinLayer<N>(cube, y.keys[1]);
        sum.value = perlinBetween(Vec<2>{low.value, low.gradient[Y]},
                                  Vec<2>{high.value, high.gradient[Y]}, y);
        TWN_UNROLLED(i, N) {
            sum.gradient[i] = weighted(low.gradient[i], high.gradient[i], y.weights);
        }
    }
    return sum;
}

// The scale is just under the reciprocal of the largest sum that any directions can give.
template <int N> // 1 2 3 4
TWN_KERNEL Float perlinScaled(Float sum) {
    return settled(times(sum, N == 1 ? 9.313e-10f : N == 2 ? 1.3233f : N == 3 ? 0.4824f : 0.3422f));
}

template <int N> // 1 2 3 4
TWN_KERNEL Float perlinAt(Place<N> place, uint key) {
    return perlinScaled<N>(perlinBlend<N>(cubeAt<N>(place, key, true)).value);
}

// Perlin noise in [-1, 1]. It is 0 at whole coordinates. Every float gives a finite result.
template <int N> // 1 2 3 4
TWN_PUBLIC Float perlin(Position<N> p, uint seed) {
    return perlinAt<N>(placeOf<N>(p), perlinKey(seed));
}

template <int N> // 1 2 3 4
TWN_KERNEL Slope<N> perlinSlope(Place<N> place, uint key) {
    Cube<N> cube = cubeAt<N>(place, key, true);
    Slope<N> slope = perlinBlend<N>(cube);
    slope.value = perlinScaled<N>(slope.value);
    TWN_UNROLLED(i, N) {
        Float fromWeights = perlinBlend<N>(cubeSlope<N>(cube, i, true)).value;
        slope.gradient[i] = perlinScaled<N>(plus(slope.gradient[i], fromWeights));
    }
    return slope;
}

// Perlin noise and its gradient. The value has the bits of the plain call.
template <int N> // 1 2 3 4
TWN_PUBLIC Slope<N> perlinGrad(Position<N> p, uint seed) {
    return perlinSlope<N>(placeOf<N>(p), perlinKey(seed));
}
