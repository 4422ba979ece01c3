// Cellular noise: distances to the nearest of one random point a cell. After Steven Worley, "A
// Cellular Texture Basis Function" (1996). The 3^N cells around a position nearly always hold the
// nearest points. Where they might not, a wider search makes sure.

// Everything that a search needs to know.
template <int N> // 2 3 4
struct Search {
    Place<N> place;
    uint key;
    Metric metric;
    float halfJitter;
    vec<N> scales; // from each field of a hash to a distance
};

// A hash has a field of this many bits for each axis.
template <int N> // 2 3 4
TWN_KERNEL int fieldWidth() {
    return N == 4 ? 7 : 9;
}

template <int N> // 2 3 4
TWN_KERNEL int fieldStart(int axis) {
    return 31 - (axis + 1) * fieldWidth<N>();
}

template <int N> // 2 3 4
TWN_KERNEL Search<N> searchAt(Place<N> place, uint key, CellShape shape) {
    // With jitter in steps of 1/256, its product with a field is exact.
    int steps = scalar::floorToInt(fused(limited(shape.jitter, 0.0f, 1.0f), 256.0f, 0.5f));
    float halfJitter = scalar::toFloat(steps) * 0.001953125f;
    vec<N> scales;
    TWN_UNROLLED(i, N) {
        scales[i] = times(halfJitter,
                          scalar::intBitsToFloat((128 - fieldStart<N>(i) - fieldWidth<N>()) << 23));
    }
    return Search<N>{place, key, shape.metric, halfJitter, scales};
}

// The way to the low end of the range that the point of a nearby cell can lie in.
TWN_KERNEL Float wayToRange(Coordinate c, Float shift, float halfJitter) {
    return minus(plus(shift, minus(2.5f, halfJitter)), c.raised);
}

// The way to a cell's point, from the way to the low corner of its range.
template <int N> // 2 3 4
TWN_KERNEL Vec<N> scatter(Uint key, Vec<N> way, vec<N> scales) {
    Uint bits = pointHash(key);
    if constexpr (N > 2) {
        bits ^= bits >> 16; // the last fields lie in the poor low bits
    }
    TWN_UNROLLED(i, N) {
        uint field = ((1u << fieldWidth<N>()) - 1u) << fieldStart<N>(i);
        way[i] = fused(toFloat(Int(bits & field)), scales[i], way[i]);
    }
    return way;
}

// Takes one more axis into a measure. The Euclidean measure is the squared distance.
TWN_KERNEL Float measureAlong(Float measured, Float way, Metric metric) {
    if (metric == euclidean) {
        return plus(measured, times(way, way));
    }
    return metric == manhattan ? plus(measured, abs(way)) : maximum(measured, abs(way));
}

// y comes last, so that the rows of a grid can share the rest.
template <int N> // 2 3 4
TWN_KERNEL Float levelMeasure(Vec<N> way, Metric metric) {
    Float measured = metric == euclidean ? times(way[X], way[X]) : abs(way[X]);
    TWN_UNROLLED(i, N - 2) {
        measured = measureAlong(measured, way[i + 2], metric);
    }
    return measured;
}

template <int N> // 2 3 4
TWN_KERNEL Float measure(Vec<N> way, Metric metric) {
    return measureAlong(levelMeasure<N>(way, metric), way[Y], metric);
}

TWN_KERNEL Float distanceOf(Float measured, Metric metric) {
    return metric == euclidean ? quickRoot(measured) : measured;
}

// The two smallest measures so far, and their cells: 8 + the shift, in four bits an axis.
struct Nearest {
    Vec<2> measures;
    IVec<2> cells;
};

TWN_KERNEL Nearest noNearest() {
    return Nearest{Vec<2>{splat(99.0f), splat(99.0f)}, IVec<2>{splat(0), splat(0)}};
}

// With a rank of 0, only the smallest measure is kept.
TWN_KERNEL Nearest nearer(Nearest best, Float measured, Int cell, int rank) {
    if (rank == 0) {
        best.measures[0] = minimum(measured, best.measures[0]);
        return best;
    }
    Mask first = measured < best.measures[0];
    Int runnerUp = measured < best.measures[1] ? cell : best.cells[1];
    return Nearest{Vec<2>{minimum(measured, best.measures[0]),
                          minimum(maximum(measured, best.measures[0]), best.measures[1])},
                   IVec<2>{first ? cell : best.cells[0], first ? best.cells[0] : runnerUp}};
}

// The keys of the three cells around a position on one axis, and the ways to their ranges.
struct Triple {
    UVec<3> keys;
    Vec<3> ways;
};

