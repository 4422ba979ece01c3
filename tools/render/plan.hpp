// Turns a request into a case of the catalogue, its arguments and the way to show its results.
#pragma once

#include "../catalogue/catalogue.hpp"
#include "request.hpp"

namespace render {

struct Plan {
    const catalogue::Case* call = nullptr;
    catalogue::Settings settings;
    bool largeWorld = false; ///< whether the call takes a cell and an offset

    std::size_t width = 512;
    std::size_t height = 512;
    double scale = 1.0;             ///< pixels a cell
    std::array<double, 4> origin{}; ///< the position of the top left pixel

    std::size_t firstWord = 0; ///< of the call's result
    std::size_t channels = 1;  ///< 1 to 3 words from there
    double black = 0.0;
    double white = 1.0;

    /// A value as a whole level from 0 at black to `top` at white.
    [[nodiscard]] unsigned level(float value, unsigned top) const;
};

/// Throws std::invalid_argument for a bad value, or an option that the function cannot honour.
Plan planFor(const Request& request);

} // namespace render
