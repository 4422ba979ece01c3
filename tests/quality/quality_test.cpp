// Every measurement is shown both passing and failing.
#include <twinoise/hash.hpp>
#include <twinoise/noise.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cstring>
#include <thread>

#include "catch.hpp"
#include "quality/chaos.hpp"
#include "quality/hash_scores.hpp"
#include "quality/lattice.hpp"
#include "quality/noises.hpp"
#include "quality/stream.hpp"

using namespace quality;

namespace {

HashScores scoresOf(std::string_view name) { return scoreHash(hashNamed(name), Effort::quick); }

// A 2D hash with a planted fault: Philox, after the cell and the seed have gone through Spoil.
template <void (*Spoil)(int& x, int& y, std::uint32_t seed)>
Hash spoiled() {
    Hash hash = control(2);
    hash.words = [](const Cells& cells, std::uint32_t seed) {
        Cells moved = cells;
        for (std::size_t i = 0; i < moved[0].size(); ++i) {
            Spoil(moved[0][i], moved[1][i], seed);
        }
        return control(2).words(moved, 0);
    };
    return hash;
}

void slideBySeed(int& x, int& /*y*/, std::uint32_t seed) { x ^= static_cast<int>(seed); }
void repeatRows(int& /*x*/, int& y, std::uint32_t /*seed*/) { y %= 4; }
void foldColumns(int& x, int& /*y*/, std::uint32_t /*seed*/) { x = std::abs(x - 3); }

// The word at an index of a hash's stream.
std::uint32_t streamedWord(std::string_view name, std::size_t index) {
    MortonStream stream(hashNamed(name));
    std::size_t offset = index * sizeof(std::uint32_t);
    auto bytes = stream.next();
    for (; offset >= bytes.size(); bytes = stream.next()) {
        offset -= bytes.size();
    }
    std::uint32_t word = 0;
    std::memcpy(&word, &bytes[offset], sizeof word);
    return word;
}

} // namespace

TEST_CASE("the recommended hashes and the control pass every test") {
    const auto* name =
        GENERATE("hash1", "hash2", "hash3", "hash4", "hash2x4", "hashFloat2", "grain", "philox");
    CAPTURE(name);
    const HashScores scores = scoresOf(name);
    CHECK(scores.acrossSeeds.has_value());
    CAPTURE(scores.faults());
    CHECK(scores.faults().empty());
}

TEST_CASE("maj2random and the sine hash are flagged") {
    const std::string_view name = GENERATE("maj2random", "sineHash");
    CAPTURE(name);
    const HashScores scores = scoresOf(name);
    CHECK_FALSE(scores.avalanche.passes);
    CHECK_FALSE(scores.chiSquare.passes);
    CHECK_FALSE(scores.autocorrelation.passes);
    CHECK(scores.collisions.passes == (name == "maj2random"));
}

TEST_CASE("hashCell is flagged for its copied rows alone") {
    const auto* name = GENERATE("hashCell", "hashCell3");
    CHECK(scoresOf(name).faults() == std::vector<std::string_view>{"copied rows"});
}

TEST_CASE("a seed that only moves the cells is flagged") {
    CHECK_FALSE(scoreHash(spoiled<slideBySeed>(), Effort::quick).acrossSeeds->passes);
}

TEST_CASE("the lattice under the noises shows no pattern") {
    const std::size_t axes = GENERATE(1u, 2u, 3u, 4u);
    for (const Survey& survey : surveys(Effort::quick)) {
        const LatticeScores ours = scoreLattice(latticeHash(axes), survey);
        CAPTURE(axes, survey.cellBits, survey.centre, ours.peak.value, ours.autocorrelation.value,
                ours.mirror.value, ours.acrossSeeds.value);
        CHECK(ours.passes());
        CHECK(scoreLattice(control(axes), survey).passes());
    }
}

TEST_CASE("no half turn about the origin maps lattice values onto themselves") {
    const std::uint32_t seed = GENERATE(0u - 0x9e3779b9u, 0u, 1u); // the first has the key 0
    int twins = 0;
    for (int i = 1; i <= 100; ++i) {
        const auto x = static_cast<float>(i);
        twins += twn::value1(x, seed) == twn::value1(-x, seed) ? 1 : 0;
        twins += twn::value2({x, 3 * x}, seed) == twn::value2({-x, -3 * x}, seed) ? 1 : 0;
        for (int one = 0; one < 4; ++one) {
            for (int other = 0; other < one; ++other) {
                glm::vec4 p(0);
                p[one] = 3 * x;
                p[other] = x;
                twins += twn::value4(p, seed) == twn::value4(-p, seed) ? 1 : 0;
            }
        }
    }
    CHECK(twins == 0);
}

