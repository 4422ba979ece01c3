// twinoise for glsl450, MIT-0: twn_value2
// Value noise: a random value at each lattice point, blended smoothly.

#ifndef TWN_HAS_plus
#define TWN_HAS_plus
// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
float twn_plus(float a, float b) { precise float r = a + b; return r; }
float twn_minus(float a, float b) { precise float r = a - b; return r; }
float twn_times(float a, float b) { precise float r = a * b; return r; }
float twn_fused(float a, float b, float c) { precise float r = fma(a, b, c); return r; }
#endif

#ifndef TWN_HAS_clampSize
#define TWN_HAS_clampSize
// x limited to +-limit. Infinity and NaN go to the limit of their sign.
float twn_clampSize(float x, float limit) {
    uint bits = uint(min(floatBitsToInt(x), floatBitsToInt(limit)));
    return uintBitsToFloat(min(bits, floatBitsToUint(-limit)));
}
#endif

#ifndef TWN_HAS_limitedOffset
#define TWN_HAS_limitedOffset
float twn_limitedOffset(float offset) { return twn_clampSize(offset, 2000000.0); }
#endif

#ifndef TWN_HAS_wrap
#define TWN_HAS_wrap
// The floored remainder, or the cell itself if the period is not positive.
int twn_wrap(int cell, int period) {
    if (period <= 0) {
        return cell;
    }
    int remainder = int(uint(cell < 0 ? ~cell : cell) % uint(max(period, 1)));
    return cell < 0 ? period - 1 - remainder : remainder;
}
#endif

#ifndef TWN_HAS_Coordinate
#define TWN_HAS_Coordinate
// One axis of a position, for a noise. Floats from 2 to 3 are 2^-22 apart, so ways are multiples of
// that, and sums of a few of them are exact.
struct twn_Coordinate {
    int cell;
    float raised; // 2 + the way from the cell's low side
    int period;
};
// Adding 1.5 * 2^23 rounds to a whole number, which the sum's bits count. A point between two cells
// goes to either, so every noise must give it the same bits from both.
twn_Coordinate twn_locate(int cell, float offset, int period) {
    float rounded = twn_plus(twn_minus(offset, 0.5), 12582912.0);
    int sum = int(uint(cell) + floatBitsToUint(rounded) - 0x4b400000u);
    return twn_Coordinate(twn_wrap(sum, period), twn_minus(offset, twn_minus(rounded, 12582914.0)),
            period);
}
// The way from a place in the cell: 0 is its low side, and 1 its high side.
float twn_wayFrom(twn_Coordinate c, float place) {
    return twn_minus(c.raised, twn_plus(place, 2.0));
}
// Spreads a seed over all 32 bits.
uint twn_seedKey(uint seed) {
    uint h = (seed + 0x9e3779b9u) * 0x21f0aaadu;
    h = (h ^ (h >> 15)) * 0x735a2d97u;
    return h ^ (h >> 15);
}
uint twn_axisStride(int axis) {
    return axis == 0 ? 0x9e3779b1u : axis == 1 ? 0x85ebca77u : axis == 2 ? 0xc2b2ae3du :
            0x27d4eb2fu;
}
// The key of the plane on the low side of a cell.
uint twn_planeKey(int cell, int axis, uint key) {
    // The hash is symmetric about the place where two keys are 0, and faintly so where their low
    // bits are. These starts keep both far for every seed. That of x cancels a step of locate().
    uint start = 0x4b400000u + (axis == 0 ? 0u :
            ((key >> 4) & 0x0ff7ffffu) + uint(axis) * 0x15555u);
    return (uint(cell) + start) * twn_axisStride(axis);
}
// From that key to the key of the next plane in a direction, -1 or 1.
uint twn_planeStep(twn_Coordinate c, int heading, int axis) {
    uint stride = uint(heading) * twn_axisStride(axis);
    if (c.period <= 0) {
        return stride;
    }
    bool leaves = c.cell == (heading > 0 ? c.period - 1 : 0);
    return (leaves ? stride * uint(1 - c.period) : stride);
}
// Only the high bits are well mixed.
uint twn_pointHash(uint key) { return key * key; }
#endif

