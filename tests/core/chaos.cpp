// Efficient Chaos: its light, its cells and its lists of points.
#include "catch.hpp"
#include "support/noises.hpp"
#include "support/support.hpp"

#include <twinoise/scatter.hpp>

#include <glm/gtc/quaternion.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace {

using twn::Chaos;
using twn::Status;

// The 2D calls in the types of the 3D ones: z is 0, and an orientation is a turn about z.
glm::vec4 quaternionOf(glm::vec2 turn) {
    const float half = std::atan2(turn.y, turn.x) / 2;
    return glm::vec4(0, 0, std::sin(half), std::cos(half)) * glm::length(turn);
}

twn::ChaosCell3 cellAt(int dimensions, glm::vec3 p, const Chaos& settings, int layer) {
    if (dimensions == 3) {
        return twn::chaosCell3(p, settings, layer);
    }
    const twn::ChaosCell2 flat = twn::chaosCell2(p, settings, layer);
    return {{flat.cell, 0},
            flat.id,
            flat.occupied,
            flat.radius,
            {flat.offset, 0},
            {flat.local, 0},
            quaternionOf(flat.orientation)};
}

float lightAt(int dimensions, glm::vec3 p, const Chaos& settings) {
    return dimensions == 3 ? twn::chaos3(p, settings) : twn::chaos2(p, settings);
}

float lightFrom(int dimensions, glm::vec3 p, glm::vec3 camera, const Chaos& settings) {
    return dimensions == 3 ? twn::chaosParallax3(p, camera, settings)
                           : twn::chaosParallax2(p, camera, settings);
}

glm::vec3 parallaxOf(int dimensions, glm::vec3 p, glm::vec3 camera, const Chaos& settings,
                     int layer) {
    return dimensions == 3 ? twn::parallax3(p, camera, settings, layer)
                           : glm::vec3(twn::parallax2(p, camera, settings, layer), 0);
}

using Name = std::array<int, 4>;

Name nameOf(int layer, glm::ivec3 cell) { return {layer, cell.x, cell.y, cell.z}; }

struct Listing {
    Status status = Status::ok;
    std::multimap<Name, twn::ChaosPoint3> points;
};

Listing listed(int dimensions, glm::vec3 low, glm::vec3 high, const Chaos& settings) {
    Listing listing;
    const auto keep = [&](const twn::ChaosPoint3& point) {
        listing.points.emplace(nameOf(point.layer, point.cell), point);
    };
    listing.status =
        dimensions == 3
            ? twn::forEachChaosPoint3(low, high, settings, keep)
            : twn::forEachChaosPoint2(low, high, settings, [&](const twn::ChaosPoint2& flat) {
                  keep({{flat.position, 0},
                        flat.layer,
                        {flat.cell, 0},
                        flat.id,
                        flat.radius,
                        quaternionOf(flat.orientation)});
              });
    return listing;
}

bool samePoints(const Listing& a, const Listing& b) {
    return std::ranges::equal(a.points, b.points, [](const auto& x, const auto& y) {
        return sameBits(x.second, y.second);
    });
}

// The article's light in one layer, from the distance to the shape's centre in radii.
double glow(const twn::ChaosCell3& cell) {
    return cell.occupied * std::max(1.0 / glm::length(cell.offset) - 1, 0.0);
}

Chaos wavyChaos() {
    Chaos settings = twn::evenChaos(9);
    settings.waves = 0.5f;
    return settings;
}

const Chaos variety[] = {Chaos{}, twn::evenChaos(3), wavyChaos(),
                         Chaos{.layers = 2, .shift = -900, .spacing = 3, .waves = 0.2f, .seed = 5}};

// Runs a check in both dimensions with each of those settings.
void forEachChaos(const std::function<void(int dimensions, const Chaos&)>& check) {
    for (const int dimensions : {2, 3}) {
        for (const Chaos& settings : variety) {
            CAPTURE(dimensions, settings.seed);
            check(dimensions, settings);
        }
    }
}

} // namespace

TEST_CASE("chaos2 gives the known answers", "[chaos]") {
    const auto rows = knownAnswers("chaos.csv");
    REQUIRE(rows.size() == 40);
    for (const auto& row : rows) {
        CAPTURE(row[0], row[1]);
        CHECK(std::abs(twn::chaos2({row[0], row[1]}) - row[2]) <= 1e-3);
    }
}

TEST_CASE("The light is finite at a centre", "[chaos]") {
    const Chaos upright{.layers = 1, .shift = 0, .spacing = 0, .rotation = 0};
    for (const int dimensions : {2, 3}) {
        CHECK(std::abs(lightAt(dimensions, {1, -1, 3}, upright) - 999) < 0.01);
    }
}

