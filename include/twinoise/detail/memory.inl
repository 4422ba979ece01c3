// Moves lanes to and from memory of any alignment. Records of several words are transposed.

template <class Lanes>
TWN_INLINE Lanes load(const void* from) {
    Lanes loaded;
    std::memcpy(&loaded, from, sizeof loaded);
    return loaded;
}

template <class Lanes>
TWN_INLINE void store(void* to, Lanes stored) {
    std::memcpy(to, &stored, sizeof stored);
}

TWN_INLINE Int laneIndices() {
    static constexpr int indices[16] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load<Int>(indices);
}

// Which of K * lanes words goes to a place, when records become columns or columns records.
template <int K, bool ToColumns>
TWN_INLINE constexpr int wordFor(int place) {
    return ToColumns ? place % lanes * K + place / lanes : place % K * lanes + place / K;
}

#if defined(TWN_LANES) && defined(TWN_HAS_SHUFFLES)
// Vector `Out` of the transposed words, as far as it comes from vectors 0 to `In`.
template <int K, bool ToColumns, int Out, int In, int... Lane>
TWN_INLINE Uint gathered(const UVec<K>& words, std::integer_sequence<int, Lane...> order) {
    if constexpr (In == 1) {
        return __builtin_shufflevector(words[0], words[1],
                                       (wordFor<K, ToColumns>(Out * lanes + Lane) < 2 * lanes
                                            ? wordFor<K, ToColumns>(Out * lanes + Lane)
                                            : Lane)...);
    } else {
        return __builtin_shufflevector(
            gathered<K, ToColumns, Out, In - 1>(words, order), words[In],
            (wordFor<K, ToColumns>(Out * lanes + Lane) / lanes == In
                 ? lanes + wordFor<K, ToColumns>(Out * lanes + Lane) % lanes
                 : Lane)...);
    }
}

template <bool ToColumns, int K, int... Out>
requires(K >= 2 && K <= 8)
    TWN_INLINE UVec<K> transposed(const UVec<K>& words,
                                  std::integer_sequence<int, Out...> /*outputs*/) {
    return {gathered<K, ToColumns, Out, K - 1>(words, std::make_integer_sequence<int, lanes>{})...};
}
#endif

template <bool ToColumns, int K, class Outputs>
TWN_INLINE UVec<K> transposed(const UVec<K>& words, Outputs /*outputs*/) {
    if constexpr (K == 1) {
        return words;
    } else {
        const auto from = load<Array<uint, K * lanes>>(&words);
        Array<uint, K * lanes> to;
        for (int lane = 0; lane < lanes; ++lane) {
            TWN_UNROLLED(k, K) {
                to[ToColumns ? k * lanes + lane : lane * K + k] =
                    from[ToColumns ? lane * K + k : k * lanes + lane];
            }
        }
        return load<UVec<K>>(&to);
    }
}

// The words of `lanes` records, one vector for each of a record's K words.
template <int K>
TWN_INLINE UVec<K> loadRecords(const void* from) {
    UVec<K> words;
    TWN_UNROLLED(k, K) {
        words[k] = load<Uint>(static_cast<const uint*>(from) + std::ptrdiff_t{k} * lanes);
    }
    return transposed<true>(words, std::make_integer_sequence<int, K>{});
}

// Stores a struct of lanes as `lanes` structs with the same members.
template <class Result>
TWN_INLINE void storeRecords(void* to, Result result) {
    constexpr int count = sizeof(Result) / (std::size_t{4} * lanes);
    const UVec<count> words =
        transposed<false>(load<UVec<count>>(&result), std::make_integer_sequence<int, count>{});
    TWN_UNROLLED(k, count) {
        store(static_cast<uint*>(to) + std::ptrdiff_t{k} * lanes, words[k]);
    }
}
