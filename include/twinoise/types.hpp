// The vocabulary that all topics share.
#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <type_traits>

#include "detail/config.hpp"

namespace twn {

using uint = std::uint32_t;

/// glm's vector of N, without padding whatever glm's defaults are; for N = 1, a plain T.
template <int N, class T = float>
using Vector = std::conditional_t<N == 1, T, glm::vec<N, T, glm::packed_highp>>;

#include "kernels/settings.inl"

} // namespace twn
