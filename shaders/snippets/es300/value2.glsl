// twinoise for es300, MIT-0: twn_value2
// Value noise: a random value at each lattice point, blended smoothly.

#ifndef TWN_HAS_plus
#define TWN_HAS_plus
// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
uniform highp uint twn_zero; // Leave it unset. The compiler cannot know that it is 0.
highp float twn_keep(highp float x) { return uintBitsToFloat(floatBitsToUint(x) ^ twn_zero); }
highp float twn_plus(highp float a, highp float b) { return twn_keep(a + b); }
highp float twn_minus(highp float a, highp float b) { return twn_keep(a - b); }
highp float twn_times(highp float a, highp float b) { return twn_keep(a * b); }
highp float twn_fused(highp float a, highp float b, highp float c) { return twn_keep(a * b + c); }
#endif

#ifndef TWN_HAS_clampSize
#define TWN_HAS_clampSize
// x limited to +-limit. Infinity and NaN go to the limit of their sign.
highp float twn_clampSize(highp float x, highp float limit) {
    highp uint bits = uint(min(floatBitsToInt(x), floatBitsToInt(limit)));
    return uintBitsToFloat(min(bits, floatBitsToUint(-limit)));
}
#endif

#ifndef TWN_HAS_wrap
#define TWN_HAS_wrap
// The floored remainder, or the cell itself if the period is not positive.
highp int twn_wrap(highp int cell, highp int period) {
    if (period <= 0) {
        return cell;
    }
    highp int remainder = int(uint(cell < 0 ? ~cell : cell) % uint(max(period, 1)));
    return cell < 0 ? period - 1 - remainder : remainder;
}
// One axis of a position: its cell, and the way from that cell's centre, in [-0.5, 0.5].
struct twn_Coordinate {
    highp int cell;
    highp float offset;
    highp int period;
};
// The offset is limited to +-2e6. Adding 1.5 * 2^22 then rounds it to halves, and the sum's bits
// count them. Ties go to whole numbers, which makes this a floor, and one that denormals cannot
// tip.
twn_Coordinate twn_locate(highp int cell, highp float offset, highp int period) {
    highp float x = twn_clampSize(offset, 2000000.0);
    highp uint halves = floatBitsToUint(twn_plus(twn_minus(x, 0.25), 6291456.0));
    highp float centre = twn_minus(uintBitsToFloat(halves & ~1u), 6291455.5);
    highp int sum = int(uint(cell) + (halves >> 1) - 0x25600000u);
    return twn_Coordinate(twn_wrap(sum, period), twn_minus(x, centre), period);
}
#endif

#ifndef TWN_HAS_seedKey
#define TWN_HAS_seedKey
// Spreads a seed over all 32 bits.
highp uint twn_seedKey(highp uint seed) {
    highp uint h = (seed + 0x9e3779b9u) * 0x21f0aaadu;
    h = (h ^ (h >> 15)) * 0x735a2d97u;
    return h ^ (h >> 15);
}
highp uint twn_axisStride(highp int axis) {
    return axis == 0 ? 0x9e3779b1u : axis == 1 ? 0x85ebca77u : axis == 2 ? 0xc2b2ae3du :
            0x27d4eb2fu;
}
// The key of the plane at c.cell + shift, for a shift of -1, 0 or 1.
highp uint twn_planeKey(twn_Coordinate c, highp int shift, highp int axis, highp uint key) {
    highp uint stride = twn_axisStride(axis);
    // The hash is symmetric about one far point. This start keeps it far for every seed.
    highp uint start = (key >> 4) + 0x0f3a7c15u;
    highp uint plane = (uint(c.cell) + start) * stride + uint(shift) * stride;
    if (c.period > 0 && shift != 0) {
        bool leaves = c.cell == (shift > 0 ? c.period - 1 : 0);
        plane = leaves ? plane - uint(shift * c.period) * stride : plane;
    }
    // The start alone would make one seed a shifted copy of another.
    return axis == 0 ? plane ^ (key * 0x2c1b3c6du) : plane;
}
// Only the high bits are well mixed.
highp uint twn_pointHash(highp uint key) { return key * key; }
#endif

