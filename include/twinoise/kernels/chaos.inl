// Efficient Chaos, by Xor (GM Shaders): scatters stars, rain or leaves with one cell look-up a
// layer, by stacking grids that are turned, shifted and scaled against each other. Holes, jitter,
// parallax and the 3D form are defined here.

TWN_KERNEL Chaos checkedChaos(Chaos chaos) {
    chaos.layers = minimum(maximum(chaos.layers, 1), 32);
    chaos.shift = limited(chaos.shift, -1024.0f, 1024.0f);
    chaos.spacing = limited(chaos.spacing, 0.0f, 16.0f);
    chaos.waves = limited(chaos.waves, 0.0f, 0.5f);
    chaos.density = limited(chaos.density, 0.0f, 1.0f);
    chaos.size = limited(chaos.size, 0.00390625f, 1.0f);
    chaos.sizeVariation = limited(chaos.sizeVariation, 0.0f, 0.99f);
    chaos.jitter = limited(chaos.jitter, 0.0f, 1.0f);
    chaos.spin = limited(chaos.spin, 0.0f, 1.0f);
    chaos.depth = limited(chaos.depth, 0.0f, 1024.0f);
    return chaos;
}

TWN_KERNEL vec<2> layerTurn(Chaos chaos) {
    return vec<2>{scalar::cos(chaos.rotation), scalar::sin(chaos.rotation)};
}

// p turned in the plane of two axes, by a cosine and a sine.
template <int N> // 2 3
TWN_KERNEL Vec<N> turnedIn(Vec<N> p, int a, int b, Float cosine, Float sine) {
    Float first = minus(times(p[a], cosine), times(p[b], sine));
    p[b] = plus(times(p[a], sine), times(p[b], cosine));
    p[a] = first;
    return p;
}

// From one layer's axes to the next's.
template <int N> // 2 3
TWN_KERNEL Vec<N> turned(Vec<N> p, vec<2> turn) {
    TWN_UNROLLED(i, N - 1) {
        p = turnedIn<N>(p, i, i + 1, splat(turn[X]), splat(turn[Y]));
    }
    return p;
}

// From the world's axes to a layer's.
template <int N> // 2 3
TWN_KERNEL Vec<N> intoLayer(Vec<N> p, vec<2> turn, int layer) {
    TWN_UNROLLED(i, N) {
        p[i] = tamed(p[i]);
    }
    for (int k = 0; k <= layer; ++k) {
        p = turned<N>(p, turn);
    }
    return p;
}

// From a layer's axes to the world's.
template <int N> // 2 3
TWN_KERNEL Vec<N> outOfLayer(Vec<N> p, vec<2> turn, int layer) {
    for (int k = 0; k <= layer; ++k) {
        TWN_UNROLLED(i, N - 1) {
            p = turnedIn<N>(p, N - 1 - i, N - 2 - i, splat(turn[X]), splat(turn[Y]));
        }
    }
    return p;
}

struct Layer {
    float progress; // from 0 behind the first layer to 1 in front of the last
    float stretch;  // half the width of a cell
    vec<3> shift;
    uint seed;
};

TWN_KERNEL Layer layerOf(Chaos chaos, int layer) {
    float progress = times(plus(scalar::toFloat(layer), 0.5f),
                           scalar::quickReciprocal(scalar::toFloat(chaos.layers)));
    // A seed slides each layer by up to a cell. Seed 0 leaves them where the article has them.
    uint slide = scalar::stir(chaos.seed * uint(2 * layer + 1), 0x21f0aaadu, 15) * 0xd35a2d97u;
    vec<3> shift;
    TWN_UNROLLED(i, 3) {
        shift[i] = fused(scalar::toFloat(int(slide << (10 * i)) >> 22), 0.001953125f,
                         times(chaos.shift, progress));
    }
    return Layer{progress, plus(1.0f, times(chaos.spacing, progress)), shift, slide + uint(layer)};
}

// How far the waves move a point of a layer's grid.
template <int N> // 2 3
TWN_KERNEL Vec<N> wavesAt(Vec<N> q, float waves) {
    Vec<N> push;
    TWN_UNROLLED(i, N) {
        push[i] = times(sin(q[(i + 1) % N]), waves);
    }
    return push;
}

// From a layer's axes to its grid, where cells are 2 wide.
template <int N> // 2 3
TWN_KERNEL Vec<N> ontoGrid(Vec<N> q, Layer layer, float waves) {
    float scale = scalar::quickReciprocal(layer.stretch);
    TWN_UNROLLED(i, N) {
        q[i] = times(plus(q[i], layer.shift[i]), scale);
    }
    if (waves > 0.0f) {
        Vec<N> push = wavesAt<N>(q, waves);
        TWN_UNROLLED(i, N) {
            q[i] = plus(q[i], push[i]);
        }
    }
    return q;
}

