#version 450
// A star field. As the camera drifts, the deeper layers of Efficient Chaos follow it less.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

vec3 nebula(vec2 p) {
    twn_Position2 swirled = twn_warp2(p * 1.3, 4u, 0.15, 1.2);
    float gas = twn_simplexFractal2(swirled, 11u, twn_fbm(7, 2.0, 0.58));
    float dust = twn_simplexFractal2(swirled, 12u, twn_fbm(6, 2.0, 0.62));
    float band = exp(-9.0 * pow(abs(p.y - 0.3 * p.x + 0.25 * gas), 2.0));
    vec3 tint = mix(vec3(0.04, 0.22, 0.6), vec3(0.8, 0.16, 0.3), smoothstep(-0.5, 0.6, p.x + gas));
    float glow = band * exp(3.0 * gas) * fade(-0.25, 0.35, dust);
    return vec3(0.001, 0.002, 0.008) + tint * (0.5 * glow + 0.02 * band) +
           vec3(0.16, 0.13, 0.1) * glow * glow;
}

vec3 shade(ivec2 pixel) {
    vec2 p = centred(pixel);
    vec2 camera = vec2(2.0, 0.3) * seconds;
    twn_Chaos sky = twn_evenChaos(7u);
    vec3 light = nebula(p + 0.002 * camera);

    // Faint stars: all the layers in one call.
    light += vec3(0.018, 0.022, 0.03) * min(twn_chaosParallax2(p * 130.0, camera, sky), 40.0);

    // Bright stars: a layer at a time, to give each its own colour and spikes.
    for (int layer = 0; layer < sky.layers; ++layer) {
        twn_ChaosCell2 star =
            twn_chaosCell2(twn_parallax2(p * 9.0, camera, sky, layer), sky, layer);
        vec2 own = twn_unit2(twn_hash1x2(int(star.id), 0u));
        float reach = length(star.offset);
        vec2 arms = exp(-70.0 * abs(star.offset));
        float shine = 0.004 / (reach * reach + 0.0004) + 0.9 * (arms.x + arms.y) * own.y * own.y;
        light += float(star.occupied) * mix(vec3(0.5, 0.7, 1.3), vec3(1.3, 0.8, 0.45), own.x) *
                 shine * own.y * pow(max(1.0 - reach, 0.0), 2.0);
    }
    return expose(light);
}
