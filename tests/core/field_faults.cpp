// Faults that users of other noise libraries have hit, each ruled out for every kind of noise.
#include "catch.hpp"
#include "support/fields.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace {

constexpr uint seeds[] = {0, 1, 2, 0xffffffff};
const glm::ivec4 periods[] = {{3, 5, 7, 2}, {1, 1, 1, 1}, {4, 2, 3, 5}};

// How much more the field changes between two points than its slope allows.
double excess(const Field& field, const Site& a, const Site& b, uint seed = 1) {
    return std::abs(field.at(a, seed) - field.at(b, seed)) -
           field.steepest * glm::distance(pointOf(a), pointOf(b));
}

// What rounding may add to that.
double rounding(const Field& field) { return 1e-6 * (1 + field.steepest); }

bool inRange(const Field& field, float value) { return value >= field.low && value <= field.high; }

// The field at scattered points near the origin, each scaled and then shifted.
std::vector<double> survey(const Field& field, uint seed, double scale = 1,
                           glm::dvec4 shift = glm::dvec4(0)) {
    Random random;
    return gather(500,
                  [&] { return field.at(siteAt(random.point(4, 5000) * scale + shift), seed); });
}

// The share of steps along a line that change the value.
double changingShare(const Field& field, glm::dvec4 start, glm::dvec4 step, int count) {
    int changes = 0;
    float last = field.at(siteAt(start), 1);
    for (int i = 1; i <= count; ++i) {
        const float next = field.at(siteAt(start + step * double(i)), 1);
        changes += next != last;
        last = next;
    }
    return double(changes) / count;
}

// The largest excess over the slope along a line of three cells. It halves each stride towards the
// side that strays more from a straight line, so it ends on a jump if the stride has one.
Worst worstJump(const Field& field, glm::dvec4 start, glm::dvec4 heading,
                glm::ivec4 period = glm::ivec4(0)) {
    Worst worst;
    const auto at = [&](glm::dvec4 p) { return field.at(siteAt(p, period), 1); };
    const auto bend = [&](glm::dvec4 from, glm::dvec4 step) {
        return std::abs(at(from) + at(from + step) - 2 * at(from + step / 2.0));
    };
    for (int stride = 0; stride < 96; ++stride) {
        glm::dvec4 step = heading / 32.0;
        glm::dvec4 p = start + step * double(stride);
        for (int halving = 0; halving < 11; ++halving) {
            step /= 2;
            if (bend(p + step, step) > bend(p, step)) {
                p += step;
            }
        }
        worst.take(excess(field, siteAt(p, period), siteAt(p + step, period)), p);
    }
    return worst;
}

// A direction whose 2^-16 is still exact beside a coordinate of 1e9.
const glm::dvec4 slant = glm::dvec4(51, 37, -29, 47) / 64.0;

} // namespace

TEST_CASE("Wrong cell below zero", "[faults]") {
    for (const Field& field : allFields()) {
        for (int axis = 0; axis < field.dimensions; ++axis) {
            CAPTURE(field.name, axis);
            const auto site = [&](float x, int cell = 0) {
                Site p = floatSite({0.3f, 0.6f, 0.2f, 0.9f});
                p.cell[axis] = cell;
                p.offset[axis] = x;
                return p;
            };
            CHECK(sameBits(field.at(site(-1), 1), field.at(site(0, -1), 1)));
            CHECK(sameBits(field.at(site(-0.5f), 1), field.at(site(0.5f, -1), 1)));
            for (const float zero : {-0.0f, -1e-42f, -1e-30f}) {
                CHECK(sameBits(field.at(site(zero), 1), field.at(site(0), 1)));
            }
            for (const float near : {1e-4f, 3e-8f}) {
                CHECK(excess(field, site(-near), site(near)) <= rounding(field));
            }
        }
    }
}

