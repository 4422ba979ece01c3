// The batch calls against the scalar ones, on every instruction set that this CPU has.
#include "catch.hpp"
#include "support/allocations.hpp"
#include "support/fillers.hpp"
#include "support/noises.hpp"
#include "support/support.hpp"

#include <twinoise/scatter.hpp>

#include <algorithm>
#include <thread>

namespace {

using twn::InstructionSet;
using twn::Status;

std::size_t countOf(glm::ivec3 size) {
    const glm::vec<3, std::size_t> sides(size);
    return sides.x * sides.y * sides.z;
}

glm::ivec3 indexOf(std::size_t at, glm::ivec3 size) {
    const auto i = static_cast<int>(at);
    return {i % size.x, i / size.x % size.y, i / size.x / size.y};
}

// Checks that `fill` writes exactly the expected bits to a misaligned span, and nothing around it.
template <class T>
void checkFill(const std::vector<T>& expected,
               const std::function<Status(std::span<T>, InstructionSet)>& fill) {
    constexpr std::size_t guards = 17;
    const T guard(12345);
    std::vector<T> guarded(expected.size() + 2 * guards, guard);
    std::copy(expected.begin(), expected.end(), guarded.begin() + guards);
    for (const InstructionSet set : supportedSets()) {
        std::vector<T> out(guarded.size(), guard);
        const Status status = fill(std::span(out).subspan(guards, expected.size()), set);
        const auto wrong =
            std::mismatch(out.begin(), out.end(), guarded.begin(), sameBits<T>).first;
        if (status != Status::ok || wrong != out.end()) {
            FAIL("set " << static_cast<int>(set) << ": " << twn::describe(status)
                        << ", first wrong element " << wrong - out.begin() - std::ptrdiff_t{guards}
                        << " of " << expected.size());
        }
    }
    SUCCEED();
}

float scalarCall(const Filler& filler, const Recipe& recipe, const Site& p) {
    if (std::string_view(filler.name) == "cellular") {
        const CellularNoise& noise = cellularNoises()[filler.dimensions == 2 ? 0 : 1];
        return recipe.octaves ? noise.fractal(p, recipe.seed, *recipe.octaves, recipe.shape)
                              : noise.distance(p, recipe.seed, recipe.shape);
    }
    const SmoothNoise& noise = smoothNoise(filler.name, filler.dimensions);
    return recipe.octaves ? noise.fractal(p, recipe.seed, *recipe.octaves)
                          : noise.plain(p, recipe.seed);
}

void checkGrid(const Filler& filler, twn::Grid3 grid, const Recipe& recipe) {
    grid.size.z = filler.dimensions == 2 ? 1 : grid.size.z;
    CAPTURE(filler.name, filler.dimensions, grid.size.x, grid.size.y, grid.size.z, grid.origin.x,
            grid.step.x, grid.step.y, grid.cell.x, recipe.period.x, recipe.octaves.has_value());
    std::vector<float> expected(countOf(grid.size));
    for (std::size_t at = 0; at < expected.size(); ++at) {
        const glm::vec3 p =
            twn::gridPoint3(grid.origin, grid.step, grid.first + indexOf(at, grid.size));
        expected[at] =
            scalarCall(filler, recipe, {widened(grid.cell), widened(p), widened(recipe.period)});
    }
    checkFill<float>(expected,
                     [&](auto out, auto set) { return filler.fill(out, grid, recipe, set); });
}

// Checks a grid for every noise: plain, fractal and tiled.
void checkGrid(const twn::Grid3& grid) {
    const Recipe recipes[] = {
        {},
        {.octaves = twn::fbm(3, 1.9f, 0.5f)},
        {.period = {3, 5, 1}, .shape = {1, twn::manhattan}},
        {.octaves = twn::ridged(2), .period = {0, 1, 2}, .shape = {0.6f, twn::chebyshev}}};
    for (const Filler& filler : fillers()) {
        for (const Recipe& recipe : recipes) {
            checkGrid(filler, grid, recipe);
        }
    }
}

const glm::vec3 origin{-1.3f, -0.7f, -0.2f};
const glm::vec3 fine{0.07f, 0.11f, 0.13f};

std::vector<float> filled(const Filler& filler, const twn::Grid3& grid, const Recipe& recipe) {
    std::vector<float> out(countOf(grid.size), notANumber);
    return filler.fill(out, grid, recipe, twn::fastestInstructionSet()) == Status::ok
               ? out
               : std::vector<float>{};
}

template <class Function>
auto tabulated(std::size_t count, Function function) {
    std::vector<decltype(function(count))> values(count);
    for (std::size_t i = 0; i < count; ++i) {
        values[i] = function(i);
    }
    return values;
}

} // namespace

