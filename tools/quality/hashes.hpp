// The hashes under test, all seen as functions from whole cells to words.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "window.hpp"

namespace quality {

/// A hash of fewer than 32 bits fills each word from the top.
using Words = std::vector<std::uint32_t>;

struct Hash {
    std::string_view name;
    std::size_t axes;
    int inputBits; ///< the low bits of each coordinate that it is meant to take
    int outputBits;
    bool seeded;
    Words (*words)(const Cells& cells, std::uint32_t seed);
};

std::span<const Hash> hashes();

/// Throws std::invalid_argument if no hash has this name.
const Hash& hashNamed(std::string_view name);

/// The random lattice under the noises, read through value1 to value4 at whole coordinates.
const Hash& latticeHash(std::size_t axes);

/// Philox4x32-10, by Salmon, Moraes, Dror and Shaw, standing in for an ideal hash.
Hash control(std::size_t axes);

} // namespace quality
