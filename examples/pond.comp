#version 450
// Lily pads, on which objects.cpp places flowers from the CPU.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

const float unitsHigh = 9.0;

vec3 shade(ivec2 pixel) {
    twn_Chaos pads = twn_evenChaos(12u);
    pads.layers = 3;
    pads.sizeVariation = 0.45;

    float pixelSize = unitsHigh / float(height);
    vec2 p = (vec2(pixel) + 0.5) * pixelSize;
    float ripples = twn_simplexFractal2(twn_warp2(p * 0.3, 1u, 0.3, 1.0), 2u, twn_ridged(3));
    vec3 light = vec3(0.003, 0.03, 0.05) + vec3(0.004, 0.035, 0.045) * exp(2.5 * ripples - 1.0);

    for (int layer = 0; layer < pads.layers; ++layer) {
        twn_ChaosCell2 pad = twn_chaosCell2(p, pads, layer);
        if (pad.occupied == 0u) {
            continue;
        }
        float reach = length(pad.offset);
        float angle = atan(pad.local.y, pad.local.x);
        float outside = max(reach - 0.86 - 0.012 * cos(9.0 * angle),
                            min((0.16 - abs(angle)) * reach, pad.local.x));
        vec3 green = mix(vec3(0.03, 0.2, 0.05), vec3(0.22, 0.38, 0.04), twn_unit(pad.id));
        green *= 0.9 - 0.35 * pad.offset.y + 0.25 * pow(abs(cos(7.0 * angle)), 16.0) +
                 0.6 * smoothstep(0.72, 0.86, reach);
        light *= 1.0 - 0.7 * fade(0.75, 0.95, length(pad.offset - vec2(0.0, 0.05)));
        light = mix(light, green, fade(0.0, 1.5 * pixelSize / pad.radius, outside));

        // Tell the CPU which layers have a centre within a pixel of here.
        tag |= reach * pad.radius < pixelSize ? 1u << layer : 0u;
    }
    return expose(light);
}
