// Simplex noise: a sum of round kernels on a staggered lattice, after Ken Perlin (2001). The
// lattice is two grids, one through the cells' corners and one shifted by half a cell. That needs
// no skew, so the noise tiles at any period and keeps its detail far from the origin.

// Each noise has keys of its own, so that under one seed they are unrelated.
TWN_KERNEL uint simplexKey(uint seed) { return seedKey(seed + 0xa54ff53au); }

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
};

// The radius stops just short of the nearest point that is not in a cluster. y comes last here
// and in the dot product, so that the rows of a grid can share the rest.
template <int N> // 2 3 4
TWN_KERNEL Vertex<N> vertexAt(Uint key, Vec<N> way) {
    Float falloff = splat(N == 2 ? 0.9999f : N == 3 ? 0.4999f : 0.6666f);
    TWN_UNROLLED(i, N) {
        if (i != Y) {
            falloff = minus(falloff, times(way[i], way[i]));
        }
    }
    return Vertex<N>{key, way, minus(falloff, times(way[Y], way[Y]))};
}

// The two points of a row of the plane that lie around x.
TWN_KERNEL Cluster<2> simplexRow(Coordinate x, Mask staggered, Uint rowKey, Float rise, uint key) {
    Float way = staggered ? x.offset : plus(x.offset, 0.5f);
    Uint other = choose(staggered && floatBitsToInt(x.offset) < 0, planeKey(x, -1, X, key),
                        planeKey(x, 1, X, key));
    Cluster<2> cluster;
    cluster.vertices[0] = vertexAt<2>(rowKey ^ planeKey(x, 0, X, key), Vec<2>{way, rise});
    cluster.vertices[1] =
        vertexAt<2>(rowKey ^ other,
                    Vec<2>{minus(way, staggered ? withSign(splat(1.0f), way) : splat(1.0f)), rise});
    return cluster;
}

// The nearest and second nearest planes of one grid along an axis, and the way from each.
struct Planes {
    UVec<2> keys;
    Vec<2> ways;
};

TWN_KERNEL Planes planesAt(Coordinate c, int axis, uint key, bool shifted) {
    Mask below = floatBitsToInt(c.offset) < 0;
    Float side = withSign(splat(0.5f), c.offset);
    Uint own = planeKey(c, 0, axis, key);
    Uint next = planeKey(c, 1, axis, key);
    if (shifted) {
        return Planes{UVec<2>{own, choose(below, planeKey(c, -1, axis, key), next)},
                      Vec<2>{c.offset, fused(side, -2.0f, c.offset)}};
    }
    Uint nearest = choose(below, own, next);
    return Planes{UVec<2>{nearest, nearest ^ own ^ next},
                  Vec<2>{minus(c.offset, side), plus(c.offset, side)}};
}

// The cube of one grid around a position.
template <int N> // 3 4
struct Frame {
    Planes planes[N];
};

// The falloff one step further along an axis, on which the way had this length.
TWN_KERNEL Float falloffAcross(Float falloff, Float stretch) {
    return fused(stretch, 2.0f, minus(falloff, 1.0f));
}

// The vertex's neighbour along the axis of the chosen rank.
template <int N> // 3 4
TWN_KERNEL Vertex<N> neighbour(Vertex<N> vertex, Frame<N> frame, IVec<N> ranks, Int chosen) {
    TWN_UNROLLED(i, N) {
        Planes planes = frame.planes[i];
        vertex.key ^= choose(ranks[i] == chosen, planes.keys[0] ^ planes.keys[1], splat(0u));
        vertex.way[i] = choose(ranks[i] == chosen, planes.ways[1], vertex.way[i]);
    }
    vertex.falloff = falloffAcross(vertex.falloff, intBitsToFloat(N == 4 ? chosen & ~3 : chosen));
    return vertex;
}

template <int N>
TWN_KERNEL Cluster<N> clusterAt(Place<N> place, uint key, bool shifted);

// In the plane the grids are the even and the odd rows. An odd period ends with two even rows.
template <>
TWN_KERNEL Cluster<2> clusterAt<2>(Place<2> place, uint key, bool shifted) {
    Coordinate y = place.axes[Y];
    Int above = (shifted ? ~y.cell : y.cell) << 31; // negative if the row is the one above
    Mask staggered = splat(shifted);
    if (y.period > 0) {
        staggered = staggered && !(above < 0 && y.cell == y.period - 1);
    }
    Uint rowKey = choose(above < 0, planeKey(y, 1, Y, key), planeKey(y, 0, Y, key));
    return simplexRow(place.axes[X], staggered, rowKey,
                      plus(y.offset, intBitsToFloat(above | 0x3f000000)), key);
}

