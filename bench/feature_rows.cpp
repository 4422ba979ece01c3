// The other features, through the interfaces that the catalogue's rows do not time.
#include <twinoise/twinoise.hpp>

#include "measure.hpp"

namespace bench {
namespace {

template <class Result = float, class Input, class Source>
void addPoints(const std::string& name, const Input& points, Source source) {
    measure<Result>("feature/" + name + "/twinoise", pointCount,
                    [=](auto& out) { check(twn::fillPoints(out, points, source)); });
}

template <class Result = float, class Grid, class Source>
void addGrid(const std::string& name, Grid grid, Source source) {
    const auto count =
        static_cast<std::size_t>(grid.size.x) * static_cast<std::size_t>(grid.size.y);
    measure<Result>("feature/" + name + "/twinoise", count,
                    [=](auto& out) { check(twn::fillGrid(out, grid, source)); });
}

template <class List>
void addListing(const std::string& name, List list) {
    std::size_t count = 0;
    check(list([&](const auto& /*point*/) { ++count; }));
    measure<float>("feature/" + name + "/twinoise", count, [=](auto& out) {
        auto next = out.begin();
        check(list([&](const auto& point) { *next++ = point.position.x; }));
    });
}

} // namespace

void addFeatureRows() {
    const twn::Perlin perlin{1};
    const Points points;
    std::vector<twn::Position3> positions;
    for (const glm::vec3 p : points.vectors<3>()) {
        positions.push_back(twn::position3(glm::dvec3(p) * 1e6));
    }
    addPoints("perlin2 from vec2", points.vectors<2>(), perlin);
    addPoints("perlin3 from vec3", points.vectors<3>(), perlin);
    addPoints("perlin3 from Position3", positions, perlin);

    const twn::Grid2 grid{.origin = {-3.3f, 7.1f}, .step = {0.03f, 0.03f}, .size = {301, 203}};
    twn::Grid2 far = grid;
    far.cell = {1'000'000'000, -1'000'000'000};
    const twn::Fractal fractal{perlin, twn::fbm(5)};
    addGrid("grid of Perlin fBm", grid, fractal);
    addGrid("grid of Perlin fBm at 1e9", far, fractal);
    addGrid("grid of Perlin fBm, tiled", grid, twn::Tiled{fractal, glm::ivec2(3, 5)});
    addGrid("grid of Perlin ridged, lacunarity 1.9", grid,
            twn::Fractal{perlin, twn::ridged(5, 1.9f, 0.5f)});
    addGrid<twn::Slope2>("grid of Perlin gradients", grid, twn::Gradient{perlin});
    addGrid("grid of warped Perlin", grid, twn::Warped{perlin, twn::Warp{}});
    addGrid("grid of chaos", grid, twn::Chaos{});
    addGrid("grid of grain", twn::CellGrid2{{0, 0}, grid.size}, twn::Grain{7, 1});

    const twn::Chaos chaos = twn::evenChaos(1);
    addListing("points listed in a square", [=](auto visit) {
        return twn::forEachChaosPoint2({0, 0}, {300, 300}, chaos, visit);
    });
    addListing("points listed in a thin strip", [=](auto visit) {
        return twn::forEachChaosPoint2({0, 0}, {30000, 3}, chaos, visit);
    });
    addListing("points listed in a cube", [=](auto visit) {
        return twn::forEachChaosPoint3({0, 0, 0}, {60, 60, 60}, chaos, visit);
    });
}

} // namespace bench
