// Arithmetic that gives the same bits on every CPU and GPU, for your own steps around the noise.
//
// Every result is finite. NaN, -0.0 and anything below 2^-125 count as 0.0, in arguments and in
// results, and infinity counts as the largest float.
#pragma once

#include "detail/scalar.hpp"

TWN_BEGIN
namespace detail::scalar {
#include "kernels/math.inl"
} // namespace detail::scalar

/// a + b, a - b and a * b, each rounded once and never fused with its neighbours.
constexpr float add(float a, float b) { return detail::scalar::add(a, b); }
constexpr float sub(float a, float b) { return detail::scalar::sub(a, b); }
constexpr float mul(float a, float b) { return detail::scalar::mul(a, b); }

/// a * (1 - t) + b * t, each step rounded once. It is a at t = 0 and b at t = 1.
constexpr float lerp(float a, float b, float t) { return detail::scalar::lerp(a, b, t); }

/// The square root, within 1 ulp. It is 0 for a negative x.
constexpr float sqrt(float x) { return detail::scalar::sqrt(x); }

/// 1 / x within 1.5 ulp, and exact for a power of two. The reciprocal of 0 is the largest float.
constexpr float reciprocal(float x) { return detail::scalar::reciprocal(x); }

/// Within 2e-7 for angles up to 2^30 radians. Larger angles, infinity and NaN count as +-2^30.
constexpr float sin(float angle) { return detail::scalar::sin(angle); }
constexpr float cos(float angle) { return detail::scalar::cos(angle); }

TWN_END
