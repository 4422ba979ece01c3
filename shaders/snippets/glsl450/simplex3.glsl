// twinoise for glsl450, MIT-0: twn_simplex3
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

#ifndef TWN_HAS_pick
#define TWN_HAS_pick
// -2, 0 or 2: one of sixteen 2-bit codes, chosen by the hash, as the top bits of a float.
float twn_pick(uint codes, uint bits) {
    return uintBitsToFloat((codes << ((bits >> 27) & 30u)) & 0xc0000000u);
}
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

#ifndef TWN_HAS_Place3
#define TWN_HAS_Place3
// A position, located on every axis.
struct twn_Place3 {
    twn_Coordinate axes[3];
};
twn_Place3 twn_placeOf3(twn_Position3 p) {
    twn_Place3 place;
    for (int i = 0; i < 3; ++i) {
        place.axes[i] = twn_locate(p.cell[i], p.offset[i], p.period[i]);
    }
    return place;
}
#endif

#ifndef TWN_HAS_Planes
#define TWN_HAS_Planes
// The nearest and second nearest planes of one grid along an axis, and the way from each.
struct twn_Planes {
    uvec2 keys;
    vec2 ways;
};
twn_Planes twn_planesAt(twn_Coordinate c, int axis, uint key, bool shifted) {
    bool below = floatBitsToInt(c.offset) < 0;
    float side = twn_withSign(0.5, c.offset);
    uint own = twn_planeKey(c, 0, axis, key);
    uint next = twn_planeKey(c, 1, axis, key);
    if (shifted) {
        return twn_Planes(uvec2(own, below ? twn_planeKey(c, -1, axis, key) : next),
                vec2(c.offset, twn_fused(side, -2.0, c.offset)));
    }
    uint nearest = below ? own : next;
    return twn_Planes(uvec2(nearest, nearest ^ own ^ next),
            vec2(twn_minus(c.offset, side), twn_plus(c.offset, side)));
}
// The falloff one step further along an axis, on which the way had this length.
float twn_falloffAcross(float falloff, float stretch) {
    return twn_fused(stretch, 2.0, twn_minus(falloff, 1.0));
}
#endif

#ifndef TWN_HAS_direction3
#define TWN_HAS_direction3
// Towards one of a cube's 12 edges, as Ken Perlin chose them. Products with it are exact.
vec3 twn_direction3(uint bits) {
    return vec3(twn_pick(0x5f5f0070u, bits), twn_pick(0x77005f07u, bits),
            twn_pick(0x0077775fu, bits));
}
#endif

#ifndef TWN_HAS_Vertex3
#define TWN_HAS_Vertex3
// A lattice point: its key, the way from it, and its kernel's radius^2 - distance^2.
struct twn_Vertex3 {
    uint key;
    vec3 way;
    float falloff;
};
// The points of one of the two grids whose kernels can reach a position.
struct twn_Cluster3 {
    twn_Vertex3 vertices[2];
};
// The radius stops just short of the nearest point that is not in a cluster. y comes last here
// and in the dot product, so that the rows of a grid can share the rest.
twn_Vertex3 twn_vertexAt3(uint key, vec3 way) {
    float falloff = 0.4999;
    for (int i = 0; i < 3; ++i) {
        if (i != 1) {
            falloff = twn_minus(falloff, twn_times(way[i], way[i]));
        }
    }
    return twn_Vertex3(key, way, twn_minus(falloff, twn_times(way.y, way.y)));
}
// The cube of one grid around a position.
struct twn_Frame3 {
    twn_Planes planes[3];
};
// The vertex's neighbour along the axis of the chosen rank.
twn_Vertex3 twn_neighbour3(twn_Vertex3 vertex, twn_Frame3 frame, ivec3 ranks, int chosen) {
    for (int i = 0; i < 3; ++i) {
        twn_Planes planes = frame.planes[i];
        vertex.key ^= ranks[i] == chosen ? planes.keys[0] ^ planes.keys[1] : 0u;
        vertex.way[i] = ranks[i] == chosen ? planes.ways[1] : vertex.way[i];
    }
    vertex.falloff = twn_falloffAcross(vertex.falloff, intBitsToFloat(chosen));
    return vertex;
}
// The grid's nearest point, and its neighbours along the axes on which it is furthest away.
twn_Cluster3 twn_clusterAt3(twn_Place3 place, uint key, bool shifted) {
    twn_Frame3 frame;
    uint nearestKey = shifted ? 0x68e31da4u : 0u;
    vec3 way;
    ivec3 ranks;
    for (int i = 0; i < 3; ++i) {
        frame.planes[i] = twn_planesAt(place.axes[i], i, key, shifted);
        nearestKey ^= frame.planes[i].keys[0];
        way[i] = frame.planes[i].ways[0];
        ranks[i] = floatBitsToInt(abs(way[i]));
    }
    twn_Cluster3 cluster;
    cluster.vertices[0] = twn_vertexAt3(nearestKey, way);
    // At a tie the neighbour is out of reach, so it does not matter which one this is.
    int first = max(max(ranks.x, ranks.y), ranks.z);
    cluster.vertices[1] = twn_neighbour3(cluster.vertices[0], frame, ranks, first);
    return cluster;
}
// The dot product of a direction and a way, but for its y term.
float twn_levelDot3(vec3 g, vec3 way) {
    float sum = twn_times(g.x, way.x);
    sum = twn_fused(g[2], way[2], sum);
    return sum;
}
float twn_clusterSum3(twn_Cluster3 cluster) {
    float sum = 0.0;
    for (int k = 0; k < 2; ++k) {
        twn_Vertex3 vertex = cluster.vertices[k];
        vec3 g = twn_direction3(twn_pointHash(vertex.key));
        float term = twn_kernelTerm(vertex.falloff,
                twn_fused(g.y, vertex.way.y, twn_levelDot3(g, vertex.way)));
        sum = k == 0 ? term : twn_plus(sum, term);
    }
    return sum;
}
// The scale is just under the reciprocal of the largest sum that any directions can give.
float twn_simplexScaled3(float sum) { return twn_settled(twn_times(sum, 15.643)); }
#endif

#ifndef TWN_HAS_simplexAt3
#define TWN_HAS_simplexAt3
float twn_simplexAt3(twn_Place3 place, uint key) {
    float corners = twn_clusterSum3(twn_clusterAt3(place, key, false));
    return twn_simplexScaled3(twn_plus(corners, twn_clusterSum3(twn_clusterAt3(place, key, true))));
}
#endif

#ifndef TWN_HAS_simplex3
#define TWN_HAS_simplex3
// Simplex noise in [-1, 1], with no preferred direction. Every float gives a finite result.
float twn_simplex3(twn_Position3 p, uint seed) {
    return twn_simplexAt3(twn_placeOf3(p), twn_simplexKey(seed));
}
float twn_simplex3(vec3 p, uint seed) { return twn_simplex3(twn_position3(p), seed); }
#endif
