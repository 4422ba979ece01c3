#version 450
// Television static: one hash of the pixel and the frame, on a curved tube.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

vec3 shade(ivec2 pixel) {
    int frame = int(seconds * 60.0);
    float snow = twn_hashCell3(ivec3(pixel.x / 3, pixel.y / 2, frame));

    vec2 p = centred(pixel);
    float hum = 0.8 + 0.25 * twn_perlin1(p.y * 4.0 + seconds, 1u);
    float scanLine = pixel.y % 2 == 0 ? 1.0 : 0.7;
    vec2 edge = abs(p) * 2.0 * vec2(float(height) / float(width), 1.0);
    float tube = fade(0.55, 1.0, pow(pow(edge.x, 6.0) + pow(edge.y, 6.0), 1.0 / 6.0));
    return vec3(0.8, 0.92, 1.0) * snow * snow * hum * scanLine * tube;
}
