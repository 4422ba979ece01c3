// Efficient Chaos, by Xor (GM Shaders): layered scatter for stars, rain, leaves and objects.
// The Chaos settings and the evenChaos() preset are in kernels/settings.inl.
#pragma once

#include "hash.hpp"
#include "math.hpp"
#include "position.hpp"

namespace twn {

/// One layer at a point. Draw your shape where length(local) < 1, and no cell's edge will clip it.
template <int N>
struct ChaosCell {
    Vector<N, int> cell;
    uint id;                       ///< 32 random bits for this cell of this layer
    uint occupied;                 ///< 1 if the cell holds a shape, else 0
    float radius;                  ///< of the shape, in world units
    Vector<N> offset;              ///< from the shape's centre, in radii, along the world's axes
    Vector<N> local;               ///< the same along the shape's own axes
    Vector<2 * N - 2> orientation; ///< turns local into offset: (cos, sin), or a quaternion xyzw
};
using ChaosCell2 = ChaosCell<2>;
using ChaosCell3 = ChaosCell<3>;

} // namespace twn

TWN_BEGIN
namespace detail {
namespace scalar {
#include "kernels/chaos.inl"
} // namespace scalar

template <int N>
TWN_KERNEL ChaosCell<N> toGlm(const scalar::ChaosCell<N>& found) {
    return {toGlm(found.cell),   found.id,           found.occupied,          found.radius,
            toGlm(found.offset), toGlm(found.local), toGlm(found.orientation)};
}

} // namespace detail

/// In 2 and 3 dimensions:
///
///     float      chaos2(p, settings = {})              the light of all layers, finite and >= 0
///     float      chaosParallax2(p, camera, settings)   the same, deeper layers following less
///     ChaosCell2 chaosCell2(p, settings, layer)        one layer, for shapes of your own
///     vec2       parallax2(p, camera, settings, layer) where that layer is sampled
///
/// A layer outside 0 to layers - 1 acts as the nearer of the two.
#define TWN_CHAOS(N)                                                                               \
    TWN_GLM_CONSTEXPR float chaos##N(glm::vec##N p, const Chaos& settings = {}) {                  \
        return detail::scalar::chaos<N>(detail::toKernel(p), settings);                            \
    }                                                                                              \
    TWN_GLM_CONSTEXPR float chaosParallax##N(glm::vec##N p, glm::vec##N camera,                    \
                                             const Chaos& settings) {                              \
        return detail::scalar::chaosParallax<N>(detail::toKernel(p), detail::toKernel(camera),     \
                                                settings);                                         \
    }                                                                                              \
    TWN_GLM_CONSTEXPR ChaosCell<N> chaosCell##N(glm::vec##N p, const Chaos& settings, int layer) { \
        return detail::toGlm(detail::scalar::chaosCell<N>(detail::toKernel(p), settings, layer));  \
    }                                                                                              \
    TWN_GLM_CONSTEXPR Vector<N> parallax##N(glm::vec##N p, glm::vec##N camera,                     \
                                            const Chaos& settings, int layer) {                    \
        return detail::toGlm(detail::scalar::parallax<N>(                                          \
            detail::toKernel(p), detail::toKernel(camera), settings, layer));                      \
    }
TWN_CHAOS(2)
TWN_CHAOS(3)
#undef TWN_CHAOS

TWN_END
