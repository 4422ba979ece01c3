// The exact maths against double precision.
#include "catch.hpp"
#include "support/support.hpp"

#include <twinoise/math.hpp>

#include <algorithm>
#include <cmath>

namespace {

// The rule that math.hpp applies to arguments and results.
float tidied(double x) {
    if (std::isnan(x)) {
        return 0;
    }
    const auto rounded = static_cast<float>(std::clamp<double>(x, -largestFloat, largestFloat));
    return std::abs(rounded) < 0x1p-125f ? 0 : rounded;
}

double ulpsFrom(float result, double exact) {
    return std::abs(result - exact) / std::ldexp(1.0, std::ilogb(exact) - 23);
}

// The worst error over floats spread evenly through the bit patterns from low to high.
Worst worstOver(float low, float high, double (*error)(float)) {
    Worst worst;
    for (uint bits = bitsOf(low); bits <= bitsOf(high); bits += 4099) {
        const auto x = std::bit_cast<float>(bits);
        worst.take(error(x), x);
    }
    return worst;
}

} // namespace

// A double has over twice a float's digits, so rounding its result again does no harm.
TEST_CASE("add, sub, mul and lerp round each step once", "[math]") {
    Random random;
    std::vector<float> values(std::begin(awkwardFloats), std::end(awkwardFloats));
    values.insert(values.end(), {0x1p-125f, 0x1.8p-125f, 0x1.fffffep-126f, largestFloat});
    for (int i = 0; i < 20; ++i) {
        values.insert(values.end(),
                      {random.floatBetween(-2, 2), std::bit_cast<float>(random.word())});
    }
    for (const float a : values) {
        for (const float b : values) {
            CAPTURE(a, b);
            const double x = tidied(a);
            const double y = tidied(b);
            const float t = random.floatBetween(-1, 2);
            const float blend = tidied(double{tidied(x * (1 - t))} + tidied(y * t));
            REQUIRE(sameBits(glm::vec3(twn::add(a, b), twn::sub(a, b), twn::mul(a, b)),
                             glm::vec3(tidied(x + y), tidied(x - y), tidied(x * y))));
            REQUIRE(sameBits(glm::vec3(twn::lerp(a, b, 0), twn::lerp(a, b, 1), twn::lerp(a, b, t)),
                             glm::vec3(x, y, blend)));
        }
    }
}

TEST_CASE("sqrt is within 1 ulp", "[math][figures]") {
    CHECK(worstOver(0x1p-125f, largestFloat,
                    [](float x) { return ulpsFrom(twn::sqrt(x), std::sqrt(double{x})); }) <= 1);
    for (const float x : {0.0f, -0.0f, 0x1p-126f, 1e-42f, -1.0f, -infinity, notANumber}) {
        CHECK(bitsOf(twn::sqrt(x)) == 0);
    }
    CHECK(twn::sqrt(infinity) == twn::sqrt(largestFloat));
}

TEST_CASE("reciprocal is within 1.5 ulp, and exact for a power of two", "[math][figures]") {
    CHECK(worstOver(0x1p-125f, 0x1p125f, [](float x) {
              return std::max(ulpsFrom(twn::reciprocal(x), 1.0 / x),
                              ulpsFrom(twn::reciprocal(-x), -1.0 / x));
          }) <= 1.5);
    for (int exponent = -125; exponent <= 125; ++exponent) {
        REQUIRE(twn::reciprocal(std::ldexp(1.0f, exponent)) == std::ldexp(1.0f, -exponent));
    }
    for (const float zero : {0.0f, -0.0f, -1e-42f, notANumber}) {
        CHECK(twn::reciprocal(zero) == largestFloat);
    }
    for (const float huge : {0x1p126f, -0x1p127f, largestFloat, infinity, -infinity}) {
        CHECK(bitsOf(twn::reciprocal(huge)) == 0);
    }
}

TEST_CASE("sin and cos are within 2e-7 up to 2^30", "[math][figures]") {
    CHECK(worstOver(0, 0x1p30f, [](float x) {
              const double exact = std::sin(double{x});
              return std::max(std::abs(twn::sin(x) - exact), std::abs(twn::sin(-x) + exact));
          }) <= 2e-7);
    CHECK(worstOver(0, 0x1p30f, [](float x) {
              const double exact = std::cos(double{x});
              return std::max(std::abs(twn::cos(x) - exact), std::abs(twn::cos(-x) - exact));
          }) <= 2e-7);
    for (const float zero : {0.0f, -0.0f, -1e-42f}) {
        CHECK(sameBits(glm::vec2(twn::cos(zero), twn::sin(zero)), glm::vec2(1, 0)));
    }
    for (const float huge : {0x1p31f, -3e38f, infinity, -infinity, notANumber, -notANumber}) {
        const float limit = std::copysign(0x1p30f, huge);
        CHECK(twn::sin(huge) == twn::sin(limit));
        CHECK(twn::cos(huge) == twn::cos(limit));
    }
}