#ifndef TWN_HAS_Span
#define TWN_HAS_Span
// The two lattice planes around a point on one axis, the way from each, and how much each counts.
// A ramp is a weight times its way.
struct twn_Span {
    highp uvec2 keys;
    highp vec2 ways;
    highp vec2 weights;
    highp vec2 ramps;
};
// Blends with Perlin's quintic, here written about the cell's centre.
twn_Span twn_spanAt(twn_Coordinate c, highp int axis, highp uint key) {
    highp float square = twn_times(c.offset, c.offset);
    highp float fade = twn_times(c.offset, twn_plus(twn_times(twn_minus(twn_times(square, 6.0), 5.0),
            square), 1.875));
    highp vec2 ways = vec2(twn_plus(c.offset, 0.5), twn_minus(c.offset, 0.5));
    highp vec2 weights = vec2(twn_minus(0.5, fade), twn_plus(0.5, fade));
    highp vec2 ramps = vec2(twn_times(weights[0], ways[0]), twn_times(weights[1], ways[1]));
    return twn_Span(uvec2(twn_planeKey(c, 0, axis, key), twn_planeKey(c, 1, axis, key)), ways,
            weights, ramps);
}
highp float twn_weighted(highp float low, highp float high, highp vec2 weights) {
    return twn_plus(twn_times(low, weights[0]), twn_times(high, weights[1]));
}
#endif

#ifndef TWN_HAS_Position2
#define TWN_HAS_Position2
// The point cell + offset. Along an axis with a positive period, the noise repeats.
struct twn_Position2 {
    highp ivec2 cell;
    highp vec2 offset;
    highp ivec2 period;
};
// A position as a whole cell and a small offset, which keeps full detail anywhere.
twn_Position2 twn_position2(highp ivec2 cell, highp vec2 offset) {
    return twn_Position2(cell, offset, ivec2(0, 0));
}
twn_Position2 twn_position2(highp vec2 p) { return twn_position2(ivec2(0, 0), p); }
#endif

#ifndef TWN_HAS_pointValue
#define TWN_HAS_pointValue
// A lattice point's random value, in [-2^31, 2^31). It keeps 24 bits, so it converts exactly.
highp float twn_pointValue(highp uint key) {
    precision highp float; precision highp int;
    return float(int(twn_pointHash(key) & 0xffffff00u)); }
#endif

#ifndef TWN_HAS_Place2
#define TWN_HAS_Place2
// A position, located on every axis.
struct twn_Place2 {
    twn_Coordinate axes[2];
};
twn_Place2 twn_placeOf2(twn_Position2 p) {
    twn_Place2 place;
    for (highp int i = 0; i < 2; ++i) {
        place.axes[i] = twn_locate(p.cell[i], p.offset[i], p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_valueBetween
#define TWN_HAS_valueBetween
// The scale is just under 2^-31, so that rounding cannot leave [-1, 1].
highp float twn_valueBetween(highp float low, highp float high, twn_Span span) {
    return twn_times(twn_weighted(low, high, span.weights), 4.6565e-10);
}
#endif

#ifndef TWN_HAS_valueEdge
#define TWN_HAS_valueEdge
highp float twn_valueEdge(twn_Span x, highp uint key) {
    return twn_weighted(twn_pointValue(key ^ x.keys[0]), twn_pointValue(key ^ x.keys[1]),
            x.weights);
}
#endif

#ifndef TWN_HAS_Cube2
#define TWN_HAS_Cube2
// The lattice cube around a point.
struct twn_Cube2 {
    twn_Span spans[2];
};
twn_Cube2 twn_cubeAt2(twn_Place2 place, highp uint key) {
    twn_Cube2 cube;
    for (highp int i = 0; i < 2; ++i) {
        cube.spans[i] = twn_spanAt(place.axes[i], i, key);
    }
    return cube;
}
#endif

#ifndef TWN_HAS_valueLayer2
#define TWN_HAS_valueLayer2
// The noise on one lattice plane of constant y. Every row of a grid between two planes shares them.
highp float twn_valueLayer2(twn_Cube2 cube, highp uint key) { return twn_valueEdge(cube.spans[0], key); }
highp float twn_valueBlend2(twn_Cube2 cube) {
    twn_Span y = cube.spans[1];
    return twn_valueBetween(twn_valueLayer2(cube, y.keys[0]), twn_valueLayer2(cube, y.keys[1]), y);
}
#endif

#ifndef TWN_HAS_value2
#define TWN_HAS_value2
// Value noise in [-1, 1], with one random value a unit. Every float gives a finite result.
highp float twn_value2(twn_Position2 p, highp uint seed) {
    return twn_valueBlend2(twn_cubeAt2(twn_placeOf2(p), twn_seedKey(seed)));
}
highp float twn_value2(highp vec2 p, highp uint seed) { return twn_value2(twn_position2(p), seed); }
#endif
