// Positions, and the calls that move them: zoom, tile and warp.
#include "catch.hpp"
#include "support/fields.hpp"

#include <algorithm>
#include <cmath>

TEST_CASE("A double vector is split into its floor and the rest", "[position]") {
    const twn::Position4 p = twn::position4(glm::dvec4(1e9 + 0.25, -1e9 - 0.25, -3, -0.0));
    CHECK(p.cell == glm::ivec4(1000000000, -1000000001, -3, 0));
    CHECK(sameBits(p.offset, glm::vec4(0.25, 0.75, 0, 0)));
    CHECK(sameBits(twn::position1(0x1p32 + 7.5), twn::position1(7, 0.5f)));
    for (const double huge : {0x1p62, -1e300, endless, double{notANumber}}) {
        CHECK(sameBits(twn::position1(huge), twn::position1(0, 0)));
    }
    for (const double tiny : {-1e-9, -1e-20, -1e-40, -1e-310, 1e-40}) {
        const twn::Position1 near = twn::position1(tiny);
        CHECK(std::abs(near.cell + double{near.offset}) <= 1e-9);
        CHECK(std::fpclassify(near.offset) != FP_SUBNORMAL);
    }
}

TEST_CASE("Every kind of point gives the same noise at the same place", "[position]") {
    const auto reference = [](glm::dvec2 p) {
        return smoothNoise("perlin", 2).plain(siteAt(widened(p)), 1);
    };
    const float near = reference({-3.25, 7.625});
    CHECK(twn::perlin2({-3.25f, 7.625f}, 1) == near);
    CHECK(twn::perlin2(twn::position2({-13, 10}, {9.75f, -2.375f}), 1) == near);
    CHECK(twn::perlin2(twn::tile2(glm::vec2(-3.25f, 7.625f), {0, -4}), 1) == near);
    const glm::dvec2 far{1e9 + 0x1p-20, -1e9 - 0.375};
    CHECK(twn::perlin2(far, 1) == reference(far));
    CHECK(twn::perlin2(twn::position2({largestInt, 0}, {1.25f, 0.5f}), 1) ==
          reference({smallestInt + 0.25, 0.5}));
}

// An offset of 0 is placed in the cell above the plane, and an offset of 1 in the cell below it.
TEST_CASE("A point on a lattice plane has the same bits from both of its cells", "[position]") {
    Random random;
    for (const glm::ivec4 period :
         {glm::ivec4(0), glm::ivec4(3, 5, 1, 7), glm::ivec4(4, 1, 2, 3)}) {
        for (int i = 0; i < 4000; ++i) {
            Site above = siteAt(random.point(4, 9), period);
            const int axis = i % 4;
            if (i % 3 == 0) {
                above.offset = glm::floor(above.offset * 4.0f) / 4.0f; // ties on the other axes too
            }
            above.offset[axis] = 0;
            Site below = above;
            below.offset[axis] = 1;
            --below.cell[axis];
            const uint seed = random.word();
            CAPTURE(period.x, i);
            for (const SmoothNoise& noise : smoothNoises()) {
                CAPTURE(noise.name, noise.dimensions);
                REQUIRE(sameBits(noise.plain(above, seed), noise.plain(below, seed)));
                REQUIRE(sameBits(noise.grad(above, seed), noise.grad(below, seed)));
            }
            const twn::CellShape shape{i % 5 == 0 ? 0.0f : 1.0f, twn::Metric{i / 5 % 3}};
            for (const CellularNoise& noise : cellularNoises()) {
                CAPTURE(noise.dimensions);
                twn::Cell4 fromBelow = noise.cell(below, seed, shape);
                const twn::Cell4 fromAbove = noise.cell(above, seed, shape);
                fromBelow.feature = fromAbove.feature; // it is relative to the given cell
                REQUIRE(sameBits(fromAbove, fromBelow));
                REQUIRE(sameBits(noise.edge(above, seed, shape), noise.edge(below, seed, shape)));
            }
        }
    }
}

TEST_CASE("Noise resolves 2^-20 of a cell", "[position]") {
    Random random;
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        Worst error;
        for (int i = 0; i < 500; ++i) {
            const glm::dvec4 p = random.point(noise.dimensions, 1e9);
            const glm::dvec4 step = random.step(noise.dimensions, 0x1p-19);
            const twn::Slope4 here = noise.grad(siteAt(p), 1);
            const double rise = noise.plain(siteAt(p + step), 1) - here.value;
            error.take(std::abs(rise - glm::dot(glm::dvec4(here.gradient), step)), p);
        }
        CHECK(error <= 0x1p-20);
    }
}

