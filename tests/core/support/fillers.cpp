#include "fillers.hpp"

namespace {

// A period of 0 does not repeat, so the tiled sources stand for the untiled ones too.
template <class Noise, int N>
twn::Status fill(std::span<float> out, const twn::Grid3& grid, const Recipe& recipe,
                 twn::InstructionSet set) {
    using Floats = twn::Vector<N>;
    using Ints = twn::Vector<N, int>;
    const twn::Grid<N> own{Floats(grid.origin), Floats(grid.step), Ints(grid.size),
                           Ints(grid.first), Ints(grid.cell)};
    Noise noise{recipe.seed};
    if constexpr (std::is_same_v<Noise, twn::Cellular>) {
        noise = {recipe.seed, recipe.shape.jitter, recipe.shape.metric};
    }
    const Ints period(recipe.period);
    return recipe.octaves
               ? twn::fillGrid(out, own, twn::Tiled{twn::Fractal{noise, *recipe.octaves}, period},
                               set)
               : twn::fillGrid(out, own, twn::Tiled{noise, period}, set);
}

const Filler all[] = {
    {"value", 2, fill<twn::Value, 2>},       {"value", 3, fill<twn::Value, 3>},
    {"perlin", 2, fill<twn::Perlin, 2>},     {"perlin", 3, fill<twn::Perlin, 3>},
    {"simplex", 2, fill<twn::Simplex, 2>},   {"simplex", 3, fill<twn::Simplex, 3>},
    {"cellular", 2, fill<twn::Cellular, 2>}, {"cellular", 3, fill<twn::Cellular, 3>}};

} // namespace

std::span<const Filler> fillers() { return all; }

std::vector<twn::InstructionSet> supportedSets() {
    std::vector<twn::InstructionSet> sets;
    for (const twn::InstructionSet set : allSets) {
        if (twn::supports(set)) {
            sets.push_back(set);
        }
    }
    return sets;
}
