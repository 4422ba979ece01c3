// The published hashes against their originals' outputs and their descriptions.
#include "catch.hpp"
#include "support/support.hpp"

#include <twinoise/ports.hpp>

#include <algorithm>
#include <cmath>

namespace {

uint wordOf(double field) { return static_cast<uint>(field); }
int intOf(double field) { return static_cast<int>(wordOf(field)); }
float floatOf(double field) { return std::bit_cast<float>(wordOf(field)); }

} // namespace

TEST_CASE("mix32, hashCell and hashCell3 give the known answers", "[ports]") {
    const auto rows = knownAnswers("hash-cell.csv");
    REQUIRE(rows.size() == 40);
    for (const auto& row : rows) {
        const glm::ivec3 cell{intOf(row[0]), intOf(row[1]), intOf(row[2])};
        CAPTURE(cell.x, cell.y, cell.z);
        CHECK(twn::mix32(wordOf(row[0])) == wordOf(row[3]));
        CHECK(bitsOf(twn::hashCell(glm::ivec2(cell))) == wordOf(row[4]));
        CHECK(bitsOf(twn::hashCell3(cell)) == wordOf(row[5]));
    }
}

TEST_CASE("majRandom and maj2random give the known answers", "[ports]") {
    const auto rows = knownAnswers("maj-random.csv");
    REQUIRE(rows.size() == 144);
    for (const auto& row : rows) {
        const int rounds = intOf(row[0]);
        const glm::vec2 uv{floatOf(row[1]), floatOf(row[2])};
        const glm::vec2 expected{floatOf(row[3]), floatOf(row[4])};
        CAPTURE(rounds, uv.x, uv.y);
        CHECK(sameBits(twn::majRandom(uv, rounds), expected));
        CHECK(sameBits(twn::maj2random(uv), twn::majRandom(uv, 2)));
    }
}

TEST_CASE("majRandom is defined where the original is not", "[ports]") {
    const auto alike = [](float a, float b) {
        return sameBits(twn::majRandom({a, 0.3f}, 6), twn::majRandom({b, 0.3f}, 6)) &&
               sameBits(twn::majRandom({0.3f, a}, 6), twn::majRandom({0.3f, b}, 6));
    };
    CHECK(alike(512.25f, 0.25f));
    CHECK(alike(-1030.5f, -6.5f));
    CHECK(alike(0x1p30f - 64, 448));
    CHECK(!alike(256.25f, 0.25f));
    for (const float huge : {0x1p30f, 0x1p30f + 128, 3e38f, infinity}) {
        CAPTURE(huge);
        CHECK(alike(huge, 0));
        CHECK(alike(-huge, -512)); // only the sign is left
    }
    CHECK(alike(notANumber, 0));
    CHECK(alike(-notANumber, 0));

    const glm::vec2 uv{0.3f, 0.7f};
    for (const int few : {0, -1, smallestInt}) {
        CHECK(sameBits(twn::majRandom(uv, few), twn::majRandom(uv, 1)));
    }
    for (const int many : {9, largestInt}) {
        CHECK(sameBits(twn::majRandom(uv, many), twn::majRandom(uv, 8)));
    }
}

// With one round and v = 0, the second word is SHA-256's first constant plus x ^ (x >> 8), whose
// low 23 bits take every value once.
TEST_CASE("majRandom gives the correctly rounded quotient of every numerator", "[ports]") {
    constexpr uint most = (1U << 23) - 1;
    int wrong = 0;
    for (uint x = 0; x <= most; ++x) {
        const uint numerator = (0x428a2f98U + (x ^ (x >> 8))) & most;
        const float quotient = static_cast<float>(numerator) / static_cast<float>(most);
        wrong += !sameBits(twn::majRandom({static_cast<float>(x) * 0x1p-23f, 0}, 1).y, quotient);
    }
    CHECK(wrong == 0);
}

TEST_CASE("sineHash follows the formula with an exact sine", "[ports][figures]") {
    Random random;
    Worst error;
    for (int i = 0; i < 200000; ++i) {
        const glm::dvec4 pixel = glm::round(random.point(2, 4096));
        // Through memory, so that the compiler fuses neither product with the sum.
        const volatile float x = static_cast<float>(pixel.x) * 41.37f;
        const volatile float y = static_cast<float>(pixel.y) * 289.13f;
        const double wave = std::sin(double{x + y}) * double{24634.6345f};
        error.take(std::abs(std::remainder(twn::sineHash(glm::vec2(pixel)) - wave, 1.0)), pixel);
    }
    CHECK(error <= 0x1p-7);
}

TEST_CASE("Garbage for huge input: ports", "[ports][faults]") {
    for (const float x : awkwardFloats) {
        for (const float y : awkwardFloats) {
            CAPTURE(x, y);
            CHECK(bitsOf(twn::sineHash({x, y})) < bitsOf(1.0f));
            const glm::vec2 pair = twn::majRandom({x, y}, 4);
            CHECK(std::max(bitsOf(pair.x), bitsOf(pair.y)) <= bitsOf(1.0f));
        }
    }
}
