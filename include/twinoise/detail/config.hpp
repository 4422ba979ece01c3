// What differs between compilers. No macro here changes a result.
#pragma once

// Define TWN_PORTABLE to use the path for compilers without vector extensions or inline assembly.
#if defined(__GNUC__) && !defined(_MSC_VER) && !defined(TWN_PORTABLE)
#define TWN_GNU 1
#else
#define TWN_GNU 0
#endif

// GCC for Windows misaligns AVX registers on the stack, and the program crashes (GCC bug 54412).
// Some distributions patch that, which no macro tells: with those, define TWN_MINGW_AVX.
#if defined(_WIN64) && defined(__GNUC__) && !defined(__clang__) && !defined(TWN_MINGW_AVX)
#define TWN_AVX_IS_SAFE false
#else
#define TWN_AVX_IS_SAFE true
#endif

#if defined(__GNUC__) || defined(__clang__)
#define TWN_INLINE __attribute__((always_inline)) inline
#define TWN_OUTLINE __attribute__((noinline)) inline
#define TWN_UNROLL_HINT _Pragma("GCC unroll 16")
#elif defined(_MSC_VER)
#define TWN_INLINE __forceinline
#define TWN_OUTLINE __declspec(noinline) inline
#define TWN_UNROLL_HINT
#else
#define TWN_INLINE inline
#define TWN_OUTLINE inline
#define TWN_UNROLL_HINT
#endif

// A kernel function; one that shaders may call; one that is seldom reached; and a loop whose index
// must become a constant.
#define TWN_KERNEL TWN_INLINE TWN_CONSTEXPR
#define TWN_PUBLIC TWN_KERNEL
#define TWN_RARE TWN_OUTLINE TWN_CONSTEXPR
#define TWN_CONSTEXPR constexpr
#define TWN_UNROLLED(index, count) TWN_UNROLL_HINT for (int index = 0; index < (count); ++index)

// glm's types are not literal under GLM_FORCE_INTRINSICS.
#define TWN_GLM_CONSTEXPR inline GLM_CONSTEXPR

// The linker keeps one copy of an inline function. Naming the namespace for the file's own
// instruction set stops it from handing an AVX copy to a file that must run anywhere.
#if defined(__AVX512F__)
#define TWN_BASELINE_SET builtForAvx512
#elif defined(__AVX2__)
#define TWN_BASELINE_SET builtForAvx2
#elif defined(__AVX__)
#define TWN_BASELINE_SET builtForAvx
#elif defined(__SSE3__)
#define TWN_BASELINE_SET builtForSse3
#elif TWN_GNU
#define TWN_BASELINE_SET builtForAny
#else
#define TWN_BASELINE_SET builtPortably
#endif

// Nor may it hand a debug file's slow copy to an optimised file.
#define TWN_JOINED(a, b) a##b
#define TWN_JOIN(a, b) TWN_JOINED(a, b)
#if defined(__OPTIMIZE__)
#define TWN_BASELINE TWN_BASELINE_SET
#else
#define TWN_BASELINE TWN_JOIN(TWN_BASELINE_SET, Debug)
#endif

// GCC can optimise single functions of a debug build, which keeps such builds playable.
#if TWN_GNU && !defined(__clang__) && !defined(__OPTIMIZE__)
#define TWN_OPTIMIZE_BEGIN _Pragma("GCC push_options") _Pragma("GCC optimize(\"O2\")")
#define TWN_OPTIMIZE_END _Pragma("GCC pop_options")
#else
#define TWN_OPTIMIZE_BEGIN
#define TWN_OPTIMIZE_END
#endif

// Functions go between these two. Types that users name stay in plain twn, so that they can cross
// between files built with different flags. The pragmas come last, as GCC 16 drops what follows
// them.
#define TWN_BEGIN                                                                                  \
    namespace twn {                                                                                \
    inline namespace TWN_BASELINE {                                                                \
    TWN_OPTIMIZE_BEGIN
#define TWN_END                                                                                    \
    }                                                                                              \
    }                                                                                              \
    TWN_OPTIMIZE_END
