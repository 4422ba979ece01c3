// twinoise for glsl450, MIT-0: twn_perlin3
// Gradient noise: a random slope at each lattice point, blended smoothly. After Ken Perlin,
// "Improving Noise" (2002).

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

#ifndef TWN_HAS_settled
#define TWN_HAS_settled
// x, but with +0.0 for -0.0 and for denormals. Nothing above 1e-10 changes.
float twn_settled(float x) { return twn_minus(twn_plus(x, 1e-18), 1e-18); }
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

#ifndef TWN_HAS_Position3
#define TWN_HAS_Position3
// The point cell + offset. Along an axis with a positive period, the noise repeats.
struct twn_Position3 {
    ivec3 cell;
    vec3 offset;
    ivec3 period;
};
// A position as a whole cell and a small offset, which keeps full detail anywhere.
twn_Position3 twn_position3(ivec3 cell, vec3 offset) {
    return twn_Position3(cell, offset, ivec3(0, 0, 0));
}
twn_Position3 twn_position3(vec3 p) { return twn_position3(ivec3(0, 0, 0), p); }
#endif

#ifndef TWN_HAS_pickOf16
#define TWN_HAS_pickOf16
// -2, 0 or 2: one of sixteen 2-bit codes, chosen by the hash, as the top bits of a float.
float twn_pickOf16(uint codes, uint bits) {
    return uintBitsToFloat((codes << ((bits >> 27) & 30u)) & 0xc0000000u);
}
#endif

#ifndef TWN_HAS_Place3
#define TWN_HAS_Place3
// A position, located on every axis.
struct twn_Place3 {
    twn_Coordinate axes[3];
};
#endif

#ifndef TWN_HAS_perlinKey
#define TWN_HAS_perlinKey
uint twn_perlinKey(uint seed) { return twn_seedKey(seed + 0x3c6ef372u); }
#endif

#ifndef TWN_HAS_perlinBetween
#define TWN_HAS_perlinBetween
// Between two layers, each given as its value and its slope along y.
float twn_perlinBetween(vec2 low, vec2 high, twn_Span y) {
    return twn_weighted(twn_plus(low[0], twn_times(low[1], y.ways[0])),
            twn_plus(high[0], twn_times(high[1], y.ways[1])), y.weights);
}
#endif