// The grid's nearest point, and its neighbours along the axes on which it is furthest away.
template <int N> // 3 4
TWN_KERNEL Cluster<N> clusterAt(Place<N> place, uint key, bool shifted) {
    Frame<N> frame;
    Uint nearestKey = splat(shifted ? 0x68e31da4u : 0u);
    Vec<N> way;
    IVec<N> ranks;
    TWN_UNROLLED(i, N) {
        frame.planes[i] = planesAt(place.axes[i], i, key, shifted);
        nearestKey ^= frame.planes[i].keys[0];
        way[i] = frame.planes[i].ways[0];
        ranks[i] = floatBitsToInt(abs(way[i]));
    }
    Cluster<N> cluster;
    cluster.vertices[0] = vertexAt<N>(nearestKey, way);
    if constexpr (N == 3) {
        // At a tie the neighbour is out of reach, so it does not matter which one this is.
        Int first = maximum(maximum(ranks[X], ranks[Y]), ranks[Z]);
        cluster.vertices[1] = neighbour<3>(cluster.vertices[0], frame, ranks, first);
    }
    if constexpr (N == 4) {
        TWN_UNROLLED(i, 4) {
            ranks[i] = (ranks[i] & ~3) | i;
        } // breaks ties
        IVec<2> high = IVec<2>{maximum(ranks[X], ranks[Y]), maximum(ranks[Z], ranks[W])};
        IVec<2> low = IVec<2>{minimum(ranks[X], ranks[Y]), minimum(ranks[Z], ranks[W])};
        Int first = maximum(high[0], high[1]);
        Int second = maximum(minimum(high[0], high[1]), maximum(low[0], low[1]));
        cluster.vertices[1] = neighbour<4>(cluster.vertices[0], frame, ranks, first);
        cluster.vertices[2] = neighbour<4>(cluster.vertices[0], frame, ranks, second);
        cluster.vertices[3] = neighbour<4>(cluster.vertices[1], frame, ranks, second);
    }
    return cluster;
}

// The dot product of a direction and a way, but for its y term.
template <int N> // 2 3 4
TWN_KERNEL Float levelDot(Vec<N> g, Vec<N> way) {
    Float sum = times(g[X], way[X]);
    TWN_UNROLLED(i, N - 2) {
        sum = fused(g[i + 2], way[i + 2], sum);
    }
    return sum;
}

// What one vertex adds to the noise.
TWN_KERNEL Float kernelTerm(Float falloff, Float height) {
    Float t = maximum(falloff, splat(0.0f));
    return times(times(t, t), times(t, height));
}

template <int N> // 2 3 4
TWN_KERNEL Float clusterSum(Cluster<N> cluster) {
    Float sum = splat(0.0f);
    TWN_UNROLLED(k, N / 2 * 2) {
        Vertex<N> vertex = cluster.vertices[k];
        Vec<N> g = direction<N>(pointHash(vertex.key));
        Float term =
            kernelTerm(vertex.falloff, fused(g[Y], vertex.way[Y], levelDot<N>(g, vertex.way)));
        sum = k == 0 ? term : plus(sum, term);
    }
    return sum;
}

// The scale is just under the reciprocal of the largest sum that any directions can give.
template <int N> // 2 3 4
TWN_KERNEL Float simplexScaled(Float sum) {
    return settled(times(sum, N == 2 ? 2.132f : N == 3 ? 15.643f : 4.477f));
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
TWN_KERNEL Vec<N> addClusterGradient(Vec<N> sum, Cluster<N> cluster) {
    TWN_UNROLLED(k, N / 2 * 2) {
        Vertex<N> vertex = cluster.vertices[k];
        Vec<N> g = direction<N>(pointHash(vertex.key));
        Float t = maximum(vertex.falloff, splat(0.0f));
        Float square = times(t, t);
        Float cube = times(square, t);
        Float pull =
            times(times(square, -6.0f), fused(g[Y], vertex.way[Y], levelDot<N>(g, vertex.way)));
        TWN_UNROLLED(i, N) {
            sum[i] = plus(fused(g[i], cube, sum[i]), times(pull, vertex.way[i]));
        }
    }
    return sum;
}

// Simplex noise and its gradient. The value has the bits of the plain call.
template <int N> // 2 3 4
TWN_PUBLIC Slope<N> simplexGrad(Position<N> p, uint seed) {
    Place<N> place = placeOf<N>(p);
    Float sum = splat(0.0f);
    Vec<N> gradient = filled<Vec<N>>(splat(0.0f));
    TWN_UNROLLED(grid, 2) {
        Cluster<N> cluster = clusterAt<N>(place, simplexKey(seed), grid == 1);
        sum = plus(sum, clusterSum<N>(cluster));
        gradient = addClusterGradient<N>(gradient, cluster);
    }
    TWN_UNROLLED(i, N) {
        gradient[i] = simplexScaled<N>(gradient[i]);
    }
    return Slope<N>{simplexScaled<N>(sum), gradient};
}
