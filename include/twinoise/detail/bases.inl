// The noises that a fractal can be made of. In shaders the generator writes out each by name.

template <class Basis>
TWN_KERNEL uint basisKey(uint seed) {
    if constexpr (std::is_same_v<Basis, ValueBasis>) {
        return valueKey(seed);
    } else if constexpr (std::is_same_v<Basis, PerlinBasis>) {
        return perlinKey(seed);
    } else if constexpr (std::is_same_v<Basis, SimplexBasis>) {
        return simplexKey(seed);
    } else {
        return cellularKey(seed);
    }
}

template <int N, class Basis>
TWN_KERNEL Float basisAt(Place<N> place, uint key, Basis shape) {
    if constexpr (std::is_same_v<Basis, ValueBasis>) {
        return valueAt<N>(place, key);
    } else if constexpr (std::is_same_v<Basis, PerlinBasis>) {
        return perlinAt<N>(place, key);
    } else if constexpr (std::is_same_v<Basis, SimplexBasis>) {
        return simplexAt<N>(place, key);
    } else {
        return cellularAt<N>(place, key, shape); // found when instantiated
    }
}

template <int N, class Basis>
TWN_KERNEL Slope<N> basisSlope(Place<N> place, uint key, Basis /*shape*/) {
    if constexpr (std::is_same_v<Basis, ValueBasis>) {
        return valueSlope<N>(place, key);
    } else if constexpr (std::is_same_v<Basis, PerlinBasis>) {
        return perlinSlope<N>(place, key);
    } else {
        static_assert(std::is_same_v<Basis, SimplexBasis>, "cellular noise has no gradient");
        return simplexSlope<N>(place, key);
    }
}
