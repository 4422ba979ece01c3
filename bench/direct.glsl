// The published algorithms as anyone would type them, on the device's own sine, division and
// square root. They show what exactness costs; they do not give the same bits everywhere.

uint mix32(uint h) {
    h = (h ^ (h >> 16)) * 0x85ebca6bu;
    h = (h ^ (h >> 13)) * 0xc2b2ae35u;
    return h ^ (h >> 16);
}

float hashCell(ivec2 c) { return float(mix32(uint(c.x) ^ mix32(uint(c.y))) >> 8) / 16777216.0; }
float hashCell3(ivec3 c) { return hashCell(ivec2(c.x, uint(c.y) ^ mix32(uint(c.z)))); }
float sineHash(vec2 p) { return fract(sin(dot(p, vec2(41.37, 289.13))) * 24634.6345); }

uint turn(uint x, int n) { return (x >> n) | (x << (32 - n)); }

vec2 maj2random(vec2 uv) {
    uvec2 w = uvec2(abs(uv) * 8388608.0) | (uvec2(lessThan(uv, vec2(0.0))) << 23);
    w ^= uvec2((w.x >> 8) | (w.y << 16), (w.x >> 16) | (w.y << 8));
    w += uvec2(0x428a2f98u, 0x71374491u);
    uvec4 a = uvec4(0u), e = a;
    for (int i = 0; i < 2; ++i) {
        uint t = e.w + (turn(e.x, 6) ^ turn(e.x, 11) ^ turn(e.x, 25)) + ((e.x & e.y) ^ (~e.x & e.z)) + w[i];
        uint u = (turn(a.x, 2) ^ turn(a.x, 13) ^ turn(a.x, 22)) + ((a.x & a.y) ^ (a.x & a.z) ^ (a.y & a.z));
        e = uvec4(a.w + t, e.xyz);
        a = uvec4(t + u, a.xyz);
    }
    return vec2(uvec2(a.x ^ a.y ^ a.z ^ a.w, e.x ^ e.y ^ e.z ^ e.w) & 0x7fffffu) / 8388607.0;
}

const mat2 layerTurn = mat2(0.22252093, 0.97492791, -0.97492791, 0.22252093);

float chaos2(vec2 p) {
    float light = 0.0;
    for (int k = 0; k < 5; ++k) {
        float t = (float(k) + 0.5) / 5.0;
        p = layerTurn * p;
        float d = length(mod((p + 2.618 * t) / (1.0 + 0.6 * t), 2.0) - 1.0);
        light += max(1.0 - d, 0.0) / d;
    }
    return light;
}

float chaos3(vec3 p) {
    float light = 0.0;
    for (int k = 0; k < 5; ++k) {
        float t = (float(k) + 0.5) / 5.0;
        p.xy = layerTurn * p.xy;
        p.yz = layerTurn * p.yz;
        float d = length(mod((p + 2.618 * t) / (1.0 + 0.6 * t), 2.0) - 1.0);
        light += max(1.0 - d, 0.0) / d;
    }
    return light;
}
