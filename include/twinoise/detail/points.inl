// The general batch driver: any source, one vector of samples after another. A reader gives the
// inputs. Its padTail() readies a last, partial vector, so that nothing is read out of bounds.

template <class T>
using LanesOf = decltype(splat(T{}));

template <class Input>
struct Reader;

template <class T, int N>
struct Reader<Columns<T, N>> {
    Columns<T, N> input;
    using Padding = Array<Array<T, lanes>, N>;

    TWN_INLINE Array<LanesOf<T>, N> read(std::size_t at) {
        Array<LanesOf<T>, N> values;
        TWN_UNROLLED(i, N) {
            values[i] = load<LanesOf<T>>(input.axes[i] + at);
        }
        return values;
    }

    TWN_INLINE void padTail(Padding& padding, std::size_t at, std::size_t count) {
        TWN_UNROLLED(i, N) {
            std::memcpy(&padding[i], input.axes[i] + at, count * sizeof(T));
            input.axes[i] = padding[i].items;
        }
    }
};

template <glm::length_t N, class T, glm::qualifier Q, int K>
TWN_INLINE Array<LanesOf<T>, N> recordOf(const glm::vec<N, T, Q>* /*type*/, UVec<K> words) {
    Array<LanesOf<T>, N> values;
    TWN_UNROLLED(i, N) {
        values[i] = __builtin_bit_cast(LanesOf<T>, words[i]);
    }
    return values;
}

template <int N>
TWN_INLINE Position<N> recordOf(const twn::Position<N>* /*type*/, UVec<2 * N> words) {
    IVec<N> cell;
    Vec<N> offset;
    TWN_UNROLLED(i, N) {
        cell[i] = Int(words[i]);
        offset[i] = uintBitsToFloat(words[N + i]);
    }
    return position<N>(cell, offset);
}

template <class Record>
struct Reader<Records<Record>> {
    Records<Record> input;
    static constexpr int words = sizeof(Record) / 4;
    using Padding = Array<Record, lanes>;

    TWN_INLINE auto read(std::size_t at) {
        return recordOf(input.items, loadRecords<words>(input.items + at));
    }

    TWN_INLINE void padTail(Padding& padding, std::size_t at, std::size_t count) {
        std::memcpy(static_cast<void*>(padding.items), input.items + at, count * sizeof(Record));
        input.items = padding.items;
    }
};

// Counts through a grid's indices, a vector at a time, across the ends of its rows.
template <int N>
struct Odometer {
    ivec<N> size;
    ivec<N> stride; // `lanes` samples, in the digits of the size
    UVec<N> index;

    TWN_INLINE static Odometer over(ivec<N> size) {
        Odometer odometer{size, {}, {}};
        int remaining = lanes;
        Int rest = laneIndices();
        TWN_UNROLLED(i, N) {
            odometer.stride[i] = remaining % size[i];
            remaining /= size[i];
            // A lane's number is so small that this is its quotient.
            const Int quotient = (rest * (256 / size[i] + 1)) >> 8;
            odometer.index[i] = Uint(rest - quotient * size[i]);
            rest = quotient;
        }
        return odometer;
    }

    TWN_INLINE IVec<N> next(ivec<N> first) {
        IVec<N> current;
        Uint carry = splat(0u);
        TWN_UNROLLED(i, N) {
            current[i] = Int(index[i] + uint(first[i]));
            index[i] += carry + uint(stride[i]);
            if (i < N - 1) {
                const Int past = Int(index[i] - uint(size[i]));
                index[i] = past < 0 ? index[i] : Uint(past);
                carry = Uint((past >> 31) + 1);
            }
        }
        return current;
    }
};

template <int N>
struct Reader<CellGrid<N>> {
    ivec<N> first;
    Odometer<N> odometer;
    using Padding = char;

    TWN_INLINE IVec<N> read(std::size_t /*at*/) { return odometer.next(first); }
    TWN_INLINE void padTail(Padding& /*padding*/, std::size_t /*at*/, std::size_t /*count*/) {}
};

template <int N>
struct Reader<Grid<N>> : Reader<CellGrid<N>> {
    vec<N> origin;
    vec<N> step;

    TWN_INLINE Vec<N> read(std::size_t at) {
        const IVec<N> index = Reader<CellGrid<N>>::read(at);
        Vec<N> p;
        TWN_UNROLLED(i, N) {
            p[i] = gridCoordinate(origin[i], step[i], index[i]);
        }
        return p;
    }
};

template <class Input>
TWN_INLINE Reader<Input> readerOf(const Input& input) {
    return {input};
}

template <int N>
TWN_INLINE Reader<CellGrid<N>> readerOf(const CellGrid<N>& grid) {
    return {shared<ivec<N>>(grid.first), Odometer<N>::over(shared<ivec<N>>(grid.size))};
}

template <int N>
TWN_INLINE Reader<Grid<N>> readerOf(const Grid<N>& grid) {
    Reader<Grid<N>> reader{readerOf(CellGrid<N>{grid.first, grid.size}), {}, {}};
    TWN_UNROLLED(i, N) {
        reader.origin[i] = scalar::tamed(toKernel(grid.origin)[i]);
        reader.step[i] = scalar::tamed(toKernel(grid.step)[i]);
    }
    return reader;
}

// Stores the results of `count` samples, a whole number of vectors.
template <class Result, class Source, class Input>
TWN_INLINE void fillVectors(unsigned char* to, std::size_t count, Reader<Input>& reader,
                            const Source& source) {
    if constexpr (BaseNoise<Source> && !std::is_same_v<Source, Cellular> &&
                  std::is_same_v<decltype(reader.read(0)), Vec<2>>) {
        // These kernels are one long chain. Locating a vector early gives the CPU other work.
        Place<2> next{};
        for (std::size_t at = 0; at <= count; at += lanes) {
            const Place<2> place = next;
            if (at < count) {
                next = placeOf<2>(position<2>(reader.read(at)));
            }
            if (at > 0) {
                store(to + (at - lanes) * sizeof(Result), evaluate(source, place));
            }
        }
    } else {
        for (std::size_t at = 0; at < count; at += lanes) {
            storeRecords(to + at * sizeof(Result), evaluate(source, reader.read(at)));
        }
    }
}

// The arguments are copies, so that the compiler knows that no store changes them.
template <class Source, class Input, class Result>
TWN_OUTLINE void fillAll(Result* out, std::size_t count, const Input input, const Source given) {
    const auto source = prepared(given);
    auto reader = readerOf(input);
    typename decltype(reader)::Padding padding;
    alignas(4) unsigned char tailOut[lanes * sizeof(Result)];
    const std::size_t tail = count % lanes;
    std::size_t whole = count - tail;
    auto* to = reinterpret_cast<unsigned char*>(out);

    // The tail takes a second pass through the same loop, which keeps the kernel to one copy.
    for (;;) {
        fillVectors<Result>(to, whole, reader, source);
        if (tail == 0 || to == tailOut) {
            break;
        }
        std::memset(static_cast<void*>(&padding), 0, sizeof padding);
        reader.padTail(padding, whole, tail);
        to = tailOut;
        whole = lanes;
    }
    if (tail != 0) {
        std::memcpy(static_cast<void*>(out + (count - tail)), tailOut, tail * sizeof(Result));
    }
}
