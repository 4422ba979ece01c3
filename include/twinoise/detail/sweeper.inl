// The grid driver for noise. It cuts the grid into tiles that fit the caches and, for each octave,
// runs down a tile's rows with a window of layers that moves on when a row enters a new cell.

// One axis of a grid, as one octave sees it.
struct GridAxis {
    float origin;
    float step;
    int first;
    int cell;
    int period;
    const Octave* octave; // none for a plain noise
};

TWN_OUTLINE Coordinate coordinateAt(const GridAxis& axis, Int index) {
    const Position<1> p{{splat(axis.cell)},
                        {gridCoordinate(axis.origin, axis.step, index + axis.first)},
                        {axis.period}};
    return (axis.octave != nullptr ? octavePlace<1>(normalized<1>(p), *axis.octave) : placeOf<1>(p))
        .axes[X];
}

// The coordinates of a run of rows or slices.
template <int Count>
struct Coordinates {
    Array<int, Count> cells;
    Array<float, Count> raised;
    int period;

    TWN_INLINE void find(const GridAxis& axis, int count) {
        for (int i = 0; i < count; i += lanes) {
            const Coordinate c = coordinateAt(axis, laneIndices() + i);
            store(&cells[i], c.cell);
            store(&raised[i], c.raised);
            period = c.period;
        }
    }

    [[nodiscard]] TWN_INLINE Coordinate at(int i) const {
        return {splat(cells[i]), splat(raised[i]), period};
    }
};

// Puts a plain noise into a row.
struct Overwrite {
    TWN_INLINE static Float fetch(const float* /*at*/) { return splat(0.0f); }
    TWN_INLINE static Float merge(Float /*old*/, Float level) { return level; }
};

// Adds an octave to a row.
struct Accumulate {
    float amplitude;
    float scale;
    Fold fold;
    bool first;
    bool last;

    TWN_INLINE Float fetch(const float* at) const { return first ? splat(0.0f) : load<Float>(at); }

    [[nodiscard]] TWN_INLINE Float merge(Float old, Float level) const {
        const Float sum = addOctave(old, level, amplitude, fold);
        return last ? finishFractal(sum, scale, fold) : sum;
    }
};

inline constexpr int tileRows = 256;
inline constexpr int tileSlices = 16;

struct Tile {
    float* out;
    std::ptrdiff_t rowStride;
    std::ptrdiff_t sliceStride;
    ivec<3> size;
    Array<GridAxis, 3> axes;
};

template <class Stages>
struct TileSweeper {
    using Axis = typename Stages::Axis;
    using Layer = typename Stages::Layer;
    static constexpr int depth = 2 - Stages::lowest;
    // The window and the columns stay in the first-level cache, and on the stack of a fibre.
    static constexpr int capacity =
        static_cast<int>(24576 / (depth * sizeof(Layer) + sizeof(Axis)));
    static constexpr int widest = capacity * lanes >= 32 ? capacity * lanes / 16 * 16 : 32;

    Array<Axis, widest / lanes> columns;
    Array<Array<Layer, widest / lanes>, depth> storage;

    TWN_OUTLINE void fillLayer(Layer* to, int vectors, const Stages stages, int cell, int period,
                               const Axis& slice) const {
        const Coordinate plane{splat(scalar::wrap(cell, period)), splat(2.0f), period};
        const Axis z = slice;
        for (int v = 0; v < vectors; ++v) {
            to[v] = stages.layer(columns[v], plane, z);
        }
    }

    // A row's last vector overlaps the one before it, so each is fetched before that one is stored.
    template <bool Direct, class Sink>
    TWN_INLINE void fillRow(float* row, int width, const Stages& stages, const Sink& sink,
                            Array<Layer*, depth> layers, const Axis& y, const Axis& z,
                            bool below) const {
        const std::ptrdiff_t last = width - lanes;
        const Axis* x = columns.items;
        Float old = sink.fetch(row);
        for (std::ptrdiff_t at = 0; at < width; at += lanes, ++x) {
            const Float ahead = sink.fetch(row + minimum(at + lanes, last));
            if constexpr (Direct) {
                store(row + minimum(at, last), sink.merge(old, stages.direct(*x, y, z)));
            } else {
                store(row + minimum(at, last),
                      sink.merge(old, stages.between(layers.items, *x, y, z, below)));
            }
            old = ahead;
            TWN_UNROLLED(k, depth) {
                ++layers[k];
            }
        }
    }

