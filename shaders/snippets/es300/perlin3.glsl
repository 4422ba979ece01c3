// twinoise for es300, MIT-0: twn_perlin3
// Gradient noise: a random slope at each lattice point, blended smoothly. After Ken Perlin,
// "Improving Noise" (2002).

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

#ifndef TWN_HAS_settled
#define TWN_HAS_settled
// x, but with +0.0 for -0.0 and for denormals. Nothing above 1e-10 changes.
highp float twn_settled(highp float x) { return twn_minus(twn_plus(x, 1e-18), 1e-18); }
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

#ifndef TWN_HAS_Position3
#define TWN_HAS_Position3
// The point cell + offset. Along an axis with a positive period, the noise repeats.
struct twn_Position3 {
    highp ivec3 cell;
    highp vec3 offset;
    highp ivec3 period;
};
// A position as a whole cell and a small offset, which keeps full detail anywhere.
twn_Position3 twn_position3(highp ivec3 cell, highp vec3 offset) {
    return twn_Position3(cell, offset, ivec3(0, 0, 0));
}
twn_Position3 twn_position3(highp vec3 p) { return twn_position3(ivec3(0, 0, 0), p); }
#endif

#ifndef TWN_HAS_pick
#define TWN_HAS_pick
// -2, 0 or 2: one of sixteen 2-bit codes, chosen by the hash, as the top bits of a float.
highp float twn_pick(highp uint codes, highp uint bits) {
    return uintBitsToFloat((codes << ((bits >> 27) & 30u)) & 0xc0000000u);
}
#endif

#ifndef TWN_HAS_Place3
#define TWN_HAS_Place3
// A position, located on every axis.
struct twn_Place3 {
    twn_Coordinate axes[3];
};
twn_Place3 twn_placeOf3(twn_Position3 p) {
    twn_Place3 place;
    for (highp int i = 0; i < 3; ++i) {
        place.axes[i] = twn_locate(p.cell[i], p.offset[i], p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_perlinKey
#define TWN_HAS_perlinKey
// Each noise has keys of its own, so that under one seed they are unrelated.
highp uint twn_perlinKey(highp uint seed) { return twn_seedKey(seed + 0x3c6ef372u); }
#endif

#ifndef TWN_HAS_addTerm
#define TWN_HAS_addTerm
// Adding the first corner's term to 0 would cost an instruction.
highp float twn_addTerm(highp float sum, highp float component, highp float weight, highp int corner) {
    return corner == 0 ? twn_times(component, weight) : twn_fused(component, weight, sum);
}
#endif

#ifndef TWN_HAS_direction3
#define TWN_HAS_direction3
// Towards one of a cube's 12 edges, as Ken Perlin chose them. Products with it are exact.
highp vec3 twn_direction3(highp uint bits) {
    return vec3(twn_pick(0x5f5f0070u, bits), twn_pick(0x77005f07u, bits),
            twn_pick(0x0077775fu, bits));
}
#endif

#ifndef TWN_HAS_Cube3
#define TWN_HAS_Cube3
// The lattice cube around a point.
struct twn_Cube3 {
    twn_Span spans[3];
};
twn_Cube3 twn_cubeAt3(twn_Place3 place, highp uint key) {
    twn_Cube3 cube;
    for (highp int i = 0; i < 3; ++i) {
        cube.spans[i] = twn_spanAt(place.axes[i], i, key);
    }
    return cube;
}
#endif

#ifndef TWN_HAS_perlinLayer3
#define TWN_HAS_perlinLayer3
// The noise on one lattice plane of constant y, and its slope along y. Every row of a grid between
// two planes shares them.
highp vec2 twn_perlinLayer3(twn_Cube3 cube, highp uint key) {
    twn_Span x = cube.spans[0];
    highp vec2 sum = vec2(0.0, 0.0);
    for (highp int corner = 0; corner < 4; ++corner) {
        highp int a = corner & 1;
        twn_Span z = cube.spans[2];
        highp int c = corner >> 1;
        highp vec3 g = twn_direction3(twn_pointHash(key ^ z.keys[c] ^ x.keys[a]));
        sum[0] = twn_addTerm(sum[0], g.x, twn_times(x.ramps[a], z.weights[c]), corner);
        sum[0] = twn_fused(g.z, twn_times(x.weights[a], z.ramps[c]), sum[0]);
        sum[1] = twn_addTerm(sum[1], g.y, twn_times(x.weights[a], z.weights[c]), corner);
    }
    return sum;
}
// The scale is just under the reciprocal of the largest sum that any directions can give.
highp float twn_perlinBetween3(highp vec2 low, highp vec2 high, twn_Span y) {
    highp float sum = twn_plus(twn_weighted(low[0], high[0], y.weights),
            twn_weighted(low[1], high[1], y.ramps));
    return twn_settled(twn_times(sum, 0.4824));
}
highp float twn_perlinBlend3(twn_Cube3 cube) {
    twn_Span y = cube.spans[1];
    return twn_perlinBetween3(twn_perlinLayer3(cube, y.keys[0]), twn_perlinLayer3(cube, y.keys[1]),
            y);
}
#endif

#ifndef TWN_HAS_perlin3
#define TWN_HAS_perlin3
// Perlin noise in [-1, 1]. It is 0 at whole coordinates. Every float gives a finite result.
highp float twn_perlin3(twn_Position3 p, highp uint seed) {
    return twn_perlinBlend3(twn_cubeAt3(twn_placeOf3(p), twn_perlinKey(seed)));
}
highp float twn_perlin3(highp vec3 p, highp uint seed) { return twn_perlin3(twn_position3(p), seed); }
#endif
