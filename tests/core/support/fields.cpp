#include "fields.hpp"

#include <algorithm>
#include <cmath>

namespace {

// A lacunarity that is not whole puts each octave's cell boundaries somewhere else.
constexpr twn::Octaves octaves = twn::fbm(3, 1.9f, 0.5f);

// The weighted mean of those octaves' frequencies, at most: tiling rounds them up to 1, 2 and 4.
constexpr double octaveRate = 3 / 1.75;

std::string named(const std::string& name, int dimensions) {
    return name + std::to_string(dimensions);
}

std::vector<Field> withFractals(std::vector<Field> fields) {
    for (const SmoothNoise& noise : smoothNoises()) {
        for (const twn::Fold fold : {twn::noFold, twn::ridgeFold, twn::billowFold}) {
            twn::Octaves folded = octaves;
            folded.fold = fold;
            fields.push_back(
                {named(noise.name, noise.dimensions) + named(" fractal, fold ", fold),
                 noise.dimensions, -1, 1,
                 steepest(noise) * octaveRate * (fold == twn::noFold ? 1 : 2),
                 [=](const Site& p, uint seed) { return noise.fractal(p, seed, folded); }});
        }
    }
    return fields;
}

void addCellular(std::vector<Field>& fields, const CellularNoise& noise) {
    const int n = noise.dimensions;
    const double root = std::sqrt(n);
    fields.push_back({named("Manhattan cellularDistance", n), n, 0, 1.0 * n, root,
                      [=](const Site& p, uint seed) {
                          return noise.distance(p, seed, {1, twn::manhattan});
                      }});
    fields.push_back(
        {named("Chebyshev cellularDistance", n), n, 0, 1, 1, [=](const Site& p, uint seed) {
             return noise.distance(p, seed, {1, twn::chebyshev});
         }});
    fields.push_back({named("f2 of cellular", n), n, 0, std::sqrt(n + 1.25), 1,
                      [=](const Site& p, uint seed) { return noise.cell(p, seed, {}).f2; }});
    fields.push_back({named("cellularEdge", n), n, 0, root, 1,
                      [=](const Site& p, uint seed) { return noise.edge(p, seed, {}); }});
    fields.push_back(
        {named("cellularFractal", n), n, 0, root, octaveRate,
         [=](const Site& p, uint seed) { return noise.fractal(p, seed, octaves, {}); }});
}

void addWarps(std::vector<Field>& fields, const Warper& warp) {
    const int n = warp.dimensions;
    const SmoothNoise& noise = smoothNoise("perlin", n);
    const double stretch = 0.25 * 2 * std::sqrt(n) * steepest(smoothNoise("simplex", n));
    fields.push_back({named("warp", n), n, -1, 1, steepest(noise) * (1 + stretch),
                      [=](const Site& p, uint seed) {
                          return noise.plain(warp.plain(p, seed, 0.25f, 1.7f), seed);
                      }});
    fields.push_back({named("warpFractal", n), n, -1, 1,
                      steepest(noise) * (1 + stretch * octaveRate), [=](const Site& p, uint seed) {
                          return noise.plain(warp.fractal(p, seed, 0.25f, 1.7f, octaves), seed);
                      }});
    fields.push_back(
        {named("zoom", n), n, -1, 1, steepest(noise) * 2,
         [=](const Site& p, uint seed) { return noise.plain(twn::zoom4(p, 1.9f), seed); }});
}

} // namespace

double steepest(const SmoothNoise& noise) {
    const std::string name = noise.name;
    return name == "value" ? 3.0 : name == "perlin" ? 4.0 : 8.0;
}

double lengthIn(twn::Metric metric, glm::dvec4 way) {
    const glm::dvec4 size = glm::abs(way);
    if (metric == twn::euclidean) {
        return glm::length(way);
    }
    return metric == twn::manhattan ? size.x + size.y + size.z + size.w
                                    : std::max({size.x, size.y, size.z, size.w});
}

double diagonal(twn::Metric metric, int dimensions) {
    return lengthIn(metric, glm::dvec4(1, dimensions > 1, dimensions > 2, dimensions > 3));
}

const std::vector<Field>& baseFields() {
    static const std::vector<Field> made = [] {
        std::vector<Field> fields;
        for (const SmoothNoise& noise : smoothNoises()) {
            fields.push_back({named(noise.name, noise.dimensions), noise.dimensions, -1, 1,
                              steepest(noise), noise.plain});
        }
        for (const CellularNoise& noise : cellularNoises()) {
            const int n = noise.dimensions;
            fields.push_back(
                {named("cellularDistance", n), n, 0, std::sqrt(n), 1,
                 [=](const Site& p, uint seed) { return noise.distance(p, seed, {}); }});
        }
        return fields;
    }();
    return made;
}

const std::vector<Field>& baseAndFractalFields() {
    static const std::vector<Field> made = withFractals(baseFields());
    return made;
}

const std::vector<Field>& allFields() {
    static const std::vector<Field> made = [] {
        std::vector<Field> fields = baseAndFractalFields();
        for (const CellularNoise& noise : cellularNoises()) {
            addCellular(fields, noise);
        }
        for (const Warper& warp : warpers()) {
            addWarps(fields, warp);
        }
        for (const CurlNoise& curl : curlNoises()) {
            const double fastest = 2 * steepest(smoothNoise("simplex", curl.dimensions));
            fields.push_back({named("curl", curl.dimensions), curl.dimensions, -fastest, fastest,
                              80, [=](const Site& p, uint seed) { return curl.flow(p, seed).x; }});
        }
        return fields;
    }();
    return made;
}