    template <class Sink>
    TWN_OUTLINE void sweep(const Tile& tile, const Stages stages, const Sink sink,
                           [[maybe_unused]] float rowStep) {
        const int width = tile.size[X];
        const int height = tile.size[Y]; // copies, which no store can change
        const std::ptrdiff_t rowStride = tile.rowStride;
        const int vectors = (width + lanes - 1) / lanes;
        for (int v = 0; v < vectors; ++v) {
            columns[v] = stages.along(
                coordinateAt(tile.axes[X], laneIndices() + minimum(v * lanes, width - lanes)), X);
        }
        Coordinates<tileRows> rows;
        Coordinates<tileSlices> slices;
        rows.find(tile.axes[Y], tile.size[Y]);
        slices.find(tile.axes[Z], tile.size[Z]);
        Array<Layer*, depth> window;
        TWN_UNROLLED(k, depth) {
            window[k] = storage[k].items;
        }

        for (int slice = 0; slice < tile.size[Z]; ++slice) {
            const Axis z = stages.along(slices.at(slice), Z);
            float* const top = tile.out + slice * tile.sliceStride;
            for (int row = 0; row < height; ++row) {
                float* out = top + row * rowStride;
                const Axis y = stages.along(rows.at(row), Y);
                if constexpr (requires { Stages::coarse; }) {
                    if (rowStep > Stages::coarse && columns[0].period <= 0 && y.period <= 0 &&
                        z.period <= 0) {
                        fillRow<true>(out, width, stages, sink, window, y, z, false);
                        continue;
                    }
                }
                const auto cell = static_cast<uint>(rows.cells[row]);
                const uint moved =
                    row == 0 ? uint{depth} : cell - static_cast<uint>(rows.cells[row - 1]);
                for (uint fresh = minimum(moved, uint{depth}); fresh > 0; --fresh) {
                    Layer* spent = window[0];
                    TWN_UNROLLED(k, depth - 1) {
                        window[k] = window[k + 1];
                    }
                    window[depth - 1] = spent;
                    fillLayer(spent, vectors, stages, static_cast<int>(cell + 2 - fresh),
                              rows.period, z);
                }
                fillRow<false>(out, width, stages, sink, window, y, z, rows.raised[row] < 2.5f);
            }
        }
    }
};

template <int N, class Basis, bool Layered>
TWN_INLINE void sweepOctaves(Tile tile, const SweepPlan<Basis, Layered>& plan) {
    TileSweeper<Sweep<Basis, N>> sweeper;
    const float rowStep = scalar::abs(tile.axes[Y].step);
    const uint key = basisKey<Basis>(plan.seed);
    if constexpr (Layered) {
        Octave octave = firstOctave(key);
        TWN_UNROLLED(i, N) {
            tile.axes[i].octave = &octave;
        }
        const int count = octaveCount(plan.octaves);
        for (int k = 0; k < count; ++k) {
            const Octave next = nextOctave(octave, plan.octaves);
            const Fold fold = plan.octaves.fold;
            const Accumulate sink{octave.amplitude, fractalScale(next.total, fold), fold, k == 0,
                                  k == count - 1};
            sweeper.sweep(tile, sweepOf<N>(plan.basis, octave.key), sink,
                          rowStep * octave.frequency.factor);
            octave = next;
        }
    } else {
        sweeper.sweep(tile, sweepOf<N>(plan.basis, key), Overwrite{}, rowStep);
    }
}

// For a grid that is at least one vector wide.
template <int N, class Basis, bool Layered>
TWN_OUTLINE void sweepGrid(float* out, const Grid<N>& grid, const SweepPlan<Basis, Layered>& plan) {
    constexpr int widest = TileSweeper<Sweep<Basis, N>>::widest;
    ivec<3> size{1, 1, 1};
    Array<GridAxis, 3> axes{};
    TWN_UNROLLED(i, N) {
        size[i] = toKernel(grid.size)[i];
        axes[i] = {scalar::tamed(toKernel(grid.origin)[i]),
                   scalar::tamed(toKernel(grid.step)[i]),
                   toKernel(grid.first)[i],
                   toKernel(grid.cell)[i],
                   plan.periods[i],
                   nullptr};
    }
    Tile tile{out, size[X], std::ptrdiff_t{size[X]} * size[Y], {}, axes};
    // Octaves pass over a tile again and again, so it should stay in the second-level cache.
    const int area = minimum(size[X], widest) * minimum(size[Y], tileRows);
    const int slices = Layered ? minimum(maximum(65536 / area, 1), tileSlices) : tileSlices;

    for (int z = 0; z < size[Z]; z += slices) {
        for (int y = 0; y < size[Y]; y += tileRows) {
            for (int x = 0; x < size[X]; x += tile.size[X]) {
                const int left = size[X] - x; // the last tile must still be a vector wide
                tile.size = {left <= widest ? left : minimum(widest, left - lanes),
                             minimum(size[Y] - y, tileRows), minimum(size[Z] - z, slices)};
                tile.out = out + z * tile.sliceStride + y * tile.rowStride + x;
                const ivec<3> corner{x, y, z};
                TWN_UNROLLED(i, 3) {
                    tile.axes[i].first = axes[i].first + corner[i];
                }
                sweepOctaves<N>(tile, plan);
            }
        }
    }
}
