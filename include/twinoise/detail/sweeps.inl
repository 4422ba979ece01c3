// How each noise splits over a grid. All rows between two lattice planes of constant y share those
// planes' hashes, so a sweep does that work once, as a Layer, and little is left for each sample.
// The stages are the kernels' own, in the same order, so the bits are those of the scalar call.
//
//   along(c, axis)          what depends on one coordinate alone
//   layer(x, plane, z)      what a plane adds, for the planes `lowest` to 1 around a row
//   between(layers, ...)    the sample
//   direct(x, y, z)         the sample without layers, for steps above `coarse` with no tiling

template <class Basis, int N>
struct Sweep;

template <int N, bool Quintic>
struct CubeSweep {
    static constexpr int lowest = 0;
    using Axis = Span;
    uint key;

    [[nodiscard]] TWN_INLINE Span along(Coordinate c, int axis) const {
        return spanAt(c, axis, key, Quintic);
    }

    TWN_INLINE static Cube<N> cubeOf(const Span& x, const Span& z) {
        Cube<N> cube;
        TWN_UNROLLED(i, N) {
            cube.spans[i] = i == Z ? z : x;
        } // a layer does not read y's
        return cube;
    }
};

template <int N>
struct Sweep<ValueBasis, N> : CubeSweep<N, false> {
    using Layer = Float;

    [[nodiscard]] TWN_INLINE Layer layer(const Span& x, Coordinate plane, const Span& z) const {
        return valueLayer<N>(this->cubeOf(x, z), planeKey(plane.cell, Y, this->key));
    }

    TWN_INLINE Float between(const Layer* const* layers, const Span& /*x*/, const Span& y,
                             const Span& /*z*/, bool /*below*/) const {
        return valueBetween(*layers[0], *layers[1], y);
    }
};

template <int N>
struct Sweep<PerlinBasis, N> : CubeSweep<N, true> {
    using Layer = Vec<2>;

    [[nodiscard]] TWN_INLINE Layer layer(const Span& x, Coordinate plane, const Span& z) const {
        const Slope<N> sum = perlinLayer<N>(this->cubeOf(x, z), planeKey(plane.cell, Y, this->key));
        return {sum.value, sum.gradient[Y]};
    }

    TWN_INLINE Float between(const Layer* const* layers, const Span& /*x*/, const Span& y,
                             const Span& /*z*/, bool /*below*/) const {
        return perlinScaled<N>(perlinBetween(*layers[0], *layers[1], y));
    }
};

// A simplex vertex as seen from its own plane.
struct LevelVertex {
    Float falloff;
    Float height;
    Float slope; // of the height along y
};

template <int N>
TWN_INLINE LevelVertex levelVertex(Vertex<N> vertex) {
    const Vec<N> g = direction<N>(pointHash(vertex.key));
    return {vertex.falloff, levelDot<N>(g, vertex.way), g[Y]};
}

template <>
struct Sweep<SimplexBasis, 2> {
    static constexpr int lowest = 0;
    using Axis = Coordinate;
    using Layer = Array<LevelVertex, 2>;
    uint key;

    TWN_INLINE static Coordinate along(Coordinate c, int /*axis*/) { return c; }

    [[nodiscard]] TWN_INLINE Layer layer(Coordinate x, Coordinate plane, Coordinate /*z*/) const {
        const Cluster<2> row = triangleBase(x, baseShift(x, (plane.cell & 1) == 0),
                                            key ^ planeKey(plane.cell, Y, key), splat(0.0f));
        return {levelVertex<2>(row.vertices[0]), levelVertex<2>(row.vertices[1])};
    }

    TWN_INLINE static Float between(const Layer* const* layers, const Coordinate& /*x*/,
                                    const Coordinate& y, const Coordinate& /*z*/, bool /*below*/) {
        Vec<2> sums;
        TWN_UNROLLED(side, 2) {
            const Float rise = wayFrom(y, side == 0 ? 0.0f : 1.0f);
            const Float square = times(rise, rise);
            Vec<2> terms;
            TWN_UNROLLED(k, 2) {
                const LevelVertex& vertex = (*layers[side])[k];
                terms[k] = kernelTerm(minus(vertex.falloff, square),
                                      fused(vertex.slope, rise, vertex.height));
            }
            sums[side] = plus(terms[0], terms[1]);
        }
        return simplexScaled<2>(plus(sums[0], sums[1]));
    }
};

template <>
struct Sweep<SimplexBasis, 3> {
    static constexpr int lowest = -1;
    static constexpr float coarse = 0.3f;
    using Axis = Coordinate;
    struct Slice {
        LevelVertex nearest;
        LevelVertex beside;
        Float fromCentre; // on the axis that leads to `beside`
    };
    using Layer = Array<Slice, 2>; // one for each grid
    uint key;

    TWN_INLINE static Coordinate along(Coordinate c, int /*axis*/) { return c; }

    TWN_INLINE static Float firstOf(Float a, Float b, bool centred) {
        return centred ? maximum(a, b) : minimum(a, b);
    }

    [[nodiscard]] TWN_INLINE Layer layer(Coordinate x, Coordinate plane, Coordinate z) const {
        Layer slices;
        TWN_UNROLLED(grid, 2) {
            plane.raised = splat(grid == 0 ? 2.0f : 2.5f);
            const Cluster<3> cluster = clusterAt<3>(Place<3>{x, plane, z}, key, grid == 1);
            slices[grid] = {levelVertex<3>(cluster.vertices[0]),
                            levelVertex<3>(cluster.vertices[1]),
                            firstOf(abs(wayFrom(x, 0.5f)), abs(wayFrom(z, 0.5f)), grid == 1)};
        }
        return slices;
    }

