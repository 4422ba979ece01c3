#include "spectrum.hpp"

#include <fftw3.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numbers>
#include <numeric>

namespace quality {
namespace {

using Bins = std::vector<std::complex<float>>;

void transform(Bins& bins, const Window& window, int direction) {
    std::array<int, maxAxes> slowestFirst{};
    std::ranges::transform(window.bits, slowestFirst.rbegin(), [](int bits) { return 1 << bits; });
    auto* data = reinterpret_cast<fftwf_complex*>(bins.data());
    fftwf_plan plan =
        fftwf_plan_dft(maxAxes, slowestFirst.data(), data, data, direction, FFTW_ESTIMATE);
    fftwf_execute(plan);
    fftwf_destroy_plan(plan);
}

double powerOf(std::complex<float> bin) {
    return bin.real() * bin.real() + bin.imag() * bin.imag();
}

double totalPower(const Bins& bins) {
    return std::transform_reduce(bins.begin(), bins.end(), 0.0, std::plus(), powerOf);
}

template <class T>
Bins withoutMean(const std::vector<T>& values) {
    const double mean =
        std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    Bins centred(values.size());
    std::ranges::transform(values, centred.begin(),
                           [mean](T value) { return static_cast<float>(value - mean); });
    return centred;
}

} // namespace

Spectrum::Spectrum(const Words& words, const Window& window)
    : window_(window), bins_(withoutMean(words)) {
    const auto scale = static_cast<float>(1 / std::sqrt(totalPower(bins_)));
    for (auto& bin : bins_) {
        bin *= scale;
    }
    transform(bins_, window_, FFTW_FORWARD);
}

double Spectrum::peak() const { return powerOf(std::ranges::max(bins_, {}, powerOf)); }

double Spectrum::worstCorrelation(const Spectrum& other) const { return worstFromShift(other, 0); }

double Spectrum::worstAutocorrelation() const { return worstFromShift(*this, 1); }

double Spectrum::worstFromShift(const Spectrum& other, std::size_t firstShift) const {
    Bins byShift(bins_.size());
    std::ranges::transform(bins_, other.bins_, byShift.begin(),
                           [](auto a, auto b) { return a * std::conj(b); });
    transform(byShift, window_, FFTW_BACKWARD);
    const auto worst = std::ranges::max(std::span(byShift).subspan(firstShift), {}, powerOf);
    return std::abs(worst) / static_cast<double>(byShift.size());
}

Field powerShares(const Field& picture, const Window& square) {
    const std::size_t width = square.side(0);
    Field taper(width);
    for (std::size_t i = 0; i < width; ++i) {
        const float sine =
            std::sin(std::numbers::pi_v<float> * static_cast<float>(i) / static_cast<float>(width));
        // Alternate signs move frequency 0 to the middle.
        taper[i] = i % 2 == 0 ? sine * sine : -sine * sine;
    }
    Bins bins = withoutMean(picture);
    for (std::size_t i = 0; i < bins.size(); ++i) {
        bins[i] *= taper[i % width] * taper[i / width];
    }
    transform(bins, square, FFTW_FORWARD);

    const double total = totalPower(bins);
    Field shares(bins.size());
    std::ranges::transform(bins, shares.begin(),
                           [total](auto bin) { return static_cast<float>(powerOf(bin) / total); });
    return shares;
}

double concentration(Field shares) {
    const auto weaker = shares.begin() + std::ssize(shares) / 1000;
    std::ranges::nth_element(shares, weaker, std::greater());
    return std::accumulate(shares.begin(), weaker, 0.0);
}

} // namespace quality
