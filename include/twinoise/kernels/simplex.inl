// Simplex noise: a sum of round kernels on a staggered lattice, after Ken Perlin (2001). The
// lattice is two grids, one through the cells' corners and one shifted by half a cell. That needs
// no skew, so the noise tiles at any period and keeps its detail far from the origin.

// A lattice point: its key, the way from it, and its kernel's radius^2 - distance^2.
template <int N> // 2 3 4
struct Vertex {
    Uint key;
    Vec<N> way;
    Float falloff;
};

// The points of one of the two grids whose kernels can reach a position.
template <int N> // 2 3 4
struct Cluster {
    Vertex<N> vertices[N / 2 * 2];
    int count;
};

// The radius stops just short of the nearest point that is not in a cluster. y comes last here
// and in the dot product, so that the rows of a grid can share the rest.
template <int N> // 2 3 4
TWN_KERNEL Vertex<N> vertexAt(Uint key, Vec<N> way) {
    Float falloff = splat(N == 2 ? 0.7999f : N == 3 ? 0.4999f : 0.6666f);
    TWN_UNROLLED(i, N) {
        if (i != Y) {
            falloff = minus(falloff, times(way[i], way[i]));
        }
    }
    return Vertex<N>{key, way, minus(falloff, times(way[Y], way[Y]))};
}

// In the plane the grids are the even and the odd rows. A position lies in a triangle, with its
// base in one row and its apex in the other.
struct Triangle {
    Float shift;    // from the cell's centre to the apex, along x
    Float apexSide; // -0.5 if the apex is in the row above, 0.5 if below
    Mask square;    // an odd period ends with two even rows, and so with squares
};

// From the cell's centre to the middle of the base, along x. An even row has the cell's corners.
TWN_KERNEL Float baseShift(Coordinate x, Mask even) {
    return choose(even, splat(0.0f), withSign(splat(0.5f), wayFrom(x, 0.5f)));
}

TWN_KERNEL Triangle triangleAt(Coordinate x, Coordinate y) {
    Uint oddBelow = Uint(y.cell) << 31;
    // Negative where the base is in the even row.
    Float outside = plus(fused(abs(wayFrom(x, 0.5f)), 2.0f, -0.5f),
                         uintBitsToFloat(floatBitsToUint(wayFrom(y, 0.5f)) ^ oddBelow));
    Mask square = splat(false);
    if (y.period > 0) {
        square = y.cell == y.period - 1 && oddBelow == 0u;
        outside = choose(square, splat(-1.0f), outside);
    }
    return Triangle{baseShift(x, floatBitsToInt(outside) < 0),
                    withSign(splat(0.5f), uintBitsToFloat(floatBitsToUint(outside) ^ oddBelow)),
                    square};
}

// The two points of a row that lie half a cell to each side of the cell's centre + shift.
TWN_KERNEL Cluster<2> triangleBase(Coordinate x, Float shift, Uint rowKey, Float rise) {
    Mask leftward = floatBitsToInt(shift) < 0;
    Uint own = planeKey(x.cell, X, 0u);
    Uint left = choose(leftward, own + planeStep(x, -1, X), own);
    Uint right = left + choose(leftward, 0u - planeStep(x, -1, X), planeStep(x, 1, X));
    Float way = minus(wayFrom(x, 0.5f), shift);
    Cluster<2> cluster;
    cluster.vertices[0] = vertexAt<2>(rowKey ^ left, Vec<2>{plus(way, 0.5f), rise});
    cluster.vertices[1] = vertexAt<2>(rowKey ^ right, Vec<2>{minus(way, 0.5f), rise});
    cluster.count = 2;
    return cluster;
}

// The nearest plane of one grid along an axis, and the step to the second nearest.
struct Planes {
    Uint key;
    Uint step;
    Float way;
    Float side; // of the cell's centre that the position is on: -0.5 or 0.5
};

TWN_KERNEL Planes planesAt(Coordinate c, int axis, uint key, bool centred) {
    Float way = wayFrom(c, 0.5f);
    Mask above = floatBitsToInt(way) >= 0;
    Float side = withSign(splat(0.5f), way);
    Uint own = planeKey(c.cell, axis, key);
    Uint up = planeStep(c, 1, axis);
    if (centred) {
        return Planes{own, choose(above, up, planeStep(c, -1, axis)), way, side};
    }
    return Planes{choose(above, own + up, own), choose(above, 0u - up, up), minus(way, side), side};
}

// The way from the second nearest plane where `across` holds, and else `way`, from the nearest.
TWN_KERNEL Float wayAcross(Float way, Float side, Mask across, bool centred) {
    return fusedWhere(across, side, centred ? -2.0f : 2.0f, way);
}

// The cube of one grid around a position. An axis's rank is the way from the cell's centre, as
// bits.
template <int N> // 3 4
struct Frame {
    Planes planes[N];
    IVec<N> ranks;
    uint key;
    bool centred;
};

