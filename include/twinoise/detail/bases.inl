// The noises that a fractal can be made of. In shaders the generator writes out each by name.

template <int N, class Basis>
TWN_KERNEL Float basis(Position<N> p, uint seed, Basis shape) {
    if constexpr (std::is_same_v<Basis, ValueBasis>) {
        return value<N>(p, seed);
    } else if constexpr (std::is_same_v<Basis, PerlinBasis>) {
        return perlin<N>(p, seed);
    } else if constexpr (std::is_same_v<Basis, SimplexBasis>) {
        return simplex<N>(p, seed);
    } else {
        return cellularDistance<N>(p, seed, shape); // found when instantiated
    }
}

template <int N, class Basis>
TWN_KERNEL Slope<N> basisGrad(Position<N> p, uint seed, Basis /*shape*/) {
    if constexpr (std::is_same_v<Basis, ValueBasis>) {
        return valueGrad<N>(p, seed);
    } else if constexpr (std::is_same_v<Basis, PerlinBasis>) {
        return perlinGrad<N>(p, seed);
    } else {
        static_assert(std::is_same_v<Basis, SimplexBasis>, "cellular noise has no gradient");
        return simplexGrad<N>(p, seed);
    }
}
