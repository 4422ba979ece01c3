// Cellular noise against a brute-force search.
#include "catch.hpp"
#include "support/fields.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace {

constexpr uint cellSeed = 11;
constexpr double tolerance = 1e-5;

struct Feature {
    glm::dvec4 point;
    uint id;
};

// The points of the cells within `reach` of the origin, found without trusting the search. At a
// jitter of 1/4 a cell's centre is nearest to the cell's own point, which shows which way it lies.
// An error in scaling that way up shows as a wrong distance.
std::vector<Feature> featuresAround(const CellularNoise& noise, glm::ivec4 home, glm::ivec4 period,
                                    int reach, double jitter) {
    std::vector<Feature> features;
    forEachShift(noise.dimensions, reach, [&](glm::dvec4 shift) {
        const twn::Cell4 own = noise.cell({home + glm::ivec4(shift), glm::vec4(0.5f), period},
                                          cellSeed, {0.25f, twn::chebyshev});
        glm::dvec4 point{0};
        for (int i = 0; i < noise.dimensions; ++i) {
            point[i] = shift[i] + 0.5 + (own.feature[i] - 0.5) * 4 * jitter;
        }
        features.push_back({point, own.id});
    });
    return features;
}

struct Truth {
    double f1 = endless;
    double f2 = endless;
    double edge = endless;
    Feature nearest{};
};

Truth bruteForce(const std::vector<Feature>& features, glm::dvec4 p, twn::Metric metric) {
    Truth truth;
    for (const Feature& feature : features) {
        const double distance = lengthIn(metric, feature.point - p);
        truth.f2 = std::min(truth.f2, std::max(distance, truth.f1));
        if (distance < truth.f1) {
            truth.f1 = distance;
            truth.nearest = feature;
        }
    }
    if (metric != twn::euclidean) {
        truth.edge = (truth.f2 - truth.f1) / 2;
        return truth;
    }
    for (const Feature& rival : features) {
        const glm::dvec4 apart = rival.point - truth.nearest.point;
        if (apart != glm::dvec4(0)) {
            const glm::dvec4 halfway = truth.nearest.point + apart / 2.0;
            truth.edge = std::min(truth.edge, glm::dot(halfway - p, glm::normalize(apart)));
        }
    }
    return truth;
}

// Checks every output at some offsets in one cell, against three cells each way.
void checkCell(const CellularNoise& noise, twn::CellShape shape, glm::ivec4 home, glm::ivec4 period,
               const std::vector<glm::dvec4>& offsets) {
    const auto features = featuresAround(noise, home, period, 3, shape.jitter);
    for (const glm::dvec4 offset : offsets) {
        const Site p{home, offset, period};
        const Truth truth = bruteForce(features, offset, shape.metric);
        const twn::Cell4 found = noise.cell(p, cellSeed, shape);
        Worst error;
        error.take(std::abs(found.f1 - truth.f1), pointOf(p));
        error.take(std::abs(found.f2 - truth.f2), pointOf(p));
        error.take(std::abs(noise.edge(p, cellSeed, shape) - truth.edge), pointOf(p));
        if (truth.f2 - truth.f1 > tolerance) {
            error.take(glm::distance(glm::dvec4(found.feature), truth.nearest.point), pointOf(p));
            REQUIRE(found.id == truth.nearest.id);
        }
        REQUIRE(error <= tolerance);
        REQUIRE(bitsOf(noise.distance(p, cellSeed, shape)) == bitsOf(found.f1));
    }
}

} // namespace

TEST_CASE("Cellular noise matches brute force in every metric, at any jitter, far away and tiled",
          "[cellular]") {
    Random random;
    for (const CellularNoise& noise : cellularNoises()) {
        for (const twn::Metric metric : allMetrics) {
            for (const float jitter : {0.0f, 0.375f, 0.75f, 1.0f}) {
                for (const glm::ivec4 period : {glm::ivec4(0), glm::ivec4(3, 1, 2, 5)}) {
                    CAPTURE(noise.dimensions, metric, jitter, period.x);
                    std::vector<glm::dvec4> offsets{glm::dvec4(0)};
                    for (int i = 0; i < 60; ++i) {
                        offsets.push_back(glm::abs(random.point(noise.dimensions, 1)));
                    }
                    checkCell(noise, {jitter, metric}, random.point(4, 1e9), period, offsets);
                }
            }
        }
    }
}

