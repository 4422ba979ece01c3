// The few operations that are written for each language. include/twinoise/detail/ has them in C++.

// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
@precise float plus(float a, float b) { precise float r = a + b; return r; }
@precise float minus(float a, float b) { precise float r = a - b; return r; }
@precise float times(float a, float b) { precise float r = a * b; return r; }
@precise float fused(float a, float b, float c) { precise float r = fma(a, b, c); return r; }
@opaque uniform uint zero; // Leave it unset. The compiler cannot know that it is 0.
@opaque float keep(float x) { return uintBitsToFloat(floatBitsToUint(x) ^ zero); }
@opaque float plus(float a, float b) { return keep(a + b); }
@opaque float minus(float a, float b) { return keep(a - b); }
@opaque float times(float a, float b) { return keep(a * b); }
@opaque float fused(float a, float b, float c) { return keep(a * b + c); }

float fusedWhere(bool condition, float a, float b, float c) {
    return condition ? fused(a, b, c) : c;
}

float positivePart(float x) { return max(x, 0.0); }

// x limited to +-limit. Infinity and NaN go to the limit of their sign.
float clampSize(float x, float limit) {
    uint bits = uint(min(floatBitsToInt(x), floatBitsToInt(limit)));
    return uintBitsToFloat(min(bits, floatBitsToUint(-limit)));
}

// The floored remainder, or the cell itself if the period is not positive.
int wrap(int cell, int period) {
    if (period <= 0) {
        return cell;
    }
    int remainder = int(uint(cell < 0 ? ~cell : cell) % uint(max(period, 1)));
    return cell < 0 ? period - 1 - remainder : remainder;
}

// +-1 or +-0.5: the hash chooses one of eight multiples, which gives a sign and an exponent bit.
float pickOf8(uint codes, uint bits) {
    return uintBitsToFloat((((bits >> 29) * codes + codes) & 0x80800000u) | 0x3f000000u);
}

// -2, 0 or 2: one of sixteen 2-bit codes, chosen by the hash, as the top bits of a float.
float pickOf16(uint codes, uint bits) {
    return uintBitsToFloat((codes << ((bits >> 27) & 30u)) & 0xc0000000u);
}
