#version 450
// A lit cube whose faces take a grain from maj2random of their texture coordinates.
#extension GL_GOOGLE_include_directive : require
#include "twinoise/twinoise.glsl"

#include "canvas.glsl"

const vec3 toLight = normalize(vec3(-0.6, 0.9, 0.35));

// Where a ray enters and leaves the cube from -1 to 1. It misses if it leaves first.
vec2 crossCube(vec3 from, vec3 ray) {
    vec3 near = (-sign(ray) - from) / ray;
    vec3 far = (sign(ray) - from) / ray;
    return vec2(max(near.x, max(near.y, near.z)), min(far.x, min(far.y, far.z)));
}

vec3 face(vec3 at, vec3 ray) {
    vec3 axis = step(abs(at).yzx, abs(at)) * step(abs(at).zxy, abs(at));
    vec2 uv = 0.5 + 0.5 * (axis.x > 0.0 ? at.yz : axis.y > 0.0 ? at.zx : at.xy);
    vec2 grain = twn_maj2random(floor(uv * 160.0) / 160.0);

    vec3 bevel = at - clamp(at, -0.96, 0.96);
    vec3 normal = normalize(normalize(bevel) + 0.2 * (vec3(grain, grain.x) - 0.5) * (1.0 - axis));
    vec3 paint = vec3(1.0, 0.24, 0.06) * (0.6 + 0.8 * grain.x);
    float gloss = pow(max(dot(reflect(ray, normal), toLight), 0.0), 12.0);
    return paint * (vec3(0.1, 0.14, 0.3) + (1.5 + 0.6 * at.y) * max(dot(normal, toLight), 0.0)) +
           gloss;
}

vec3 floorAt(vec3 at, ivec2 pixel) {
    float lit = 0.0;
    for (int i = 0; i < 8; ++i) {
        vec3 scatter = twn_unit3(twn_hash3x3(ivec3(pixel, i), 0u)) - 0.5;
        vec2 hit = crossCube(at, toLight + 0.2 * scatter);
        lit += hit.x > hit.y || hit.y < 0.0 ? 0.125 : 0.0;
    }
    float open = 1.0 - 0.8 * exp(-2.5 * length(max(abs(at.xz) - 1.0, 0.0)));
    return vec3(0.03, 0.12, 0.17) * (0.4 + 1.8 * lit) * open * exp(-0.035 * dot(at.xz, at.xz));
}

vec3 trace(vec2 p, ivec2 pixel) {
    float turn = 0.6 + 0.3 * seconds;
    vec3 eye = vec3(7.0 * sin(turn), 4.0, 7.0 * cos(turn));
    vec3 ahead = normalize(vec3(0.0, -0.15, 0.0) - eye);
    vec3 right = normalize(cross(ahead, vec3(0.0, 1.0, 0.0)));
    vec3 ray = normalize(1.9 * ahead + p.x * right + p.y * cross(right, ahead));
    vec2 hit = crossCube(eye, ray);
    if (hit.x < hit.y) {
        return face(eye + hit.x * ray, ray);
    }
    return floorAt(eye + ray * (-1.0 - eye.y) / min(ray.y, -1e-3), pixel);
}

vec3 shade(ivec2 pixel) {
    vec3 light = vec3(0.004, 0.008, 0.014);
    for (int i = 0; i < 4; ++i) {
        ivec2 quarter = ivec2(i & 1, i >> 1);
        vec2 p = centred(pixel) + (0.5 * vec2(quarter) - 0.25) / float(height);
        light += 0.25 * trace(p, 2 * pixel + quarter);
    }
    return expose(light);
}
