// Value noise: a random value at each lattice point, blended smoothly.

TWN_KERNEL Float valueEdge(Span x, Uint key) {
    return weighted(pointValue(key ^ x.keys[0]), pointValue(key ^ x.keys[1]), x.weights);
}

TWN_KERNEL Float valueFace(Span x, Span z, Uint key) {
    return weighted(valueEdge(x, key ^ z.keys[0]), valueEdge(x, key ^ z.keys[1]), z.weights);
}

// The noise on one lattice plane of constant y. Every row of a grid between two planes shares them.
template <int N> // 2 3 4
TWN_KERNEL Float valueLayer(Cube<N> cube, Uint key) {
    if constexpr (N == 2) {
        return valueEdge(cube.spans[X], key);
    }
    if constexpr (N == 3) {
        return valueFace(cube.spans[X], cube.spans[Z], key);
    }
    if constexpr (N == 4) {
        Span w = cube.spans[W];
        return weighted(valueFace(cube.spans[X], cube.spans[Z], key ^ w.keys[0]),
                        valueFace(cube.spans[X], cube.spans[Z], key ^ w.keys[1]), w.weights);
    }
}

// No weight is outside [0, 1], and no two sum to more than 1, so rounding cannot leave [-1, 1].
TWN_KERNEL Float valueBetween(Float low, Float high, Span span) {
    return times(weighted(low, high, span.weights), 4.65661287e-10f);
}

template <int N> // 1 2 3 4
TWN_KERNEL Float valueBlend(Cube<N> cube) {
    if constexpr (N == 1) {
        Span x = cube.spans[X];
        return valueBetween(lineValue(x.keys[0]), lineValue(x.keys[1]), x);
    }
    if constexpr (N > 1) {
        Span y = cube.spans[Y];
        return valueBetween(valueLayer<N>(cube, y.keys[0]), valueLayer<N>(cube, y.keys[1]), y);
    }
}

template <int N> // 1 2 3 4
TWN_KERNEL Float valueAt(Place<N> place, uint key) {
    return valueBlend<N>(cubeAt<N>(place, key, false));
}

// Value noise in [-1, 1], with one random value a unit. Every float gives a finite result.
template <int N> // 1 2 3 4
TWN_PUBLIC Float value(Position<N> p, uint seed) {
    return valueAt<N>(placeOf<N>(p), valueKey(seed));
}

template <int N> // 1 2 3 4
TWN_KERNEL Slope<N> valueSlope(Place<N> place, uint key) {
    Cube<N> cube = cubeAt<N>(place, key, false);
    Slope<N> slope;
    slope.value = valueBlend<N>(cube);
    TWN_UNROLLED(i, N) {
        slope.gradient[i] = settled(valueBlend<N>(cubeSlope<N>(cube, i, false)));
    }
    return slope;
}

// Value noise and its gradient. The value has the bits of the plain call.
template <int N> // 1 2 3 4
TWN_PUBLIC Slope<N> valueGrad(Position<N> p, uint seed) {
    return valueSlope<N>(placeOf<N>(p), valueKey(seed));
}
