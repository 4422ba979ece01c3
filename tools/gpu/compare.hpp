// Compares a back end's results with those of C++, as bits.
#pragma once

#include "../catalogue/catalogue.hpp"

namespace gpu {

struct Tally {
    std::uint64_t samples = 0;
    std::uint64_t mismatches = 0;
    std::string firstMismatch; ///< function, input, both bit patterns and back end

    void add(const catalogue::Case& of, const catalogue::Inputs& inputs,
             std::span<const twn::uint> expected, std::span<const twn::uint> actual,
             const std::string& backEnd);
    void add(const Tally& more);
};

} // namespace gpu
