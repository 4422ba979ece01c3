// Keeps infinity, NaN, denormals and -0.0, on which devices disagree, away from results.

// x limited to +-2^30. Infinity and NaN go to the limit of their sign.
TWN_KERNEL Float bounded(Float x) { return clampSize(x, 1073741824.0f); }

// x, but with +0.0 for -0.0 and for denormals. Nothing above 1e-10 changes.
TWN_KERNEL Float settled(Float x) { return minus(plus(x, 1e-18f), 1e-18f); }

// An argument from which nothing that overflows or is denormal gets made.
TWN_KERNEL Float tamed(Float x) { return settled(bounded(x)); }

// A setting held to its range, whatever its bits.
TWN_KERNEL float limited(float x, float low, float high) {
    return minimum(maximum(scalar::tamed(x), low), high);
}

// magnitude with the sign of x.
TWN_KERNEL Float withSign(Float magnitude, Float x) {
    return uintBitsToFloat(floatBitsToUint(magnitude) ^ (floatBitsToUint(x) & 0x80000000u));
}

// The top 32 bits of the 64-bit product.
TWN_KERNEL Uint mulHigh(Uint a, uint b) {
    Uint low = (a >> 16) * (b & 0xffffu) + (((a & 0xffffu) * (b & 0xffffu)) >> 16);
    Uint middle = (a & 0xffffu) * (b >> 16) + (low & 0xffffu);
    return (a >> 16) * (b >> 16) + (low >> 16) + (middle >> 16);
}