TEST_CASE("Ties between simplices", "[faults]") {
    std::vector<glm::dvec4> ties = {
        {-175, -400, -250, 0}, {200, -150, 250, 0}, glm::dvec4(0.3125), glm::dvec4(-7.125)};
    forEachShift(4, 2, [&](glm::dvec4 quarters) { ties.push_back(quarters / 4.0); });
    Random random;
    for (const Field& field : baseFields()) {
        CAPTURE(field.name);
        Worst jump;
        for (const glm::dvec4 tie : ties) {
            for (const uint seed : seeds) {
                jump.take(excess(field, siteAt(tie), siteAt(tie + random.step(4, 1e-5)), seed),
                          tie);
            }
        }
        CHECK(jump <= rounding(field));
    }
}

TEST_CASE("Jumps at simplex faces, and at the cell boundaries of octaves, zooms and warps",
          "[faults]") {
    Random random;
    for (const Field& field : allFields()) {
        CAPTURE(field.name);
        for (const double distance : {0.0, -1000.0, 1e9}) {
            CHECK(worstJump(field, random.point(4, 2) + distance, slant) <= rounding(field));
        }
    }
}

TEST_CASE("The search for jumps finds a small one", "[faults]") {
    const Field stepped{"stepped", 2, -1, 2, 4, [](const Site& p, uint seed) {
                            return smoothNoise("perlin", 2).plain(p, seed) +
                                   0.002f * static_cast<float>(p.cell.x);
                        }};
    CHECK(worstJump(stepped, glm::dvec4(0.3), slant) >= 0.001);
}

TEST_CASE("Stair-steps when one cell spans 4096 pixels", "[faults]") {
    for (const Field& field : baseFields()) {
        CAPTURE(field.name);
        CHECK(changingShare(field, glm::dvec4(3.125), slant / 4096.0, 4096) > 0.97);
    }
}

TEST_CASE("Decay far from the origin", "[faults]") {
    for (const Field& field : allFields()) {
        for (const double distance : {1e6, -1e8, 1e9}) {
            CAPTURE(field.name, distance);
            const glm::dvec4 start(distance + 0.375);
            CHECK(changingShare(field, start, slant / 4.0, 64) > 0.95);
            CHECK(changingShare(field, start, slant / 4096.0, 128) > 0.95);
        }
    }
}

// Under UBSan this also rules out signed overflow in the hash.
TEST_CASE("Garbage for huge input, and signed overflow", "[faults]") {
    Random random;
    for (const Field& field : allFields()) {
        CAPTURE(field.name);
        for (const float x : awkwardFloats) {
            for (const glm::ivec4 cell : {glm::ivec4(0), glm::ivec4(500, 700, 0, 0),
                                          glm::ivec4(largestInt), glm::ivec4(smallestInt)}) {
                for (const int period : {0, 3, 1 << 30, largestInt, smallestInt}) {
                    const float other = awkwardFloats[random.word() % std::size(awkwardFloats)];
                    const float value =
                        field.at({cell, {x, other, x, 0.3f}, glm::ivec4(period)}, 1);
                    if (!inRange(field, value)) {
                        FAIL_CHECK(value << " at " << x << ", " << other << " in cell " << cell.x
                                         << " with period " << period);
                    }
                }
            }
        }
        CHECK(sameBits(field.at(floatSite(glm::vec4(-infinity)), 1),
                       field.at(floatSite(glm::vec4(-2e6f)), 1)));
    }
}

TEST_CASE("Out of the stated range", "[faults]") {
    for (const Field& field : allFields()) {
        CAPTURE(field.name);
        CHECK(climb(field.dimensions, 800, [&](glm::dvec4 p) {
                  const float value = field.at(siteAt(p), 1);
                  return std::max(value - field.high, field.low - value);
              }) <= 0);
    }
}

// Folded Perlin noise follows its lattice under every seed. Subtracting a control takes that out.
TEST_CASE("Seeds that misbehave", "[faults]") {
    for (const Field& field : allFields()) {
        const auto control = survey(field, 12345);
        std::vector<std::vector<double>> earlier;
        for (const uint seed : seeds) {
            CAPTURE(field.name, seed);
            const auto values = survey(field, seed);
            std::vector<double> own(values.size());
            std::ranges::transform(values, control, own.begin(), std::minus<>());
            for (const auto& others : earlier) {
                CHECK(relatedness(own, others) < 5);
            }
            earlier.push_back(values);
        }
    }
}

