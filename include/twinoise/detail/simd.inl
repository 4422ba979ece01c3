// Many lanes, on the compiler's vector extensions, and the kernels over them. The including
// namespace has set TWN_LANES, and TWN_SET to one of the names tested below.

inline constexpr int lanes = TWN_LANES;
using Float = float __attribute__((vector_size(4 * TWN_LANES)));
using Int = int __attribute__((vector_size(4 * TWN_LANES)));
using Uint = uint __attribute__((vector_size(4 * TWN_LANES)));
using Mask = Int;

using scalar::keep;

TWN_KERNEL Float hide(Float x) {
#if TWN_SET == TWN_NEON
    asm("" : "+w"(x));
#elif TWN_SET == TWN_AVX512
    asm("" : "+v"(x));
#else
    asm("" : "+x"(x));
#endif
    return x;
}

TWN_KERNEL Float keep(Float x) { return hide(x); }

#include "lanes.inl"

TWN_KERNEL Uint splat(uint x) { return Uint{} + x; }
TWN_KERNEL Int splat(int x) { return Int{} + x; }
TWN_KERNEL Mask splat(bool x) { return splat(x ? -1 : 0); }
TWN_KERNEL Float splat(float x) { return uintBitsToFloat(splat(__builtin_bit_cast(uint, x))); }
TWN_KERNEL Float toFloat(Int x) { return __builtin_convertvector(x, Float); }

template <class T>
TWN_KERNEL T choose(Mask condition, T yes, T no) {
    return condition ? yes : no;
}

TWN_KERNEL Float fusedWhere(Mask condition, Float a, float b, Float c) {
#if TWN_SET == TWN_AVX512
    return keep(condition ? a * b + c : c);
#else
    return fused(intBitsToFloat(floatBitsToInt(a) & condition), b, c);
#endif
}

TWN_KERNEL Float abs(Float x) { return uintBitsToFloat(floatBitsToUint(x) & 0x7fffffffu); }

TWN_KERNEL Float clampSize(Float x, float limit) {
    const Uint bits = Uint(minimum(floatBitsToInt(x), splat(scalar::floatBitsToInt(limit))));
    return uintBitsToFloat(minimum(bits, splat(scalar::floatBitsToUint(-limit))));
}

// The few instructions that vector extensions cannot name are written out, because <immintrin.h>
// alone would take a second to compile.
TWN_KERNEL Int floorToInt(Float x) {
    Int whole;
#if TWN_SET == TWN_AVX512
    asm("vcvtps2dq {%{rd-sae%}, %1, %0|%0, %1, %{rd-sae%}}" : "=v"(whole) : "v"(x));
#elif TWN_SET == TWN_AVX2
    asm("vroundps {$9, %0, %0|%0, %0, 9}" : "+x"(x));
    whole = __builtin_convertvector(x, Int);
#elif TWN_SET == TWN_NEON
    asm("fcvtms %0.4s, %1.4s" : "=w"(whole) : "w"(x));
#else
    whole = __builtin_convertvector(x, Int);
    whole += x < toFloat(whole);
#endif
    return whole;
}

TWN_KERNEL bool anyLane(Mask mask) {
    uint bits = 0;
#if TWN_SET == TWN_AVX512
    unsigned short set = 0;
    asm("vptestmd {%1, %1, %0|%0, %1, %1}" : "=k"(set) : "v"(mask));
    bits = set;
#elif TWN_SET == TWN_AVX2
    asm("vmovmskps {%1, %0|%0, %1}" : "=r"(bits) : "x"(mask));
#else
    bits = uint(mask[0] | mask[1] | mask[2] | mask[3]);
#endif
    return bits != 0;
}

// There is no vector division of integers. A quotient in doubles is off by at most one.
TWN_KERNEL Int wrap(Int cell, int period) {
    if (period <= 0) {
        return cell;
    }
    using Double = double __attribute__((vector_size(8 * TWN_LANES)));
    const Int quotient =
        __builtin_convertvector(__builtin_convertvector(cell, Double) * (1.0 / period), Int);
    const Int remainder = Int(Uint(cell) - Uint(quotient) * uint(period));
    return remainder + ((remainder < 0) & period) - ((remainder >= period) & period);
}

// values[index], for indices below 8, or below 16 on all but AVX2.
TWN_KERNEL Float lookUp(const float* values, Uint index) {
#if TWN_SET == TWN_AVX512 || TWN_SET == TWN_AVX2
    Float found;
    std::memcpy(&found, values, sizeof found);
    asm("vpermps {%2, %1, %0|%0, %1, %2}" : "=v"(found) : "v"(index), "v"(found));
    return found;
#else
    return Float{values[index[0]], values[index[1]], values[index[2]], values[index[3]]};
#endif
}

template <uint Codes>
TWN_KERNEL Float pickOf8(Uint hash) {
#if TWN_SET == TWN_NEON
    return uintBitsToFloat(((((hash >> 29) + 1u) * Codes) & 0x80800000u) | 0x3f000000u);
#else
    return lookUp(PickTable<Codes, 8>::values, hash >> 29);
#endif
}

template <uint Codes>
TWN_KERNEL Float pickOf16(Uint hash) {
#if TWN_SET == TWN_AVX2
    // Only the top byte of each float is not 0. An index with its high bit set gives a 0 byte.
    using Table = PickTable<Codes, 16>;
    constexpr Uint bytes = {Table::topBytes(0),  Table::topBytes(4), Table::topBytes(8),
                            Table::topBytes(12), Table::topBytes(0), Table::topBytes(4),
                            Table::topBytes(8),  Table::topBytes(12)};
    Float picked;
    asm("vpshufb {%2, %1, %0|%0, %1, %2}"
        : "=x"(picked)
        : "x"(bytes), "x"((hash >> 4) | 0x00808080u));
    return picked;
#elif TWN_SET == TWN_NEON
    return uintBitsToFloat((splat(Codes) << ((hash >> 27) & 30u)) & 0xc0000000u);
#else
    return lookUp(PickTable<Codes, 16>::values, hash >> 28);
#endif
}

#include "../kernels/bounds.inl"
#include "../kernels/hash.inl"
#include "../kernels/math.inl"
#include "../kernels/ports.inl"
#include "../kernels/position.inl"

#include "../kernels/lattice.inl"

#include "../kernels/cellular.inl"
#include "../kernels/chaos.inl"
#include "../kernels/perlin.inl"
#include "../kernels/simplex.inl"
#include "../kernels/value.inl"

#include "bases.inl"

#include "../kernels/fractal.inl"
#include "../kernels/warp.inl"

#include "drivers.inl"

#undef TWN_LANES
#undef TWN_SET
