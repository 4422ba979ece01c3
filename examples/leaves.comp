#version 450
// Falling leaves. Each is drawn along its own axes, and lit along those of the world, so that the
// sun stays in one place however the leaf has turned.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

const vec3 toSun = normalize(vec3(-0.6, 0.6, 0.55));

vec3 backdrop(vec2 p) {
    float sun = length(p - vec2(-0.6, 0.45));
    vec3 light = mix(vec3(0.4, 0.17, 0.03), vec3(0.008, 0.022, 0.025), smoothstep(0.0, 1.0, sun));
    light *= 1.0 + 0.5 * twn_simplexFractal2(p * 2.0, 8u, twn_fbm(2));
    return light + vec3(2.2, 1.6, 0.8) * exp(-4.5 * sun);
}

// The leaf's colour, and how much of the pixel it covers. `blur` is in radii.
vec4 drawLeaf(twn_ChaosCell2 leaf, float blur) {
    vec3 own = twn_unit3(twn_hash1x3(int(leaf.id), 0u));
    float along = leaf.local.y;
    float across = leaf.local.x + (own.z - 0.5) * 0.5 * (along * along - 0.6);
    float fromRib = abs(across);

    float t = clamp((along + 0.65) / 1.6, 0.0, 1.0);
    float tumble = 0.8 + 0.2 * sin(2.0 * seconds + 40.0 * own.y);
    float teeth = 1.0 + 0.07 * (fract(t * 12.0) - 0.5);
    float halfWidth = 0.5 * tumble * teeth * sin(3.14159 * pow(t, 0.75)) * (1.0 - 0.3 * t);
    float blade = max(fromRib - halfWidth, abs(along - 0.15) - 0.8);
    float stalk = max(fromRib - 0.016, abs(along + 0.6) - 0.3);
    float cover = fade(-blur, blur, min(blade, stalk)) * fade(0.95, 1.0, length(leaf.local));

    float rib = abs(fract((along - 1.1 * fromRib) * 4.0) - 0.5);
    float veins = max(fade(0.0, 0.025 + blur, fromRib), 0.6 * fade(0.0, 0.07 + blur, rib));
    float ripeness = own.x + 0.5 * fromRib + 0.2 * twn_simplex2(leaf.local * 2.0, leaf.id);
    vec3 paint = mix(vec3(1.0, 0.55, 0.03), vec3(0.6, 0.03, 0.01), smoothstep(0.0, 1.1, ripeness));

    // The halves fold up from the rib. The orientation turns that slope into the world's axes.
    vec2 slope = vec2(-0.45 * clamp(across * 30.0, -1.0, 1.0), -0.5 * along);
    vec2 turn = leaf.orientation;
    vec3 normal = normalize(vec3(mat2(turn.x, turn.y, -turn.y, turn.x) * slope, 1.0));
    float sunlight = 0.2 + 1.9 * pow(max(dot(normal, toSun), 0.0), 1.5);
    return vec4(paint * sunlight * (1.0 - 0.5 * veins), cover * float(leaf.occupied));
}

vec3 shade(ivec2 pixel) {
    const float unitsHigh = 14.0;
    twn_Chaos leaves = twn_evenChaos(5u);
    leaves.layers = 7;
    leaves.spacing = 2.6;
    leaves.size = 0.75;
    leaves.sizeVariation = 0.4;
    leaves.density = 0.5;

    vec2 p = centred(pixel);
    vec2 camera = vec2(sin(seconds), 3.0 * seconds);
    vec3 air = backdrop(p);
    vec3 light = air;
    for (int layer = 0; layer < leaves.layers; ++layer) {
        float far = 1.0 - float(layer) / float(leaves.layers - 1);
        vec2 at = twn_parallax2(p * unitsHigh, camera, leaves, layer);
        twn_ChaosCell2 cell = twn_chaosCell2(at, leaves, layer);
        vec4 leaf = drawLeaf(cell, unitsHigh / float(height) / cell.radius + 0.1 * far * far);
        light = mix(light, mix(leaf.rgb, air, 0.93 * sqrt(far)), leaf.a);
    }
    return expose(light);
}