// The nearest points leave the 3^N block too seldom for random samples to show it, so this seeks
// out the positions that have the longest way to a point, compared with the way out of the block.
TEST_CASE("Cellular search too small", "[cellular][faults]") {
    for (const CellularNoise& noise : cellularNoises()) {
        for (const twn::Metric metric : allMetrics) {
            CAPTURE(noise.dimensions, metric);
            const twn::CellShape shape{1, metric};
            Random random;
            std::multimap<double, glm::dvec4, std::greater<>> risks;
            for (int i = 0; i < 12000; ++i) {
                glm::dvec4 p = random.point(noise.dimensions, 1e5);
                p[i % noise.dimensions] = std::round(p[i % noise.dimensions]) + (i % 5 - 2) / 64.0;
                risks.emplace(noise.cell(siteAt(p), cellSeed, shape).f2, p);
            }
            auto risk = risks.begin();
            for (int i = 0; i < 1 << (11 - 2 * noise.dimensions); ++i, ++risk) {
                const Site p = siteAt(risk->second);
                checkCell(noise, shape, p.cell, p.period, {p.offset});
            }
        }
    }
}

TEST_CASE("Out of the stated range: f1 is at most a cell's diagonal",
          "[cellular][faults][figures]") {
    for (const CellularNoise& noise : cellularNoises()) {
        for (const twn::Metric metric : allMetrics) {
            CAPTURE(noise.dimensions, metric);
            const twn::CellShape shape{1, metric};
            const double most = diagonal(metric, noise.dimensions);
            const Worst f1 = climb(noise.dimensions, 16000, [&](glm::dvec4 p) {
                return noise.distance(siteAt(p), cellSeed, shape);
            });
            const Worst f2 = climb(noise.dimensions, 16000, [&](glm::dvec4 p) {
                return noise.cell(siteAt(p), cellSeed, shape).f2;
            });
            CHECK(f1 <= most);
            CHECK(f1 >= most * 0.45); // the bound needs 2^N points to be far away at once
            CHECK(f2 <= most + 0.5);
        }
    }
}

TEST_CASE("Points fill their cells evenly, and each has its own id", "[cellular]") {
    for (const CellularNoise& noise : cellularNoises()) {
        CAPTURE(noise.dimensions);
        const int reach = noise.dimensions == 2 ? 24 : noise.dimensions == 3 ? 6 : 3;
        const auto features = featuresAround(noise, glm::ivec4(0), glm::ivec4(0), reach, 1);
        std::set<uint> ids;
        std::vector<double> fractions[4];
        for (const Feature& feature : features) {
            ids.insert(feature.id);
            for (int i = 0; i < noise.dimensions; ++i) {
                fractions[i].push_back(glm::fract(feature.point[i]));
            }
        }
        CHECK(ids.size() == features.size());
        for (int i = 0; i < noise.dimensions; ++i) {
            CHECK(std::abs(deviation(fractions[i]) - std::sqrt(1 / 12.0)) < 0.015);
            CHECK(relatedness(fractions[i], fractions[(i + 1) % noise.dimensions]) < 5);
        }
    }
}

TEST_CASE("The feature of a float vector is in that vector's coordinates", "[cellular]") {
    Random random;
    for (const CellularNoise& noise : cellularNoises()) {
        for (int i = 0; i < 100; ++i) {
            const glm::vec4 p = random.point(noise.dimensions, 30);
            const twn::Cell4 found = noise.cell(floatSite(p), cellSeed, {});
            REQUIRE(std::abs(glm::distance(found.feature, p) - found.f1) <= tolerance);
        }
    }
}

TEST_CASE("Jitter is used in steps of 1/256 and held to its range", "[cellular]") {
    const Site p = floatSite({0.3f, -4.7f, 2.1f, 9.4f});
    for (const CellularNoise& noise : cellularNoises()) {
        const auto alike = [&](float a, float b) {
            return sameBits(noise.cell(p, cellSeed, {a}), noise.cell(p, cellSeed, {b}));
        };
        CHECK(alike(0.501f, 0.5f));
        CHECK(!alike(0.504f, 0.5f));
        CHECK(alike(-3, 0));
        CHECK(alike(infinity, 1));
        CHECK(alike(notANumber, 1));
    }
}
