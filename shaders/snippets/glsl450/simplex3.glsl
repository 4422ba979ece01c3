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

#ifndef TWN_HAS_pickOf16
#define TWN_HAS_pickOf16
// -2, 0 or 2: one of sixteen 2-bit codes, chosen by the hash, as the top bits of a float.
float twn_pickOf16(uint codes, uint bits) {
    return uintBitsToFloat((codes << ((bits >> 27) & 30u)) & 0xc0000000u);
}
#endif

#ifndef TWN_HAS_positivePart
#define TWN_HAS_positivePart
float twn_positivePart(float x) { return max(x, 0.0); }
uint twn_simplexKey(uint seed) { return twn_seedKey(seed + 0xa54ff53au); }
// What one vertex adds to the noise.
float twn_kernelTerm(float falloff, float height) {
    float t = twn_positivePart(falloff);
    return twn_times(twn_times(t, t), twn_times(t, height));
}
#endif

#ifndef TWN_HAS_Place3
#define TWN_HAS_Place3
// A position, located on every axis.
struct twn_Place3 {
    twn_Coordinate axes[3];
};
#endif

#ifndef TWN_HAS_fusedWhere
#define TWN_HAS_fusedWhere
float twn_fusedWhere(bool condition, float a, float b, float c) {
    return condition ? twn_fused(a, b, c) : c;
}
// The nearest plane of one grid along an axis, and the step to the second nearest.
struct twn_Planes {
    uint key;
    uint step;
    float way;
    float side; // of the cell's centre that the position is on: -0.5 or 0.5
};
twn_Planes twn_planesAt(twn_Coordinate c, int axis, uint key, bool centred) {
    float way = twn_wayFrom(c, 0.5);
    bool above = floatBitsToInt(way) >= 0;
    float side = twn_withSign(0.5, way);
    uint own = twn_planeKey(c.cell, axis, key);
    uint up = twn_planeStep(c, 1, axis);
    if (centred) {
        return twn_Planes(own, above ? up : twn_planeStep(c, -1, axis), way, side);
    }
    return twn_Planes(above ? own + up : own, above ? 0u - up : up, twn_minus(way, side), side);
}
// The way from the second nearest plane where `across` holds, and else `way`, from the nearest.
float twn_wayAcross(float way, float side, bool across, bool centred) {
    return twn_fusedWhere(across, side, centred ? -2.0 : 2.0, way);
}
// The falloff one step further along an axis, on which the cell's centre is this far away.
float twn_falloffAcross(float falloff, float fromCentre, bool centred) {
    return centred ? twn_plus(falloff, twn_fused(fromCentre, 2.0, -1.0)) :
            twn_minus(falloff, fromCentre * 2.0);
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
    int count;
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
// The cube of one grid around a position. An axis's rank is the way from the cell's centre, as
// bits.
struct twn_Frame3 {
    twn_Planes planes[3];
    ivec3 ranks;
    uint key;
    bool centred;
};
// The vertex's neighbour along the axis of the chosen rank. `nearest` is the grid's nearest point.
twn_Vertex3 twn_neighbour3(twn_Vertex3 nearest, twn_Frame3 frame, int chosen) {
    uint key = frame.key;
    vec3 way;
    for (int i = 0; i < 3; ++i) {
        twn_Planes planes = frame.planes[i];
        key ^= frame.ranks[i] == chosen ? planes.key + planes.step : planes.key;
        way[i] = twn_wayAcross(planes.way, planes.side, frame.ranks[i] == chosen, frame.centred);
    }
    float fromCentre = intBitsToFloat(chosen);
    return twn_Vertex3(key, way, twn_falloffAcross(nearest.falloff, fromCentre, frame.centred));
}
// The grid's nearest point, and its neighbours along the axes on which it is furthest away. For the
// cells' centres those have the highest ranks, and for their corners the lowest.
twn_Cluster3 twn_clusterAt3(twn_Place3 place, uint key, bool centred) {
    twn_Frame3 frame;
    frame.key = centred ? key ^ 0x68e31da4u : key;
    frame.centred = centred;
    uint nearestKey = frame.key;
    vec3 way;
    for (int i = 0; i < 3; ++i) {
        frame.planes[i] = twn_planesAt(place.axes[i], i, key, centred);
        nearestKey ^= frame.planes[i].key;
        way[i] = frame.planes[i].way;
        // In 3D a tie puts the neighbour out of reach. In 4D the axis breaks it.
        frame.ranks[i] = floatBitsToInt(abs(twn_wayFrom(place.axes[i], 0.5))) | 0;
    }
    twn_Vertex3 nearest = twn_vertexAt3(nearestKey, way);
    int low = min(frame.ranks.x, frame.ranks.y);
    int high = max(frame.ranks.x, frame.ranks.y);
    twn_Cluster3 cluster;
    cluster.count = 2;
    cluster.vertices[0] = nearest;
    int first = centred ? max(high, frame.ranks.z) : min(low, frame.ranks.z);
    cluster.vertices[1] = twn_neighbour3(nearest, frame, first);
    return cluster;
}
float twn_heightOf3(twn_Vertex3 vertex) {
    vec3 g = twn_direction3(twn_pointHash(vertex.key));
    return twn_fused(g.y, vertex.way.y, twn_levelDot3(g, vertex.way));
}
// The vertices at `first` and after it swap places between two cells, so they are summed as a pair.
float twn_pairSum3(twn_Cluster3 cluster, int first) {
    twn_Vertex3 one = cluster.vertices[first];
    twn_Vertex3 other = cluster.vertices[first + 1];
    float term = twn_kernelTerm(one.falloff, twn_heightOf3(one));
    return cluster.count == 1 ? term :
            twn_plus(term, twn_kernelTerm(other.falloff, twn_heightOf3(other)));
}
float twn_clusterSum3(twn_Cluster3 cluster) { return twn_pairSum3(cluster, 0); }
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
