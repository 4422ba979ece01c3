// What the gallery needs to know about the library.
#pragma once

#include "../catalogue/golden.hpp"

namespace publish {

using Goldens = std::map<std::string, catalogue::Golden>;

/// A script that defines `twinoiseData`. `goldens` must have every case.
std::string galleryData(const Goldens& goldens);

} // namespace publish
