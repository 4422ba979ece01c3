// Value, Perlin and simplex noise: ranges, gradients, fractals and curl.
#include "catch.hpp"
#include "support/fields.hpp"

#include <cmath>

namespace {

const glm::ivec4 untiled(0);
const glm::ivec4 oddPeriods(3, 5, 1, 7);
constexpr twn::Fold allFolds[] = {twn::noFold, twn::ridgeFold, twn::billowFold};

// Checks that each small step changes the value by what the gradients at its ends predict, and that
// the value has the plain call's bits. That also shows any jump that a step crosses.
void checkGradient(int dimensions, const std::function<float(glm::dvec4)>& plain,
                   const std::function<twn::Slope4(glm::dvec4)>& sloped, bool creased) {
    constexpr int steps = 1500;
    Random random;
    int otherBits = 0;
    int mismatches = 0;
    Worst error;
    for (int i = 0; i < steps; ++i) {
        const glm::dvec4 p = random.point(dimensions, i % 2 == 0 ? 20 : 1e9);
        const glm::dvec4 step = random.step(dimensions, 1e-3);
        const twn::Slope4 here = sloped(p);
        const twn::Slope4 there = sloped(p + step);
        const double rise = glm::dot(glm::dvec4(here.gradient + there.gradient), step) / 2;
        error.take(std::abs(there.value - here.value - rise), p);
        mismatches += !(std::abs(there.value - here.value - rise) <= 1e-5);
        otherBits += !sameBits(here.value, plain(p));
    }
    CAPTURE(error);
    CHECK(otherBits == 0);
    CHECK(mismatches <= (creased ? steps / 25 : 0)); // a few steps cross a fold's crease
}

} // namespace

TEST_CASE("Out of the stated range: smooth noise stays in [-1, 1] and nearly fills it",
          "[smooth][faults][figures]") {
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        for (const double sign : {1.0, -1.0}) {
            const Worst peak = climb(noise.dimensions, 100000, [&](glm::dvec4 p) {
                return sign * noise.plain(siteAt(p), 1);
            });
            CHECK(peak <= 1);
            CHECK(peak >= 0.7);
        }
        // An odd period bends the simplex lattice at its seam.
        CHECK(climb(noise.dimensions, 50000, [&](glm::dvec4 p) {
                  return std::abs(noise.plain(siteAt(p, {0, 1, 0, 0}), 1));
              }) <= 1);
    }
}

TEST_CASE("Slopes stay within their bounds", "[smooth][figures]") {
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        CHECK(climb(noise.dimensions, 100000, [&](glm::dvec4 p) {
                  return glm::length(noise.grad(siteAt(p), 1).gradient);
              }) <= steepest(noise));
    }
}

TEST_CASE("Gradients match differences, plain, tiled and through every fold", "[smooth]") {
    for (const SmoothNoise& noise : smoothNoises()) {
        for (const glm::ivec4 period : {untiled, oddPeriods}) {
            CAPTURE(noise.name, noise.dimensions, period.x);
            checkGradient(
                noise.dimensions, [&](glm::dvec4 p) { return noise.plain(siteAt(p, period), 5); },
                [&](glm::dvec4 p) { return noise.grad(siteAt(p, period), 5); }, false);
            for (const twn::Fold fold : allFolds) {
                CAPTURE(fold);
                const twn::Octaves octaves{3, 1.7f, 0.6f, fold};
                checkGradient(
                    noise.dimensions,
                    [&](glm::dvec4 p) { return noise.fractal(siteAt(p, period), 5, octaves); },
                    [&](glm::dvec4 p) { return noise.fractalGrad(siteAt(p, period), 5, octaves); },
                    fold != twn::noFold);
            }
        }
    }
}

TEST_CASE("A fractal is the weighted mean of its folded octaves", "[fractal]") {
    Random random;
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        Worst error;
        for (int i = 0; i < 100; ++i) {
            const glm::dvec4 p = random.point(4, 50);
            const auto fractal = [&](twn::Octaves octaves) -> double {
                return noise.fractal(siteAt(p), 5, octaves);
            };
            const double first = noise.plain(siteAt(p), 5);
            const double second = 2 * fractal(twn::fbm(2, 2, 1)) - first;
            const double size = (std::abs(first) + std::abs(second) / 2) / 1.5;
            error.take(std::abs(fractal(twn::fbm(1)) - first), p);
            error.take(std::abs(fractal(twn::fbm(6, 2, 0)) - first), p);
            error.take(std::abs(fractal(twn::fbm(2)) - (first + second / 2) / 1.5), p);
            error.take(std::abs(fractal(twn::ridged(2)) - (1 - 2 * size)), p);
            error.take(std::abs(fractal(twn::billow(2)) - (2 * size - 1)), p);
        }
        CHECK(error <= 1e-6);
    }
}

