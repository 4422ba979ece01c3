#version 450
// Film grain: a clean scene on the left, and on the right the same with twn_grain.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

// Ranges of hills at dusk, each a 1D fractal.
vec3 scene(vec2 p) {
    float sun = length(p - vec2(0.0, 0.12));
    vec3 haze = mix(vec3(1.3, 0.45, 0.16), vec3(0.1, 0.08, 0.25), smoothstep(-0.05, 0.55, p.y));
    haze += vec3(1.0, 0.5, 0.15) * exp(-5.0 * sun);
    vec3 light = haze + vec3(4.0, 3.0, 1.5) * fade(0.09, 0.095, sun);
    for (int range = 0; range < 5; ++range) {
        float near = float(range) / 4.0;
        float crest = 0.04 - 0.38 * near +
                      0.2 * twn_perlinFractal1(p.x * (3.0 - near) + 0.3, uint(range), twn_fbm(7));
        vec3 hill = mix(haze * vec3(0.55, 0.45, 0.8), vec3(0.008, 0.006, 0.025), pow(near, 0.35));
        hill += haze * 0.25 * (1.0 - near) * smoothstep(0.0, 0.25, crest - p.y);
        light = mix(light, hill, fade(0.0, 1.5 / float(height), p.y - crest));
    }
    return expose(light);
}

vec3 shade(ivec2 pixel) {
    vec3 colour = scene(centred(pixel));
    if (pixel.x < width / 2) {
        return colour;
    }
    // The sum of two draws is bell-shaped. Grain is strongest in the middle tones.
    int frame = int(seconds * 24.0);
    float grain = twn_grain(pixel, frame, 1u) + twn_grain(pixel, frame, 2u) - 1.0;
    return colour + grain * 0.8 * colour * (1.0 - colour);
}
