// A stretch of samples, stored one array for each axis.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "samples.hpp"

namespace catalogue {

/// Samples that share their settings.
struct Run {
    std::array<std::span<const float>, 4> p;
    std::array<std::span<const int>, 4> c;
    const Settings& with;

    [[nodiscard]] std::size_t size() const { return p[0].size(); }
    [[nodiscard]] Sample at(std::size_t i) const {
        return {{p[0][i], p[1][i], p[2][i], p[3][i]}, {c[0][i], c[1][i], c[2][i], c[3][i]}, with};
    }
};

struct Inputs {
    std::array<std::vector<float>, 4> p;
    std::array<std::vector<int>, 4> c;
    std::vector<Settings> settings;

    /// `count` is rounded up to whole runs.
    explicit Inputs(std::size_t count, std::uint64_t first = 0);

    /// Becomes the samples from `first` on.
    void moveTo(std::uint64_t first);

    /// Gives the first axis, as floats and as ints, the bit patterns from `first` on.
    void countFrom(uint first);

    [[nodiscard]] std::size_t size() const { return p[0].size(); }
    [[nodiscard]] Run run(std::size_t index) const;

    /// What a shader reads, in order: the float axes, the int axes and each run's settings.
    [[nodiscard]] std::vector<std::span<const std::byte>> bytes() const;
};

unsigned coreCount();

/// Calls work(0) to work(count - 1), spread over the cores that outer calls have left free.
void inParallel(std::size_t count, const std::function<void(std::size_t)>& work);

} // namespace catalogue
