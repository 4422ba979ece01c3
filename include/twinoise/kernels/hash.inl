// Seeded hashes of cells and positions, and their conversions. None of them rounds, so they are
// exact on every conformant device. The multipliers are from Chris Wellons' hash-prospector.

// Multiplies, then folds the well-mixed high bits down.
TWN_KERNEL Uint stir(Uint h, uint multiplier, int shift) {
    Uint product = h * multiplier;
    return product ^ (product >> shift);
}

// Takes one coordinate into the state. The second word keeps any two rows from being copies.
TWN_KERNEL UVec<2> absorb(UVec<2> state, Int coordinate, int axis) {
    uint multiplier = (axis & 1) == 0 ? 0xed5ad4bbu : 0xac4c1b51u;
    return UVec<2>{stir(state[X] + Uint(coordinate), multiplier, 15), state[Y] + state[X]};
}

// The state after the seed and every coordinate.
template <int N> // 1 2 3 4
TWN_KERNEL UVec<2> hashState(IVec<N> cell, uint seed) {
    UVec<2> state = UVec<2>{splat(scalar::stir(seed + 0x9e3779b9u, 0x31848babu, 16)), splat(0u)};
    TWN_UNROLLED(i, N) {
        state = absorb(state, cell[i], i);
    }
    if constexpr (N == 1) {
        // One round alone would give a permutation, whose lack of repeats shows in long runs.
        state = absorb(state, cell[X], 0);
    }
    return state;
}

// One output of a state.
TWN_KERNEL Uint squeeze(UVec<2> state, int channel) {
    Uint h = (state[X] + uint(channel) * 0x9e3779b9u) ^ state[Y];
    return stir(stir(stir(h, 0x31848babu, 16), 0x21f0aaadu, 15), 0xd35a2d97u, 15);
}

// 32 random bits for a cell. Any part of them can be used alone.
template <int N> // 1 2 3 4
TWN_PUBLIC Uint hash(IVec<N> cell, uint seed) {
    return squeeze(hashState<N>(cell, seed), 0);
}

// Several independent words for a cell, such as a colour. The first is the plain hash.
template <int N, int M> // 1 2 3 4, 2 3 4
TWN_PUBLIC UVec<M> hash(IVec<N> cell, uint seed) {
    UVec<2> state = hashState<N>(cell, seed);
    UVec<M> words;
    TWN_UNROLLED(channel, M) {
        words[channel] = squeeze(state, channel);
    }
    return words;
}

// 32 random bits for a position's bits. -0.0 and denormals count as 0.0, and all NaNs as one.
template <int N> // 1 2 3 4
TWN_PUBLIC Uint hashFloat(Vec<N> p, uint seed) {
    IVec<N> bits;
    TWN_UNROLLED(i, N) {
        Int size = floatBitsToInt(p[i]) & 0x7fffffff;
        bits[i] = size > 0x7f800000 ? splat(0x7fc00000) : floatBitsToInt(p[i]);
        bits[i] = size < 0x00800000 ? splat(0) : bits[i];
    }
    return hash<N>(bits, seed);
}

// The top 24 bits of a hash as a float in [0, 1). 0 can occur, 1 cannot.
TWN_PUBLIC Float unit(Uint bits) { return toFloat(Int(bits >> 8)) * 5.96046448e-8f; }

// unit() of each word, such as a colour.
template <int N> // 2 3 4
TWN_PUBLIC Vec<N> unit(UVec<N> bits) {
    Vec<N> floats;
    TWN_UNROLLED(i, N) {
        floats[i] = unit(bits[i]);
    }
    return floats;
}

// The top 24 bits of a hash as a float in [-1, 1). -1 can occur, 1 cannot.
TWN_PUBLIC Float signedUnit(Uint bits) { return toFloat(Int(bits) >> 8) * 1.19209290e-7f; }

// An integer from first to last, both included, in either order. No two results differ in
// probability by more than 2^-32.
TWN_PUBLIC Int range(Uint bits, int first, int last) {
    uint low = uint(minimum(first, last));
    uint count = uint(maximum(first, last)) - low + 1u;
    return Int(low + (count == 0u ? bits : mulHigh(bits, count)));
}

// Film grain in [0, 1), unrelated from pixel to pixel and from frame to frame.
TWN_PUBLIC Float grain(IVec<2> pixel, int frame, uint seed) {
    return unit(hash<3>(IVec<3>{splat(frame), pixel[X], pixel[Y]}, seed));
}
