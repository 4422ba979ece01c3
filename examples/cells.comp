#version 450
// Stained glass: each cell takes its colour from its id, and the lead follows the cell edges.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

vec3 palette(float t) {
    vec3 cool = mix(vec3(0.0, 0.03, 0.35), vec3(0.0, 0.55, 0.6), smoothstep(0.0, 0.4, t));
    vec3 warm = mix(vec3(1.6, 0.75, 0.05), vec3(0.8, 0.02, 0.06), smoothstep(0.55, 1.0, t));
    return mix(cool, warm, smoothstep(0.47, 0.53, t));
}

vec3 shade(ivec2 pixel) {
    const float cellsHigh = 9.0;
    const uint seed = 3u;
    vec2 p = centred(pixel) * cellsHigh;
    twn_Cell2 cell = twn_cellular2(p, seed);
    float edge = twn_cellularEdge2(p, seed);

    // Neighbours share a slow drift of hue. The id gives each pane three numbers of its own.
    vec3 own = twn_unit3(twn_hash1x3(int(cell.id), seed));
    float drift = twn_simplex2(cell.feature * 0.1 + seconds * 0.05, 5u);
    vec3 glass = palette(0.2 + 0.55 * own.x + 0.45 * drift) * (0.6 + 1.4 * own.y);
    glass *= 1.0 + 0.5 * twn_simplexFractal2(p * vec2(1.0, 3.0), cell.id, twn_fbm(3));
    glass *= 0.3 + 1.5 * smoothstep(0.0, 0.45, edge);

    float lead = fade(0.03, 0.03 + 1.5 * cellsHigh / float(height), edge);
    return expose(mix(glass, vec3(0.006), lead));
}
