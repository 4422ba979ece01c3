// twinoise for glsl450, MIT-0: twn_maj2random
// Published hashes, bit for bit, faults included. New work is better served by hash1 to hash4.
// mix32 is the finaliser of Austin Appleby's MurmurHash3. maj2random is by Michael Clark, after
// SHA-256 (FIPS 180-4).

#ifndef TWN_HAS_plus
#define TWN_HAS_plus
// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
float twn_plus(float a, float b) { precise float r = a + b; return r; }
float twn_minus(float a, float b) { precise float r = a - b; return r; }
float twn_times(float a, float b) { precise float r = a * b; return r; }
float twn_fused(float a, float b, float c) { precise float r = fma(a, b, c); return r; }
#endif

#ifndef TWN_HAS_majWord
#define TWN_HAS_majWord
// |c| in 9.23 fixed point, with bit 23 also set for c < 0. The original leaves |c| >= 512 open:
// here the whole part wraps, and from 2^30 on, with infinity and NaN, it is 0.
uint twn_majWord(float c) {
    uint bits = floatBitsToUint(c);
    float size = uintBitsToFloat(min(bits & 0x7fffffffu, 0x4e800000u));
    int whole = int(floor(size));
    int fraction = int(floor(twn_minus(size, float(whole)) * 8388608.0));
    uint word = (uint(whole) << 23) + uint(fraction);
    return bits - 0x80000001u < 0x7f800000u ? word | 0x00800000u : word;
}
// The low 23 bits over 2^23 - 1, correctly rounded without a division.
float twn_majUnit(uint word) {
    uint n = word & 0x007fffffu;
    uint bits = floatBitsToUint(float(int(n)) * 1.19209290e-7);
    return uintBitsToFloat(bits + min(n, 1u) + ((bits >> 22) & 1u));
}
uint twn_rotateRight(uint x, int count) { return (x >> count) | (x << (32 - count)); }
// The first eight round constants of SHA-256.
uint twn_shaConstant(int index) {
    uint early = index == 0 ? 0x428a2f98u : index == 1 ? 0x71374491u : index == 2 ? 0xb5c0fbcfu :
            0xe9b5dba5u;
    uint late = index == 4 ? 0x3956c25bu : index == 5 ? 0x59f111f1u : index == 6 ? 0x923f82a4u :
            0xab1c5ed5u;
    return index < 4 ? early : late;
}
// Two floats in [0, 1], 1 included, from 1 to 8 rounds of SHA-256 over a texture coordinate.
// It looks like noise from 4 rounds on. Other counts act as the nearer limit.
vec2 twn_majRandom(vec2 uv, int rounds) {
    uint x = twn_majWord(uv.x);
    uint y = twn_majWord(uv.y);
    uvec2 message = uvec2(x ^ ((x >> 8) | (y << 16)), y ^ ((x >> 16) | (y << 8)));
    // SHA-256's working variables a to d, and e to h.
    uvec4 a = uvec4(0u, 0u, 0u, 0u);
    uvec4 e = a;
    for (int index = 0; index < 8; ++index) {
        if (index < max(rounds, 1)) {
            uint sigma1 = twn_rotateRight(e.x, 6) ^ twn_rotateRight(e.x, 11) ^ twn_rotateRight(e.x,
                    25);
            uint choice = (e.x & e.y) ^ (~e.x & e.z);
            uint t1 = e.w + sigma1 + choice + twn_shaConstant(index) + message[index & 1];
            uint sigma0 = twn_rotateRight(a.x, 2) ^ twn_rotateRight(a.x, 13) ^ twn_rotateRight(a.x,
                    22);
            uint majority = (a.x & a.y) ^ (a.x & a.z) ^ (a.y & a.z);
            e = uvec4(a.w + t1, e.x, e.y, e.z);
            a = uvec4(t1 + sigma0 + majority, a.x, a.y, a.z);
        }
    }
    return vec2(twn_majUnit(a.x ^ a.y ^ a.z ^ a.w), twn_majUnit(e.x ^ e.y ^ e.z ^ e.w));
}
#endif

#ifndef TWN_HAS_maj2random
#define TWN_HAS_maj2random
// majRandom at two rounds, as published. It shows stripes at many scales.
vec2 twn_maj2random(vec2 uv) { return twn_majRandom(uv, 2); }
#endif
