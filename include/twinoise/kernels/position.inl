// Positions for large worlds and for tiling. Every noise takes one in place of a vector.

// The point cell + offset. Along an axis with a positive period, the noise repeats.
template <int N> // 1 2 3 4
struct Position {
    IVec<N> cell;
    Vec<N> offset;
    ivec<N> period;
};

// A position as a whole cell and a small offset, which keeps full detail anywhere.
template <int N> // 1 2 3 4
TWN_PUBLIC Position<N> position(IVec<N> cell, Vec<N> offset) {
    return Position<N>{cell, offset, filled<ivec<N>>(0)};
}

template <int N> // 1 2 3 4
TWN_PUBLIC Position<N> position(Vec<N> p) {
    return position<N>(filled<IVec<N>>(splat(0)), p);
}

// Makes the noise at p repeat after a whole number of cells. A period of 0 or less does not repeat.
template <int N> // 1 2 3 4
TWN_PUBLIC Position<N> tile(Position<N> p, ivec<N> period) {
    return Position<N>{p.cell, p.offset, period};
}

TWN_KERNEL Float limitedOffset(Float offset) { return clampSize(offset, 2000000.0f); }

// The whole number at or below an offset, and the way from the centre of that cell.
struct Floor {
    Int whole;
    Float fromCentre;
};

// Adding 1.5 * 2^22 rounds to halves, and the sum's bits count them. Ties go to whole numbers,
// which makes this a floor, and one that denormals cannot tip.
TWN_KERNEL Floor floorOf(Float offset) {
    Float x = limitedOffset(offset);
    Uint halves = floatBitsToUint(plus(minus(x, 0.25f), 6291456.0f));
    Float centre = minus(uintBitsToFloat(halves & ~1u), 6291455.5f);
    return Floor{Int(halves >> 1) - 0x25600000, minus(x, centre)};
}

// The same point with its offset in [0, 1] and its cell inside the period.
template <int N> // 1 2 3 4
TWN_KERNEL Position<N> normalized(Position<N> p) {
    TWN_UNROLLED(i, N) {
        Floor below = floorOf(p.offset[i]);
        p.cell[i] = wrap(Int(Uint(p.cell[i]) + Uint(below.whole)), p.period[i]);
        p.offset[i] = plus(below.fromCentre, 0.5f);
    }
    return p;
}

// One axis of a position, for a noise. Floats from 2 to 3 are 2^-22 apart, so ways are multiples of
// that, and sums of a few of them are exact.
struct Coordinate {
    Int cell;
    Float raised; // 2 + the way from the cell's low side
    int period;
};

// Adding 1.5 * 2^23 rounds to a whole number, which the sum's bits count. A point between two cells
// goes to either, so every noise must give it the same bits from both.
TWN_KERNEL Coordinate locate(Int cell, Float offset, int period) {
    Float rounded = plus(minus(offset, 0.5f), 12582912.0f);
    Int sum = Int(Uint(cell) + floatBitsToUint(rounded) - 0x4b400000u);
    return Coordinate{wrap(sum, period), minus(offset, minus(rounded, 12582914.0f)), period};
}

// The way from a place in the cell: 0 is its low side, and 1 its high side.
TWN_KERNEL Float wayFrom(Coordinate c, float place) { return minus(c.raised, plus(place, 2.0f)); }

// A position, located on every axis.
template <int N> // 1 2 3 4
struct Place {
    Coordinate axes[N];
};

template <int N> // 1 2 3 4
TWN_KERNEL Place<N> placeOf(Position<N> p) {
    Place<N> place;
    TWN_UNROLLED(i, N) {
        place.axes[i] = locate(p.cell[i], limitedOffset(p.offset[i]), p.period[i]);
    }
    return place;
}

// A factor from 0 to 2^20, also in 32.32 fixed point.
struct Frequency {
    float factor;
    int whole;
    uint fraction;
};

TWN_KERNEL Frequency frequencyOf(float wanted) {
    float factor = limited(wanted, 0.0f, 1048576.0f);
    int whole = scalar::floorToInt(factor);
    return Frequency{factor, whole,
                     uint(scalar::floorToInt(minus(factor, scalar::toFloat(whole)) * 2147483648.0f))
                         << 1};
}

// The frequency that an axis takes: one that repeats needs a whole number of cells.
TWN_KERNEL Frequency axisFrequency(Frequency frequency, int period) {
    if (period <= 0) {
        return frequency;
    }
    int whole =
        maximum(minimum(frequency.whole + int(frequency.fraction >> 31), 0x40000000 / period), 1);
    return Frequency{scalar::toFloat(whole), whole, 0u};
}

// A normalized position times a frequency. The cell is multiplied in integers.
template <int N> // 1 2 3 4
TWN_KERNEL Position<N> multiplied(Position<N> p, Frequency frequency) {
    TWN_UNROLLED(i, N) {
        Frequency by = axisFrequency(frequency, p.period[i]);
        Uint cell = Uint(p.cell[i]);
        Uint product = cell * uint(by.whole);
        p.offset[i] = times(p.offset[i], by.factor);
        if (by.fraction != 0u) {
            product += mulHigh(cell, by.fraction) - (Uint(p.cell[i] >> 31) & by.fraction);
            p.offset[i] =
                fused(toFloat(Int((cell * by.fraction) >> 8)), 5.96046448e-8f, p.offset[i]);
        }
        p.cell[i] = Int(product);
        p.period[i] = maximum(p.period[i], 0) * by.whole;
    }
    return p;
}

// p times a frequency from 0 to 2^20, with no loss of detail far from the origin. Along an axis
// that repeats, the frequency is rounded to a whole number, so tile after you zoom.
template <int N> // 1 2 3 4
TWN_PUBLIC Position<N> zoom(Position<N> p, float frequency) {
    return multiplied<N>(normalized<N>(p), frequencyOf(frequency));
}

TWN_KERNEL Float gridCoordinate(float origin, float spacing, Int index) {
    return plus(times(toFloat(index), spacing), origin);
}

// Where fillGrid takes the sample with this index: origin + spacing * index, each step rounded
// once. Indices are limited to +-2^24.
template <int N> // 2 3
TWN_PUBLIC Vec<N> gridPoint(vec<N> origin, vec<N> spacing, IVec<N> index) {
    Vec<N> p;
    TWN_UNROLLED(i, N) {
        p[i] = gridCoordinate(scalar::tamed(origin[i]), scalar::tamed(spacing[i]),
                              minimum(maximum(index[i], splat(-0x1000000)), splat(0x1000000)));
    }
    return p;
}
