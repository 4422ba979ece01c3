// Arithmetic that gives the same bits on every device, for your own steps around the noise.
// Every result is finite. NaN, -0.0 and anything below 2^-125 count as 0.0, in arguments and in
// results, and infinity counts as the largest float.

// x under the rules above.
TWN_KERNEL Float tidy(Float x) {
    Int size = floatBitsToInt(x) & 0x7fffffff;
    Float finite = withSign(intBitsToFloat(minimum(size, splat(0x7f7fffff))), x);
    return size < 0x01000000 || size > 0x7f800000 ? splat(0.0f) : finite;
}

// a + b, rounded once.
TWN_PUBLIC Float add(Float a, Float b) { return tidy(plus(tidy(a), tidy(b))); }

// a - b, rounded once.
TWN_PUBLIC Float sub(Float a, Float b) { return tidy(minus(tidy(a), tidy(b))); }

// a * b, rounded once.
TWN_PUBLIC Float mul(Float a, Float b) { return tidy(times(tidy(a), tidy(b))); }

// a * (1 - t) + b * t, each step rounded once. It is a at t = 0 and b at t = 1.
TWN_PUBLIC Float lerp(Float a, Float b, Float t) {
    return add(mul(a, sub(splat(1.0f), t)), mul(b, t));
}

// 1 / sqrt(x) within 0.07%, for a normal x > 0. At 0 it is large but finite.
TWN_KERNEL Float roughInverseRoot(Float x) {
    Float guess = uintBitsToFloat(0x5f1ffff9u - (floatBitsToUint(x) >> 1));
    return times(times(guess, 0.703952253f), minus(2.38924456f, times(times(x, guess), guess)));
}

// 1 / sqrt(x) within 1e-6 of itself, by a Newton step.
TWN_KERNEL Float inverseRoot(Float x) {
    Float rough = roughInverseRoot(x);
    return times(rough, fused(times(times(x, rough), rough), -0.5f, 1.5f));
}

// sqrt(x) within 1e-6 of itself, for 0 or a normal x > 0.
TWN_KERNEL Float quickRoot(Float x) {
    Float rough = roughInverseRoot(x);
    Float root = times(x, rough);
    return times(root, fused(times(root, rough), -0.5f, 1.5f));
}

// The square root, within 1 ulp. It is 0 for a negative x.
TWN_PUBLIC Float sqrt(Float x) {
    Int bits = maximum(floatBitsToInt(tidy(x)), splat(0));
    // Work in [1, 4), where nothing overflows or underflows.
    Int halfExponent = (bits - 0x3f800000) >> 24;
    Float reduced = intBitsToFloat(bits - halfExponent * 0x01000000);
    Float inverse = inverseRoot(reduced);
    Float root = times(reduced, inverse);
    root = fused(times(minus(reduced, times(root, root)), inverse), 0.5f, root);
    return bits == 0 ? splat(0.0f)
                     : intBitsToFloat(floatBitsToInt(root) + halfExponent * 0x00800000);
}

// 1 / x within 1.5 ulp, for x from 2^-100 to 2^100. Exact for a power of two.
TWN_KERNEL Float quickReciprocal(Float x) {
    Float inverse = uintBitsToFloat(0x7ef311c3u - floatBitsToUint(x));
    TWN_UNROLLED(newton, 3) {
        inverse = plus(inverse, times(inverse, minus(1.0f, times(x, inverse))));
    }
    return inverse;
}

// 1 / x within 1.5 ulp, and exact for a power of two. The reciprocal of 0 is the largest float.
TWN_PUBLIC Float reciprocal(Float x) {
    Uint bits = floatBitsToUint(tidy(x));
    Float mantissa = uintBitsToFloat((bits & 0x007fffffu) | 0x3f800000u);
    Float scale = uintBitsToFloat(0x7f000000u - (bits & 0xff800000u));
    return bits == 0u ? uintBitsToFloat(splat(0x7f7fffffu))
                      : tidy(times(quickReciprocal(mantissa), scale));
}

// The cosine and sine of an angle, each within 2e-7. Angles are limited to +-2^30.
TWN_KERNEL Vec<2> cosSin(Float angle) {
    Float size = settled(abs(bounded(angle)));
    Int whole = floorToInt(size);
    // The angle in 2^-32 turns. The whole radians meet 64 bits of 1 / 2 pi, so no digit is lost.
    Uint phase = Uint(whole) * 0x28be60dbu + mulHigh(Uint(whole), 0x9391054au) +
                 Uint(floorToInt(times(minus(size, toFloat(whole)), 683565276.0f)));
    Uint quadrant = (phase + 0x20000000u) >> 30;
    Float r = times(toFloat((Int(phase - (quadrant << 30)) + 32) >> 6), 9.36267571e-8f);
    r = size < 0.785f ? size : r;

    // Taylor series, which are good enough up to pi / 4.
    Float r2 = settled(times(r, r));
    Float sine = plus(times(plus(times(2.75573192e-6f, r2), -1.98412698e-4f), r2), 8.33333333e-3f);
    sine = plus(r, times(times(r, r2), plus(times(sine, r2), -0.166666667f)));
    Float cosine = plus(times(plus(times(2.45e-5f, r2), -1.38878e-3f), r2), 4.16666667e-2f);
    cosine = plus(1.0f, times(r2, plus(times(cosine, r2), -0.5f)));

    Mask swapped = (quadrant & 1u) != 0u;
    Float x = withSign(swapped ? sine : cosine, uintBitsToFloat((quadrant + 1u) << 30));
    Float y = withSign(swapped ? cosine : sine, uintBitsToFloat(quadrant << 30));
    return Vec<2>{settled(x), settled(withSign(y, bounded(angle)))};
}

// The sine, within 2e-7 for angles up to 2^30. Larger angles count as 2^30.
TWN_PUBLIC Float sin(Float angle) { return cosSin(angle)[Y]; }

// The cosine, within 2e-7 for angles up to 2^30. Larger angles count as 2^30.
TWN_PUBLIC Float cos(Float angle) { return cosSin(angle)[X]; }