// The falloff one step further along an axis, on which the cell's centre is this far away.
TWN_KERNEL Float falloffAcross(Float falloff, Float fromCentre, bool centred) {
    return centred ? plus(falloff, fused(fromCentre, 2.0f, -1.0f))
                   : minus(falloff, fromCentre * 2.0f);
}

// The vertex's neighbour along the axis of the chosen rank. `nearest` is the grid's nearest point.
template <int N> // 3 4
TWN_KERNEL Vertex<N> neighbour(Vertex<N> nearest, Frame<N> frame, Int chosen) {
    Uint key = splat(frame.key);
    Vec<N> way;
    TWN_UNROLLED(i, N) {
        Planes planes = frame.planes[i];
        key ^= choose(frame.ranks[i] == chosen, planes.key + planes.step, planes.key);
        way[i] = wayAcross(planes.way, planes.side, frame.ranks[i] == chosen, frame.centred);
    }
    Float fromCentre = intBitsToFloat(N == 4 ? chosen & ~3 : chosen);
    return Vertex<N>{key, way, falloffAcross(nearest.falloff, fromCentre, frame.centred)};
}

template <int N>
TWN_KERNEL Cluster<N> clusterAt(Place<N> place, uint key, bool centred);

// The triangle's apex, or else its base.
template <>
TWN_KERNEL Cluster<2> clusterAt<2>(Place<2> place, uint key, bool centred) {
    Coordinate x = place.axes[X];
    Coordinate y = place.axes[Y];
    Triangle around = triangleAt(x, y);
    Mask above = floatBitsToInt(around.apexSide) < 0;
    Uint lowRow = planeKey(y.cell, Y, key);
    Uint highRow = lowRow + planeStep(y, 1, Y);
    if (!centred) {
        return triangleBase(x, around.shift, key ^ choose(above, lowRow, highRow),
                            minus(wayFrom(y, 0.5f), around.apexSide));
    }
    Uint rowKey = key ^ choose(above, highRow, lowRow);
    Float rise = plus(wayFrom(y, 0.5f), around.apexSide);
    Uint own = planeKey(x.cell, X, key);
    Uint column = choose(floatBitsToInt(around.shift) > 0, own + planeStep(x, 1, X), own);
    Float way = choose(around.square, wayFrom(x, 0.0f), minus(wayFrom(x, 0.5f), around.shift));
    Cluster<2> cluster = triangleBase(x, splat(0.0f), rowKey, rise); // for the top of a square
    cluster.vertices[0] = vertexAt<2>(rowKey ^ column, Vec<2>{way, rise});
    cluster.vertices[1].falloff = choose(around.square, cluster.vertices[1].falloff, splat(0.0f));
    cluster.count = y.period > 0 ? 2 : 1;
    return cluster;
}

// The grid's nearest point, and its neighbours along the axes on which it is furthest away. For the
// cells' centres those have the highest ranks, and for their corners the lowest.
template <int N> // 3 4
TWN_KERNEL Cluster<N> clusterAt(Place<N> place, uint key, bool centred) {
    Frame<N> frame;
    frame.key = centred ? key ^ 0x68e31da4u : key;
    frame.centred = centred;
    Uint nearestKey = splat(frame.key);
    Vec<N> way;
    TWN_UNROLLED(i, N) {
        frame.planes[i] = planesAt(place.axes[i], i, key, centred);
        nearestKey ^= frame.planes[i].key;
        way[i] = frame.planes[i].way;
        // In 3D a tie puts the neighbour out of reach. In 4D the axis breaks it.
        frame.ranks[i] = floatBitsToInt(abs(wayFrom(place.axes[i], 0.5f))) | (N == 4 ? i : 0);
    }
    Vertex<N> nearest = vertexAt<N>(nearestKey, way);
    Int low = minimum(frame.ranks[X], frame.ranks[Y]);
    Int high = maximum(frame.ranks[X], frame.ranks[Y]);
    Cluster<N> cluster;
    cluster.count = N == 3 ? 2 : 4;
    cluster.vertices[0] = nearest;
    if constexpr (N == 3) {
        Int first = centred ? maximum(high, frame.ranks[Z]) : minimum(low, frame.ranks[Z]);
        cluster.vertices[1] = neighbour<3>(nearest, frame, first);
    }
    if constexpr (N == 4) {
        Int otherLow = minimum(frame.ranks[Z], frame.ranks[W]);
        Int otherHigh = maximum(frame.ranks[Z], frame.ranks[W]);
        Int first = centred ? maximum(high, otherHigh) : minimum(low, otherLow);
        IVec<2> middle = IVec<2>{minimum(high, otherHigh), maximum(low, otherLow)};
        Int second = centred ? maximum(middle[0], middle[1]) : minimum(middle[0], middle[1]);
        Vertex<4> one = neighbour<4>(nearest, frame, first);
        Vertex<4> other = neighbour<4>(nearest, frame, second);
        TWN_UNROLLED(i, 4) {
            way[i] = wayAcross(one.way[i], frame.planes[i].side, frame.ranks[i] == second, centred);
        }
        cluster.vertices[1] = one;
        cluster.vertices[2] = other;
        cluster.vertices[3] =
            Vertex<4>{nearest.key ^ one.key ^ other.key, way,
                      falloffAcross(one.falloff, intBitsToFloat(second & ~3), centred)};
    }
    return cluster;
}

