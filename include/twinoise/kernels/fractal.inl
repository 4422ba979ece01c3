// Fractals: a weighted mean of a noise at rising frequencies. Each octave has its own key and its
// own shift, so that none lines up with another.

struct Octave {
    uint key;
    Frequency frequency;
    float amplitude;
    float shift;
    float total; // of the amplitudes before this one
};

TWN_KERNEL int octaveCount(Octaves octaves) { return minimum(maximum(octaves.count, 1), 32); }

TWN_KERNEL Octave firstOctave(uint key) {
    return Octave{key, Frequency{1.0f, 1, 0u}, 1.0f, 0.0f, 0.0f};
}

// The frequency stops rising at 2^20, where a float offset has little detail left.
TWN_KERNEL Octave nextOctave(Octave octave, Octaves octaves) {
    float frequency = times(octave.frequency.factor, limited(octaves.lacunarity, 1.0f, 16.0f));
    float amplitude = scalar::settled(times(octave.amplitude, limited(octaves.gain, 0.0f, 1.0f)));
    return Octave{octave.key * 0x2c9277b5u + 0xac564b05u, frequencyOf(frequency), amplitude,
                  plus(octave.shift, 0.381966f), plus(octave.total, octave.amplitude)};
}

// Where an octave samples, for a normalized position.
template <int N> // 1 2 3 4
TWN_KERNEL Place<N> octavePlace(Position<N> p, Octave octave) {
    Position<N> q = multiplied<N>(p, octave.frequency);
    Place<N> place;
    TWN_UNROLLED(i, N) {
        place.axes[i] = locate(q.cell[i], plus(q.offset[i], octave.shift), q.period[i]);
    }
    return place;
}

TWN_KERNEL Float addOctave(Float sum, Float level, float amplitude, Fold fold) {
    return plus(sum, times(fold == noFold ? level : abs(level), amplitude));
}

// What turns the weighted sum into the mean, with the fold's factor.
TWN_KERNEL float fractalScale(float total, Fold fold) {
    return times(scalar::quickReciprocal(total), fold == noFold      ? 1.0f
                                                 : fold == ridgeFold ? -2.0f
                                                                     : 2.0f);
}

TWN_KERNEL Float finishFractal(Float sum, float scale, Fold fold) {
    return settled(plus(times(sum, scale), fold == noFold      ? 0.0f
                                           : fold == ridgeFold ? 1.0f
                                                               : -1.0f));
}

// Octaves of a noise, as fbm(), ridged() or billow() describe them. Over value, Perlin and simplex
// noise the result is in [-1, 1]. Along an axis that repeats, frequencies are rounded to whole
// numbers.
template <int N, class Basis> // value perlin simplex cellular
TWN_PUBLIC Float basisFractal(Position<N> p, uint seed, Octaves octaves, Basis shape) {
    Position<N> base = normalized<N>(p);
    Float sum = splat(0.0f);
    Octave octave = firstOctave(basisKey<Basis>(seed));
    for (int k = 0; k < octaveCount(octaves); ++k) {
        Float level = basisAt<N>(octavePlace<N>(base, octave), octave.key, shape);
        sum = addOctave(sum, level, octave.amplitude, octaves.fold);
        octave = nextOctave(octave, octaves);
    }
    return finishFractal(sum, fractalScale(octave.total, octaves.fold), octaves.fold);
}

// The fractal and its gradient. The value has the bits of the plain call.
template <int N, class Basis> // value perlin simplex
TWN_PUBLIC Slope<N> basisFractalGrad(Position<N> p, uint seed, Octaves octaves, Basis shape) {
    Position<N> base = normalized<N>(p);
    Slope<N> sum = Slope<N>{splat(0.0f), filled<Vec<N>>(splat(0.0f))};
    Octave octave = firstOctave(basisKey<Basis>(seed));
    for (int k = 0; k < octaveCount(octaves); ++k) {
        Slope<N> slope = basisSlope<N>(octavePlace<N>(base, octave), octave.key, shape);
        sum.value = addOctave(sum.value, slope.value, octave.amplitude, octaves.fold);
        TWN_UNROLLED(i, N) {
            Float rate =
                times(slope.gradient[i],
                      times(octave.amplitude, axisFrequency(octave.frequency, p.period[i]).factor));
            sum.gradient[i] =
                plus(sum.gradient[i], octaves.fold == noFold ? rate : withSign(rate, slope.value));
        }
        octave = nextOctave(octave, octaves);
    }
    float scale = fractalScale(octave.total, octaves.fold);
    sum.value = finishFractal(sum.value, scale, octaves.fold);
    TWN_UNROLLED(i, N) {
        sum.gradient[i] = settled(times(sum.gradient[i], scale));
    }
    return sum;
}
