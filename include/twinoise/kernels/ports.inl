// Published hashes, bit for bit, faults included. New work is better served by hash1 to hash4.
// mix32 is the finaliser of Austin Appleby's MurmurHash3. maj2random is by Michael Clark, after
// SHA-256 (FIPS 180-4).

// A permutation of the 32-bit words. 0 stays 0.
TWN_PUBLIC Uint mix32(Uint x) {
    Uint h = (x ^ (x >> 16)) * 0x85ebca6bu;
    h = (h ^ (h >> 13)) * 0xc2b2ae35u;
    return h ^ (h >> 16);
}

// A float in [0, 1) for a cell. Cell (0, 0) gives 0, and each row is a shuffle of every other.
TWN_PUBLIC Float hashCell(IVec<2> cell) {
    return unit(mix32(Uint(cell[X]) ^ mix32(Uint(cell[Y]))));
}

// The same for a 3D cell, or for a pixel and a frame. At z = 0 it is hashCell.
TWN_PUBLIC Float hashCell3(IVec<3> cell) {
    return hashCell(IVec<2>{cell[X], cell[Y] ^ Int(mix32(Uint(cell[Z])))});
}

// The classic fract(sin(dot(p, k)) * m), in [0, 1), on a sine that is the same everywhere.
TWN_PUBLIC Float sineHash(Vec<2> p) {
    Float angle = plus(times(tamed(p[X]), 41.37f), times(tamed(p[Y]), 289.13f));
    Float wave = times(sin(angle), 24634.6345f);
    Float fraction = minus(wave, toFloat(floorToInt(wave)));
    return fraction < 1.0f ? settled(fraction) : splat(0.0f);
}

// |c| in 9.23 fixed point, with bit 23 also set for c < 0. The original leaves |c| >= 512 open:
// here the whole part wraps, and from 2^30 on, with infinity and NaN, it is 0.
TWN_KERNEL Uint majWord(Float c) {
    Uint bits = floatBitsToUint(c);
    Float size = uintBitsToFloat(minimum(bits & 0x7fffffffu, splat(0x4e800000u)));
    Int whole = floorToInt(size);
    Int fraction = floorToInt(minus(size, toFloat(whole)) * 8388608.0f);
    Uint word = (Uint(whole) << 23) + Uint(fraction);
    return bits - 0x80000001u < 0x7f800000u ? word | 0x00800000u : word;
}

// The low 23 bits over 2^23 - 1, correctly rounded without a division.
TWN_KERNEL Float majUnit(Uint word) {
    Uint n = word & 0x007fffffu;
    Uint bits = floatBitsToUint(toFloat(Int(n)) * 1.19209290e-7f);
    return uintBitsToFloat(bits + minimum(n, splat(1u)) + ((bits >> 22) & 1u));
}

TWN_KERNEL Uint rotateRight(Uint x, int count) { return (x >> count) | (x << (32 - count)); }

// The first eight round constants of SHA-256.
TWN_KERNEL uint shaConstant(int index) {
    uint early = index == 0   ? 0x428a2f98u
                 : index == 1 ? 0x71374491u
                 : index == 2 ? 0xb5c0fbcfu
                              : 0xe9b5dba5u;
    uint late = index == 4   ? 0x3956c25bu
                : index == 5 ? 0x59f111f1u
                : index == 6 ? 0x923f82a4u
                             : 0xab1c5ed5u;
    return index < 4 ? early : late;
}

// Two floats in [0, 1], 1 included, from 1 to 8 rounds of SHA-256 over a texture coordinate.
// It looks like noise from 4 rounds on. Other counts act as the nearer limit.
TWN_PUBLIC Vec<2> majRandom(Vec<2> uv, int rounds) {
    Uint x = majWord(uv[X]);
    Uint y = majWord(uv[Y]);
    UVec<2> message = UVec<2>{x ^ ((x >> 8) | (y << 16)), y ^ ((x >> 16) | (y << 8))};

    // SHA-256's working variables a to d, and e to h.
    UVec<4> a = UVec<4>{splat(0u), splat(0u), splat(0u), splat(0u)};
    UVec<4> e = a;
    TWN_UNROLLED(index, 8) {
        if (index < maximum(rounds, 1)) {
            Uint sigma1 = rotateRight(e[X], 6) ^ rotateRight(e[X], 11) ^ rotateRight(e[X], 25);
            Uint choice = (e[X] & e[Y]) ^ (~e[X] & e[Z]);
            Uint t1 = e[W] + sigma1 + choice + shaConstant(index) + message[index & 1];
            Uint sigma0 = rotateRight(a[X], 2) ^ rotateRight(a[X], 13) ^ rotateRight(a[X], 22);
            Uint majority = (a[X] & a[Y]) ^ (a[X] & a[Z]) ^ (a[Y] & a[Z]);
            e = UVec<4>{a[W] + t1, e[X], e[Y], e[Z]};
            a = UVec<4>{t1 + sigma0 + majority, a[X], a[Y], a[Z]};
        }
    }
    return Vec<2>{majUnit(a[X] ^ a[Y] ^ a[Z] ^ a[W]), majUnit(e[X] ^ e[Y] ^ e[Z] ^ e[W])};
}

// majRandom at two rounds, as published. It shows stripes at many scales.
TWN_PUBLIC Vec<2> maj2random(Vec<2> uv) { return majRandom(uv, 2); }
