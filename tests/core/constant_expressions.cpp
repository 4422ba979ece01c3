// The scalar calls work in constant expressions. This file is tested by compiling it.
#include <twinoise/cellular.hpp>
#include <twinoise/chaos.hpp>
#include <twinoise/ports.hpp>
#include <twinoise/status.hpp>
#include <twinoise/warp.hpp>

#include <limits>

namespace {

using namespace twn;

constexpr bool near(float a, float b) { return a - b < 1e-3f && b - a < 1e-3f; }
constexpr bool isNoise(float x) { return x >= -1 && x <= 1 && x != 0; }

constexpr glm::vec2 p2{-3.3f, 7.6f};
constexpr glm::vec3 p3{-3.3f, 7.6f, 0.2f};
constexpr glm::vec4 p4{-3.3f, 7.6f, 0.2f, 1e5f};
constexpr float infinity = std::numeric_limits<float>::infinity();

static_assert(mix32(1) == 0x514e28b7);
static_assert(hashCell({1, 2}) == hashCell3({1, 2, 0}));
static_assert(maj2random(p2).x == majRandom(p2, 2).x);
static_assert(sineHash(p2) < 1 && sineHash({infinity, 1}) < 1);

static_assert(hash1(5, 1) == hash1x2(5, 1).x && hash2({500, 700}, 1) == hash2x3({500, 700}, 1).x);
static_assert(hash3({1, 2, 3}, 1) == hash3x4({1, 2, 3}, 1).x);
static_assert(hash4({1, 2, 3, 4}, 1) == hash4x4({1, 2, 3, 4}, 1).x);
static_assert(hashFloat1(-0.0f, 1) == hashFloat1(0, 1) && hashFloat4(p4, 1) != hashFloat4(p4, 2));
static_assert(unit(1U << 31) == 0.5f && unit2({0, 1U << 31}).y == 0.5f &&
              signedUnit(1U << 31) == -1);
static_assert(range(~0U, 1, 6) == 6 && grain({1, 2}, 3, 4) < 1);

static_assert(add(1, 2) == 3 && sub(1, 2) == -1 && mul(2, 3) == 6 && twn::lerp(2, 4, 0.5f) == 3);
static_assert(near(twn::sqrt(2), 1.414f) && reciprocal(4) == 0.25f);
static_assert(near(twn::sin(1), 0.841f) && near(twn::cos(1), 0.540f));

#define CHECK_FORMS(name, N, p)                                                                    \
    static_assert(isNoise(name##N(p, 1)) && name##N(p, 1) == name##Grad##N(p, 1).value);           \
    static_assert(name##Fractal##N(p, 1, ridged(2)) == name##FractalGrad##N(p, 1, ridged(2)).value)
CHECK_FORMS(value, 1, -3.3f);
CHECK_FORMS(value, 2, p2);
CHECK_FORMS(value, 3, p3);
CHECK_FORMS(value, 4, p4);
CHECK_FORMS(perlin, 1, -3.3f);
CHECK_FORMS(perlin, 2, p2);
CHECK_FORMS(perlin, 3, p3);
CHECK_FORMS(perlin, 4, p4);
CHECK_FORMS(simplex, 2, p2);
CHECK_FORMS(simplex, 3, p3);
CHECK_FORMS(simplex, 4, p4);

#define CHECK_CELLS_AND_WARPS(N, p)                                                                \
    static_assert(cellular##N(p, 1).f1 == cellularDistance##N(p, 1));                              \
    static_assert(cellularEdge##N(p, 1) > 0 &&                                                     \
                  cellularFractal##N(p, 1, fbm(2), {1, manhattan}) > 0);                           \
    static_assert(isNoise(perlin##N(warp##N(p, 7, 0.5f, 1.9f), 1)));                               \
    static_assert(isNoise(perlin##N(warpFractal##N(p, 7, 0.5f, 1.9f, billow(2)), 1)))
CHECK_CELLS_AND_WARPS(2, p2);
CHECK_CELLS_AND_WARPS(3, p3);
CHECK_CELLS_AND_WARPS(4, p4);
static_assert(curl2(p2, 1).x != 0 && curl3(p3, 1).z != 0);

static_assert(isNoise(simplex2(glm::dvec2(1e9 + 0.3, -1e9), 1)));
static_assert(isNoise(value2(glm::vec2(infinity, 3e38f), 1)));
static_assert(isNoise(perlin2(tile2(zoom2(p2, 1.9f), {3, 5}), 1)));
static_assert(gridPoint2({1, 1}, {2, 2}, {3, 4}).y == 9 && gridPoint3(p3, p3, {0, 0, 0}).z == p3.z);

static_assert(near(chaos2({-7.69f, -0.24f}), 7.58775f) && chaos3(p3) >= 0);
static_assert(chaosParallax2(p2, {0, 0}, {}) == chaos2(p2) && parallax3(p3, p3, {}, 0).y > p3.y);
static_assert(chaosCell2(p2, evenChaos(1), 1).radius > 0 &&
              chaosCell3(p3, evenChaos(1), 1).radius > 0);

static_assert(describe(Status::ok)[0] == 'o');

} // namespace
