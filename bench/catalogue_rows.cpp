// Every public function as a scalar loop and as a batch call.
#include <catalogue/catalogue.hpp>

#include "measure.hpp"

namespace bench {

void addCatalogueRows() {
    static const Points points;
    static const catalogue::Settings settings;
    static std::array<std::vector<int>, 4> cells;
    for (std::size_t axis = 0; axis < cells.size(); ++axis) {
        cells.at(axis).assign(points.axes.at(axis).begin(), points.axes.at(axis).end());
    }
    const auto& [xs, ys, zs, ws] = points.axes;
    const catalogue::Run run{{xs, ys, zs, ws}, {cells[0], cells[1], cells[2], cells[3]}, settings};

    for (const catalogue::Case& of : catalogue::cases()) {
        const std::string name = rowName(of.name);
        measure<twn::uint>(
            "every/" + name + "/scalar", pointCount,
            [run, &of](auto& out) { of.scalar(run, out.data()); }, of.words());
        if (of.batch != nullptr) {
            measure<twn::uint>(
                "every/" + name + "/batch", pointCount,
                [run, &of, set = catalogue::instructionSets().back().first](auto& out) {
                    of.batch(run, out.data(), set);
                },
                of.words());
        }
    }
}

} // namespace bench