TEST_CASE("Seeds that misbehave: none is a shifted copy of the next", "[faults]") {
    for (const Field& field : baseFields()) {
        for (const uint seed : seeds) {
            CAPTURE(field.name, seed);
            const auto values = survey(field, seed);
            Worst related;
            forEachShift(std::min(field.dimensions, 2), 1, [&](glm::dvec4 shift) {
                related.take(relatedness(values, survey(field, seed + 1, 1, shift)), shift);
            });
            CHECK(related <= 5);
        }
    }
}

TEST_CASE("Same value for every seed", "[faults]") {
    for (const Field& field : baseAndFractalFields()) {
        const bool latticeZero = field.name == "perlin" + std::to_string(field.dimensions) ||
                                 field.name == "simplex" + std::to_string(field.dimensions);
        for (const glm::dvec4 whole : {glm::dvec4(0), glm::dvec4(3, -8, 5, 100)}) {
            CAPTURE(field.name, whole.x);
            std::set<float> values;
            for (uint seed = 0; seed < 32; ++seed) {
                values.insert(field.at(siteAt(whole), seed));
            }
            if (latticeZero) {
                CHECK(values == std::set{0.0f});
            } else {
                CHECK(values.size() >= 16);
            }
        }
    }
}

TEST_CASE("Short period", "[faults]") {
    for (const Field& field : baseFields()) {
        CAPTURE(field.name);
        const auto values = survey(field, 0);
        Worst related;
        for (const double period : {256.0, 289.0, 65536.0}) {
            related.take(relatedness(values, survey(field, 0, 1, glm::dvec4(period))),
                         glm::dvec4(period));
            for (int axis = 0; axis < field.dimensions; ++axis) {
                glm::dvec4 shift{0};
                shift[axis] = period;
                related.take(relatedness(values, survey(field, 0, 1, shift)), shift);
            }
        }
        CHECK(related <= 5);
    }
}

// 0x61c88647 and 0x9e3779b9 are the golden-ratio constants that programmers reach for.
TEST_CASE("Mirror", "[faults]") {
    for (const Field& field : baseFields()) {
        for (const uint seed : {0U, 1U, 2U, 0xffffffffU, 0x61c88647U, 0x9e3779b9U}) {
            CAPTURE(field.name, seed);
            CHECK(relatedness(survey(field, seed), survey(field, seed, -1)) < 5);
        }
    }
}

TEST_CASE("Tiling with a seam", "[faults]") {
    Random random;
    for (const Field& field : allFields()) {
        for (const glm::ivec4 period : periods) {
            CAPTURE(field.name, period.x, period.y);
            int differences = 0;
            for (int i = 0; i < 24; ++i) {
                const uint seed = seeds[i % 4];
                const Site p{glm::ivec4(0), glm::round(random.point(4, 9) * 256.0) / 256.0, period};
                Site near = p;
                Site far = p;
                const int axis = i % field.dimensions;
                near.offset[axis] += static_cast<float>(period[axis]);
                far.cell = period * -100000007;
                differences += !sameBits(field.at(p, seed), field.at(near, seed));
                differences += !sameBits(field.at(p, seed), field.at(far, seed));
            }
            CHECK(differences == 0);
            const glm::dvec4 nearCorner = random.point(4, 0.3) - slant * 1.5;
            CHECK(worstJump(field, nearCorner, slant, period) <= rounding(field));
        }
    }
}

TEST_CASE("Tiling loses contrast", "[faults]") {
    for (const Field& field : baseAndFractalFields()) {
        const auto contrast = [&](glm::ivec4 period) {
            Random random;
            return deviation(gather(6000, [&] {
                const Site p = siteAt(random.point(4, 210), period);
                return field.at(p, random.word());
            }));
        };
        CAPTURE(field.name);
        CHECK(std::abs(contrast(periods[0]) / contrast(glm::ivec4(0)) - 1) < 0.05);
    }
}