// The ball that a cell's shape fits in. It never leaves the cell.
template <int N> // 2 3
struct Ball {
    Vec<N> centre; // from the cell's centre
    Float radius;
    Mask occupied;
};

template <int N> // 2 3
TWN_KERNEL Ball<N> ballOf(IVec<N> cell, Chaos chaos, Layer layer) {
    Ball<N> ball = Ball<N>{filled<Vec<N>>(splat(0.0f)), splat(chaos.size), splat(true)};
    if (chaos.density < 1.0f || chaos.sizeVariation > 0.0f || chaos.jitter > 0.0f) {
        UVec<2> state = hashState<N>(cell, layer.seed);
        Uint look = squeeze(state, 1);
        Uint spot = squeeze(state, 2);
        ball.occupied = unit(look) < chaos.density;
        ball.radius = times(minus(1.0f, times(unit(look << 22), chaos.sizeVariation)), chaos.size);
        Float room = times(minus(1.0f, ball.radius), chaos.jitter);
        TWN_UNROLLED(i, N) {
            ball.centre[i] = times(signedUnit(spot << (10 * i)), room);
        }
    }
    return ball;
}

// A point's cell in one layer, the cell's ball, and the way from the ball's centre.
template <int N> // 2 3
struct Hit {
    IVec<N> cell;
    Ball<N> ball;
    Vec<N> way;
};

template <int N> // 2 3
TWN_KERNEL Hit<N> hitLayer(Vec<N> q, Chaos chaos, Layer layer) {
    Vec<N> grid = ontoGrid<N>(q, layer, chaos.waves);
    Hit<N> hit;
    TWN_UNROLLED(i, N) {
        Floor below = floorOf(times(grid[i], 0.5f));
        hit.cell[i] = below.whole;
        hit.way[i] = below.fromCentre;
    }
    hit.ball = ballOf<N>(hit.cell, chaos, layer);
    TWN_UNROLLED(i, N) {
        hit.way[i] = fused(hit.way[i], 2.0f, -hit.ball.centre[i]);
    }
    return hit;
}

// (1 - d) / d inside a ball, with d in radii. It levels off within 0.001 of the centre.
template <int N> // 2 3
TWN_KERNEL Float lightOf(Hit<N> hit) {
    Float square = times(hit.way[X], hit.way[X]);
    TWN_UNROLLED(i, N - 1) {
        square = plus(square, times(hit.way[i + 1], hit.way[i + 1]));
    }
    Float light = minus(times(inverseRoot(maximum(square, splat(1e-6f))), hit.ball.radius), 1.0f);
    return hit.ball.occupied && light > 0.0f ? light : splat(0.0f);
}

// The light of all layers at p: 0 or more, and about 1000 at the centre of a full-sized shape.
template <int N> // 2 3
TWN_PUBLIC Float chaos(Vec<N> p, Chaos settings) {
    Chaos checked = checkedChaos(settings);
    vec<2> turn = layerTurn(checked);
    Vec<N> q = intoLayer<N>(p, turn, -1);
    Float light = splat(0.0f);
    for (int k = 0; k < checked.layers; ++k) {
        q = turned<N>(q, turn);
        light = plus(light, lightOf<N>(hitLayer<N>(q, checked, layerOf(checked, k))));
    }
    return light;
}

// The light at the article's defaults.
template <int N> // 2 3
TWN_PUBLIC Float chaos(Vec<N> p) {
    return chaos<N>(p, Chaos{});
}

TWN_KERNEL int checkedLayer(Chaos checked, int layer) {
    return minimum(maximum(layer, 0), checked.layers - 1);
}

// Where a layer is sampled once the camera has moved. Deeper layers follow it less.
template <int N> // 2 3
TWN_PUBLIC Vec<N> parallax(Vec<N> p, vec<N> camera, Chaos settings, int layer) {
    Chaos checked = checkedChaos(settings);
    float behind = minus(1.0f, layerOf(checked, checkedLayer(checked, layer)).progress);
    float share = scalar::quickReciprocal(plus(1.0f, times(checked.depth, behind)));
    TWN_UNROLLED(i, N) {
        p[i] = add(p[i], splat(scalar::mul(camera[i], share)));
    }
    return p;
}

