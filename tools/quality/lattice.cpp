#include "lattice.hpp"

#include <algorithm>

#include "spectrum.hpp"

namespace quality {
namespace {

// The worst correlation between the lower half of the window and the upper half reversed along the
// axes from `first` to `last`. The whole would match its own image on the mirror's plane.
double mirrorCorrelation(const Words& words, const Window& window, std::size_t first,
                         std::size_t last) {
    const std::size_t reversal = window.stride(last + 1) - window.stride(first);
    const std::size_t run = window.stride(last + 1) / 2;
    Window half = window;
    --half.bits[last];
    Words lower(half.size());
    Words image(half.size());
    for (std::size_t i = 0; i < half.size(); ++i) {
        const std::size_t cell = i + (i & ~(run - 1));
        lower[i] = words[cell];
        image[i] = words[cell ^ reversal];
    }
    return Spectrum(lower, half).worstCorrelation({image, half});
}

double worstMirror(const Words& words, const Window& window, std::size_t axes) {
    double worst = mirrorCorrelation(words, window, 0, axes - 1);
    for (std::size_t axis = 0; axes > 1 && axis < axes; ++axis) {
        worst = std::max(worst, mirrorCorrelation(words, window, axis, axis));
    }
    return worst;
}

} // namespace

std::vector<Survey> surveys(Effort effort) {
    constexpr int far = 1'000'000'000;
    if (effort == Effort::quick) {
        return {{10, 64, 0}, {16, 4, 0}, {12, 16, far}};
    }
    return {{10, 1024, 0}, {16, 32, 0}, {16, 32, far}};
}

LatticeScores scoreLattice(const Hash& hash, const Survey& survey) {
    Window window = Window::even(hash.axes, survey.cellBits);
    for (std::size_t axis = 0; axis < hash.axes; ++axis) {
        window.origin[axis] = survey.centre - static_cast<int>(window.side(axis) / 2);
    }
    const Cells cells = window.cells();

    double peak = 0;
    double autocorrelation = 0;
    double mirror = 0;
    double acrossSeeds = 0;
    Spectrum previous(hash.words(cells, 0xffffffffu), window);
    for (std::uint32_t seed = 0; seed < survey.seeds; ++seed) {
        const Words words = hash.words(cells, seed);
        Spectrum spectrum(words, window);
        peak = std::max(peak, spectrum.peak());
        autocorrelation = std::max(autocorrelation, spectrum.worstAutocorrelation());
        mirror = std::max(mirror, worstMirror(words, window, hash.axes));
        acrossSeeds = std::max(acrossSeeds, spectrum.worstCorrelation(previous));
        previous = std::move(spectrum);
    }

    const double deviation = 1 / std::sqrt(static_cast<double>(window.size()));
    const double trials = static_cast<double>(window.size()) * survey.seeds;
    const double halvedDeviation = std::numbers::sqrt2 * deviation;
    // A shift by half of the cube along some of its axes meets only half as many pairs of cells.
    Score shifted = worstOf(autocorrelation, deviation, trials / 2);
    shifted.passes |= worstOf(autocorrelation, halvedDeviation, survey.seeds << hash.axes).passes;
    return {{peak, std::log(trials / 2), peak < exponentialLimit(trials / 2)},
            shifted,
            worstOf(mirror, halvedDeviation, trials * static_cast<double>(hash.axes) / 2),
            worstOf(acrossSeeds, deviation, trials)};
}

} // namespace quality