TEST_CASE("zoom multiplies with no loss of detail far from the origin", "[position]") {
    Random random;
    for (const float frequency : {0.0f, 1e-5f, 0.001f, 0.01f, 0.3f, 1.0f, 1.9f, 37.77f, 0x1p20f}) {
        CAPTURE(frequency);
        const double used =
            std::floor(frequency * 0x1p31) * 0x1p-31; // changes only those under 2^-8
        Worst error;
        for (int i = 0; i < 500; ++i) {
            const glm::dvec4 p = random.point(1, 2e9 / std::max(frequency, 1.0f));
            const auto zoomed = [&](double x) {
                const twn::Position1 q = twn::zoom1(x, frequency);
                return q.cell + double{q.offset};
            };
            error.take(std::abs(zoomed(p.x) - p.x * used), p);
        }
        CHECK(error <= 1e-6 * std::max(frequency, 1.0f));
    }
}

TEST_CASE("zoom holds its frequency to its range, and rounds it on an axis that repeats",
          "[position]") {
    const glm::vec2 p{1.25f, 2.5f};
    CHECK(sameBits(twn::zoom2(p, -2), twn::zoom2(p, 0)));
    CHECK(sameBits(twn::zoom2(p, infinity), twn::zoom2(p, 0x1p20f)));
    CHECK(sameBits(twn::zoom2(p, notANumber), twn::zoom2(p, 0x1p20f)));

    const twn::TiledPosition<2> zoomed = twn::zoom2(twn::tile2(p, {5, 0}), 2.75f);
    CHECK(zoomed.period == glm::ivec2(15, 0));
    CHECK(glm::vec2(zoomed.cell) + zoomed.offset == glm::vec2(3.75f, 6.875f));
    CHECK(twn::zoom2(twn::tile2(p, {5, 1 << 30}), 0.1f).period == glm::ivec2(5, 1 << 30));
    CHECK(twn::zoom2(twn::tile2(p, {5, 1 << 30}), 4).period == glm::ivec2(20, 1 << 30));
}

TEST_CASE("gridPoint is origin + step * index, each step rounded once", "[position]") {
    Random random;
    for (int i = 0; i < 1000; ++i) {
        const glm::vec3 corner = random.point(3, 100);
        const glm::vec3 step = random.point(3, 1);
        const glm::ivec3 index = random.point(3, 5000);
        const glm::vec3 product = glm::dvec3(step) * glm::dvec3(index);
        const glm::vec3 expected = glm::dvec3(product) + glm::dvec3(corner);
        REQUIRE(twn::gridPoint3(corner, step, index) == expected);
        REQUIRE(twn::gridPoint2(corner, step, index) == glm::vec2(expected));
    }
    CHECK(twn::gridPoint2({0, 0}, {1, 1}, {smallestInt, largestInt}) ==
          glm::vec2(-0x1p24f, 0x1p24f));
}

TEST_CASE("A warp moves each axis on its own by up to the amplitude", "[warp]") {
    for (const Warper& warp : warpers()) {
        for (const int count : {1, 3}) {
            const auto pushes = [&](int axis) {
                Random random;
                return gather(2000, [&] {
                    const Site p = siteAt(random.point(warp.dimensions, 1e9));
                    const Site moved = count == 1 ? warp.plain(p, 1, 40, 0.3f)
                                                  : warp.fractal(p, 1, 40, 0.3f, twn::fbm(count));
                    return (pointOf(moved) - pointOf(p))[axis];
                });
            };
            for (int axis = 0; axis < warp.dimensions; ++axis) {
                CAPTURE(warp.dimensions, count, axis);
                const auto along = pushes(axis);
                const auto [least, most] = std::ranges::minmax(along);
                CHECK(std::max(-least, most) <= 40);
                CHECK(std::min(-least, most) >= 15);
                CHECK(relatedness(along, pushes((axis + 1) % warp.dimensions)) < 5);
            }
        }
    }
}

TEST_CASE("A warp with one plain octave is the single warp, and with no amplitude is none",
          "[warp]") {
    Random random;
    for (const Warper& warp : warpers()) {
        for (int i = 0; i < 200; ++i) {
            const glm::dvec4 p = random.point(warp.dimensions, 1000);
            const Site single = warp.plain(siteAt(p), 1, 0.5f, 0.3f);
            REQUIRE(glm::distance(pointOf(single), pointOf(warp.fractal(siteAt(p), 1, 0.5f, 0.3f,
                                                                        twn::fbm(1)))) < 1e-6);
            REQUIRE(pointOf(warp.plain(siteAt(p), 1, 0, 0.3f)) == p);
        }
    }
}

TEST_CASE("A warp is finite for any amplitude and frequency", "[warp]") {
    const Site p = floatSite({0.3f, -4.7f, 2.1f, 9.4f});
    for (const Warper& warp : warpers()) {
        for (const float amplitude : awkwardFloats) {
            for (const float frequency : awkwardFloats) {
                REQUIRE(std::isfinite(glm::length(warp.plain(p, 1, amplitude, frequency).offset)));
                REQUIRE(std::isfinite(
                    glm::length(warp.fractal(p, 1, amplitude, frequency, {}).offset)));
            }
        }
    }
}