TEST_CASE("patterns planted in a lattice are flagged") {
    constexpr Survey survey{12, 2, 0};
    const LatticeScores repeated = scoreLattice(spoiled<repeatRows>(), survey);
    CHECK_FALSE(repeated.peak.passes);
    CHECK_FALSE(repeated.autocorrelation.passes);
    CHECK_FALSE(scoreLattice(spoiled<foldColumns>(), survey).mirror.passes);
    CHECK_FALSE(scoreLattice(spoiled<slideBySeed>(), survey).acrossSeeds.passes);
}

TEST_CASE("each noise is even in direction, has no strong tones and fills its range") {
    for (const Noise& noise : noises()) {
        CAPTURE(noise.name);
        const NoiseProfile profile = profileNoise(noise, Effort::quick);
        CHECK(profile.anisotropy() < 1.35);
        CHECK(profile.concentration < 0.15);
        CHECK(profile.deviation > 0.12);
        CHECK(profile.highest > 0.65);
        if (noise.name.starts_with("cellular")) {
            CHECK(profile.lowest >= 0);
            CHECK(profile.lowest < 0.1);
            CHECK(profile.highest <= std::sqrt(noise.name.back() - '0'));
        } else {
            CHECK(std::abs(profile.mean) < 0.02);
            CHECK(profile.lowest >= -1);
            CHECK(profile.lowest < -0.65);
            CHECK(profile.highest <= 1);
        }
    }
}

TEST_CASE("stretched noise is flagged, in the right direction") {
    const Noise stretched{"", [](float x, float y, float /*z*/, float /*w*/, std::uint32_t seed) {
                              return twn::simplex2({0.7f * x, y}, seed);
                          }};
    const NoiseProfile profile = profileNoise(stretched, Effort::quick);
    CHECK(profile.anisotropy() > 1.7);
    CHECK(std::ranges::max(profile.byDirection) == profile.byDirection[4]);
}

TEST_CASE("evenChaos removes the pattern that the article's defaults show from afar") {
    const auto [article, even] = chaosViews(distantBrightness);
    CHECK(concentration(article.shares) > 0.8);
    CHECK(concentration(even.shares) < 0.05);
}

TEST_CASE("a picture that cannot be written is an error") {
    CHECK_THROWS_WITH(writeChaosPicture("no-such-folder/chaos.png"),
                      "cannot write no-such-folder/chaos.png");
}

TEST_CASE("the stream walks the cells in Morton order") {
    CHECK(streamedWord("hash1", 5000) == twn::hash1(5000, 0));
    CHECK(streamedWord("hash2", 0b10'01'00'00'00'11'10'01) == twn::hash2({69, 134}, 0));
    CHECK(streamedWord("hash3", 0b110'000'000'001'101) == twn::hash3({3, 16, 17}, 0));
    CHECK(streamedWord("hash4", 0b1000'0100'0010'0001) == twn::hash4({1, 2, 4, 8}, 0));
}

TEST_CASE("a 24-bit hash streams three bytes a cell") {
    const auto bitsAt = [](int x) {
        return static_cast<std::uint32_t>(twn::grain({x, 0}, 0, 0) * 0x1p24f);
    };
    CHECK(streamedWord("grain", 0) == (bitsAt(0) | bitsAt(1) << 24));
}

TEST_CASE("the stream ends quietly when its reader does") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    std::uint32_t first = 0;
    ssize_t received = 0;
    std::thread reader([&] {
        received = read(ends[0], &first, sizeof first);
        close(ends[0]);
    });
    CHECK_NOTHROW(streamTo(ends[1], hashNamed("hash2")));
    close(ends[1]);
    reader.join();
    CHECK(received == 4);
    CHECK(first == twn::hash2({0, 0}, 0));
}

TEST_CASE("the stream refuses a terminal, a failed write and a name that is not a hash") {
    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE(terminal >= 0);
    CHECK_THROWS_AS(streamTo(terminal, hashNamed("hash2")), std::runtime_error);
    close(terminal);
    CHECK_THROWS_AS(streamTo(-1, hashNamed("hash2")), std::system_error);
    CHECK_THROWS_WITH(hashNamed("perlin2"), "'perlin2' is not a hash");
}
