#version 450
// Draws the map that ground.comp made. `data` holds its side, then a height and a normal a sample.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

const float cellsAcross = 10.0;
const float lakeLevel = 0.3;
const float ceiling = 1.3;
const vec3 toSun = normalize(vec3(-0.85, 0.36, 0.1));
const vec3 sunlight = vec3(3.6, 2.5, 1.6);
const vec3 skylight = vec3(0.22, 0.34, 0.6);

// One of the map's four numbers, between its samples.
float mapAt(vec2 p, int number) {
    int side = int(data[0]);
    vec2 at = clamp(p / cellsAcross * float(side), 0.0, float(side) - 1.01);
    int i = 1 + 4 * (int(at.y) * side + int(at.x)) + number;
    vec2 t = fract(at);
    return mix(mix(data[i], data[i + 4], t.x), mix(data[i + 4 * side], data[i + 4 * side + 4], t.x),
               t.y);
}

bool inMap(vec3 p) {
    return p.y < ceiling && all(lessThan(abs(p.xz / cellsAcross - 0.5), vec2(0.5)));
}

// How far a ray goes to the ground or the lake, or -1 if it leaves the map.
float march(vec3 from, vec3 ray) {
    float t = 0.01;
    for (int i = 0; i < 300; ++i) {
        vec3 p = from + t * ray;
        if (!inMap(p) && (ray.y > 0.0 || p.y < ceiling)) {
            return -1.0;
        }
        float gap = p.y - max(mapAt(p.xz, 0), lakeLevel);
        if (gap < 0.0004 * t) {
            break;
        }
        t += max(0.55 * gap, 0.001 * t);
    }
    return t;
}

float shadowAt(vec3 p) {
    float lit = 1.0;
    for (float t = 0.03; t < 2.5; t *= 1.25) {
        vec3 q = p + t * toSun;
        lit = min(lit, 0.5 + 12.0 * (q.y - mapAt(q.xz, 0)) / t);
    }
    return smoothstep(0.0, 1.0, lit);
}

vec3 haze(vec3 ray) {
    vec3 horizon = mix(vec3(0.75, 0.85, 1.1), vec3(1.9, 1.35, 0.95), fade(-0.7, 0.5, ray.x));
    return mix(horizon, vec3(0.16, 0.36, 0.9), smoothstep(-0.02, 0.28, ray.y));
}

vec3 sky(vec3 ray) {
    vec2 overhead = ray.xz / (abs(ray.y) + 0.08);
    float cloud = twn_simplexFractal2(overhead * 0.35, 4u, twn_fbm(5));
    return mix(haze(ray), vec3(2.2, 1.75, 1.5),
               smoothstep(0.0, 0.5, cloud) * smoothstep(0.0, 0.1, ray.y));
}

vec3 land(vec3 p) {
    vec3 normal = normalize(vec3(mapAt(p.xz, 1), mapAt(p.xz, 2), mapAt(p.xz, 3)));
    float mottle = twn_simplexFractal2(p.xz * 14.0, 9u, twn_fbm(4, 2.2, 0.8));
    vec3 paint = vec3(0.17, 0.14, 0.12) * (1.0 + 0.7 * mottle);
    vec3 green =
        mix(vec3(0.015, 0.045, 0.018), vec3(0.11, 0.14, 0.03), smoothstep(-0.2, 0.3, mottle));
    paint = mix(paint, green, fade(0.4, 0.56, p.y + 0.1 * mottle) * smoothstep(0.5, 0.7, normal.y));
    paint = mix(paint, vec3(0.3, 0.26, 0.18), fade(0.002, 0.008, p.y - lakeLevel));
    paint = mix(paint, vec3(0.9), smoothstep(0.78, 0.83, p.y + 0.3 * normal.y + 0.06 * mottle));
    return paint * (sunlight * max(dot(normal, toSun), 0.0) * shadowAt(p) + skylight * normal.y);
}

vec3 lake(vec3 p, vec3 ray) {
    vec2 ripple = 0.006 * twn_simplexGrad2(p.xz * 40.0, 1u).gradient;
    vec3 mirrored = reflect(ray, normalize(vec3(ripple.x, 1.0, ripple.y)));
    float t = march(p + vec3(0.0, 0.002, 0.0), mirrored);
    vec3 image = t < 0.0 ? haze(mirrored) : land(p + t * mirrored);
    float shallow = exp(-30.0 * (lakeLevel - mapAt(p.xz, 0)));
    vec3 water = mix(vec3(0.004, 0.05, 0.09), vec3(0.05, 0.25, 0.22), shallow);
    return mix(water, image, 0.1 + 0.7 * pow(1.0 + ray.y, 4.0));
}

vec3 shade(ivec2 pixel) {
    const vec3 eye = vec3(6.6, 1.2, 0.05);
    vec3 ray = normalize(vec3(centred(pixel) - vec2(0.0, 0.27), 1.35));
    float t = march(eye, ray);
    if (t < 0.0) {
        return expose(sky(ray));
    }
    vec3 p = eye + t * ray;
    vec3 light = mapAt(p.xz, 0) < lakeLevel ? lake(p, ray) : land(p);
    return expose(mix(light, haze(ray), pow(min(t / cellsAcross, 1.0), 2.2)));
}
