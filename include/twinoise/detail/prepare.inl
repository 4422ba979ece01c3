// Works out, once for a whole batch, what all its samples share.

template <class Basis>
struct OctaveTable {
    Basis noise;
    Fold fold;
    int count;
    float scale;
    Array<Octave, 32> octaves;
};

template <BaseNoise Noise>
TWN_KERNEL uint keyOf(Noise noise) {
    return basisKey<decltype(basisOf(noise))>(noise.seed);
}

template <class Source>
TWN_KERNEL Source prepared(Source source) {
    return source;
}

template <BaseNoise Noise>
TWN_KERNEL auto prepared(Fractal<Noise> of) {
    OctaveTable<decltype(basisOf(of.noise))> table{
        basisOf(of.noise), of.octaves.fold, octaveCount(of.octaves), 0.0f, {}};
    Octave octave = firstOctave(keyOf(of.noise));
    for (int k = 0; k < table.count; ++k) {
        table.octaves[k] = octave;
        octave = nextOctave(octave, of.octaves);
    }
    table.scale = fractalScale(octave.total, table.fold);
    return table;
}

template <class Noise, class Period>
TWN_KERNEL auto prepared(Tiled<Noise, Period> of);
template <class Noise>
TWN_KERNEL auto prepared(Zoomed<Noise> of);
template <class Noise>
TWN_KERNEL auto prepared(Warped<Noise> of);

template <class Noise, class Period>
TWN_KERNEL auto prepared(Tiled<Noise, Period> of) {
    return Tiled{prepared(of.noise), of.period};
}

template <class Noise>
TWN_KERNEL auto prepared(Zoomed<Noise> of) {
    return Zoomed{prepared(of.noise), of.frequency};
}

template <class Noise>
TWN_KERNEL auto prepared(Warped<Noise> of) {
    return Warped{prepared(of.noise), of.warp};
}

template <class Noise, int N>
TWN_KERNEL auto prepared(InCell<Noise, N> of) {
    return InCell<decltype(prepared(of.noise)), N>{prepared(of.noise), of.cell};
}
