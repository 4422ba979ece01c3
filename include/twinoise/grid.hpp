// The regular sets of samples that fillGrid takes. Outputs are dense, with x running fastest.
#pragma once

#include "types.hpp"

namespace twn {

/// Sample i lies at gridPointN(origin, step, first + i), in the world cell `cell`.
///
/// To fill part of a grid, keep its origin and step and set `first` and `size`: the part has the
/// bits of the whole. Indices must stay within +-2^24.
template <int N>
struct Grid {
    Vector<N> origin{0.0f};
    Vector<N> step{1.0f};
    Vector<N, int> size{0};
    Vector<N, int> first{0};
    Vector<N, int> cell{0}; ///< for large worlds; only noise takes one that is not 0
};
using Grid2 = Grid<2>;
using Grid3 = Grid<3>;

/// The whole cells from `first` on, for hashes.
template <int N>
struct CellGrid {
    Vector<N, int> first{0};
    Vector<N, int> size{0};
};
using CellGrid1 = CellGrid<1>;
using CellGrid2 = CellGrid<2>;
using CellGrid3 = CellGrid<3>;
using CellGrid4 = CellGrid<4>;

} // namespace twn
