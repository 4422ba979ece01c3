// Looks for the patterns that a cheap lattice hash could put into noise.
#pragma once

#include "hashes.hpp"
#include "score.hpp"

namespace quality {

/// A cube of cells, searched under the seeds from 0 on.
struct Survey {
    int cellBits; ///< log2 of the number of cells
    std::uint32_t seeds;
    int centre; ///< on every axis
};

/// Each is the worst over all seeds, and over every shift or frequency.
struct LatticeScores {
    Score peak; ///< the power of one frequency over the mean
    Score autocorrelation;
    Score mirror;      ///< correlation with the cube reversed along one axis, or along all
    Score acrossSeeds; ///< correlation with the seed before

    bool passes() const {
        return peak.passes && autocorrelation.passes && mirror.passes && acrossSeeds.passes;
    }
};

/// Small and large cubes, around the origin and far from it.
std::vector<Survey> surveys(Effort effort);

LatticeScores scoreLattice(const Hash& hash, const Survey& survey);

} // namespace quality
