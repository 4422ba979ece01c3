// The recommended hashes and their conversions. Their statistics are in tests/quality.
#include "catch.hpp"
#include "support/support.hpp"

#include <twinoise/hash.hpp>

namespace {

using CellHash = double (*)(glm::ivec4 cell, uint seed);

constexpr CellHash cellHashes[] = {
    [](glm::ivec4 cell, uint seed) -> double { return twn::hash1(cell.x, seed); },
    [](glm::ivec4 cell, uint seed) -> double { return twn::hash2(glm::ivec2(cell), seed); },
    [](glm::ivec4 cell, uint seed) -> double { return twn::hash3(glm::ivec3(cell), seed); },
    [](glm::ivec4 cell, uint seed) -> double { return twn::hash4(cell, seed); },
    [](glm::ivec4 cell, uint seed) -> double {
        return twn::grain(glm::ivec2(cell), cell.z, seed);
    }};

std::vector<double> survey(CellHash hash, uint seed, int scale = 1,
                           glm::ivec4 shift = glm::ivec4(0)) {
    Random random;
    return gather(4000,
                  [&] { return hash(glm::ivec4(random.point(4, 1e5)) * scale + shift, seed); });
}

bool extend(uint one, glm::uvec2 two, glm::uvec3 three, glm::uvec4 four) {
    return one == four.x && two == glm::uvec2(four) && three == glm::uvec3(four);
}

} // namespace

TEST_CASE("hashNxM starts with hashN and goes on with unrelated words", "[hash]") {
    using namespace twn;
    const glm::ivec4 c{500, 700, smallestInt, largestInt};
    CHECK(extend(hash1(c.x, 3), hash1x2(c.x, 3), hash1x3(c.x, 3), hash1x4(c.x, 3)));
    CHECK(extend(hash2(c, 3), hash2x2(c, 3), hash2x3(c, 3), hash2x4(c, 3)));
    CHECK(extend(hash3(c, 3), hash3x2(c, 3), hash3x3(c, 3), hash3x4(c, 3)));
    CHECK(extend(hash4(c, 3), hash4x2(c, 3), hash4x3(c, 3), hash4x4(c, 3)));

    const auto channel = [](int index) {
        return gather(4000, [index, x = 0]() mutable { return hash2x4({++x, 5}, 3)[index]; });
    };
    for (int a = 0; a < 4; ++a) {
        for (int b = 0; b < a; ++b) {
            CHECK(relatedness(channel(a), channel(b)) < 5);
        }
    }
}

TEST_CASE("Seeds that misbehave, short period or mirror: hashes", "[hash][faults]") {
    for (const CellHash& hash : cellHashes) {
        for (const uint seed : {0U, 1U, 2U, 0xffffffffU, 0x61c88647U}) {
            CAPTURE(&hash - cellHashes, seed);
            const auto plain = survey(hash, seed);
            CHECK(relatedness(plain, survey(hash, seed, -1)) < 5);
            for (const int shift : {-1, 0, 1}) {
                CHECK(relatedness(plain, survey(hash, seed + 1, 1, {shift, 0, 0, 0})) < 5);
            }
            for (const int shift : {1, 256, 289}) {
                CHECK(relatedness(plain, survey(hash, seed, 1, glm::ivec4(shift))) < 5);
            }
        }
    }
}

TEST_CASE("grain is in [0, 1) and changes with the frame", "[hash]") {
    const auto frame = [](int index) { return survey(cellHashes[4], 3, 1, {0, 0, index, 0}); };
    const auto first = frame(0);
    CHECK(*std::min_element(first.begin(), first.end()) >= 0);
    CHECK(*std::max_element(first.begin(), first.end()) < 1);
    CHECK(relatedness(first, frame(1)) < 5);
}

TEST_CASE("hashFloat takes -0.0 and denormals as 0.0, and all NaNs as one", "[hash]") {
    const auto hashes = [](float x) {
        return glm::uvec4(twn::hashFloat1(x, 3), twn::hashFloat2({1, x}, 3),
                          twn::hashFloat3({1, 2, x}, 3), twn::hashFloat4({1, 2, 3, x}, 3));
    };
    for (const uint zero : {0x80000000U, 1U, 0x807fffffU}) {
        CHECK(hashes(std::bit_cast<float>(zero)) == hashes(0));
    }
    for (const uint nan : {0x7f800001U, 0xffc00000U, 0xffffffffU}) {
        CHECK(hashes(std::bit_cast<float>(nan)) == hashes(notANumber));
    }
    const float distinct[] = {0, 0x1p-126f, 1, 1 + 0x1p-23f, -1, infinity, -infinity, notANumber};
    for (const float& a : distinct) {
        for (const float* b = distinct; b != &a; ++b) {
            CHECK(glm::all(glm::notEqual(hashes(a), hashes(*b))));
        }
    }
}

TEST_CASE("unit and signedUnit scale the top 24 bits, and reach their low ends only", "[hash]") {
    CHECK(bitsOf(twn::unit(0xff)) == 0);
    CHECK(twn::unit(0x100) == 0x1p-24f);
    CHECK(twn::unit(0xffffffff) == 1 - 0x1p-24f);
    CHECK(bitsOf(twn::signedUnit(0xff)) == 0);
    CHECK(twn::signedUnit(0x80000000) == -1);
    CHECK(twn::signedUnit(0x7fffffff) == 1 - 0x1p-23f);
    CHECK(twn::signedUnit(0xffffffff) == -0x1p-23f);

    const glm::uvec4 words{0x40000000, 0x80000000, 0xc0000000, 0};
    CHECK(twn::unit2(words) == glm::vec2(0.25, 0.5));
    CHECK(twn::unit3(words) == glm::vec3(0.25, 0.5, 0.75));
    CHECK(twn::unit4(words) == glm::vec4(0.25, 0.5, 0.75, 0));
}

TEST_CASE("range shares the words evenly between both its ends, in either order", "[hash]") {
    const glm::ivec2 ranges[] = {{1, 6},
                                 {-3, -3},
                                 {-70000, 99999},
                                 {smallestInt, largestInt},
                                 {smallestInt + 1, largestInt},
                                 {largestInt - 1, largestInt}};
    Random random;
    for (const glm::ivec2 ends : ranges) {
        CAPTURE(ends.x, ends.y);
        CHECK(twn::range(0, ends.x, ends.y) == ends.x);
        CHECK(twn::range(0xffffffff, ends.x, ends.y) == ends.y);
        const auto count = static_cast<std::uint64_t>(std::int64_t{ends.y} - ends.x + 1);
        for (int i = 0; i < 1000; ++i) {
            const uint word = random.word();
            REQUIRE(twn::range(word, ends.y, ends.x) ==
                    ends.x + static_cast<std::int64_t>(word * count >> 32));
        }
    }
}