TWN_KERNEL Triple tripleAt(Coordinate c, int axis, uint key, float halfJitter) {
    Triple triple;
    Uint own = planeKey(c.cell, axis, key);
    TWN_UNROLLED(k, 3) {
        triple.keys[k] = (k == 1 ? own : own + planeStep(c, k - 1, axis)) ^ (axis == X ? key : 0u);
        triple.ways[k] = wayToRange(c, splat(scalar::toFloat(k - 1)), halfJitter);
    }
    return triple;
}

// The nearest points in the 3^N cells around a position.
template <int N> // 2 3 4
TWN_KERNEL Nearest scanBlock(Search<N> search, Metric metric, int rank) {
    Triple triples[N];
    TWN_UNROLLED(i, N) {
        triples[i] = tripleAt(search.place.axes[i], i, search.key, search.halfJitter);
    }
    Nearest best = noNearest();
    for (int plane = 0; plane < (N == 2 ? 1 : N == 3 ? 3 : 9); ++plane) {
        TWN_UNROLLED(square, 9) {
            ivec<4> digits = ivec<4>{square % 3, square / 3, N == 3 ? plane : plane % 3, plane / 3};
            Uint key = splat(0u);
            Vec<N> way;
            int cell = 0;
            TWN_UNROLLED(i, N) {
                key ^= triples[i].keys[digits[i]];
                way[i] = triples[i].ways[digits[i]];
                cell += (digits[i] + 7) << (4 * i);
            }
            best = nearer(best, measure<N>(scatter<N>(key, way, search.scales), metric),
                          splat(cell), rank);
        }
    }
    return best;
}

// No point outside the block is nearer than this along one axis.
TWN_KERNEL Float clearance(Coordinate c, float halfJitter) {
    return minus(minus(1.999f, halfJitter), abs(wayFrom(c, 0.5f)));
}

template <int N> // 2 3 4
TWN_KERNEL Float blockClearance(Search<N> search) {
    Float least = clearance(search.place.axes[X], search.halfJitter);
    TWN_UNROLLED(i, N - 1) {
        least = minimum(least, clearance(search.place.axes[i + 1], search.halfJitter));
    }
    return least;
}

TWN_KERNEL Int shiftOf(Int cell, int axis) { return ((cell >> (4 * axis)) & 15) - 8; }

// The key of any nearby cell.
template <int N> // 2 3 4
TWN_KERNEL Uint cellKey(Search<N> search, Int cell) {
    Uint key = splat(search.key);
    TWN_UNROLLED(i, N) {
        Coordinate c = search.place.axes[i];
        key ^= planeKey(wrap(Int(Uint(c.cell) + Uint(shiftOf(cell, i))), c.period), i, search.key);
    }
    return key;
}

// The way to the point of any nearby cell.
template <int N> // 2 3 4
TWN_KERNEL Vec<N> wayToPoint(Search<N> search, Int cell) {
    Vec<N> way;
    TWN_UNROLLED(i, N) {
        way[i] = wayToRange(search.place.axes[i], toFloat(shiftOf(cell, i)), search.halfJitter);
    }
    return scatter<N>(cellKey<N>(search, cell), way, search.scales);
}

// A walk through a box of cells, from its first to its last corner.
struct Walk {
    Int cell;
    Int first;
    Int last;
    Mask going;
};

// The walk through every cell whose point could lie within a radius.
template <int N> // 2 3 4
TWN_KERNEL Walk walkWithin(Search<N> search, Float radius) {
    Float reach = plus(radius, plus(search.halfJitter, 0.001f));
    Int first = splat(0);
    Int last = splat(0);
    TWN_UNROLLED(i, N) {
        Float way = wayFrom(search.place.axes[i], 0.5f);
        first += (floorToInt(minus(way, reach)) + 9) << (4 * i);
        last += (floorToInt(plus(way, reach)) + 8) << (4 * i);
    }
    return Walk{first, first, last, reach > 0.0f};
}

template <int N> // 2 3 4
TWN_KERNEL Walk nextCell(Walk walk) {
    Mask carry = walk.going;
    walk.going = walk.going && walk.cell != walk.last;
    TWN_UNROLLED(i, N) {
        int digit = 15 << (4 * i);
        Mask full = (walk.cell & digit) == (walk.last & digit);
        Int stepped =
            walk.cell + (full ? (walk.first & digit) - (walk.last & digit) : splat(1 << (4 * i)));
        walk.cell = carry ? stepped : walk.cell;
        carry = carry && full;
    }
    return walk;
}

template <int N> // 2 3 4
TWN_RARE Nearest scanWithin(Search<N> search, Float radius) {
    Nearest best = noNearest();
    for (Walk walk = walkWithin<N>(search, radius); anyLane(walk.going); walk = nextCell<N>(walk)) {
        Float measured = measure<N>(wayToPoint<N>(search, walk.cell), search.metric);
        best = nearer(best, walk.going ? measured : splat(99.0f), walk.cell, 1);
    }
    return best;
}

