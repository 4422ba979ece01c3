// What all the benchmarks share: inputs, and a way to register a loop that makes some samples.
#pragma once

#include <benchmark/benchmark.h>
#include <glm/glm.hpp>
#include <twinoise/status.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <random>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

namespace bench {

/// Small enough to stay in the second-level cache, so that kernels are timed and not memory.
inline constexpr std::size_t pointCount = 8192;

/// Points scattered over 2000 cells on each axis.
struct Points {
    std::array<std::vector<float>, 4> axes;

    explicit Points(std::size_t count = pointCount) {
        std::mt19937 random(1);
        std::uniform_real_distribution<float> spread(-1000.0f, 1000.0f);
        for (auto& axis : axes) {
            axis.resize(count);
            for (float& x : axis) {
                x = spread(random);
            }
        }
    }

    template <int N>
    [[nodiscard]] std::vector<glm::vec<N, float>> vectors() const {
        std::vector<glm::vec<N, float>> all;
        for (std::size_t i = 0; i < axes[0].size(); ++i) {
            all.emplace_back(glm::vec4(axes[0][i], axes[1][i], axes[2][i], axes[3][i]));
        }
        return all;
    }
};

inline void check(twn::Status status) {
    if (status != twn::Status::ok) {
        throw std::runtime_error(twn::describe(status));
    }
}

/// A case's name without the slash, which here separates the parts of a row's name.
inline std::string rowName(std::string name) {
    std::replace(name.begin(), name.end(), '/', ' ');
    return name;
}

/// Registers "interface/function/library". `fill` makes `count` samples each time it is called.
template <class Result = float>
void measure(const std::string& name, std::size_t count,
             std::function<void(std::vector<Result>&)> fill, std::size_t resultsPerSample = 1) {
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it
    benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
        std::vector<Result> out(count * resultsPerSample);
        for ([[maybe_unused]] auto iteration : state) {
            fill(out);
            benchmark::DoNotOptimize(out.data());
            benchmark::ClobberMemory();
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(count));
    });
}

/// The grids that are compared with peers. They fit the second-level cache.
template <int N>
inline constexpr int gridSide = N == 2 ? 256 : 48;
template <int N>
inline constexpr std::size_t gridCount = N == 2 ? 256 * 256 : 48 * 48 * 48;

/// Samples a cell in the grids that are compared with peers.
inline constexpr std::array samplesPerCell{16, 64};
inline constexpr float gridOrigin = -3.3f;

void addBatchRows(bool avx2);
void addFastNoise2Rows(bool avx2);
void addScalarRows();
void addFeatureRows();
void addCatalogueRows();

/// A row's name, a GLSL file and an expression.
using GlslRow = std::tuple<std::string, std::string, std::string>;
void addGpuRows(const std::vector<GlslRow>& given);

} // namespace bench