TEST_CASE("fillGrid has the scalar call's bits at any step", "[batch]") {
    for (const glm::vec3 step :
         {fine, -fine, glm::vec3(0), glm::vec3(0.25f), glm::vec3(1), glm::vec3(2.3f, 0.45f, -5.1f),
          glm::vec3(0.1f, 1.7f, 0.6f), glm::vec3(0.1f, -3.2f, 0)}) {
        checkGrid({.origin = step.x == 0.25f ? glm::vec3(-1) : origin,
                   .step = step,
                   .size = {32, 20, 2}});
    }
}

TEST_CASE("fillGrid has the scalar call's bits at any size", "[batch]") {
    for (const int width : {1, 3, 4, 5, 8, 15, 17, 33}) {
        checkGrid({origin, fine, {width, 17, 3}});
    }
    // Beyond a tile of the sweeper along each axis, and too flat for it.
    for (const glm::ivec3 size : {glm::ivec3(16, 259, 1), glm::ivec3(16, 5, 19),
                                  glm::ivec3(33, 1, 1), glm::ivec3(0, 5, 5)}) {
        checkGrid({origin, fine, size});
    }
    for (const Filler& filler : fillers()) {
        for (const int width : {2049, 1539}) {
            checkGrid(filler, {origin, fine, {width, 4, 1}}, {.octaves = twn::billow(2)});
        }
    }
}

TEST_CASE("fillGrid has the scalar call's bits far away and for garbage", "[batch][faults]") {
    const glm::ivec3 size{16, 20, 2};
    checkGrid({origin, fine, size, {-7, 1000, 3}, {1000000000, -1000000000, 999999999}});
    checkGrid({origin, fine * 2.0f, size, glm::ivec3(0), glm::ivec3(largestInt)});
    checkGrid({origin, fine, size, {(1 << 24) - 15, -(1 << 24), 0}});
    checkGrid({{notANumber, -notANumber, infinity}, fine, size});
    checkGrid({origin, {infinity, notANumber, -3e38f}, size});
    checkGrid({{-0.0f, -1e-42f, -1e-30f}, glm::vec3(1e-42f), size});
}

TEST_CASE("Chunks that do not meet", "[batch][faults]") {
    for (const Filler& filler : fillers()) {
        CAPTURE(filler.name, filler.dimensions);
        const int slices = filler.dimensions == 2 ? 1 : 3;
        const Recipe recipe{.octaves = twn::fbm(3)};
        const twn::Grid3 grid{origin, fine, {65, 33, slices}};
        const std::vector<float> whole = filled(filler, grid, recipe);
        REQUIRE(whole.size() == countOf(grid.size));
        for (const glm::ivec3 size :
             {glm::ivec3(33, 17, 1), glm::ivec3(1, 33, 1), glm::ivec3(64, 1, 1)}) {
            const twn::Grid3 part{origin, fine, size, grid.size - size};
            const auto expected = tabulated(countOf(size), [&](std::size_t at) {
                const glm::ivec3 i = part.first + indexOf(at, size);
                const int index = i.x + 65 * (i.y + 33 * i.z);
                return whole[static_cast<std::size_t>(index)];
            });
            checkFill<float>(
                expected, [&](auto out, auto set) { return filler.fill(out, part, recipe, set); });
        }

        // Chunks that each have their own world cell share their edge too.
        twn::Grid3 edge{
            glm::vec3(0), glm::vec3(0.125f), {1, 33, slices}, {32, 0, 0}, glm::ivec3(1000000000)};
        const std::vector<float> east = filled(filler, edge, recipe);
        edge.first.x = 0;
        edge.cell.x += 4;
        checkFill<float>(east,
                         [&](auto out, auto set) { return filler.fill(out, edge, recipe, set); });
    }
}

TEST_CASE("The innermost tiling wins, however the grid is filled", "[batch]") {
    const twn::Grid2 grid{origin, {0.3f, 0.3f}, {32, 20}};
    const auto expected = tabulated(640, [&](std::size_t at) {
        const glm::vec2 p = twn::gridPoint2(grid.origin, grid.step, indexOf(at, {32, 20, 1}));
        return twn::value2(twn::tile2(twn::tile2(p, {4, 4}), {3, 3}), 1);
    });
    const twn::Tiled<twn::Tiled<twn::Value, glm::ivec2>, glm::ivec2> source{{twn::Value{1}, {3, 3}},
                                                                            {4, 4}};
    checkFill<float>(expected,
                     [&](auto out, auto set) { return twn::fillGrid(out, grid, source, set); });
}

