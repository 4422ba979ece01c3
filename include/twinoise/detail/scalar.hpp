// One lane: the primitives under every scalar call, in constant expressions too.
#pragma once

#include "../types.hpp"
#include "config.hpp"

TWN_BEGIN
namespace detail {

inline constexpr int X = 0;
inline constexpr int Y = 1;
inline constexpr int Z = 2;
inline constexpr int W = 3;

// The floats that pickOf8<Codes>() and pickOf16<Codes>() choose from. Shaders compute them.
template <uint Codes, int Count>
struct PickTable {
    static constexpr uint bitsAt(uint index) {
        return Count == 8 ? ((Codes * (index % 8 + 1)) & 0x80800000u) | 0x3f000000u
                          : (Codes << (2 * index)) & 0xc0000000u;
    }
    static constexpr float at(uint index) { return __builtin_bit_cast(float, bitsAt(index)); }
    static constexpr uint topBytes(uint first) {
        return (bitsAt(first) >> 24) | (bitsAt(first + 1) >> 16) | (bitsAt(first + 2) >> 8) |
               bitsAt(first + 3);
    }
    static constexpr float values[16] = {at(0),  at(1),  at(2),  at(3), at(4),  at(5),
                                         at(6),  at(7),  at(8),  at(9), at(10), at(11),
                                         at(12), at(13), at(14), at(15)};
};

namespace scalar {

using Float = float;
using Int = int;
using Uint = uint;
using Mask = bool;
inline constexpr int lanes = 1;

#if !TWN_GNU
TWN_INLINE float throughMemory(float x) {
    const volatile float stored = x;
    return stored;
}
#endif

// Hides x from the optimiser.
TWN_KERNEL float hide(float x) {
    if (!__builtin_is_constant_evaluated()) {
#if !TWN_GNU
        x = throughMemory(x);
#elif defined(__SSE_MATH__)
        asm("" : "+x"(x));
#elif defined(__aarch64__)
        asm("" : "+w"(x));
#else
        asm("" : "+m"(x));
#endif
    }
    return x;
}

// The optimiser cannot fuse, reorder or widen the operation that made x. It may fold constants,
// unless it would do that at the x87's precision.
TWN_KERNEL float keep(float x) {
#if TWN_GNU && (defined(__SSE_MATH__) || defined(__aarch64__))
    if (__builtin_constant_p(x)) {
        return x;
    }
#endif
    return hide(x);
}

#include "lanes.inl"

template <class T>
TWN_KERNEL T splat(T x) {
    return x;
}
TWN_KERNEL bool anyLane(bool condition) { return condition; }
TWN_KERNEL float toFloat(int x) { return static_cast<float>(x); }

// A select that stays one: compilers turn ?: into a branch, which random data mispredicts.
template <class T>
TWN_KERNEL T choose(bool condition, T yes, T no) {
    const auto other = __builtin_bit_cast(uint, no);
    uint mask = 0u - uint{condition};
#if TWN_GNU && defined(__clang__) // it sees through the mask, and branches for floats
    if (std::is_same_v<T, float> && !__builtin_is_constant_evaluated() &&
        !__builtin_constant_p(mask)) {
        asm("" : "+r"(mask));
    }
#endif
    return __builtin_bit_cast(T, other ^ ((__builtin_bit_cast(uint, yes) ^ other) & mask));
}

// fused(a, b, c) where the condition holds, and c elsewhere.
TWN_KERNEL float fusedWhere(bool condition, float a, float b, float c) {
    return fused(a, choose(condition, b, 0.0f), c);
}

#if TWN_GNU
TWN_KERNEL float abs(float x) { return __builtin_fabsf(x); }
#else
TWN_KERNEL float abs(float x) { return uintBitsToFloat(floatBitsToUint(x) & 0x7fffffffu); }
#endif

// x limited to +-limit. Infinity and NaN go to the limit of their sign.
TWN_KERNEL float clampSize(float x, float limit) {
    const float given = keep(x);
    if (floatBitsToUint(given) << 1 > floatBitsToUint(limit) << 1) [[unlikely]] {
        return keep(floatBitsToInt(given) < 0 ? -limit : limit);
    }
    return given;
}

// For |x| < 2^31, not denormal.
TWN_KERNEL int floorToInt(float x) {
    const int truncated = static_cast<int>(x);
    return truncated - static_cast<int>(x < static_cast<float>(truncated));
}

// The floored remainder, or the cell itself if the period is not positive.
TWN_KERNEL int wrap(int cell, int period) {
    if (period <= 0) {
        return cell;
    }
    const int remainder = cell % period;
    return remainder < 0 ? remainder + period : remainder;
}

// +-1 or +-0.5, chosen by the top three bits of the hash.
template <uint Codes>
TWN_KERNEL float pickOf8(uint hash) {
    return PickTable<Codes, 8>::values[hash >> 29];
}

// -2, 0 or 2, chosen by the top four bits of the hash.
template <uint Codes>
TWN_KERNEL float pickOf16(uint hash) {
    return PickTable<Codes, 16>::values[hash >> 28];
}

#include "../kernels/bounds.inl"

} // namespace scalar

// Between glm's vectors and the kernels' arrays. One dimension is a plain number.
template <class T>
requires std::is_arithmetic_v<T> TWN_KERNEL scalar::Array<T, 1> toKernel(T x) { return {x}; }

template <glm::length_t N, class T, glm::qualifier Q>
TWN_KERNEL scalar::Array<T, N> toKernel(const glm::vec<N, T, Q>& v) {
    if constexpr (N == 2) {
        return {v.x, v.y};
    } else if constexpr (N == 3) {
        return {v.x, v.y, v.z};
    } else {
        return {v.x, v.y, v.z, v.w};
    }
}

template <class T, int N>
TWN_KERNEL Vector<N, T> toGlm(const scalar::Array<T, N>& v) {
    if constexpr (N == 1) {
        return v[X];
    } else if constexpr (N == 2) {
        return {v[X], v[Y]};
    } else if constexpr (N == 3) {
        return {v[X], v[Y], v[Z]};
    } else {
        return {v[X], v[Y], v[Z], v[W]};
    }
}

} // namespace detail
TWN_END
