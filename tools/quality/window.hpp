// Boxes of whole cells in up to four dimensions.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace quality {

inline constexpr std::size_t maxAxes = 4;

/// One column of coordinates an axis. Axes that are not in use hold 0.
using Cells = std::array<std::vector<int>, maxAxes>;

/// A box whose sides are powers of two. Its cells are numbered with x running fastest.
struct Window {
    std::array<int, maxAxes> bits{}; ///< log2 of each side
    std::array<int, maxAxes> origin{};

    /// 2^totalBits cells, spread as evenly as can be over the axes from `firstAxis` to `axes` - 1.
    static Window even(std::size_t axes, int totalBits, std::size_t firstAxis = 0) {
        Window window;
        for (std::size_t bit = 0; bit < static_cast<std::size_t>(totalBits); ++bit) {
            ++window.bits[firstAxis + bit % (axes - firstAxis)];
        }
        return window;
    }

    std::size_t side(std::size_t axis) const { return std::size_t{1} << bits[axis]; }

    /// The step in a cell's number from one cell to the next along an axis.
    std::size_t stride(std::size_t axis) const {
        std::size_t step = 1;
        for (std::size_t lower = 0; lower < axis; ++lower) {
            step *= side(lower);
        }
        return step;
    }

    std::size_t size() const { return stride(maxAxes); }

    Cells cells(std::size_t first, std::size_t count) const {
        Cells columns;
        int shift = 0;
        for (std::size_t axis = 0; axis < maxAxes; shift += bits[axis++]) {
            const std::size_t mask = side(axis) - 1;
            columns[axis].resize(count);
            for (std::size_t i = 0; i < count; ++i) {
                columns[axis][i] = origin[axis] + static_cast<int>(((first + i) >> shift) & mask);
            }
        }
        return columns;
    }

    Cells cells() const { return cells(0, size()); }
};

} // namespace quality