    // Chooses between the neighbour in the plane and the one in the next plane, as neighbour()
    // does before hashing.
    TWN_INLINE Float between(const Layer* const* layers, const Coordinate& /*x*/,
                             const Coordinate& y, const Coordinate& /*z*/, bool below) const {
        Vec<2> sums;
        TWN_UNROLLED(grid, 2) {
            const Planes planes = planesAt(y, Y, key, grid == 1);
            const Vec<2> rise{planes.way,
                              wayAcross(planes.way, planes.side, splat(true), grid == 1)};
            const Slice& own = (*(grid == 1 || below ? layers[1] : layers[2]))[grid];
            const LevelVertex& next =
                (*(below ? layers[grid == 0 ? 2 : 0] : layers[1 + grid]))[grid].nearest;
            const Float falloff = minus(own.nearest.falloff, times(rise[0], rise[0]));
            const Float fromCentre = firstOf(own.fromCentre, abs(wayFrom(y, 0.5f)), grid == 1);
            const Float height = fromCentre != own.fromCentre
                                     ? fused(next.slope, rise[1], next.height)
                                     : fused(own.beside.slope, rise[0], own.beside.height);
            sums[grid] =
                plus(kernelTerm(falloff, fused(own.nearest.slope, rise[0], own.nearest.height)),
                     kernelTerm(falloffAcross(falloff, fromCentre, grid == 1), height));
        }
        return simplexScaled<3>(plus(sums[0], sums[1]));
    }

    // A constant period removes the branches.
    [[nodiscard]] TWN_INLINE Float direct(const Axis& x, const Axis& y, const Axis& z) const {
        return simplexAt<3>(
            Place<3>{{{x.cell, x.raised, 0}, {y.cell, y.raised, 0}, {z.cell, z.raised, 0}}}, key);
    }
};

template <int N>
TWN_OUTLINE Float searchDirectly(const Search<N>& search) {
    return nearestPoints<N>(search, 0).measures[0];
}

template <int N>
struct Sweep<CellShape, N> {
    static constexpr int lowest = -1;
    static constexpr int points = N == 2 ? 3 : 9;
    struct Axis {
        Coordinate at;
        Triple triple;
        Float clearance;
    };
    struct Layer {
        Vec<points> measures; // but for y
        Vec<points> rises;
    };
    Search<N> search;

    [[nodiscard]] TWN_INLINE Axis along(Coordinate c, int axis) const {
        return {c, tripleAt(c, axis, search.key, search.halfJitter),
                clearance(c, search.halfJitter)};
    }

    [[nodiscard]] TWN_INLINE Layer layer(const Axis& x, Coordinate plane, const Axis& z) const {
        const Uint planeBits = planeKey(plane.cell, Y, search.key);
        Layer found;
        for (int row = 0; row < points / 3; ++row) {
            TWN_UNROLLED(k, 3) {
                Uint key = planeBits ^ x.triple.keys[k];
                auto way = filled<Vec<N>>(splat(0.0f));
                way[X] = x.triple.ways[k];
                if constexpr (N == 3) {
                    key ^= z.triple.keys[row];
                    way[Z] = z.triple.ways[row];
                }
                way = scatter<N>(key, way, search.scales);
                found.measures[3 * row + k] = levelMeasure<N>(way, search.metric);
                found.rises[3 * row + k] = way[Y];
            }
        }
        return found;
    }

    TWN_INLINE static Float leastMeasure(const Layer& layer, Float way, Metric metric) {
        Float least;
        TWN_UNROLLED(i, points) {
            const Float measured =
                measureAlong(layer.measures[i], plus(layer.rises[i], way), metric);
            least = i == 0 ? measured : minimum(least, measured);
        }
        return least;
    }

    TWN_INLINE Float between(const Layer* const* layers, const Axis& x, const Axis& y,
                             const Axis& z, bool /*below*/) const {
        Float f1 = splat(99.0f);
        if (search.metric == euclidean) {
            TWN_UNROLLED(k, 3) {
                const Float least = leastMeasure(*layers[k], y.triple.ways[k], euclidean);
                f1 = k == 0 ? least : minimum(f1, least);
            }
            f1 = quickRoot(f1);
        } else { // If this were unrolled too, GCC would hoist what both share, and spill it.
            for (int k = 0; k < 3; ++k) {
                f1 = minimum(f1, leastMeasure(*layers[k], y.triple.ways[k], search.metric));
            }
        }
        if (anyLane(f1 > minimum(x.clearance,
                                 N == 2 ? y.clearance : minimum(y.clearance, z.clearance)))) {
            Search<N> here = search;
            TWN_UNROLLED(i, N) {
                here.place.axes[i] = i == X ? x.at : i == Y ? y.at : z.at;
            }
            return searchDirectly<N>(here);
        }
        return f1;
    }
};

template <int N, class Basis>
TWN_INLINE Sweep<Basis, N> sweepOf(Basis basis, uint key) {
    if constexpr (std::is_same_v<Basis, CellShape>) {
        return {searchAt<N>(Place<N>{}, key, basis)};
    } else {
        return {key};
    }
}