#ifndef TWN_HAS_placeOf3
#define TWN_HAS_placeOf3
twn_Place3 twn_placeOf3(twn_Position3 p) {
    twn_Place3 place;
    for (int i = 0; i < 3; ++i) {
        place.axes[i] = twn_locate(p.cell[i], twn_limitedOffset(p.offset[i]), p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_direction3
#define TWN_HAS_direction3
// Towards one of a cube's 12 edges, as Ken Perlin chose them. Products with it are exact.
vec3 twn_direction3(uint bits) {
    return vec3(twn_pickOf16(0x5f5f0070u, bits), twn_pickOf16(0x77005f07u, bits),
            twn_pickOf16(0x0077775fu, bits));
}
// The dot product of a direction and a way, but for its y term. It is exact.
float twn_levelDot3(vec3 g, vec3 way) {
    float sum = twn_times(g.x, way.x);
    sum = twn_fused(g[2], way[2], sum);
    return sum;
}
#endif

#ifndef TWN_HAS_Slope3
#define TWN_HAS_Slope3
// A value and its derivative along each axis.
struct twn_Slope3 {
    float value;
    vec3 gradient;
};
#endif

#ifndef TWN_HAS_Cube3
#define TWN_HAS_Cube3
// The lattice cube around a point.
struct twn_Cube3 {
    twn_Span spans[3];
};
twn_Cube3 twn_cubeAt3(twn_Place3 place, uint key, bool quintic) {
    twn_Cube3 cube;
    for (int i = 0; i < 3; ++i) {
        cube.spans[i] = twn_spanAt(place.axes[i], i, key, quintic);
    }
    return cube;
}
#endif

#ifndef TWN_HAS_perlinEdge3
#define TWN_HAS_perlinEdge3
// The two corners of a cube along x: the sum of their heights and the sum of their directions, each
// weighted. `way` leads from their edge on the other axes.
twn_Slope3 twn_perlinEdge3(twn_Span x, uint key, vec3 way, vec2 weights) {
    vec3 low = twn_direction3(twn_pointHash(key ^ x.keys[0]));
    vec3 high = twn_direction3(twn_pointHash(key ^ x.keys[1]));
    twn_Slope3 sum;
    way.x = x.ways[0];
    float lowHeight = twn_levelDot3(low, way);
    way.x = x.ways[1];
    sum.value = twn_weighted(lowHeight, twn_levelDot3(high, way), weights);
    for (int i = 0; i < 3; ++i) {
        sum.gradient[i] = twn_fused(high[i], weights[1], twn_times(low[i], weights[0]));
    }
    return sum;
}
// The noise on one lattice plane of constant y, and the weighted mean of its directions. Every row
// of a grid between two planes shares them.
twn_Slope3 twn_perlinLayer3(twn_Cube3 cube, uint key) {
    twn_Span x = cube.spans[0];
    twn_Slope3 sum = twn_Slope3(0.0, vec3(0.0, 0.0, 0.0));
    for (int edge = 0; edge < 2; ++edge) {
        uint edgeKey = key;
        vec3 way = vec3(0.0, 0.0, 0.0);
        vec2 weights = x.weights;
        twn_Span across = cube.spans[2];
        int side = (edge >> 0) & 1;
        edgeKey ^= across.keys[side];
        way[2] = across.ways[side];
        weights = vec2(twn_times(weights[0], across.weights[side]),
                twn_times(weights[1], across.weights[side]));
        twn_Slope3 term = twn_perlinEdge3(x, edgeKey, way, weights);
        sum.value = edge == 0 ? term.value : twn_plus(sum.value, term.value);
        for (int i = 0; i < 3; ++i) {
            sum.gradient[i] = edge == 0 ? term.gradient[i] :
                    twn_plus(sum.gradient[i], term.gradient[i]);
        }
    }
    return sum;
}
// The noise before scaling. Its gradient lacks the part that comes from the weights.
twn_Slope3 twn_perlinBlend3(twn_Cube3 cube) {
    twn_Slope3 sum;
    twn_Span y = cube.spans[1];
    twn_Slope3 low = twn_perlinLayer3(cube, y.keys[0]);
    twn_Slope3 high = twn_perlinLayer3(cube, y.keys[1]);
    sum.value = twn_perlinBetween(vec2(low.value, low.gradient.y),
            vec2(high.value, high.gradient.y), y);
    for (int i = 0; i < 3; ++i) {
        sum.gradient[i] = twn_weighted(low.gradient[i], high.gradient[i], y.weights);
    }
    return sum;
}
// The scale is just under the reciprocal of the largest sum that any directions can give.
float twn_perlinScaled3(float sum) { return twn_settled(twn_times(sum, 0.4824)); }
#endif

#ifndef TWN_HAS_perlinAt3
#define TWN_HAS_perlinAt3
float twn_perlinAt3(twn_Place3 place, uint key) {
    return twn_perlinScaled3(twn_perlinBlend3(twn_cubeAt3(place, key, true)).value);
}
#endif

#ifndef TWN_HAS_perlin3
#define TWN_HAS_perlin3
// Perlin noise in [-1, 1]. It is 0 at whole coordinates. Every float gives a finite result.
float twn_perlin3(twn_Position3 p, uint seed) {
    return twn_perlinAt3(twn_placeOf3(p), twn_perlinKey(seed));
}
float twn_perlin3(vec3 p, uint seed) { return twn_perlin3(twn_position3(p), seed); }
#endif
