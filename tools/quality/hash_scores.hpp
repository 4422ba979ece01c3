// The statistical tests of a hash. docs/quality.md describes each.
#pragma once

#include <optional>

#include "hashes.hpp"
#include "score.hpp"

namespace quality {

struct HashScores {
    Score avalanche;                  ///< worst |2p - 1| of any output bit for any input bit
    Score collisions;                 ///< cells whose value an earlier cell had
    Score chiSquare;                  ///< over its degrees of freedom
    Score autocorrelation;            ///< worst at any shift
    Score copiedRows;                 ///< rows and columns with the values of an earlier one
    std::optional<Score> acrossSeeds; ///< worst correlation at any shift, if there is a seed

    /// The names of the tests that failed.
    std::vector<std::string_view> faults() const;
};

HashScores scoreHash(const Hash& hash, Effort effort);

} // namespace quality