TEST_CASE("fillGrid visits a CellGrid with x running fastest", "[batch]") {
    for (const int width : {1, 2, 3, 5, 16, 17, 33, 257}) {
        for (const int height : {1, 2, 3, 7}) {
            CAPTURE(width, height);
            const twn::CellGrid3 cells{{-2, largestInt - height + 1, smallestInt},
                                       {width, height, 5}};
            const auto expected = tabulated(countOf(cells.size), [&](std::size_t at) {
                return twn::hash3(cells.first + indexOf(at, cells.size), 3);
            });
            checkFill<uint>(expected, [&](auto out, auto set) {
                return twn::fillGrid(out, cells, twn::Hash{3}, set);
            });
        }
    }
}

// The inputs end where their allocations do, so the address sanitizer sees any read past them.
TEST_CASE("fillPoints takes any length and alignment, as columns, vectors or Positions",
          "[batch]") {
    Random random;
    for (std::size_t count = 0; count <= 40; ++count) {
        const auto points =
            tabulated(count + 1, [&](std::size_t /*i*/) { return glm::vec3(random.point(3, 50)); });
        const auto xs = tabulated(count + 1, [&](std::size_t i) { return points[i].x; });
        const auto ys = tabulated(count + 1, [&](std::size_t i) { return points[i].y; });
        const auto far = tabulated(
            count + 1, [&](std::size_t i) { return twn::position2(glm::dvec2(points[i]) * 2e7); });
        const auto odd = [](const auto& values) { return std::span(values).subspan(1); };

        checkFill<float>(tabulated(count,
                                   [&](std::size_t i) {
                                       return twn::value2({xs[i + 1], ys[i + 1]}, 1);
                                   }),
                         [&](auto out, auto set) {
                             return twn::fillPoints(out, odd(xs), odd(ys), twn::Value{1}, set);
                         });
        checkFill<float>(
            tabulated(count, [&](std::size_t i) { return twn::value2(far[i + 1], 1); }),
            [&](auto out, auto set) { return twn::fillPoints(out, odd(far), twn::Value{1}, set); });
        checkFill<uint>(
            tabulated(count, [&](std::size_t i) { return twn::hashFloat3(points[i + 1], 1); }),
            [&](auto out, auto set) {
                return twn::fillPoints(out, odd(points), twn::HashFloat{1}, set);
            });
    }
}

TEST_CASE("The output of fillPoints may be an input", "[batch]") {
    Random random;
    for (std::size_t count = 0; count <= 40; ++count) {
        const auto xs =
            tabulated(count, [&](std::size_t /*i*/) { return random.floatBetween(-9, 9); });
        checkFill<float>(tabulated(count,
                                   [&](std::size_t i) {
                                       return twn::value2({xs[i], xs[i]}, 1);
                                   }),
                         [&](std::span<float> out, auto set) {
                             std::copy(xs.begin(), xs.end(), out.begin());
                             return twn::fillPoints(out, xs, out, twn::Value{1}, set);
                         });
        const auto uvs = tabulated(count, [&](std::size_t i) { return glm::vec2(xs[i], 0.3f); });
        checkFill<glm::vec2>(
            tabulated(count, [&](std::size_t i) { return twn::maj2random(uvs[i]); }),
            [&](std::span<glm::vec2> out, auto set) {
                std::copy(uvs.begin(), uvs.end(), out.begin());
                return twn::fillPoints(out, out, twn::MajRandom{}, set);
            });
    }
}

