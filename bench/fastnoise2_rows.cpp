// FastNoise2 on the inputs of batch_rows.cpp. Built only where find_package sees it.
#include <FastNoise/FastNoise.h>

#include "measure.hpp"

namespace bench {
namespace {

void addNoise(const std::string& family, const FastNoise::SmartNode<>& noise) {
    const auto row = [&](int dimensions) {
        return "/" + family + std::to_string(dimensions) + "/FastNoise2";
    };
    const Points points;
    constexpr int count = pointCount;
    measure<float>("points" + row(2), count, [=](auto& out) {
        noise->GenPositionArray2D(out.data(), count, points.axes[0].data(), points.axes[1].data(),
                                  0, 0, 1);
    });
    measure<float>("points" + row(3), count, [=](auto& out) {
        const auto& [xs, ys, zs, ws] = points.axes;
        noise->GenPositionArray3D(out.data(), count, xs.data(), ys.data(), zs.data(), 0, 0, 0, 1);
    });
    measure<float>("points" + row(4), count, [=](auto& out) {
        const auto& [xs, ys, zs, ws] = points.axes;
        noise->GenPositionArray4D(out.data(), count, xs.data(), ys.data(), zs.data(), ws.data(), 0,
                                  0, 0, 0, 1);
    });
    for (const int samples : samplesPerCell) {
        const std::string grid = "grid " + std::to_string(samples);
        const float step = 1.0f / static_cast<float>(samples);
        measure<float>(grid + row(2), gridCount<2>, [=](auto& out) {
            noise->GenUniformGrid2D(out.data(), gridOrigin, gridOrigin, gridSide<2>, gridSide<2>,
                                    step, step, 1);
        });
        measure<float>(grid + row(3), gridCount<3>, [=](auto& out) {
            constexpr int side = gridSide<3>;
            noise->GenUniformGrid3D(out.data(), gridOrigin, gridOrigin, gridOrigin, side, side,
                                    side, step, step, step, 1);
        });
    }
}

// With one cell a unit, as in twinoise.
template <class Node>
FastNoise::SmartNode<Node> unitNoise(FastSIMD::FeatureSet set) {
    auto node = FastNoise::New<Node>(set);
    node->SetScale(1.0f);
    return node;
}

} // namespace

void addFastNoise2Rows(bool avx2) {
    const auto set = avx2 ? FastSIMD::FeatureSet::AVX2 : FastSIMD::FeatureSet::Max;
    addNoise("value", unitNoise<FastNoise::Value>(set));
    addNoise("perlin", unitNoise<FastNoise::Perlin>(set));
    addNoise("simplex", unitNoise<FastNoise::Simplex>(set));

    auto cellular = unitNoise<FastNoise::CellularDistance>(set);
    cellular->SetDistanceFunction(FastNoise::DistanceFunction::Euclidean);
    addNoise("cellular", cellular);

    auto fractal = FastNoise::New<FastNoise::FractalFBm>(set);
    fractal->SetSource(unitNoise<FastNoise::Perlin>(set));
    fractal->SetOctaveCount(5);
    addNoise("perlinFractal", fractal);
}

} // namespace bench
