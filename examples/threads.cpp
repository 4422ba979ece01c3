// Splits one fillGrid into bands of rows, a thread for each. Any part of a grid has the bits of the
// whole, so the program fails if the number of threads changes one.
#include <fmt/core.h>
#include <twinoise/batch.hpp>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstring>
#include <future>
#include <iostream>
#include <limits>
#include <span>
#include <thread>
#include <vector>

namespace {

void fillRows(std::span<float> map, twn::Grid2 grid, int from, int to) {
    grid.first.y = from;
    grid.size.y = to - from;
    const auto width = static_cast<std::size_t>(grid.size.x);
    const std::span band = map.subspan(static_cast<std::size_t>(from) * width,
                                       static_cast<std::size_t>(to - from) * width);
    const twn::Status status = twn::fillGrid(band, grid, twn::Fractal{twn::Perlin{1}, twn::fbm(5)});
    if (status != twn::Status::ok) {
        throw std::runtime_error(twn::describe(status));
    }
}

// Returns the seconds that it took.
double fillOnThreads(std::span<float> map, const twn::Grid2& grid, int threads) {
    std::ranges::fill(map, 2.0f); // no noise gives this, so a row that is missed will show
    const auto start = std::chrono::steady_clock::now();
    std::vector<std::future<void>> bands(static_cast<std::size_t>(threads));
    for (int i = 0; auto& band : bands) {
        band = std::async(std::launch::async, fillRows, map, grid, grid.size.y * i / threads,
                          grid.size.y * (i + 1) / threads);
        ++i;
    }
    for (auto& band : bands) {
        band.get();
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

int sideOf(std::string_view text) {
    int side = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, side).ptr != end || side < 1 || side > 16384) {
        throw std::invalid_argument("usage: example-threads SIDE, from 1 to 16384");
    }
    return side;
}

} // namespace

int main(int argc, char** argv) try {
    const int side = sideOf(argc == 2 ? argv[1] : "");
    const twn::Grid2 grid{.origin{-3.7f, 1.2f}, .step{0.003f, 0.003f}, .size{side, side}};
    std::vector<float> whole(static_cast<std::size_t>(side) * static_cast<std::size_t>(side));
    std::vector<float> split(whole.size());
    fillRows(whole, grid, 0, side);

    fmt::print("threads  M samples/s  speed-up  bits\n");
    const int most = std::max(static_cast<int>(std::thread::hardware_concurrency()), 4);
    double alone = 0.0;
    bool allSame = true;
    for (int threads = 1; threads <= most; threads *= 2) {
        double seconds = std::numeric_limits<double>::max();
        bool same = true;
        for (int trial = 0; trial < 5; ++trial) {
            seconds = std::min(seconds, fillOnThreads(split, grid, threads));
            same &= std::memcmp(split.data(), whole.data(), std::span(whole).size_bytes()) == 0;
        }
        alone = threads == 1 ? seconds : alone;
        allSame &= same;
        fmt::print("{:>7}  {:>11.0f}  {:>7.2f}x  {}\n", threads, 1e-6 * side * side / seconds,
                   alone / seconds, same ? "same" : "DIFFERENT");
    }
    return allSame ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
