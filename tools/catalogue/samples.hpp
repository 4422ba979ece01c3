// The inputs that every back end is checked on. They are made in integers from an index, so they
// are the same under every compiler flag. The golden file depends on them: never change them.
#pragma once

#include <twinoise/position.hpp>

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace catalogue {

using twn::uint;

/// How many samples in a row share their settings, as those of a batch call must.
inline constexpr std::size_t runLength = 64;

/// Every argument that is not a position. The defaults are what benchmarks use.
struct Settings {
    uint seed = 1;
    std::array<int, 4> period{8, 8, 8, 8};
    twn::Octaves octaves;
    twn::CellShape shape;
    twn::Chaos chaos;
    float amplitude = 0.5f;
    float frequency = 0.5f;
    int rounds = 4;
    int layer = 2;
    int first = 1;
    int last = 6;
    std::array<float, 3> camera{1.0f, 2.0f, 3.0f};
    std::array<float, 3> spacing{0.1f, 0.1f, 0.1f};
};

/// The arguments of one call, under the names that the shaders give them too.
struct Sample {
    std::array<float, 4> p;
    std::array<int, 4> c;
    const Settings& with;

    template <int N, class T, std::size_t Size>
    static constexpr twn::Vector<N, T> head(const std::array<T, Size>& all) {
        if constexpr (N == 1) {
            return all[0];
        } else if constexpr (N == 2) {
            return {all[0], all[1]};
        } else if constexpr (N == 3) {
            return {all[0], all[1], all[2]};
        } else {
            return {all[0], all[1], all[2], all[3]};
        }
    }

    // A float position, a cell, a large-world position and a period.
#define TWN_ARGUMENTS(N)                                                                           \
    [[nodiscard]] GLM_CONSTEXPR auto p##N() const { return head<N>(p); }                           \
    [[nodiscard]] GLM_CONSTEXPR auto c##N() const { return head<N>(c); }                           \
    [[nodiscard]] GLM_CONSTEXPR auto world##N() const {                                            \
        return twn::Position<N>{head<N>(c), head<N>(p)};                                           \
    }                                                                                              \
    [[nodiscard]] GLM_CONSTEXPR auto period##N() const { return head<N>(with.period); }
    TWN_ARGUMENTS(1)
    TWN_ARGUMENTS(2)
    TWN_ARGUMENTS(3)
    TWN_ARGUMENTS(4)
#undef TWN_ARGUMENTS

    [[nodiscard]] constexpr uint bits1() const { return static_cast<uint>(c[0]); }
    [[nodiscard]] GLM_CONSTEXPR auto camera2() const { return head<2>(with.camera); }
    [[nodiscard]] GLM_CONSTEXPR auto camera3() const { return head<3>(with.camera); }
    [[nodiscard]] GLM_CONSTEXPR auto spacing2() const { return head<2>(with.spacing); }
    [[nodiscard]] GLM_CONSTEXPR auto spacing3() const { return head<3>(with.spacing); }
};

/// SplitMix64, by Steele, Lea and Flood: random bits that owe nothing to the code under test.
constexpr uint randomWord(std::uint64_t index, uint stream) {
    std::uint64_t z = (index * 64 + stream + 1) * 0x9e3779b97f4a7c15u;
    z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9u;
    z = (z ^ (z >> 27)) * 0x94d049bb133111ebu;
    return static_cast<uint>((z ^ (z >> 31)) >> 32);
}

/// Zero, denormals, the smallest normal, tiny values, the limits inside the library, huge values,
/// infinity and NaNs, with either sign.
constexpr float edgeFloat(uint random) {
    constexpr std::array<uint, 20> edges{
        0x00000000, 0x00000001, 0x007fffff, 0x00800000, 0x01000000, 0x0da24260, 0x32800000,
        0x33800000, 0x3f000000, 0x3f7fffff, 0x3f800000, 0x44000000, 0x49f42400, 0x4b000000,
        0x4f000000, 0x5368d4a5, 0x7f7fffff, 0x7f800000, 0x7f800001, 0x7fc00000};
    return std::bit_cast<float>(edges.at(random % edges.size()) | (random & 0x80000000u));
}

constexpr int edgeInt(uint random) {
    constexpr std::array<int, 8> edges{0, 1, -1, 2, 100, 1 << 30, INT32_MAX, INT32_MIN};
    return edges.at(random % edges.size());
}

