#version 450
// Makes a square map of heights and normals. ground.hpp has the same steps for the CPU.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Region {
    ivec2 cell;
    float spacing;
    int side;
};
layout(binding = 1) writeonly buffer Map { vec4 ground[]; };

// The height, then the normal.
vec4 groundAt(twn_Position2 p) {
    twn_Slope2 crags = twn_perlinFractalGrad2(p, 7u, twn_ridged(8, 2.03, 0.48));
    twn_Slope2 land = twn_simplexFractalGrad2(twn_zoom2(p, 0.25), 3u, twn_fbm(3));

    float level = twn_add(twn_add(twn_mul(crags.value, 0.375), twn_mul(land.value, 0.5)), 0.5);
    vec2 downhill;
    for (int i = 0; i < 2; ++i) {
        float rise = twn_add(twn_mul(crags.gradient[i], 0.375), twn_mul(land.gradient[i], 0.125));
        downhill[i] = twn_mul(twn_mul(level, -2.0), rise);
    }
    float steepness = twn_add(twn_mul(downhill.x, downhill.x), twn_mul(downhill.y, downhill.y));
    float up = twn_reciprocal(twn_sqrt(twn_add(steepness, 1.0)));
    return vec4(twn_mul(level, level), twn_mul(downhill.x, up), up, twn_mul(downhill.y, up));
}

void main() {
    int index = int(gl_GlobalInvocationID.x);
    vec2 offset = twn_gridPoint2(vec2(0.0), vec2(spacing), ivec2(index % side, index / side));
    ground[index] = groundAt(twn_position2(cell, offset));
}
