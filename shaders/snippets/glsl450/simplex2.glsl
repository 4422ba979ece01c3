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

#ifndef TWN_HAS_Place2
#define TWN_HAS_Place2
// A position, located on every axis.
struct twn_Place2 {
    twn_Coordinate axes[2];
};
#endif

#ifndef TWN_HAS_pickOf8
#define TWN_HAS_pickOf8
// +-1 or +-0.5: the hash chooses one of eight multiples, which gives a sign and an exponent bit.
float twn_pickOf8(uint codes, uint bits) {
    return uintBitsToFloat((((bits >> 29) * codes + codes) & 0x80800000u) | 0x3f000000u);
}
// One of the 8 directions (+-1, +-0.5) and (+-0.5, +-1). Products with it are exact.
vec2 twn_direction2(uint bits) {
    return vec2(twn_pickOf8(0x40800000u, bits), twn_pickOf8(0x207fffffu, bits));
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

#ifndef TWN_HAS_levelDot2
#define TWN_HAS_levelDot2
// The dot product of a direction and a way, but for its y term. It is exact.
float twn_levelDot2(vec2 g, vec2 way) {
    float sum = twn_times(g.x, way.x);
    return sum;
}
// A lattice point: its key, the way from it, and its kernel's radius^2 - distance^2.
struct twn_Vertex2 {
    uint key;
    vec2 way;
    float falloff;
};
// The points of one of the two grids whose kernels can reach a position.
struct twn_Cluster2 {
    twn_Vertex2 vertices[2];
    int count;
};
// The radius stops just short of the nearest point that is not in a cluster. y comes last here
// and in the dot product, so that the rows of a grid can share the rest.
twn_Vertex2 twn_vertexAt2(uint key, vec2 way) {
    float falloff = 0.7999;
    for (int i = 0; i < 2; ++i) {
        if (i != 1) {
            falloff = twn_minus(falloff, twn_times(way[i], way[i]));
        }
    }
    return twn_Vertex2(key, way, twn_minus(falloff, twn_times(way.y, way.y)));
}
// In the plane the grids are the even and the odd rows. A position lies in a triangle, with its
// base in one row and its apex in the other.
struct twn_Triangle {
    float shift; // from the cell's centre to the apex, along x
    float apexSide; // -0.5 if the apex is in the row above, 0.5 if below
    bool square; // an odd period ends with two even rows, and so with squares
};
// From the cell's centre to the middle of the base, along x. An even row has the cell's corners.
float twn_baseShift(twn_Coordinate x, bool even) {
    return (even ? 0.0 : twn_withSign(0.5, twn_wayFrom(x, 0.5)));
}
twn_Triangle twn_triangleAt(twn_Coordinate x, twn_Coordinate y) {
    uint oddBelow = uint(y.cell) << 31;
    // Negative where the base is in the even row.
    float outside = twn_plus(twn_fused(abs(twn_wayFrom(x, 0.5)), 2.0, -0.5),
            uintBitsToFloat(floatBitsToUint(twn_wayFrom(y, 0.5)) ^ oddBelow));
    bool square = false;
    if (y.period > 0) {
        square = y.cell == y.period - 1 && oddBelow == 0u;
        outside = square ? -1.0 : outside;
    }
    return twn_Triangle(twn_baseShift(x, floatBitsToInt(outside) < 0),
            twn_withSign(0.5, uintBitsToFloat(floatBitsToUint(outside) ^ oddBelow)), square);
}
// The two points of a row that lie half a cell to each side of the cell's centre + shift.
twn_Cluster2 twn_triangleBase(twn_Coordinate x, float shift, uint rowKey, float rise) {
    bool leftward = floatBitsToInt(shift) < 0;
    uint own = twn_planeKey(x.cell, 0, 0u);
    uint left = leftward ? own + twn_planeStep(x, -1, 0) : own;
    uint right = left + (leftward ? 0u - twn_planeStep(x, -1, 0) : twn_planeStep(x, 1, 0));
    float way = twn_minus(twn_wayFrom(x, 0.5), shift);
    twn_Cluster2 cluster;
    cluster.vertices[0] = twn_vertexAt2(rowKey ^ left, vec2(twn_plus(way, 0.5), rise));
    cluster.vertices[1] = twn_vertexAt2(rowKey ^ right, vec2(twn_minus(way, 0.5), rise));
    cluster.count = 2;
    return cluster;
}
// The triangle's apex, or else its base.
twn_Cluster2 twn_clusterAt2(twn_Place2 place, uint key, bool centred) {
    twn_Coordinate x = place.axes[0];
    twn_Coordinate y = place.axes[1];
    twn_Triangle around = twn_triangleAt(x, y);
    bool above = floatBitsToInt(around.apexSide) < 0;
    uint lowRow = twn_planeKey(y.cell, 1, key);
    uint highRow = lowRow + twn_planeStep(y, 1, 1);
    if (!centred) {
        return twn_triangleBase(x, around.shift, key ^ (above ? lowRow : highRow),
                twn_minus(twn_wayFrom(y, 0.5), around.apexSide));
    }
    uint rowKey = key ^ (above ? highRow : lowRow);
    float rise = twn_plus(twn_wayFrom(y, 0.5), around.apexSide);
    uint own = twn_planeKey(x.cell, 0, key);
    uint column = floatBitsToInt(around.shift) > 0 ? own + twn_planeStep(x, 1, 0) : own;
    float way = around.square ? twn_wayFrom(x, 0.0) : twn_minus(twn_wayFrom(x, 0.5), around.shift);
    twn_Cluster2 cluster = twn_triangleBase(x, 0.0, rowKey, rise); // for the top of a square
    cluster.vertices[0] = twn_vertexAt2(rowKey ^ column, vec2(way, rise));
    cluster.vertices[1].falloff = around.square ? cluster.vertices[1].falloff : 0.0;
    cluster.count = y.period > 0 ? 2 : 1;
    return cluster;
}
float twn_heightOf2(twn_Vertex2 vertex) {
    vec2 g = twn_direction2(twn_pointHash(vertex.key));
    return twn_fused(g.y, vertex.way.y, twn_levelDot2(g, vertex.way));
}
// The vertices at `first` and after it swap places between two cells, so they are summed as a pair.
float twn_pairSum2(twn_Cluster2 cluster, int first) {
    twn_Vertex2 one = cluster.vertices[first];
    twn_Vertex2 other = cluster.vertices[first + 1];
    float term = twn_kernelTerm(one.falloff, twn_heightOf2(one));
    return cluster.count == 1 ? term :
            twn_plus(term, twn_kernelTerm(other.falloff, twn_heightOf2(other)));
}
float twn_clusterSum2(twn_Cluster2 cluster) { return twn_pairSum2(cluster, 0); }
// The scale is just under the reciprocal of the largest sum that any directions can give.
float twn_simplexScaled2(float sum) { return twn_settled(twn_times(sum, 5.766)); }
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
