// The CPU's height and normal query. ground.comp has the same steps, and gives the same bits.
#pragma once

#include <twinoise/math.hpp>
#include <twinoise/noise.hpp>

struct Ground {
    float height; ///< in cells
    glm::vec3 normal;
};

// Plain operators may be fused, and GPUs round division and roots in their own ways, so every step
// after the noise uses twinoise's arithmetic.
inline Ground groundAt(twn::Position2 p) {
    using twn::add, twn::mul;
    const twn::Slope2 crags = twn::perlinFractalGrad2(p, 7, twn::ridged(8, 2.03f, 0.48f));
    const twn::Slope2 land = twn::simplexFractalGrad2(twn::zoom2(p, 0.25f), 3, twn::fbm(3));

    // The height is the square of this level, which flattens the valleys and sharpens the peaks.
    const float level = add(add(mul(crags.value, 0.375f), mul(land.value, 0.5f)), 0.5f);
    glm::vec2 downhill;
    for (int i = 0; i < 2; ++i) {
        const float rise = add(mul(crags.gradient[i], 0.375f), mul(land.gradient[i], 0.125f));
        downhill[i] = mul(mul(level, -2.0f), rise);
    }
    const float steepness = add(mul(downhill.x, downhill.x), mul(downhill.y, downhill.y));
    const float up = twn::reciprocal(twn::sqrt(add(steepness, 1.0f)));
    return {mul(level, level), {mul(downhill.x, up), up, mul(downhill.y, up)}};
}