/// A signed whole number of `bits` bits, over 2^shift. It is exact.
constexpr float dyadic(uint random, int bits, int shift) {
    return static_cast<float>(static_cast<int>(random) >> (32 - bits)) *
           std::bit_cast<float>((127 - shift) << 23);
}

/// The index as a step along an axis of a small grid.
constexpr int gridStep(std::uint64_t index, uint axis) {
    return static_cast<int>(((index >> (3 * axis)) & 7) + (index >> (12 + 4 * axis)) % 16 * 8) - 4;
}

constexpr float floatAt(std::uint64_t index, uint axis) {
    const uint random = randomWord(index, axis);
    const uint other = randomWord(index, axis + 4);
    switch (index / runLength % 13) {
    case 0:
        return static_cast<float>(gridStep(index, axis)) * 0.125f;
    case 1:
        return dyadic(random, 10, 0); // lattice points
    case 2:
        return dyadic(random, 6, 2); // ties
    case 3:
        return dyadic(randomWord(index, 0), 20, 16) * (other % 2 == 0 ? 1.0f : -1.0f); // diagonals
    case 4:
        return std::bit_cast<float>(random);
    case 5:
        return other % 2 == 0 ? edgeFloat(random) : dyadic(random, 24, 20);
    case 6:
        return std::bit_cast<float>(std::bit_cast<uint>(dyadic(random, 6, 1)) + other % 5 -
                                    2); // just off a tie
    case 7:
        return static_cast<float>(random % 4097); // pixels
    case 8:
        return dyadic(random, 24, 2);
    case 9:
        return dyadic(random, 24, 23 + static_cast<int>(other % 12));
    default:
        return dyadic(random, 24, 13 + static_cast<int>(other % 10));
    }
}

constexpr int intAt(std::uint64_t index, uint axis) {
    const uint random = randomWord(index, axis + 8);
    switch (index / runLength % 5) {
    case 0:
        return gridStep(index, axis);
    case 1:
        return edgeInt(random);
    case 2:
        return static_cast<int>(random) >> 18;
    default:
        return static_cast<int>(random);
    }
}

/// The settings of a run. In every seventh run many are out of range.
constexpr Settings settingsAt(std::uint64_t run) {
    uint stream = 16;
    const auto next = [&] { return randomWord(run, stream++); };
    const auto odd = [&](uint random) { return run % 7 == 6 && (random & 0x300u) == 0; };
    const auto whole = [&](int least, uint choices) {
        const uint random = next();
        return odd(random) ? edgeInt(random) : least + static_cast<int>(random % choices);
    };
    const auto real = [&](float usual, uint sixtyFourths, uint least = 0) {
        const uint random = next();
        const auto drawn =
            static_cast<float>((least << 12) + (random >> 10) % (sixtyFourths << 12)) * 0x1p-18f;
        return odd(random) ? edgeFloat(random) : random % 3 == 0 ? usual : drawn;
    };
    Settings with;
    with.seed = static_cast<uint>(run % 3 == 0 ? edgeInt(next()) : static_cast<int>(next()));
    with.period = {whole(0, 7), whole(0, 7), whole(0, 7), whole(0, 7)};
    with.octaves = {whole(1, 4), real(2.0f, 128, 64), real(0.5f, 64), twn::Fold{whole(0, 3)}};
    with.shape = {real(1.0f, 64), twn::Metric{whole(0, 4) % 3}};
    with.chaos = {whole(1, 7),     real(2.618f, 256), real(0.6f, 64),
                  real(0.6f, 400), real(0.0f, 32),    next(),
                  real(1.0f, 64),  real(1.0f, 56, 8), real(0.0f, 60),
                  real(0.0f, 64),  real(1.0f, 64),    real(2.0f, 256)};
    with.amplitude = real(1.0f, 256);
    with.frequency = real(1.0f, 256);
    with.rounds = whole(1, 8);
    with.layer = whole(0, 6);
    with.first = whole(-50, 100);
    with.last = whole(-50, 1000000);
    with.camera = {real(0.0f, 999), real(0.0f, 999), real(0.0f, 999)};
    with.spacing = {real(1.0f, 64), real(1.0f, 64), real(1.0f, 64)};
    return with;
}

constexpr Sample sampleAt(std::uint64_t index, const Settings& with) {
    return {{floatAt(index, 0), floatAt(index, 1), floatAt(index, 2), floatAt(index, 3)},
            {intAt(index, 0), intAt(index, 1), intAt(index, 2), intAt(index, 3)},
            with};
}

} // namespace catalogue
