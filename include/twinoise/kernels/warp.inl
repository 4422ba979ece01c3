// Vector fields made of simplex noise: domain warp and curl.

// Each component has a noise of its own, unrelated to any that the caller makes with this seed.
TWN_KERNEL uint componentSeed(uint seed, int axis) { return seedKey(seed) + uint(axis); }

template <int N> // 2 3 4
TWN_KERNEL Position<N> pushed(Position<N> p, Vec<N> push, float amplitude) {
    Position<N> moved = normalized<N>(p);
    float reach = limited(amplitude, -1048576.0f, 1048576.0f);
    TWN_UNROLLED(i, N) {
        moved.offset[i] = settled(plus(moved.offset[i], times(push[i], reach)));
    }
    return moved;
}

// p moved by up to `amplitude` along each axis, by noise of the given frequency. Pass the result
// to any noise. A position that repeats still does, with the frequency rounded to a whole number.
template <int N> // 2 3 4
TWN_PUBLIC Position<N> warp(Position<N> p, uint seed, float amplitude, float frequency) {
    Place<N> place = placeOf<N>(normalized<N>(zoom<N>(p, frequency))); // as a first octave rounds
    Vec<N> push = filled<Vec<N>>(splat(0.0f));
    for (int i = 0; i < N; ++i) {
        push[i] = simplexAt<N>(place, simplexKey(componentSeed(seed, i)));
    }
    return pushed<N>(p, push, amplitude);
}

// The same, moved by fractal noise.
template <int N> // 2 3 4
TWN_PUBLIC Position<N> warpFractal(Position<N> p, uint seed, float amplitude, float frequency,
                                   Octaves octaves) {
    Position<N> source = zoom<N>(p, frequency);
    Vec<N> push = filled<Vec<N>>(splat(0.0f));
    for (int i = 0; i < N; ++i) {
        push[i] = basisFractal<N>(source, componentSeed(seed, i), octaves, SimplexBasis{});
    }
    return pushed<N>(p, push, amplitude);
}

// A flow with no sources or sinks: the curl of a simplex potential. After Bridson, Hourihan and
// Nordenstam, "Curl-Noise for Procedural Fluid Flow" (2007).
template <int N> // 2 3
TWN_PUBLIC Vec<N> curl(Position<N> p, uint seed) {
    if constexpr (N == 2) {
        Vec<2> gradient = simplexGrad<2>(p, componentSeed(seed, 0)).gradient;
        return Vec<2>{gradient[Y], settled(-gradient[X])};
    }
    if constexpr (N == 3) {
        Vec<3> gradients[3];
        for (int i = 0; i < 3; ++i) {
            gradients[i] = simplexGrad<3>(p, componentSeed(seed, i)).gradient;
        }
        return Vec<3>{settled(minus(gradients[2][Y], gradients[1][Z])),
                      settled(minus(gradients[0][Z], gradients[2][X])),
                      settled(minus(gradients[1][X], gradients[0][Y]))};
    }
}