TEST_CASE("The light is the sum of the layers' cells, each moved by its parallax", "[chaos]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        Random random;
        Worst error;
        for (int i = 0; i < 300; ++i) {
            const glm::vec3 p = random.point(dimensions, 20);
            const glm::vec3 camera = random.point(dimensions, 20);
            double sum = 0;
            for (int layer = 0; layer < settings.layers; ++layer) {
                const glm::vec3 moved = parallaxOf(dimensions, p, camera, settings, layer);
                const float behind =
                    1 - (static_cast<float>(layer) + 0.5f) / static_cast<float>(settings.layers);
                REQUIRE(glm::distance(moved, p + camera / (1 + settings.depth * behind)) < 2e-5);
                sum += glow(cellAt(dimensions, moved, settings, layer));
            }
            error.take(std::abs(lightFrom(dimensions, p, camera, settings) - sum) / (1 + sum),
                       widened(p));
            REQUIRE(lightFrom(dimensions, p, glm::vec3(0), settings) ==
                    lightAt(dimensions, p, settings));
        }
        CHECK(error <= 1e-4);
    });
}

TEST_CASE("Density is the share of cells that hold a shape", "[chaos]") {
    Random random;
    for (const int dimensions : {2, 3}) {
        for (const float density : {0.0f, 0.1f, 0.7f, 1.0f}) {
            double occupied = 0;
            for (int i = 0; i < 10000; ++i) {
                occupied +=
                    cellAt(dimensions, random.point(dimensions, 1e4), {.density = density}, i % 5)
                        .occupied;
            }
            CHECK(std::abs(occupied / 10000 - density) <=
                  0.05 * std::sqrt(density * (1 - density)));
        }
    }
}

TEST_CASE("No cell's edge clips a shape", "[chaos]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        Random random;
        Worst intrusion;
        for (int i = 0; i < 300; ++i) {
            const int layer = i % settings.layers;
            glm::vec3 inside = random.point(dimensions, 20);
            glm::vec3 step = random.step(dimensions, 24);
            const glm::ivec3 cell = cellAt(dimensions, inside, settings, layer).cell;
            for (int halving = 0; halving < 20; ++halving) {
                step /= 2;
                inside += cellAt(dimensions, inside + step, settings, layer).cell == cell
                              ? step
                              : glm::vec3(0);
            }
            intrusion.take(1 - glm::length(cellAt(dimensions, inside, settings, layer).local),
                           widened(inside));
        }
        CHECK(intrusion <= 1e-3);
    });
}

TEST_CASE("Orientation turns local into offset, which is along the world's axes in radii",
          "[chaos]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        Random random;
        Worst error;
        Worst tilt;
        for (int i = 0; i < 500; ++i) {
            const glm::vec3 p = random.point(dimensions, 20);
            const twn::ChaosCell3 found = cellAt(dimensions, p, settings, i % 5);
            const glm::vec4 q = found.orientation;
            error.take(std::abs(glm::length(q) - 1), widened(p));
            error.take(glm::distance(glm::quat(q.w, q.x, q.y, q.z) * found.local, found.offset),
                       widened(p));
            if (settings.waves == 0) {
                const glm::vec3 centre = p - found.offset * found.radius;
                error.take(glm::length(cellAt(dimensions, centre, settings, i % 5).offset),
                           widened(p));
            }
            tilt.take(glm::length(glm::vec3(q)), widened(p));
        }
        CHECK(error <= 2e-4);
        CHECK((settings.spin == 0 ? tilt <= 0 : tilt >= 0.99));
    });
}

TEST_CASE("Seeds that misbehave: chaos", "[chaos][faults]") {
    for (const int dimensions : {2, 3}) {
        std::vector<std::vector<double>> earlier;
        for (const uint seed : {0U, 1U, 2U, 0xffffffffU}) {
            Random random;
            const auto light = gather(4000, [&] {
                return std::min(
                    lightAt(dimensions, random.point(dimensions, 1000), twn::evenChaos(seed)),
                    1.0f);
            });
            for (const auto& other : earlier) {
                CHECK(relatedness(light, other) < 5);
            }
            earlier.push_back(light);
        }
    }
}

