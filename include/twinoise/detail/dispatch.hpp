// Compiles the kernels and drivers once for each instruction set, each in its own namespace, so
// that a program built with no special flags still uses the widest one that its CPU has.
#pragma once

#include <cstddef>
#include <cstring>
#include <utility>

#include "../cellular.hpp"
#include "../chaos.hpp"
#include "../ports.hpp"
#include "../warp.hpp"
#include "traits.hpp"

#if TWN_GNU && defined(__x86_64__)
#define TWN_HAS_X86 1
#elif TWN_GNU && defined(__aarch64__) && defined(__ARM_NEON)
#define TWN_HAS_NEON 1
#endif

#if TWN_GNU && defined(__has_builtin)
#if __has_builtin(__builtin_shufflevector)
#define TWN_HAS_SHUFFLES 1
#endif
#endif

#define TWN_SSE2 1
#define TWN_AVX2 2
#define TWN_AVX512 3
#define TWN_NEON 4

#define TWN_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define TWN_TARGET_BEGIN(features)                                                                 \
    TWN_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define TWN_TARGET_END TWN_PRAGMA(clang attribute pop)
#else
#define TWN_TARGET_BEGIN(features) TWN_PRAGMA(GCC push_options) TWN_PRAGMA(GCC target(features))
#define TWN_TARGET_END TWN_PRAGMA(GCC pop_options)
#endif

// Vectors and assembly are not for constant expressions.
#pragma push_macro("TWN_CONSTEXPR")
#undef TWN_CONSTEXPR
#define TWN_CONSTEXPR

TWN_BEGIN
namespace detail {

namespace scalar {
#include "drivers.inl"
} // namespace scalar

#if defined(TWN_HAS_X86)
namespace sse2 {
#define TWN_SET TWN_SSE2
#define TWN_LANES 4
#include "simd.inl"
} // namespace sse2

TWN_TARGET_BEGIN("avx2,fma")
namespace avx2 {
#define TWN_SET TWN_AVX2
#define TWN_LANES 8
#include "simd.inl"
} // namespace avx2
TWN_TARGET_END

TWN_TARGET_BEGIN("avx2,fma,avx512f,avx512vl,avx512dq,avx512bw")
namespace avx512 {
#define TWN_SET TWN_AVX512
#define TWN_LANES 16
#include "simd.inl"
} // namespace avx512
TWN_TARGET_END

#elif defined(TWN_HAS_NEON)
namespace neon {
#define TWN_SET TWN_NEON
#define TWN_LANES 4
#include "simd.inl"
} // namespace neon
#endif

} // namespace detail
TWN_END

#pragma pop_macro("TWN_CONSTEXPR")

// Calls a driver in the namespace of a supported instruction set.
#if defined(TWN_HAS_X86)
#define TWN_DISPATCH(set, call)                                                                    \
    ((set) == InstructionSet::avx512 ? avx512::call                                                \
     : (set) == InstructionSet::avx2 ? avx2::call                                                  \
                                     : sse2::call)
#elif defined(TWN_HAS_NEON)
#define TWN_DISPATCH(set, call) (static_cast<void>(set), neon::call)
#else
#define TWN_DISPATCH(set, call) (static_cast<void>(set), scalar::call)
#endif