// The nearest points, as distances. A rank of 0 finds the least distance alone, and 1 finds all.
template <int N> // 2 3 4
TWN_KERNEL Nearest nearestPoints(Search<N> search, int rank) {
    Nearest best;
    if (search.metric == euclidean) { // a constant metric keeps branches out of the loop
        best = scanBlock<N>(search, euclidean, rank);
    } else {
        best = scanBlock<N>(search, search.metric, rank);
    }
    TWN_UNROLLED(k, 2) {
        best.measures[k] =
            k > rank ? best.measures[k] : distanceOf(best.measures[k], search.metric);
    }
    Mask unsure = best.measures[rank] > blockClearance<N>(search);
    if (anyLane(unsure)) {
        Nearest wide = scanWithin<N>(search, best.measures[rank]);
        TWN_UNROLLED(k, 2) {
            best.measures[k] =
                unsure ? distanceOf(wide.measures[k], search.metric) : best.measures[k];
            best.cells[k] = unsure ? wide.cells[k] : best.cells[k];
        }
    }
    return best;
}

template <int N> // 2 3 4
TWN_KERNEL Float cellularAt(Place<N> place, uint key, CellShape shape) {
    return nearestPoints<N>(searchAt<N>(place, key, shape), 0).measures[0];
}

// The distance to the nearest point: f1 of the full call, at less cost.
template <int N> // 2 3 4
TWN_PUBLIC Float cellularDistance(Position<N> p, uint seed, CellShape shape) {
    return cellularAt<N>(placeOf<N>(p), cellularKey(seed), shape);
}

template <int N> // 2 3 4
struct Cell {
    Float f1;       // distance to the nearest point
    Float f2;       // distance to the second nearest
    Uint id;        // 32 random bits, the same all over the nearest point's region
    Vec<N> feature; // the nearest point, relative to the position's cell if it has one
};

// The two nearest points. They are the true ones at every jitter and in every metric.
template <int N> // 2 3 4
TWN_PUBLIC Cell<N> cellular(Position<N> p, uint seed, CellShape shape) {
    Search<N> search = searchAt<N>(placeOf<N>(p), cellularKey(seed), shape);
    Nearest best = nearestPoints<N>(search, 1);
    Uint key = cellKey<N>(search, best.cells[0]);
    Vec<N> feature =
        scatter<N>(key, filled<Vec<N>>(splat(minus(0.5f, search.halfJitter))), search.scales);
    TWN_UNROLLED(i, N) {
        Float whole = toFloat(locate(splat(0), limitedOffset(p.offset[i]), 0).cell);
        feature[i] = plus(plus(whole, toFloat(shiftOf(best.cells[0], i))), feature[i]);
    }
    Uint id = stir(stir(key ^ (key >> 16), 0x21f0aaadu, 15), 0xd35a2d97u, 15);
    return Cell<N>{best.measures[0], maximum(best.measures[0], best.measures[1]), id, feature};
}

// The distance to the plane halfway between two points, from the ways to them.
template <int N> // 2 3 4
TWN_KERNEL Float bisectorDistance(Vec<N> nearest, Vec<N> other) {
    Vec<N> apart;
    Float along = splat(0.0f);
    TWN_UNROLLED(i, N) {
        apart[i] = minus(other[i], nearest[i]);
        along = plus(along, times(apart[i], plus(other[i], nearest[i])));
    }
    return times(abs(along) * 0.5f, inverseRoot(measure<N>(apart, euclidean)));
}

// The distance to the edge of the nearest point's region. In the Manhattan and Chebyshev metrics,
// whose edges are not flat, it is the lower bound (f2 - f1) / 2.
template <int N> // 2 3 4
TWN_PUBLIC Float cellularEdge(Position<N> p, uint seed, CellShape shape) {
    Search<N> search = searchAt<N>(placeOf<N>(p), cellularKey(seed), shape);
    Nearest best = nearestPoints<N>(search, 1);
    if (search.metric != euclidean) {
        return abs(minus(best.measures[1], best.measures[0])) * 0.5f;
    }
    Vec<N> nearest = wayToPoint<N>(search, best.cells[0]);
    Float edge = bisectorDistance<N>(nearest, wayToPoint<N>(search, best.cells[1]));
    // A point further than f1 + 2 edge has no nearer bisector.
    Float radius = fused(edge, 2.0f, best.measures[0]);
    for (Walk walk = walkWithin<N>(search, radius); anyLane(walk.going); walk = nextCell<N>(walk)) {
        Float rival = bisectorDistance<N>(nearest, wayToPoint<N>(search, walk.cell));
        edge = walk.going && walk.cell != best.cells[0] ? minimum(edge, rival) : edge;
    }
    return edge;
}
