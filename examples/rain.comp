#version 450
// Rain before city lights. Stretching the plane turns the round shapes of Chaos into streaks.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

// Lamps far out of focus: a disc for each shape.
vec3 lamps(vec2 p) {
    twn_Chaos city = twn_evenChaos(21u);
    city.density = 0.55;
    city.size = 0.75;
    vec3 light = vec3(0.0);
    for (int layer = 0; layer < city.layers; ++layer) {
        twn_ChaosCell2 lamp = twn_chaosCell2(p * 11.0, city, layer);
        vec2 own = twn_unit2(twn_hash1x2(int(lamp.id), 0u));
        float reach = length(lamp.offset);
        float altitude = p.y - lamp.offset.y * lamp.radius / 11.0;
        vec3 colour = own.x < 0.55  ? vec3(1.0, 0.45, 0.1)
                      : own.x < 0.8 ? vec3(0.08, 0.5, 0.8)
                                    : vec3(1.0, 0.08, 0.15);
        light += float(lamp.occupied) * colour * fade(0.85, 1.0, reach) * (0.7 + 0.4 * reach) *
                 own.y * own.y * exp(-16.0 * (altitude + 0.2) * (altitude + 0.2));
    }
    return light;
}

vec3 shade(ivec2 pixel) {
    vec2 p = centred(pixel);
    vec3 light = mix(vec3(0.04, 0.03, 0.05), vec3(0.003, 0.012, 0.03), p.y + 0.5) + lamps(p);

    twn_Chaos rain = twn_evenChaos(2u);
    rain.layers = 7;
    rain.spacing = 2.5;
    rain.size = 0.32;
    rain.density = 0.6;
    vec2 stretched = vec2((p.x - 0.2 * p.y) * 230.0, p.y * 7.0);
    float streaks = 0.0;
    for (int layer = 0; layer < rain.layers; ++layer) {
        vec2 fallen = twn_parallax2(stretched, vec2(0.0, 14.0 * seconds), rain, layer);
        twn_ChaosCell2 drop = twn_chaosCell2(fallen, rain, layer);
        streaks += float(drop.occupied) * fade(0.0, 1.0, length(drop.offset)) * drop.radius *
                   (1.0 - 0.7 * drop.offset.y);
    }
    return expose(light + streaks * (vec3(0.25, 0.35, 0.5) + 2.5 * light));
}