// What one vertex adds to the noise.
TWN_KERNEL Float kernelTerm(Float falloff, Float height) {
    Float t = positivePart(falloff);
    return times(times(t, t), times(t, height));
}

template <int N> // 2 3 4
TWN_KERNEL Float heightOf(Vertex<N> vertex) {
    Vec<N> g = direction<N>(pointHash(vertex.key));
    return fused(g[Y], vertex.way[Y], levelDot<N>(g, vertex.way));
}

// The vertices at `first` and after it swap places between two cells, so they are summed as a pair.
template <int N> // 2 3 4
TWN_KERNEL Float pairSum(Cluster<N> cluster, int first) {
    Vertex<N> one = cluster.vertices[first];
    Vertex<N> other = cluster.vertices[first + 1];
    Float term = kernelTerm(one.falloff, heightOf<N>(one));
    return cluster.count == 1 ? term : plus(term, kernelTerm(other.falloff, heightOf<N>(other)));
}

template <int N> // 2 3 4
TWN_KERNEL Float clusterSum(Cluster<N> cluster) {
    return N == 4 ? plus(pairSum<N>(cluster, 0), pairSum<N>(cluster, 2)) : pairSum<N>(cluster, 0);
}

// The scale is just under the reciprocal of the largest sum that any directions can give.
template <int N> // 2 3 4
TWN_KERNEL Float simplexScaled(Float sum) {
    return settled(times(sum, N == 2 ? 5.766f : N == 3 ? 15.643f : 4.477f));
}

template <int N> // 2 3 4
TWN_KERNEL Float simplexAt(Place<N> place, uint key) {
    Float corners = clusterSum<N>(clusterAt<N>(place, key, false));
    return simplexScaled<N>(plus(corners, clusterSum<N>(clusterAt<N>(place, key, true))));
}

// Simplex noise in [-1, 1], with no preferred direction. Every float gives a finite result.
template <int N> // 2 3 4
TWN_PUBLIC Float simplex(Position<N> p, uint seed) {
    return simplexAt<N>(placeOf<N>(p), simplexKey(seed));
}

// A kernel t^3 (g . way) has the gradient t^2 (t g - 6 (g . way) way).
template <int N> // 2 3 4
TWN_KERNEL Vec<N> kernelGradient(Vertex<N> vertex) {
    Vec<N> g = direction<N>(pointHash(vertex.key));
    Float t = positivePart(vertex.falloff);
    Float square = times(t, t);
    Float pull = times(times(square, -6.0f), heightOf<N>(vertex));
    TWN_UNROLLED(i, N) {
        g[i] = fused(g[i], times(square, t), times(pull, vertex.way[i]));
    }
    return g;
}

template <int N> // 2 3 4
TWN_KERNEL Vec<N> vectorSum(Vec<N> a, Vec<N> b) {
    TWN_UNROLLED(i, N) {
        a[i] = plus(a[i], b[i]);
    }
    return a;
}

template <int N> // 2 3 4
TWN_KERNEL Vec<N> pairGradient(Cluster<N> cluster, int first) {
    Vec<N> term = kernelGradient<N>(cluster.vertices[first]);
    return cluster.count == 1 ? term
                              : vectorSum<N>(term, kernelGradient<N>(cluster.vertices[first + 1]));
}

template <int N> // 2 3 4
TWN_KERNEL Vec<N> clusterGradient(Cluster<N> cluster) {
    return N == 4 ? vectorSum<N>(pairGradient<N>(cluster, 0), pairGradient<N>(cluster, 2))
                  : pairGradient<N>(cluster, 0);
}

template <int N> // 2 3 4
TWN_KERNEL Slope<N> simplexSlope(Place<N> place, uint key) {
    Cluster<N> corners = clusterAt<N>(place, key, false);
    Cluster<N> centres = clusterAt<N>(place, key, true);
    Vec<N> gradient = vectorSum<N>(clusterGradient<N>(corners), clusterGradient<N>(centres));
    TWN_UNROLLED(i, N) {
        gradient[i] = simplexScaled<N>(gradient[i]);
    }
    return Slope<N>{simplexScaled<N>(plus(clusterSum<N>(corners), clusterSum<N>(centres))),
                    gradient};
}

// Simplex noise and its gradient. The value has the bits of the plain call.
template <int N> // 2 3 4
TWN_PUBLIC Slope<N> simplexGrad(Position<N> p, uint seed) {
    return simplexSlope<N>(placeOf<N>(p), simplexKey(seed));
}