// The light of all layers, each moved by its parallax.
template <int N> // 2 3
TWN_PUBLIC Float chaosParallax(Vec<N> p, vec<N> camera, Chaos settings) {
    Chaos checked = checkedChaos(settings);
    vec<2> turn = layerTurn(checked);
    Float light = splat(0.0f);
    for (int k = 0; k < checked.layers; ++k) {
        Vec<N> q = intoLayer<N>(parallax<N>(p, camera, checked, k), turn, k);
        light = plus(light, lightOf<N>(hitLayer<N>(q, checked, layerOf(checked, k))));
    }
    return light;
}

// ballOf() and orientationOf() take the state's other outputs.
TWN_KERNEL Uint cellId(UVec<2> state) { return squeeze(state, 0); }

TWN_KERNEL Float worldRadius(Float radius, Layer layer) { return times(radius, layer.stretch); }

// A shape's rotation: a cosine and a sine in 2D, a quaternion (x, y, z, w) in 3D.
template <int N> // 2 3
TWN_KERNEL Vec<2 * N - 2> orientationOf(UVec<2> state, float spin) {
    Uint bits = squeeze(state, 3);
    if constexpr (N == 2) {
        return cosSin(times(signedUnit(bits), times(spin, 3.14159265f)));
    }
    if constexpr (N == 3) {
        Vec<2> halfTurn = cosSin(times(quickRoot(unit(bits)), times(spin, 1.57079633f)));
        Vec<2> around = cosSin(times(signedUnit(bits << 10), 3.14159265f));
        Float up = signedUnit(bits << 20);
        Float level = times(quickRoot(minus(1.0f, times(up, up))), halfTurn[Y]);
        return Vec<4>{settled(times(around[X], level)), settled(times(around[Y], level)),
                      settled(times(up, halfTurn[Y])), halfTurn[X]};
    }
}

TWN_KERNEL Vec<3> crossProduct(Vec<3> a, Vec<3> b) {
    Vec<3> product;
    TWN_UNROLLED(i, 3) {
        product[i] =
            minus(times(a[(i + 1) % 3], b[(i + 2) % 3]), times(a[(i + 2) % 3], b[(i + 1) % 3]));
    }
    return product;
}

// From the world's axes to a shape's.
template <int N> // 2 3
TWN_KERNEL Vec<N> intoShape(Vec<N> v, Vec<2 * N - 2> orientation) {
    if constexpr (N == 2) {
        v = turnedIn<2>(v, Y, X, orientation[X], orientation[Y]);
    }
    if constexpr (N == 3) {
        Vec<3> axis = Vec<3>{orientation[X], orientation[Y], orientation[Z]};
        Vec<3> once = crossProduct(v, axis);
        Vec<3> twice = crossProduct(once, axis);
        TWN_UNROLLED(i, 3) {
            v[i] = fused(plus(times(once[i], orientation[W]), twice[i]), 2.0f, v[i]);
        }
    }
    TWN_UNROLLED(i, N) {
        v[i] = settled(v[i]);
    }
    return v;
}

// One layer at a point. Draw your shape where length(local) < 1, and no cell's edge will clip it.
template <int N> // 2 3
struct ChaosCell {
    IVec<N> cell;
    Uint id;                    // 32 random bits for this cell of this layer
    Uint occupied;              // 1 if the cell holds a shape, else 0
    Float radius;               // of the shape, in world units
    Vec<N> offset;              // from the shape's centre, in radii, along the world's axes
    Vec<N> local;               // the same along the shape's own axes
    Vec<2 * N - 2> orientation; // turns local into offset: (cos, sin), or a quaternion in 3D
};

// Looks up one layer, from 0 to layers - 1, for drawing shapes of your own.
template <int N> // 2 3
TWN_PUBLIC ChaosCell<N> chaosCell(Vec<N> p, Chaos settings, int layer) {
    Chaos checked = checkedChaos(settings);
    int index = checkedLayer(checked, layer);
    vec<2> turn = layerTurn(checked);
    Layer grid = layerOf(checked, index);
    Hit<N> hit = hitLayer<N>(intoLayer<N>(p, turn, index), checked, grid);
    UVec<2> state = hashState<N>(hit.cell, grid.seed);

    ChaosCell<N> found;
    found.cell = hit.cell;
    found.id = cellId(state);
    found.occupied = hit.ball.occupied ? splat(1u) : splat(0u);
    found.radius = worldRadius(hit.ball.radius, grid);
    found.offset = outOfLayer<N>(hit.way, turn, index);
    Float inRadii = quickReciprocal(hit.ball.radius);
    TWN_UNROLLED(i, N) {
        found.offset[i] = settled(times(found.offset[i], inRadii));
    }
    found.orientation = orientationOf<N>(state, checked.spin);
    found.local = intoShape<N>(found.offset, found.orientation);
    return found;
}
