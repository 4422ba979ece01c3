// The frame of every example: it calls shade() once a pixel. Hashes and noise give the same bits on
// every device. The lighting around them is ordinary GLSL, which may differ in the last place.

layout(local_size_x = 64) in;
layout(binding = 0) readonly buffer Frame {
    int width;
    int height;
    float seconds;
    float data[];
};
layout(binding = 1) writeonly buffer Picture { uint pixels[]; };

// A byte that shade() may leave for the CPU.
uint tag = 0u;

// The linear colour of a pixel, counted from the top left.
vec3 shade(ivec2 pixel);

// A pixel's centre, from the middle of the picture, with y up and the height as the unit.
vec2 centred(ivec2 pixel) {
    return (vec2(pixel) + 0.5 - 0.5 * vec2(width, height)) * vec2(1.0, -1.0) / float(height);
}

// 1 up to `from`, falling smoothly to 0 at `to`.
float fade(float from, float to, float x) { return 1.0 - smoothstep(from, to, x); }

// Rolls bright light off, as film does.
vec3 expose(vec3 light) { return 1.0 - exp(-light); }

void main() {
    int index = int(gl_GlobalInvocationID.x);
    vec3 colour = pow(clamp(shade(ivec2(index % width, index / width)), 0.0, 1.0), vec3(1.0 / 2.2));
    pixels[index] = packUnorm4x8(vec4(colour, 0.0)) | (tag << 24);
}