TEST_CASE("Lacunarity scales the slope of the next octave", "[fractal]") {
    const SmoothNoise& noise = smoothNoise("perlin", 2);
    const auto roughness = [&](twn::Octaves octaves) {
        Random random;
        return deviation(gather(20000, [&] {
            return noise.fractalGrad(siteAt(random.point(2, 1000)), 5, octaves).gradient.x;
        }));
    };
    for (const float lacunarity : {1.0f, 1.9f, 7.3f}) {
        const double ratio = roughness(twn::fbm(2, lacunarity, 1)) / roughness(twn::fbm(1));
        CHECK(std::abs(ratio / (std::hypot(1, lacunarity) / 2) - 1) < 0.03);
    }
}

TEST_CASE("Many octaves give NaN", "[fractal][faults]") {
    Random random;
    for (const int count : {31, 100}) {
        for (const float gain : {0.0f, 1e-3f, 1.0f}) {
            for (const twn::Fold fold : allFolds) {
                CAPTURE(count, gain, fold);
                const twn::Octaves octaves{count, count == 31 ? 2.0f : 16.0f, gain, fold};
                const Site p =
                    siteAt(random.point(4, 1e9), fold == twn::noFold ? oddPeriods : untiled);
                for (const SmoothNoise& noise : smoothNoises()) {
                    CHECK(std::abs(noise.fractal(p, 1, octaves)) <= 1);
                    CHECK(std::isfinite(glm::length(noise.fractalGrad(p, 1, octaves).gradient)));
                }
                for (const CellularNoise& noise : cellularNoises()) {
                    CHECK(std::abs(noise.fractal(p, 1, octaves, {})) <= 3);
                }
                for (const Warper& warp : warpers()) {
                    CHECK(glm::length(warp.fractal(p, 1, 1, 1, octaves).offset) <= 4);
                }
            }
        }
    }
}

// Five unrelated octaves have 1 / sqrt(5) of one's deviation. Five that line up have all of it.
TEST_CASE("Octaves line up", "[fractal][faults]") {
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        const auto spread = [&](int count, double reach) {
            Random random;
            return deviation(gather(1000, [&, seed = 0U]() mutable {
                return noise.fractal(siteAt(random.point(4, reach)), ++seed, twn::fbm(count, 2, 1));
            }));
        };
        const double one = spread(1, 100);
        for (const double reach : {0.01, 0.1, 100.0}) {
            CHECK(std::abs(spread(5, reach) / one - 1 / std::sqrt(5)) < 0.2);
        }
        Random random;
        std::vector<double> magnified;
        const auto second = gather(1000, [&] {
            const glm::dvec4 p = random.point(4, 5000);
            magnified.push_back(noise.plain(siteAt(p * 2.0), 1));
            return 2 * noise.fractal(siteAt(p), 1, twn::fbm(2, 2, 1)) - noise.plain(siteAt(p), 1);
        });
        CHECK(relatedness(second, magnified) < 5);
    }
}

TEST_CASE("Invalid octaves act as the nearer end of their range", "[fractal]") {
    using twn::fbm;
    const Site p = floatSite({0.3f, -4.7f, 2.1f, 9.4f});
    for (const SmoothNoise& noise : smoothNoises()) {
        CAPTURE(noise.name, noise.dimensions);
        const auto alike = [&](twn::Octaves a, twn::Octaves b) {
            return sameBits(noise.fractal(p, 1, a), noise.fractal(p, 1, b)) &&
                   sameBits(noise.fractalGrad(p, 1, a), noise.fractalGrad(p, 1, b));
        };
        CHECK(alike(fbm(smallestInt), fbm(1)));
        CHECK(alike(fbm(largestInt, 1.1f, 1), fbm(32, 1.1f, 1)));
        CHECK(alike(fbm(3, -2, 7), fbm(3, 1, 1)));
        CHECK(alike(fbm(3, infinity, 0.5f), fbm(3, 16, 0.5f)));
        CHECK(alike(fbm(3, 2, -infinity), fbm(3, 2, 0)));
        CHECK(alike(fbm(3, notANumber, notANumber), fbm(3, 16, 1)));
    }
}

TEST_CASE("Curl noise flows, and has no divergence", "[curl]") {
    constexpr double h = 0x1p-11;
    Random random;
    for (const CurlNoise& curl : curlNoises()) {
        for (const glm::ivec4 period : {untiled, oddPeriods}) {
            CAPTURE(curl.dimensions, period.x);
            Worst divergence;
            Worst stretching;
            for (int i = 0; i < 2000; ++i) {
                const glm::dvec4 p = random.point(curl.dimensions, 1e9);
                double sum = 0;
                for (int axis = 0; axis < curl.dimensions; ++axis) {
                    glm::dvec4 step{0};
                    step[axis] = h;
                    const glm::vec4 change = curl.flow(siteAt(p + step, period), 1) -
                                             curl.flow(siteAt(p - step, period), 1);
                    sum += change[axis] / (2 * h);
                    stretching.take(change[axis] / (2 * h), p);
                }
                divergence.take(std::abs(sum), p);
            }
            CHECK(divergence <= 0.02);
            CHECK(stretching >= 5);
        }
    }
}
