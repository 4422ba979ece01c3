// twinoise for glsl450, MIT-0: twn_simplex2
// Simplex noise: a sum of round kernels on a staggered lattice, after Ken Perlin (2001). The
// lattice is two grids, one through the cells' corners and one shifted by half a cell. That needs
// no skew, so the noise tiles at any period and keeps its detail far from the origin.

#ifndef TWN_HAS_plus
#define TWN_HAS_plus
// Each of these rounds once, however the compiler optimises. fused() is for exact products only.
float twn_plus(float a, float b) { precise float r = a + b; return r; }
float twn_minus(float a, float b) { precise float r = a - b; return r; }
float twn_times(float a, float b) { precise float r = a * b; return r; }
float twn_fused(float a, float b, float c) { precise float r = a * b + c; return r; }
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
// One axis of a position: its cell, and the way from that cell's centre, in [-0.5, 0.5].
struct twn_Coordinate {
    int cell;
    float offset;
    int period;
};
// The offset is limited to +-2e6. Adding 1.5 * 2^22 then rounds it to halves, and the sum's bits
// count them. Ties go to whole numbers, which makes this a floor, and one that denormals cannot
// tip.
twn_Coordinate twn_locate(int cell, float offset, int period) {
    float x = twn_clampSize(offset, 2000000.0);
    uint halves = floatBitsToUint(twn_plus(twn_minus(x, 0.25), 6291456.0));
    float centre = twn_minus(uintBitsToFloat(halves & ~1u), 6291455.5);
    int sum = int(uint(cell) + (halves >> 1) - 0x25600000u);
    return twn_Coordinate(twn_wrap(sum, period), twn_minus(x, centre), period);
}
#endif

#ifndef TWN_HAS_seedKey
#define TWN_HAS_seedKey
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
// The key of the plane at c.cell + shift, for a shift of -1, 0 or 1.
uint twn_planeKey(twn_Coordinate c, int shift, int axis, uint key) {
    uint stride = twn_axisStride(axis);
    // The hash is symmetric about one far point. This start keeps it far for every seed.
    uint start = (key >> 4) + 0x0f3a7c15u;
    uint plane = (uint(c.cell) + start) * stride + uint(shift) * stride;
    if (c.period > 0 && shift != 0) {
        bool leaves = c.cell == (shift > 0 ? c.period - 1 : 0);
        plane = leaves ? plane - uint(shift * c.period) * stride : plane;
    }
    // The start alone would make one seed a shifted copy of another.
    return axis == 0 ? plane ^ (key * 0x2c1b3c6du) : plane;
}
// Only the high bits are well mixed.
uint twn_pointHash(uint key) { return key * key; }
#endif

