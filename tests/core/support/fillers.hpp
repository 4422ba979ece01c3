// fillGrid for each noise that it sweeps, behind function pointers, so that each is compiled once.
#pragma once

#include <twinoise/batch.hpp>

#include <optional>
#include <span>
#include <vector>

/// What to fill with. A 2D filler ignores z.
struct Recipe {
    twn::uint seed = 7;
    std::optional<twn::Octaves> octaves{};
    glm::ivec3 period{0};
    twn::CellShape shape{};
};

struct Filler {
    const char* name;
    int dimensions;
    twn::Status (*fill)(std::span<float> out, const twn::Grid3&, const Recipe&,
                        twn::InstructionSet);
};

std::span<const Filler> fillers();

inline constexpr twn::InstructionSet allSets[] = {
    twn::InstructionSet::portable, twn::InstructionSet::sse2, twn::InstructionSet::avx2,
    twn::InstructionSet::avx512, twn::InstructionSet::neon};

std::vector<twn::InstructionSet> supportedSets();
