// Each source of sources.hpp as the kernel call that it stands for.

template <class Kernel, class Glm>
TWN_KERNEL Kernel shared(const Glm& vector) {
    const auto items = toKernel(vector);
    static_assert(sizeof items == sizeof(Kernel), "this vector's length is not the position's");
    Kernel copy;
    TWN_UNROLLED(i, static_cast<int>(sizeof items / 4)) {
        copy[i] = items[i];
    }
    return copy;
}

template <int N, BaseNoise Noise>
TWN_KERNEL Float evaluate(Noise noise, Place<N> place) {
    return basisAt<N>(place, keyOf(noise), basisOf(noise));
}

template <int N, BaseNoise Noise>
TWN_KERNEL Float evaluate(Noise noise, Position<N> p) {
    return evaluate(noise, placeOf<N>(p));
}

template <int N, class Basis>
TWN_KERNEL Float evaluate(const OctaveTable<Basis>& table, Position<N> p) {
    const Position<N> base = normalized<N>(p);
    Float sum = splat(0.0f);
    for (int k = 0; k < table.count; ++k) {
        const Octave& octave = table.octaves[k];
        sum = addOctave(sum, basisAt<N>(octavePlace<N>(base, octave), octave.key, table.noise),
                        octave.amplitude, table.fold);
    }
    return finishFractal(sum, table.scale, table.fold);
}

template <int N, BaseNoise Noise>
TWN_KERNEL Slope<N> evaluate(Gradient<Noise> of, Position<N> p) {
    return basisSlope<N>(placeOf<N>(p), keyOf(of.noise), basisOf(of.noise));
}

template <int N, BaseNoise Noise>
TWN_KERNEL Slope<N> evaluate(Gradient<Fractal<Noise>> of, Position<N> p) {
    return basisFractalGrad<N>(p, of.noise.noise.seed, of.noise.octaves, basisOf(of.noise.noise));
}

template <int N>
TWN_KERNEL Cell<N> evaluate(Cells of, Position<N> p) {
    return cellular<N>(p, of.noise.seed, basisOf(of.noise));
}

template <int N>
TWN_KERNEL Float evaluate(CellEdges of, Position<N> p) {
    return cellularEdge<N>(p, of.noise.seed, basisOf(of.noise));
}

template <int N>
TWN_KERNEL Vec<N> evaluate(Curl of, Position<N> p) {
    static_assert(N == 2 || N == 3, "curl noise has 2 or 3 dimensions");
    return curl<N>(p, of.seed);
}

template <int N, class Noise, class Period>
TWN_KERNEL auto evaluate(const Tiled<Noise, Period>& of, Position<N> p) {
    return evaluate(of.noise, tile<N>(p, shared<ivec<N>>(of.period)));
}

template <int N, class Noise>
TWN_KERNEL auto evaluate(const Zoomed<Noise>& of, Position<N> p) {
    return evaluate(of.noise, zoom<N>(p, of.frequency));
}

template <int N, class Noise>
TWN_KERNEL auto evaluate(const Warped<Noise>& of, Position<N> p) {
    const Warp by = of.warp;
    const bool single = by.octaves.count <= 1 && by.octaves.fold == noFold;
    return evaluate(of.noise,
                    single ? warp<N>(p, by.seed, by.amplitude, by.frequency)
                           : warpFractal<N>(p, by.seed, by.amplitude, by.frequency, by.octaves));
}

template <int N, class Noise>
TWN_KERNEL auto evaluate(const InCell<Noise, N>& of, Position<N> p) {
    TWN_UNROLLED(i, N) {
        p.cell[i] = splat(toKernel(of.cell)[i]);
    }
    return evaluate(of.noise, p);
}

template <int N>
requires(N == 2 || N == 3) TWN_KERNEL Float evaluate(const Chaos& of, Vec<N> p) {
    return chaos<N>(p, of);
}

template <int N>
requires(N == 2 || N == 3) TWN_KERNEL ChaosCell<N> evaluate(const ChaosLayer& of, Vec<N> p) {
    return chaosCell<N>(p, of.chaos, of.layer);
}

template <int N, class Camera>
TWN_KERNEL Float evaluate(const ChaosParallax<Camera>& of, Vec<N> p) {
    return chaosParallax<N>(p, shared<vec<N>>(of.camera), of.chaos);
}

template <int N>
TWN_KERNEL Uint evaluate(Hash of, IVec<N> cell) {
    return hash<N>(cell, of.seed);
}

template <int N, int M>
TWN_KERNEL UVec<M> evaluate(HashWords<M> of, IVec<N> cell) {
    return hash<N, M>(cell, of.seed);
}

template <int N>
TWN_KERNEL Uint evaluate(HashFloat of, Vec<N> p) {
    return hashFloat<N>(p, of.seed);
}

TWN_KERNEL Float evaluate(Grain of, IVec<2> pixel) { return grain(pixel, of.frame, of.seed); }
TWN_KERNEL Vec<2> evaluate(MajRandom of, Vec<2> uv) { return majRandom(uv, of.rounds); }
TWN_KERNEL Float evaluate(HashCell /*of*/, IVec<2> cell) { return hashCell(cell); }
TWN_KERNEL Float evaluate(HashCell /*of*/, IVec<3> cell) { return hashCell3(cell); }
TWN_KERNEL Float evaluate(SineHash /*of*/, Vec<2> p) { return sineHash(p); }
TWN_KERNEL Uint evaluate(Mix32 /*of*/, UVec<1> word) { return mix32(word[X]); }
TWN_KERNEL Uint evaluate(Bits /*of*/, UVec<1> word) { return word[X]; }

template <class Source, class T, int N>
TWN_KERNEL auto evaluate(Unit<Source> of, Array<T, N> input) {
    return unit(evaluate(of.source, input));
}

template <class Source, class T, int N>
TWN_KERNEL Float evaluate(SignedUnit<Source> of, Array<T, N> input) {
    return signedUnit(evaluate(of.source, input));
}

template <class Source, class T, int N>
TWN_KERNEL Int evaluate(Range<Source> of, Array<T, N> input) {
    return range(evaluate(of.source, input), of.first, of.last);
}

TWN_KERNEL Float evaluate(Add /*of*/, Vec<2> in) { return add(in[X], in[Y]); }
TWN_KERNEL Float evaluate(Sub /*of*/, Vec<2> in) { return sub(in[X], in[Y]); }
TWN_KERNEL Float evaluate(Mul /*of*/, Vec<2> in) { return mul(in[X], in[Y]); }
TWN_KERNEL Float evaluate(Lerp /*of*/, Vec<3> in) { return lerp(in[X], in[Y], in[Z]); }
TWN_KERNEL Float evaluate(Sqrt /*of*/, Vec<1> in) { return sqrt(in[X]); }
TWN_KERNEL Float evaluate(Reciprocal /*of*/, Vec<1> in) { return reciprocal(in[X]); }
TWN_KERNEL Float evaluate(Sin /*of*/, Vec<1> in) { return sin(in[X]); }
TWN_KERNEL Float evaluate(Cos /*of*/, Vec<1> in) { return cos(in[X]); }

// Noise takes a float vector as a position in cell 0.
template <NoiseSource Source, int N>
TWN_KERNEL auto evaluate(const Source& source, Vec<N> p) {
    return evaluate(source, position<N>(p));
}
