// fillGrid and fillPoints for the noises that peers also have.
#include <twinoise/batch.hpp>

#include "measure.hpp"

namespace bench {
namespace {

twn::InstructionSet widest = twn::fastestInstructionSet();

template <int N, class Noise>
void addGrid(const std::string& name, glm::vec<N, int> size, float step, Noise noise) {
    std::size_t count = 1;
    for (int i = 0; i < N; ++i) {
        count *= static_cast<std::size_t>(size[i]);
    }
    const twn::Grid<N> grid{twn::Vector<N>(gridOrigin), twn::Vector<N>(step), size};
    measure<float>(name, count, [=](auto& out) { check(twn::fillGrid(out, grid, noise, widest)); });
}

template <int N, class Noise>
void addPoints(const std::string& name, std::size_t count, Noise noise) {
    measure<float>(name, count, [=, points = Points(count)](auto& out) {
        const auto& [xs, ys, zs, ws] = points.axes;
        if constexpr (N == 2) {
            check(twn::fillPoints(out, xs, ys, noise, widest));
        } else if constexpr (N == 3) {
            check(twn::fillPoints(out, xs, ys, zs, noise, widest));
        } else {
            check(twn::fillPoints(out, xs, ys, zs, ws, noise, widest));
        }
    });
}

template <int N, class Noise>
void addNoise(const std::string& family, Noise noise) {
    const std::string row = "/" + family + std::to_string(N) + "/twinoise";
    addPoints<N>("points" + row, pointCount, noise);
    addPoints<N>("17 points" + row, 17, noise);
    if constexpr (N < 4) {
        using Size = glm::vec<N, int>;
        for (const int samples : samplesPerCell) {
            addGrid<N>("grid " + std::to_string(samples) + row, Size(gridSide<N>),
                       1.0f / static_cast<float>(samples), noise);
        }
        addGrid<N>("step 0.4" + row, Size(gridSide<N>), 0.4f, noise);
        addGrid<N>("step 1.7" + row, Size(gridSide<N>), 1.7f, noise);
        addGrid<N>("step 7.3" + row, Size(gridSide<N>), 7.3f, noise);
        addGrid<N>("side 33" + row, Size(33), 0.04f, noise);
        addGrid<N>("5 wide" + row, Size(glm::ivec3(5, 301, 11)), 0.04f, noise);
        addGrid<N>("1e4 samples" + row, Size(N == 2 ? 101 : 22), 0.04f, noise);
        addGrid<N>("1e6 samples" + row, Size(N == 2 ? 1001 : 101), 0.04f, noise);
        addGrid<N>("huge" + row, Size(N == 2 ? 4096 : 512), 0.04f, noise);
    }
}

template <class Noise>
void addFamily(const std::string& family, Noise noise) {
    addNoise<2>(family, noise);
    addNoise<3>(family, noise);
    addNoise<4>(family, noise);
}

} // namespace

void addBatchRows(bool avx2) {
    if (avx2) {
        widest = twn::InstructionSet::avx2;
    }
    addFamily("value", twn::Value{1});
    addFamily("perlin", twn::Perlin{1});
    addFamily("simplex", twn::Simplex{1});
    addFamily("cellular", twn::Cellular{1});
    addFamily("perlinFractal", twn::Fractal{twn::Perlin{1}, twn::fbm(5)});
}

} // namespace bench