#ifndef TWN_HAS_withSign
#define TWN_HAS_withSign
// magnitude with the sign of x.
float twn_withSign(float magnitude, float x) {
    return uintBitsToFloat(floatBitsToUint(magnitude) ^ (floatBitsToUint(x) & 0x80000000u));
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

#ifndef TWN_HAS_simplexKey
#define TWN_HAS_simplexKey
// Each noise has keys of its own, so that under one seed they are unrelated.
uint twn_simplexKey(uint seed) { return twn_seedKey(seed + 0xa54ff53au); }
// What one vertex adds to the noise.
float twn_kernelTerm(float falloff, float height) {
    float t = max(falloff, 0.0);
    return twn_times(twn_times(t, t), twn_times(t, height));
}
#endif

#ifndef TWN_HAS_Place2
#define TWN_HAS_Place2
// A position, located on every axis.
struct twn_Place2 {
    twn_Coordinate axes[2];
};
twn_Place2 twn_placeOf2(twn_Position2 p) {
    twn_Place2 place;
    for (int i = 0; i < 2; ++i) {
        place.axes[i] = twn_locate(p.cell[i], p.offset[i], p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_planeDirection
#define TWN_HAS_planeDirection
vec2 twn_planeDirection(uint bits) {
    uint x = bits & 0x80800000u;
    uint y = ((bits + bits) & 0x80000000u) ^ x;
    return vec2(uintBitsToFloat(x | 0x3f000000u), uintBitsToFloat(y ^ 0x3f800000u));
}
// One of the 8 directions (+-1, +-0.5) and (+-0.5, +-1). Products with it are exact.
vec2 twn_direction2(uint bits) { return twn_planeDirection(bits); }
#endif

#ifndef TWN_HAS_Vertex2
#define TWN_HAS_Vertex2
// A lattice point: its key, the way from it, and its kernel's radius^2 - distance^2.
struct twn_Vertex2 {
    uint key;
    vec2 way;
    float falloff;
};
// The points of one of the two grids whose kernels can reach a position.
struct twn_Cluster2 {
    twn_Vertex2 vertices[2];
};
// The radius stops just short of the nearest point that is not in a cluster. y comes last here
// and in the dot product, so that the rows of a grid can share the rest.
twn_Vertex2 twn_vertexAt2(uint key, vec2 way) {
    float falloff = 0.9999;
    for (int i = 0; i < 2; ++i) {
        if (i != 1) {
            falloff = twn_minus(falloff, twn_times(way[i], way[i]));
        }
    }
    return twn_Vertex2(key, way, twn_minus(falloff, twn_times(way.y, way.y)));
}
// The two points of a row of the plane that lie around x.
twn_Cluster2 twn_simplexRow(twn_Coordinate x, bool staggered, uint rowKey, float rise, uint key) {
    float way = staggered ? x.offset : twn_plus(x.offset, 0.5);
    uint other = staggered && floatBitsToInt(x.offset) < 0 ? twn_planeKey(x, -1, 0, key) :
            twn_planeKey(x, 1, 0, key);
    twn_Cluster2 cluster;
    cluster.vertices[0] = twn_vertexAt2(rowKey ^ twn_planeKey(x, 0, 0, key), vec2(way, rise));
    cluster.vertices[1] = twn_vertexAt2(rowKey ^ other,
            vec2(twn_minus(way, staggered ? twn_withSign(1.0, way) : 1.0), rise));
    return cluster;
}
// In the plane the grids are the even and the odd rows. An odd period ends with two even rows.
twn_Cluster2 twn_clusterAt2(twn_Place2 place, uint key, bool shifted) {
    twn_Coordinate y = place.axes[1];
    int above = (shifted ? ~y.cell : y.cell) << 31; // negative if the row is the one above
    bool staggered = shifted;
    if (y.period > 0) {
        staggered = staggered && !(above < 0 && y.cell == y.period - 1);
    }
    uint rowKey = above < 0 ? twn_planeKey(y, 1, 1, key) : twn_planeKey(y, 0, 1, key);
    return twn_simplexRow(place.axes[0], staggered, rowKey,
            twn_plus(y.offset, intBitsToFloat(above | 0x3f000000)), key);
}
// The dot product of a direction and a way, but for its y term.
float twn_levelDot2(vec2 g, vec2 way) {
    float sum = twn_times(g.x, way.x);
    return sum;
}
float twn_clusterSum2(twn_Cluster2 cluster) {
    float sum = 0.0;
    for (int k = 0; k < 2; ++k) {
        twn_Vertex2 vertex = cluster.vertices[k];
        vec2 g = twn_direction2(twn_pointHash(vertex.key));
        float term = twn_kernelTerm(vertex.falloff,
                twn_fused(g.y, vertex.way.y, twn_levelDot2(g, vertex.way)));
        sum = k == 0 ? term : twn_plus(sum, term);
    }
    return sum;
}
// The scale is just under the reciprocal of the largest sum that any directions can give.
float twn_simplexScaled2(float sum) { return twn_settled(twn_times(sum, 2.132)); }
#endif

#ifndef TWN_HAS_simplexAt2
#define TWN_HAS_simplexAt2
float twn_simplexAt2(twn_Place2 place, uint key) {
    float corners = twn_clusterSum2(twn_clusterAt2(place, key, false));
    return twn_simplexScaled2(twn_plus(corners, twn_clusterSum2(twn_clusterAt2(place, key, true))));
}
#endif

#ifndef TWN_HAS_simplex2
#define TWN_HAS_simplex2
// Simplex noise in [-1, 1], with no preferred direction. Every float gives a finite result.
float twn_simplex2(twn_Position2 p, uint seed) {
    return twn_simplexAt2(twn_placeOf2(p), twn_simplexKey(seed));
}
float twn_simplex2(vec2 p, uint seed) { return twn_simplex2(twn_position2(p), seed); }
#endif
