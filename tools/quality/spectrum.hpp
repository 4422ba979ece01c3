// Fourier analysis of values on a window.
#pragma once

#include <complex>

#include "hashes.hpp"

namespace quality {

/// One value for each cell of a window.
using Field = std::vector<float>;

/// The transform of a hash's values, scaled so that the mean power of a bin is 1.
class Spectrum {
public:
    Spectrum(const Words& words, const Window& window);

    /// The power of the strongest bin.
    double peak() const;

    /// The largest correlation, in size, between the two sets of values at any cyclic shift.
    double worstCorrelation(const Spectrum& other) const;

    /// The same with itself, at any shift but 0.
    double worstAutocorrelation() const;

private:
    double worstFromShift(const Spectrum& other, std::size_t firstShift) const;

    Window window_;
    std::vector<std::complex<float>> bins_;
};

/// The share of a square picture's power in each bin, with frequency 0 in the middle. The mean is
/// taken out, and a Hann window keeps the edges from showing as power along the axes.
Field powerShares(const Field& picture, const Window& square);

/// The share of the power that the strongest 0.1% of the bins hold.
double concentration(Field shares);

} // namespace quality
