// Checks this build's scalar calls, batch calls, grids and listings against the golden file. It has
// no dependency but glm, so that the build matrix can cross-compile it. Run it in the checkout.
#include <catalogue/golden.hpp>
#include <twinoise/twinoise.hpp>

#include <iostream>

namespace {

using catalogue::checksum;
using catalogue::Words;

struct Report {
    std::map<std::string, catalogue::Golden> golden = catalogue::readGolden("tests/golden.txt");
    int passed = 0;
    int failed = 0;

    void check(const std::string& name, const std::string& how, const Words& results) {
        const bool same = golden.contains(name) && golden[name].quickChecksum == checksum(results);
        ++(same ? passed : failed);
        if (!same) {
            std::cout << name << " by " << how << " has the checksum " << std::hex
                      << checksum(results) << std::dec << ", which is not the golden one\n";
        }
    }
};

template <int N, class Noise>
void checkGrid(Report& report, const std::string& name, const Noise& noise) {
    using Size = twn::Vector<N, int>;
    const twn::Grid<N> grid{twn::Vector<N>(-1.3f), twn::Vector<N>(0.11f),
                            Size(glm::ivec3(37, 29, 5)), Size(-3), Size(999'999'999)};
    for (const auto& [set, setName] : catalogue::instructionSets()) {
        std::vector<float> levels(N == 2 ? 37 * 29 : 37 * 29 * 5);
        Words words(levels.size());
        if (twn::fillGrid(levels, grid, noise, set) == twn::Status::ok) {
            std::memcpy(words.data(), levels.data(), 4 * levels.size());
        }
        report.check("fillGrid/" + name, setName, words);
    }
}

void checkListings(Report& report) {
    twn::Chaos chaos = twn::evenChaos(7);
    chaos.waves = 0.2f;
    Words words;
    const auto note = [&](const auto& point) {
        const auto members = std::bit_cast<std::array<twn::uint, sizeof point / 4>>(point);
        words.insert(words.end(), members.begin(), members.end());
    };
    const bool listed =
        twn::forEachChaosPoint2({-9, 990}, {40, 1003}, chaos, note) == twn::Status::ok &&
        twn::forEachChaosPoint3({-4, -4, 50}, {4, 5, 59}, chaos, note) == twn::Status::ok;
    report.check("forEachChaosPoint", "scalar", listed ? words : Words{});
}

} // namespace

int main() try {
    Report report;
    const catalogue::Inputs inputs(catalogue::quickCount);
    for (const catalogue::Case& of : catalogue::cases()) {
        report.check(of.name, "scalar", of.runScalar(inputs));
        for (const auto& [set, name] : catalogue::instructionSets()) {
            if (of.batch != nullptr) {
                report.check(of.name, name, of.runBatch(inputs, set));
            }
        }
    }
    checkGrid<2>(report, "value2", twn::Value{1});
    checkGrid<2>(report, "perlinFractal2",
                 twn::Fractal{twn::Perlin{1}, twn::ridged(3, 1.9f, 0.6f)});
    checkGrid<2>(report, "cellular2", twn::Cellular{1});
    checkGrid<3>(report, "simplex3", twn::Simplex{1});
    checkListings(report);
    std::cout << "widest instruction set: " << catalogue::instructionSets().back().second << '\n'
              << report.passed << " passed, " << report.failed << " failed\n";
    return report.failed == 0 ? 0 : 1;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
