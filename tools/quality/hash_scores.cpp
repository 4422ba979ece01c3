#include "hash_scores.hpp"

#include <algorithm>
#include <random>

#include "spectrum.hpp"

namespace quality {
namespace {

// Each is log2 of a count.
struct Sizes {
    int avalancheSamples;
    int cells;
    int rowLength;
    int rows;
};

// Copies grow with the square of the rows, so many short rows find them soonest.
constexpr Sizes quickSizes{12, 18, 3, 17};
constexpr Sizes fullSizes{19, 20, 12, 12};

// How often each output bit changed. Counting whole bytes is faster than counting bits.
class Flips {
public:
    void add(const Words& before, const Words& after) {
        for (std::size_t i = 0; i < before.size(); ++i) {
            const std::uint32_t change = before[i] ^ after[i];
            for (std::size_t byte = 0; byte < 4; ++byte) {
                ++counts_[byte][(change >> (8 * byte)) & 0xff];
            }
        }
    }

    double bias(std::size_t bit) const {
        std::array<double, 2> keptAndFlipped{};
        for (std::size_t change = 0; change < 256; ++change) {
            keptAndFlipped[(change >> (bit % 8)) & 1] += counts_[bit / 8][change];
        }
        const auto [kept, flipped] = keptAndFlipped;
        return std::abs(flipped - kept) / (flipped + kept);
    }

private:
    std::array<std::array<std::uint32_t, 256>, 4> counts_{};
};

void flip(std::vector<int>& coordinates, int bit) {
    for (int& coordinate : coordinates) {
        coordinate ^= 1 << bit;
    }
}

Score avalanche(const Hash& hash, int samples) {
    constexpr int cellsPerSeed = 512;
    const int seedBits = hash.seeded ? 32 : 0;
    std::vector<Flips> byInputBit(hash.axes * static_cast<std::size_t>(hash.inputBits) +
                                  static_cast<std::size_t>(seedBits));
    std::mt19937 random;
    Cells cells = Window{}.cells(0, cellsPerSeed);
    for (int done = 0; done < samples; done += cellsPerSeed) {
        const auto columns = std::span(cells).first(hash.axes);
        for (auto& column : columns) {
            std::ranges::generate(
                column, [&] { return static_cast<int>(random() >> (32 - hash.inputBits)); });
        }
        const auto seed = static_cast<std::uint32_t>(random());
        const Words before = hash.words(cells, seed);
        auto flips = byInputBit.begin();
        for (auto& column : columns) {
            for (int bit = 0; bit < hash.inputBits; ++bit) {
                flip(column, bit);
                (flips++)->add(before, hash.words(cells, seed));
                flip(column, bit);
            }
        }
        for (int bit = 0; bit < seedBits; ++bit) {
            (flips++)->add(before, hash.words(cells, seed ^ (1u << bit)));
        }
    }
    double worst = 0;
    for (const Flips& flips : byInputBit) {
        for (auto bit = static_cast<std::size_t>(32 - hash.outputBits); bit < 32; ++bit) {
            worst = std::max(worst, flips.bias(bit));
        }
    }
    return worstOf(worst, 1 / std::sqrt(samples),
                   static_cast<double>(byInputBit.size()) * hash.outputBits);
}

template <class T>
double repeats(std::vector<T> values) {
    std::ranges::sort(values);
    return static_cast<double>(values.end() - std::unique(values.begin(), values.end()));
}

// The mean and variance are those of the empty urns after throwing balls at random.
Score collisions(const Words& words, int outputBits) {
    const double urns = std::exp2(outputBits);
    const double load = static_cast<double>(words.size()) / urns;
    const double empty = std::exp(-load);
    return around(repeats(words), urns * (load + std::expm1(-load)),
                  std::sqrt(urns * empty * (1 - (1 + load) * empty)));
}

// The worse of the highest and the lowest 12 bits.
Score chiSquare(const Words& words, int outputBits) {
    constexpr int binBits = 12;
    constexpr std::size_t bins = 1 << binBits;
    const auto excessAt = [&](int shift) {
        std::vector<double> counts(bins);
        for (const std::uint32_t word : words) {
            ++counts[(word >> shift) % bins];
        }
        const double expected = static_cast<double>(words.size()) / bins;
        double sum = 0;
        for (const double count : counts) {
            sum += (count - expected) * (count - expected) / expected;
        }
        return sum / (bins - 1) - 1;
    };
    const double high = excessAt(32 - binBits);
    const double low = excessAt(32 - outputBits);
    return around(1 + (std::abs(high) > std::abs(low) ? high : low), 1,
                  std::sqrt(2.0 / (bins - 1)));
}

// Sums of these tell sets of words apart, whatever their order.
std::uint64_t fingerprint(std::uint64_t word) {
    for (int round = 0; round < 3; ++round) {
        word = (word ^ (word >> 29)) * 0x9e3779b97f4a7c15u;
    }
    return word;
}

// Rows run along x and are stacked over the other axes. A line is cut into rows.
Score copiedRows(const Hash& hash, const Sizes& sizes) {
    constexpr std::size_t chunk = 4096;
    Window window = Window::even(hash.axes, sizes.rows, hash.axes == 1 ? 0 : 1);
    window.bits[0] += sizes.rowLength;
    std::vector<std::uint64_t> rows(std::size_t{1} << sizes.rows);
    std::vector<std::uint64_t> columns(std::size_t{1} << sizes.rowLength);
    for (std::size_t index = 0; index < window.size();) {
        for (const std::uint32_t word : hash.words(window.cells(index, chunk), 0)) {
            const std::uint64_t print = fingerprint(word);
            rows[index >> sizes.rowLength] += print;
            columns[index++ & (columns.size() - 1)] += print;
        }
    }
    const double copies = repeats(rows) + repeats(columns);
    return {copies, 0, copies == 0};
}

Score acrossSeeds(const Hash& hash, const Window& window, const Spectrum& atZero) {
    constexpr std::array others = {1u, 2u, 0x80000000u, 0xffffffffu};
    const Cells cells = window.cells();
    double worst = 0;
    for (const std::uint32_t seed : others) {
        worst = std::max(worst, atZero.worstCorrelation({hash.words(cells, seed), window}));
    }
    const auto size = static_cast<double>(window.size());
    return worstOf(worst, 1 / std::sqrt(size), size * others.size());
}

} // namespace

std::vector<std::string_view> HashScores::faults() const {
    const std::pair<std::string_view, Score> named[] = {
        {"avalanche", avalanche},    {"collisions", collisions},
        {"chi-square", chiSquare},   {"autocorrelation", autocorrelation},
        {"copied rows", copiedRows}, {"across seeds", acrossSeeds.value_or(Score{})}};
    std::vector<std::string_view> failed;
    for (const auto& [name, score] : named) {
        if (!score.passes) {
            failed.push_back(name);
        }
    }
    return failed;
}

HashScores scoreHash(const Hash& hash, Effort effort) {
    const Sizes& sizes = effort == Effort::quick ? quickSizes : fullSizes;
    const Window window = Window::even(hash.axes, sizes.cells);
    const Words words = hash.words(window.cells(), 0);
    const Spectrum spectrum(words, window);
    const auto size = static_cast<double>(window.size());
    return {avalanche(hash, 1 << sizes.avalancheSamples),
            collisions(words, hash.outputBits),
            chiSquare(words, hash.outputBits),
            worstOf(spectrum.worstAutocorrelation(), 1 / std::sqrt(size), size / 2),
            copiedRows(hash, sizes),
            hash.seeded ? std::optional(acrossSeeds(hash, window, spectrum)) : std::nullopt};
}

} // namespace quality
