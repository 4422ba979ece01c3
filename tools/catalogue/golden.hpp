// The golden file, which freezes every function's output.
#pragma once

#include <map>

#include "catalogue.hpp"

namespace catalogue {

/// A sweep that is quick on an emulator or a phone, and a large one.
inline constexpr std::size_t quickCount = 1 << 11;
inline constexpr std::size_t sweepCount = 1 << 20;

/// The samples whose results are written out: an ordinary one and a lattice point.
inline constexpr std::array<std::size_t, 2> knownSamples{10 * runLength + 5, runLength + 1};

struct Golden {
    uint quickChecksum = 0;
    uint sweepChecksum = 0;
    Words knownAnswers;
};

uint checksum(std::span<const uint> words);

/// By case name. Throws std::runtime_error if the file cannot be read.
std::map<std::string, Golden> readGolden(const std::string& path);

/// A case's line of the file, from its results on the large sweep.
std::string goldenLine(const Case& of, const Words& sweep);

} // namespace catalogue