#ifndef TWN_HAS_Span
#define TWN_HAS_Span
// The two lattice planes around a point on one axis, the way from each, and how much each counts.
struct twn_Span {
    uvec2 keys;
    vec2 ways;
    vec2 weights;
};
// The high plane's weight: the cubic 3f^2 - 2f^3, or Perlin's quintic 6f^5 - 15f^4 + 10f^3 in a
// form that rounds little.
float twn_fade(vec2 ways, bool quintic) {
    float f = ways[0];
    if (!quintic) {
        return twn_times(twn_times(f, f), twn_fused(f, -2.0, 3.0));
    }
    float bump = twn_times(f, ways[1]);
    return twn_plus(f, twn_times(twn_times(twn_fused(f, 6.0, -3.0), bump),
            twn_minus(bump, 0.333333333)));
}
twn_Span twn_spanAt(twn_Coordinate c, int axis, uint key, bool quintic) {
    uint low = twn_planeKey(c.cell, axis, key);
    uint salt = axis == 0 ? key : 0u;
    vec2 ways = vec2(twn_wayFrom(c, 0.0), twn_wayFrom(c, 1.0));
    float weight = twn_fade(ways, quintic);
    return twn_Span(uvec2(low ^ salt, (low + twn_planeStep(c, 1, axis)) ^ salt), ways,
            vec2(twn_minus(1.0, weight), weight));
}
float twn_weighted(float low, float high, vec2 weights) {
    return twn_plus(twn_times(low, weights[0]), twn_times(high, weights[1]));
}
#endif

#ifndef TWN_HAS_Position2
#define TWN_HAS_Position2
// The point cell + offset. Along an axis with a positive period, the noise repeats.
struct twn_Position2 {
    ivec2 cell;
    vec2 offset;
    ivec2 period;
};
// A position as a whole cell and a small offset, which keeps full detail anywhere.
twn_Position2 twn_position2(ivec2 cell, vec2 offset) {
    return twn_Position2(cell, offset, ivec2(0, 0));
}
twn_Position2 twn_position2(vec2 p) { return twn_position2(ivec2(0, 0), p); }
#endif

#ifndef TWN_HAS_pointValue
#define TWN_HAS_pointValue
// A lattice point's random value, in [-2^31, 2^31].
float twn_pointValue(uint key) {
    return float(int(twn_pointHash(key))); }
#endif

#ifndef TWN_HAS_Place2
#define TWN_HAS_Place2
// A position, located on every axis.
struct twn_Place2 {
    twn_Coordinate axes[2];
};
#endif

#ifndef TWN_HAS_valueKey
#define TWN_HAS_valueKey
// Each noise has keys of its own, so that under one seed they are unrelated.
uint twn_valueKey(uint seed) { return twn_seedKey(seed); }
// No weight is outside [0, 1], and no two sum to more than 1, so rounding cannot leave [-1, 1].
float twn_valueBetween(float low, float high, twn_Span span) {
    return twn_times(twn_weighted(low, high, span.weights), 4.65661287e-10);
}
#endif

#ifndef TWN_HAS_valueEdge
#define TWN_HAS_valueEdge
float twn_valueEdge(twn_Span x, uint key) {
    return twn_weighted(twn_pointValue(key ^ x.keys[0]), twn_pointValue(key ^ x.keys[1]),
            x.weights);
}
#endif

#ifndef TWN_HAS_placeOf2
#define TWN_HAS_placeOf2
twn_Place2 twn_placeOf2(twn_Position2 p) {
    twn_Place2 place;
    for (int i = 0; i < 2; ++i) {
        place.axes[i] = twn_locate(p.cell[i], twn_limitedOffset(p.offset[i]), p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_Cube2
#define TWN_HAS_Cube2
// The lattice cube around a point.
struct twn_Cube2 {
    twn_Span spans[2];
};
twn_Cube2 twn_cubeAt2(twn_Place2 place, uint key, bool quintic) {
    twn_Cube2 cube;
    for (int i = 0; i < 2; ++i) {
        cube.spans[i] = twn_spanAt(place.axes[i], i, key, quintic);
    }
    return cube;
}
#endif

#ifndef TWN_HAS_valueLayer2
#define TWN_HAS_valueLayer2
// The noise on one lattice plane of constant y. Every row of a grid between two planes shares them.
float twn_valueLayer2(twn_Cube2 cube, uint key) { return twn_valueEdge(cube.spans[0], key); }
float twn_valueBlend2(twn_Cube2 cube) {
    twn_Span y = cube.spans[1];
    return twn_valueBetween(twn_valueLayer2(cube, y.keys[0]), twn_valueLayer2(cube, y.keys[1]), y);
}
#endif

#ifndef TWN_HAS_valueAt2
#define TWN_HAS_valueAt2
float twn_valueAt2(twn_Place2 place, uint key) {
    return twn_valueBlend2(twn_cubeAt2(place, key, false));
}
#endif

#ifndef TWN_HAS_value2
#define TWN_HAS_value2
// Value noise in [-1, 1], with one random value a unit. Every float gives a finite result.
float twn_value2(twn_Position2 p, uint seed) {
    return twn_valueAt2(twn_placeOf2(p), twn_valueKey(seed));
}
float twn_value2(vec2 p, uint seed) { return twn_value2(twn_position2(p), seed); }
#endif