TEST_CASE("Garbage for huge input, and invalid settings: chaos", "[chaos][faults]") {
    for (const int dimensions : {2, 3}) {
        for (const float x : awkwardFloats) {
            for (const float s : awkwardFloats) {
                CAPTURE(dimensions, x, s);
                const Chaos settings{99, s, s, s, s, 1, s, s, s, s, s, s};
                const glm::vec3 p{x, 0.3f, -x};
                const twn::ChaosCell3 found = cellAt(dimensions, p, settings, 31);
                REQUIRE(bitsOf(lightAt(dimensions, p, settings)) <= bitsOf(32000.0f));
                REQUIRE(bitsOf(lightFrom(dimensions, p, p, settings)) <= bitsOf(32000.0f));
                REQUIRE(std::isfinite(glm::length(found.local) + glm::length(found.orientation) +
                                      found.radius));
            }
        }
        const glm::vec3 p{0.3f, -4.7f, 2.1f};
        const Chaos high{32, 1024, 16, 1, 0.5f, 1, 1, 1, 0.99f, 1, 1, 1024};
        const Chaos low{1, -1024, 0, 1, 0, 1, 0, 1 / 256.0f, 0, 0, 0, 0};
        CHECK(
            sameBits(cellAt(dimensions, p, {99, 2e3, 20, 1, 2, 1, 2, 2, 2, 2, 2, 2e3}, largestInt),
                     cellAt(dimensions, p, high, 31)));
        CHECK(sameBits(
            cellAt(dimensions, p, {-9, -2e3, -1, 1, -1, 1, -1, -1, -1, -1, -1, -1}, smallestInt),
            cellAt(dimensions, p, low, 0)));
    }
}

TEST_CASE("Each listed point is the centre of its cell's shape", "[scatter][figures]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        for (const float distance : {-8.0f, 1e3f, -3e4f, twn::scatterLimit - 16}) {
            CAPTURE(distance);
            const Listing listing =
                listed(dimensions, glm::vec3(distance), glm::vec3(distance + 16), settings);
            REQUIRE(listing.points.size() > 4);
            Worst miss;
            int strangers = 0;
            for (const auto& [name, point] : listing.points) {
                const twn::ChaosCell3 found =
                    cellAt(dimensions, point.position, settings, point.layer);
                const bool same = found.cell == point.cell && found.id == point.id &&
                                  found.occupied == 1 && found.radius == point.radius &&
                                  found.orientation == point.orientation;
                strangers += !same || listing.points.count(name) != 1;
                miss.take(same ? glm::length(found.offset) * found.radius : 0,
                          widened(point.position));
            }
            CHECK(strangers == 0);
            CHECK(miss <= 2e-3 + 2e-6 * std::abs(distance));
        }
    });
}

TEST_CASE("Each shape that chaosCell finds is listed", "[scatter]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        const Listing listing = listed(dimensions, glm::vec3(-16), glm::vec3(16), settings);
        Random random;
        int wrong = 0;
        for (int i = 0; i < 2000; ++i) {
            const int layer = i % settings.layers;
            const twn::ChaosCell3 found =
                cellAt(dimensions, random.point(dimensions, 6), settings, layer);
            wrong += listing.points.count(nameOf(layer, found.cell)) != found.occupied;
        }
        CHECK(wrong == 0);
    });
}

TEST_CASE("Adjoining regions, thin ones too, neither lose nor repeat a point", "[scatter]") {
    forEachChaos([](int dimensions, const Chaos& settings) {
        for (const float distance : {-20.0f, 3e4f}) {
            CAPTURE(distance);
            const glm::vec3 low(distance);
            const glm::vec3 high = low + glm::vec3(40, 8, 4);
            const Listing whole = listed(dimensions, low, high, settings);
            REQUIRE(whole.points.size() > 4);
            for (int axis = 0; axis < dimensions; ++axis) {
                // The cuts pass exactly through a point, and leave a thin region and an empty one.
                const float through = whole.points.begin()->second.position[axis];
                Listing parts;
                glm::vec3 from = low;
                for (const float cut :
                     {through, through, std::min(through + 0.125f, high[axis]), high[axis]}) {
                    glm::vec3 to = high;
                    to[axis] = cut;
                    parts.points.merge(listed(dimensions, from, to, settings).points);
                    from[axis] = cut;
                }
                CHECK(samePoints(parts, whole));
            }
        }
    });
}

// Its bounding box on a turned grid has 10^9 cells, so this ends only if the region is split.
TEST_CASE("A long thin region has its share of points", "[scatter]") {
    const Listing strip =
        listed(2, {-5e4f, 0, 0}, {5e4f, 0.125f, 0}, {.layers = 1, .spacing = 0, .rotation = 0.6f});
    CHECK(std::abs(std::ssize(strip.points) - 3125) < 150);
}

TEST_CASE("A bad region gives a Status and no points", "[scatter]") {
    for (const int dimensions : {2, 3}) {
        for (const float bad : {-9.0f, twn::scatterLimit + 1, infinity, notANumber, -notANumber}) {
            glm::vec3 corner(8);
            corner[dimensions - 1] = bad;
            for (const Listing& listing : {listed(dimensions, glm::vec3(-8), corner, {}),
                                           listed(dimensions, -corner, glm::vec3(8), {})}) {
                CHECK(listing.status == Status::invalidRegion);
                CHECK(listing.points.empty());
            }
        }
        const Listing none = listed(dimensions, glm::vec3(-6e4f), glm::vec3(6e4f), {.density = 0});
        CHECK((none.status == Status::ok && none.points.empty()));
    }
}
