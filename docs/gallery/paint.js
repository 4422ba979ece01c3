// The shader that turns a view's pattern into colours. Only the pattern is exact; the colours need not be.
"use strict";

const paintTools = `
uniform vec2 centre, resolution;
uniform float pixel; // its width, in the pattern's units
uniform bool grey;
out vec4 fragment;

vec3 ramp(float level) {
    float t = clamp(level, 0.0, 1.0);
    vec3 colour = mix(vec3(0.03, 0.04, 0.11), vec3(0.19, 0.16, 0.45), clamp(4.0 * t, 0.0, 1.0));
    colour = mix(colour, vec3(0.69, 0.26, 0.50), clamp(4.0 * t - 1.0, 0.0, 1.0));
    colour = mix(colour, vec3(0.99, 0.58, 0.36), clamp(4.0 * t - 2.0, 0.0, 1.0));
    colour = mix(colour, vec3(1.00, 0.96, 0.78), clamp(4.0 * t - 3.0, 0.0, 1.0));
    return grey ? vec3(t) : colour;
}

vec3 signedRamp(float level) { return ramp(0.5 + 0.5 * level); }

vec3 tint(uint id) { return ramp(0.15 + 0.85 * float(id >> 24) / 255.0); }

vec3 glow(float light) { return ramp(1.0 - exp(-0.2 * light)); }

float pixelsFromZero(float x) { return abs(x) / max(length(vec2(dFdx(x), dFdy(x))), 1e-9); }

// A curve at this level, filled below.
vec3 graph(float level, vec3 fill) {
    float below = level - (2.0 * gl_FragCoord.y / resolution.y - 1.0) * 1.15;
    vec3 ground = mix(ramp(0.0), fill, below > 0.0 ? exp(-below) : 0.0);
    return mix(ramp(1.0), ground, smoothstep(0.5, 2.0, pixelsFromZero(below)));
}
vec3 graph(float level) { return graph(level, ramp(0.5)); }
vec3 graph(float level, float slope) { return graph(level, signedRamp(slope / (1.5 + abs(slope)))); }

vec3 relief(float level, vec2 slope) {
    vec3 normal = normalize(vec3(-0.4 * slope, 1.0));
    return signedRamp(1.4 * level + 0.15) * (0.25 + 1.05 * max(dot(normal, vec3(-0.5, 0.5, 0.707)), 0.0));
}

vec3 mosaic(uint id, float f1, float f2) {
    float border = max(sign(fwidth(float(id >> 8))), 1.0 - smoothstep(1.5, 2.5, pixelsFromZero(f2 - f1)));
    float point = 1.0 - smoothstep(-pixel, pixel, f1 - 0.025);
    return mix(tint(id), ramp(0.0), max(border, point) * min(0.02 / pixel, 1.0));
}

// How much of this pixel a leaf within the unit ball covers.
float leaf(vec3 local, float radius) {
    float outside = length(vec2(local.x, length(local.yz) + 0.75)) - 1.24;
    return clamp(0.5 - outside * radius / pixel, 0.0, 1.0);
}
float leaf(vec2 local, float radius) { return leaf(vec3(local, 0.0), radius); }
`;

/** A view's fragment shader, and the sliders that it has as uniforms called u_name. */
function viewShader(view, settings) {
  const n = settings.dimensions;
  const code = `${view.pattern(settings)}
vec3 paint(${vectorType(n)} p, ${vectorType(n, "int")} cell) {
    ${view.paint(settings)}
}
void main() {
    vec2 xy = centre + (gl_FragCoord.xy - 0.5 * resolution) * pixel;
    ${vectorType(n)} p = ${["xy.x", "xy", "vec3(xy, $z)", "vec4(xy, $z, $w)"][n - 1]};
    vec3 colour = paint(p, ${vectorType(n, "int")}(floor(p)));
    fragment = vec4(grey ? vec3(dot(colour, vec3(0.3, 0.59, 0.11))) : colour, 1.0);
}
`;
  const uniforms = slidersIn(code);
  const declarations = uniforms.map((name) => `uniform ${sliders[name].type} u_${name};\n`).join("");
  const main = paintTools + declarations + code.replaceAll("$", "u_");
  return { uniforms, source: fragmentShader("highp", functionsIn(code), main) };
}