TEST_CASE("Bad input gives a Status, and nothing is written", "[batch]") {
    std::vector<float> out(64, 7.0f);
    std::vector<uint> words(64, 7U);
    const std::vector<float> right(64);
    const auto fill = [&](glm::ivec3 size, glm::ivec3 first = glm::ivec3(0),
                          InstructionSet set = twn::fastestInstructionSet()) {
        return fillers()[1].fill(out, {origin, fine, size, first}, {}, set);
    };
    for (const std::size_t count : {0U, 63U, 65U}) {
        const std::vector<float> wrong(count);
        CHECK(twn::fillPoints(out, wrong, wrong, twn::Value{}) == Status::sizeMismatch);
        CHECK(twn::fillPoints(out, right, wrong, twn::Value{}) == Status::sizeMismatch);
        CHECK(twn::fillPoints(words, std::vector<glm::vec3>(count), twn::HashFloat{}) ==
              Status::sizeMismatch);
    }
    CHECK(fill({16, 5, 1}) == Status::sizeMismatch);
    CHECK(fill(glm::ivec3(1 << 24)) == Status::sizeMismatch);
    CHECK(twn::fillGrid(std::span<uint>(), twn::CellGrid3{glm::ivec3(0), {1 << 30, 1 << 30, 16}},
                        twn::Hash{}) == Status::sizeMismatch);

    CHECK(fill({-16, -4, 1}) == Status::invalidGrid);
    CHECK(fill({16, 4, 1}, {(1 << 24) - 14, 0, 0}) == Status::invalidGrid);
    CHECK(fill({16, 4, 1}, {0, smallestInt, 0}) == Status::invalidGrid);
    CHECK(twn::fillGrid(words, twn::CellGrid3{{largestInt, 0, 0}, {4, 4, 4}}, twn::Hash{}) ==
          Status::invalidGrid);
    CHECK(twn::fillGrid(words, twn::Grid2{.size = {8, 8}, .cell = {1, 0}}, twn::HashFloat{}) ==
          Status::invalidGrid);

    CHECK(twn::supports(twn::fastestInstructionSet()));
    for (const InstructionSet set : allSets) {
        if (!twn::supports(set)) {
            CHECK(fill({16, 4, 1}, glm::ivec3(0), set) == Status::unsupportedInstructionSet);
            CHECK(twn::fillPoints(out, right, right, twn::Value{}, set) ==
                  Status::unsupportedInstructionSet);
        }
    }
    CHECK(std::ranges::count(out, 7.0f) == 64);
    CHECK(std::ranges::count(words, 7U) == 64);
}

TEST_CASE("A grid's indices end at -2^24", "[batch]") {
    std::vector<float> out(1);
    const twn::Grid3 grid{origin, fine, glm::ivec3(1), {-(1 << 24) - 1, 0, 0}};
    CHECK(fillers()[0].fill(out, grid, {}, twn::fastestInstructionSet()) == Status::invalidGrid);
}

TEST_CASE("Each Status has its own sentence", "[batch]") {
    std::vector<std::string> seen{twn::describe(static_cast<Status>(99))};
    for (const Status status : {Status::ok, Status::sizeMismatch, Status::invalidGrid,
                                Status::invalidRegion, Status::unsupportedInstructionSet}) {
        CHECK(std::ranges::count(seen, twn::describe(status)) == 0);
        seen.emplace_back(twn::describe(status));
    }
}

TEST_CASE("Many threads can fill the parts of one grid", "[batch][threads]") {
    const Recipe recipe{.octaves = twn::fbm(2)};
    for (const Filler& filler : fillers()) {
        CAPTURE(filler.name, filler.dimensions);
        checkFill<float>(
            filled(filler, {origin, fine, {33, 64, 1}}, recipe),
            [&](std::span<float> out, auto set) {
                std::vector<Status> statuses(8, Status::invalidGrid);
                std::vector<std::thread> threads;
                for (std::size_t band = 0; band < 8; ++band) {
                    threads.emplace_back([&, band] {
                        const twn::Grid3 part{origin, fine, {33, 8, 1}, {0, band * 8, 0}};
                        statuses[band] =
                            filler.fill(out.subspan(band * countOf(part.size), countOf(part.size)),
                                        part, recipe, set);
                    });
                }
                std::ranges::for_each(threads, &std::thread::join);
                return std::ranges::max(statuses);
            });
    }
}

TEST_CASE("Batch calls and point lists allocate nothing", "[batch]") {
    const std::size_t atStart = allocationCount();
    std::vector<float> out(countOf({33, 17, 1}));
    const std::size_t before = allocationCount();
    Status worst = twn::fillPoints(out, out, out, twn::Value{});
    for (const Filler& filler : fillers()) {
        for (const Recipe& recipe : {Recipe{}, Recipe{.octaves = twn::fbm(32)}}) {
            worst = std::max(worst, filler.fill(out, {origin, fine, {33, 17, 1}}, recipe,
                                                twn::fastestInstructionSet()));
        }
    }
    int points = 0;
    worst = std::max(worst, twn::forEachChaosPoint2({0, 0}, {500, 2}, {},
                                                    [&](const auto& /*point*/) { ++points; }));
    const std::size_t after = allocationCount();
    CHECK(before == atStart + 1); // the counter works
    CHECK(after == before);
    CHECK(worst == Status::ok);
    CHECK(points > 0);
}
