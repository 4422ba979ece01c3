// twinoise for glsl450, MIT-0: twn_cellular3
// Cellular noise: distances to the nearest of one random point a cell. After Steven Worley, "A
// Cellular Texture Basis Function" (1996). The 3^N cells around a position nearly always hold the
// nearest points. Where they might not, a wider search makes sure.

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

#ifndef TWN_HAS_bounded
#define TWN_HAS_bounded
// x limited to +-2^30. Infinity and NaN go to the limit of their sign.
float twn_bounded(float x) { return twn_clampSize(x, 1073741824.0); }
#endif

#ifndef TWN_HAS_tamed
#define TWN_HAS_tamed
// An argument from which nothing that overflows or is denormal gets made.
float twn_tamed(float x) { return twn_settled(twn_bounded(x)); }
#endif

#ifndef TWN_HAS_limited
#define TWN_HAS_limited
// A setting held to its range, whatever its bits.
float twn_limited(float x, float low, float high) { return min(max(twn_tamed(x), low), high); }
#endif

#ifndef TWN_HAS_stir
#define TWN_HAS_stir
// Multiplies, then folds the well-mixed high bits down.
uint twn_stir(uint h, uint multiplier, int shift) {
    uint product = h * multiplier;
    return product ^ (product >> shift);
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

#ifndef TWN_HAS_Place3
#define TWN_HAS_Place3
// A position, located on every axis.
struct twn_Place3 {
    twn_Coordinate axes[3];
};
#endif

#ifndef TWN_HAS_roughInverseRoot
#define TWN_HAS_roughInverseRoot
// 1 / sqrt(x) within 0.07%, for a normal x > 0. At 0 it is large but finite.
float twn_roughInverseRoot(float x) {
    float guess = uintBitsToFloat(0x5f1ffff9u - (floatBitsToUint(x) >> 1));
    return twn_times(twn_times(guess, 0.703952253),
            twn_minus(2.38924456, twn_times(twn_times(x, guess), guess)));
}
#endif

#ifndef TWN_HAS_euclidean
#define TWN_HAS_euclidean
// How cellular noise measures distance.
const int twn_euclidean = 0;
const int twn_manhattan = 1;
const int twn_chebyshev = 2;
// The look of cellular noise.
struct twn_CellShape {
    float jitter; // 0 centres each point, 1 lets it fill its cell; used in steps of 1/256
    int metric;
};
// The defaults.
twn_CellShape twn_defaultCellShape() { return twn_CellShape(1.0, twn_euclidean); }
#endif

#ifndef TWN_HAS_quickRoot
#define TWN_HAS_quickRoot
// sqrt(x) within 1e-6 of itself, for 0 or a normal x > 0.
float twn_quickRoot(float x) {
    float rough = twn_roughInverseRoot(x);
    float root = twn_times(x, rough);
    return twn_times(root, twn_fused(twn_times(root, rough), -0.5, 1.5));
}
#endif

#ifndef TWN_HAS_cellularKey
#define TWN_HAS_cellularKey
uint twn_cellularKey(uint seed) { return twn_seedKey(seed + 0x510e527fu); }
// The way to the low end of the range that the point of a nearby cell can lie in.
float twn_wayToRange(twn_Coordinate c, float shift, float halfJitter) {
    return twn_minus(twn_plus(shift, twn_minus(2.5, halfJitter)), c.raised);
}
// Takes one more axis into a measure. The Euclidean measure is the squared distance.
float twn_measureAlong(float measured, float way, int metric) {
    if (metric == twn_euclidean) {
        return twn_plus(measured, twn_times(way, way));
    }
    return metric == twn_manhattan ? twn_plus(measured, abs(way)) : max(measured, abs(way));
}
float twn_distanceOf(float measured, int metric) {
    return metric == twn_euclidean ? twn_quickRoot(measured) : measured;
}
// The two smallest measures so far, and their cells: 8 + the shift, in four bits an axis.
struct twn_Nearest {
    vec2 measures;
    ivec2 cells;
};
twn_Nearest twn_noNearest() { return twn_Nearest(vec2(99.0, 99.0), ivec2(0, 0)); }
// With a rank of 0, only the smallest measure is kept.
twn_Nearest twn_nearer(twn_Nearest best, float measured, int cell, int rank) {
    if (rank == 0) {
        best.measures[0] = min(measured, best.measures[0]);
        return best;
    }
    bool first = measured < best.measures[0];
    int runnerUp = measured < best.measures[1] ? cell : best.cells[1];
    return twn_Nearest(vec2(min(measured, best.measures[0]),
            min(max(measured, best.measures[0]), best.measures[1])),
            ivec2(first ? cell : best.cells[0], first ? best.cells[0] : runnerUp));
}
// The keys of the three cells around a position on one axis, and the ways to their ranges.
struct twn_Triple {
    uvec3 keys;
    vec3 ways;
};
twn_Triple twn_tripleAt(twn_Coordinate c, int axis, uint key, float halfJitter) {
    twn_Triple triple;
    uint own = twn_planeKey(c.cell, axis, key);
    for (int k = 0; k < 3; ++k) {
        triple.keys[k] = (k == 1 ? own : own + twn_planeStep(c, k - 1, axis)) ^ (axis == 0 ? key :
                0u);
        triple.ways[k] = twn_wayToRange(c, float(k - 1), halfJitter);
    }
    return triple;
}
// No point outside the block is nearer than this along one axis.
float twn_clearance(twn_Coordinate c, float halfJitter) {
    return twn_minus(twn_minus(1.999, halfJitter), abs(twn_wayFrom(c, 0.5)));
}
int twn_shiftOf(int cell, int axis) { return ((cell >> (4 * axis)) & 15) - 8; }
// A walk through a box of cells, from its first to its last corner.
struct twn_Walk {
    int cell;
    int first;
    int last;
    bool going;
};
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

#ifndef TWN_HAS_Search3
#define TWN_HAS_Search3
// Everything that a search needs to know.
struct twn_Search3 {
    twn_Place3 place;
    uint key;
    int metric;
    float halfJitter;
    vec3 scales; // from each field of a hash to a distance
};
// A hash has a field of this many bits for each axis.
int twn_fieldWidth3() { return 9; }
int twn_fieldStart3(int axis) { return 31 - (axis + 1) * twn_fieldWidth3(); }
twn_Search3 twn_searchAt3(twn_Place3 place, uint key, twn_CellShape shape) {
    // With jitter in steps of 1/256, its product with a field is exact.
    int steps = int(floor(twn_fused(twn_limited(shape.jitter, 0.0, 1.0), 256.0, 0.5)));
    float halfJitter = float(steps) * 0.001953125;
    vec3 scales;
    for (int i = 0; i < 3; ++i) {
        scales[i] = twn_times(halfJitter,
                intBitsToFloat((128 - twn_fieldStart3(i) - twn_fieldWidth3()) << 23));
    }
    return twn_Search3(place, key, shape.metric, halfJitter, scales);
}
// The way to a cell's point, from the way to the low corner of its range.
vec3 twn_scatter3(uint key, vec3 way, vec3 scales) {
    uint bits = twn_pointHash(key);
    bits ^= bits >> 16; // the last fields lie in the poor low bits
    for (int i = 0; i < 3; ++i) {
        uint field = ((1u << twn_fieldWidth3()) - 1u) << twn_fieldStart3(i);
        way[i] = twn_fused(float(int(bits & field)), scales[i], way[i]);
    }
    return way;
}
// y comes last, so that the rows of a grid can share the rest.
float twn_levelMeasure3(vec3 way, int metric) {
    float measured = metric == twn_euclidean ? twn_times(way.x, way.x) : abs(way.x);
    measured = twn_measureAlong(measured, way[2], metric);
    return measured;
}
float twn_measure3(vec3 way, int metric) {
    return twn_measureAlong(twn_levelMeasure3(way, metric), way.y, metric);
}
// The nearest points in the 3^N cells around a position.
twn_Nearest twn_scanBlock3(twn_Search3 search, int metric, int rank) {
    twn_Triple triples[3];
    for (int i = 0; i < 3; ++i) {
        triples[i] = twn_tripleAt(search.place.axes[i], i, search.key, search.halfJitter);
    }
    twn_Nearest best = twn_noNearest();
    for (int plane = 0; plane < 3; ++plane) {
        for (int square = 0; square < 9; ++square) {
            ivec4 digits = ivec4(square % 3, square / 3, plane, plane / 3);
            uint key = 0u;
            vec3 way;
            int cell = 0;
            for (int i = 0; i < 3; ++i) {
                key ^= triples[i].keys[digits[i]];
                way[i] = triples[i].ways[digits[i]];
                cell += (digits[i] + 7) << (4 * i);
            }
            best = twn_nearer(best, twn_measure3(twn_scatter3(key, way, search.scales), metric),
                    cell, rank);
        }
    }
    return best;
}
float twn_blockClearance3(twn_Search3 search) {
    float least = twn_clearance(search.place.axes[0], search.halfJitter);
    for (int i = 0; i < 2; ++i) {
        least = min(least, twn_clearance(search.place.axes[i + 1], search.halfJitter));
    }
    return least;
}
// The key of any nearby cell.
uint twn_cellKey3(twn_Search3 search, int cell) {
    uint key = search.key;
    for (int i = 0; i < 3; ++i) {
        twn_Coordinate c = search.place.axes[i];
        key ^= twn_planeKey(twn_wrap(int(uint(c.cell) + uint(twn_shiftOf(cell, i))), c.period), i,
                search.key);
    }
    return key;
}
// The way to the point of any nearby cell.
vec3 twn_wayToPoint3(twn_Search3 search, int cell) {
    vec3 way;
    for (int i = 0; i < 3; ++i) {
        way[i] = twn_wayToRange(search.place.axes[i], float(twn_shiftOf(cell, i)),
                search.halfJitter);
    }
    return twn_scatter3(twn_cellKey3(search, cell), way, search.scales);
}
// The walk through every cell whose point could lie within a radius.
twn_Walk twn_walkWithin3(twn_Search3 search, float radius) {
    float reach = twn_plus(radius, twn_plus(search.halfJitter, 0.001));
    int first = 0;
    int last = 0;
    for (int i = 0; i < 3; ++i) {
        float way = twn_wayFrom(search.place.axes[i], 0.5);
        first += (int(floor(twn_minus(way, reach))) + 9) << (4 * i);
        last += (int(floor(twn_plus(way, reach))) + 8) << (4 * i);
    }
    return twn_Walk(first, first, last, reach > 0.0);
}
twn_Walk twn_nextCell3(twn_Walk walk) {
    bool carry = walk.going;
    walk.going = walk.going && walk.cell != walk.last;
    for (int i = 0; i < 3; ++i) {
        int digit = 15 << (4 * i);
        bool full = (walk.cell & digit) == (walk.last & digit);
        int stepped = walk.cell + (full ? (walk.first & digit) - (walk.last & digit) :
                (1 << (4 * i)));
        walk.cell = carry ? stepped : walk.cell;
        carry = carry && full;
    }
    return walk;
}
twn_Nearest twn_scanWithin3(twn_Search3 search, float radius) {
    twn_Nearest best = twn_noNearest();
    for (twn_Walk walk = twn_walkWithin3(search, radius); walk.going; walk = twn_nextCell3(walk)) {
        float measured = twn_measure3(twn_wayToPoint3(search, walk.cell), search.metric);
        best = twn_nearer(best, walk.going ? measured : 99.0, walk.cell, 1);
    }
    return best;
}
// The nearest points, as distances. A rank of 0 finds the least distance alone, and 1 finds all.
twn_Nearest twn_nearestPoints3(twn_Search3 search, int rank) {
    twn_Nearest best;
    if (search.metric == twn_euclidean) { // a constant metric keeps branches out of the loop
        best = twn_scanBlock3(search, twn_euclidean, rank);
    } else {
        best = twn_scanBlock3(search, search.metric, rank);
    }
    for (int k = 0; k < 2; ++k) {
        best.measures[k] = k > rank ? best.measures[k] :
                twn_distanceOf(best.measures[k], search.metric);
    }
    bool unsure = best.measures[rank] > twn_blockClearance3(search);
    if (unsure) {
        twn_Nearest wide = twn_scanWithin3(search, best.measures[rank]);
        for (int k = 0; k < 2; ++k) {
            best.measures[k] = unsure ? twn_distanceOf(wide.measures[k], search.metric) :
                    best.measures[k];
            best.cells[k] = unsure ? wide.cells[k] : best.cells[k];
        }
    }
    return best;
}
#endif

#ifndef TWN_HAS_Cell3
#define TWN_HAS_Cell3
struct twn_Cell3 {
    float f1; // distance to the nearest point
    float f2; // distance to the second nearest
    uint id; // 32 random bits, the same all over the nearest point's region
    vec3 feature; // the nearest point, relative to the position's cell if it has one
};
// The two nearest points. They are the true ones at every jitter and in every metric.
twn_Cell3 twn_cellular3(twn_Position3 p, uint seed, twn_CellShape shape) {
    twn_Search3 search = twn_searchAt3(twn_placeOf3(p), twn_cellularKey(seed), shape);
    twn_Nearest best = twn_nearestPoints3(search, 1);
    uint key = twn_cellKey3(search, best.cells[0]);
    vec3 feature = twn_scatter3(key, vec3(twn_minus(0.5, search.halfJitter),
            twn_minus(0.5, search.halfJitter), twn_minus(0.5, search.halfJitter)), search.scales);
    for (int i = 0; i < 3; ++i) {
        float whole = float(twn_locate(0, twn_limitedOffset(p.offset[i]), 0).cell);
        feature[i] = twn_plus(twn_plus(whole, float(twn_shiftOf(best.cells[0], i))), feature[i]);
    }
    uint id = twn_stir(twn_stir(key ^ (key >> 16), 0x21f0aaadu, 15), 0xd35a2d97u, 15);
    return twn_Cell3(best.measures[0], max(best.measures[0], best.measures[1]), id, feature);
}
twn_Cell3 twn_cellular3(vec3 p, uint seed, twn_CellShape shape) {
    return twn_cellular3(twn_position3(p), seed, shape);
}
twn_Cell3 twn_cellular3(twn_Position3 p, uint seed) {
    return twn_cellular3(p, seed, twn_defaultCellShape());
}
twn_Cell3 twn_cellular3(vec3 p, uint seed) {
    return twn_cellular3(twn_position3(p), seed, twn_defaultCellShape());
}
#endif
