#include "report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chaos.hpp"
#include "hash_scores.hpp"
#include "lattice.hpp"
#include "noises.hpp"

namespace quality {
namespace {

constexpr std::string_view latticeName = "lattice";
constexpr std::string_view chaosName = "chaos2";

using Row = std::vector<std::string>;

// Prints its heading with its first row, so a table without rows leaves no trace.
class Table {
public:
    Table(std::FILE* out, std::string_view title, std::string_view legend, const Row& columns)
        : out_(out), heading_(fmt::format("### {}\n\n{}\n\n{}{}", title, legend, line(columns),
                                          line(Row(columns.size(), "---")))) {}
    Table(const Table&) = delete;
    Table& operator=(const Table&) = delete;
    ~Table() { std::fputs(heading_.empty() ? "\n" : "", out_); }

    void add(const Row& row) {
        fmt::print(out_, "{}{}", heading_, line(row));
        heading_.clear();
        std::fflush(out_);
    }

private:
    static std::string line(const Row& row) {
        return fmt::format("| {} |\n", fmt::join(row, " | "));
    }

    std::FILE* out_;
    std::string heading_;
};

std::string code(std::string_view name) { return fmt::format("`{}`", name); }
std::string whole(double x) { return fmt::format("{:.0f}", x); }
std::string decimal(double x) { return fmt::format("{:.3f}", x); }
std::string percent(double x) { return fmt::format("{:.2f}%", 100 * x); }

using Format = std::string (*)(double);

std::string boldIfFailed(const Score& score, Format format) {
    return fmt::format("{0}{1}{0}", score.passes ? "" : "**", format(score.value));
}

std::string beside(const Score& score, Format format, const std::string& reference) {
    return fmt::format("{} ({})", boldIfFailed(score, format), reference);
}

std::string besideIdeal(const Score& score, Format format) {
    return beside(score, format, format(score.ideal));
}

Row hashRow(const Hash& hash, Effort effort) {
    const HashScores scores = scoreHash(hash, effort);
    const auto faults = scores.faults();
    return {code(hash.name),
            besideIdeal(scores.avalanche, percent),
            besideIdeal(scores.collisions, whole),
            boldIfFailed(scores.chiSquare, decimal),
            besideIdeal(scores.autocorrelation, percent),
            boldIfFailed(scores.copiedRows, whole),
            scores.acrossSeeds ? besideIdeal(*scores.acrossSeeds, percent) : "no seed",
            faults.empty() ? "passes" : fmt::format("**fails** {}", fmt::join(faults, ", "))};
}

Row latticeRow(std::size_t axes, const Survey& survey) {
    const LatticeScores ours = scoreLattice(latticeHash(axes), survey);
    const LatticeScores ideal = scoreLattice(control(axes), survey);
    const auto column = [&](Score LatticeScores::*score, Format format) {
        return beside(ours.*score, format, format((ideal.*score).value));
    };
    return {code(latticeHash(axes).name),
            fmt::format("2^{} around {}", survey.cellBits, survey.centre),
            whole(survey.seeds),
            column(&LatticeScores::peak, whole),
            column(&LatticeScores::autocorrelation, percent),
            column(&LatticeScores::mirror, percent),
            column(&LatticeScores::acrossSeeds, percent),
            ours.passes() ? "passes" : "**fails**"};
}

Row noiseRow(const Noise& noise, Effort effort) {
    const NoiseProfile profile = profileNoise(noise, effort);
    return {code(noise.name),
            percent(profile.concentration),
            fmt::format("{:.2f}", fmt::join(profile.byDirection, " ")),
            fmt::format("{:.2f}", profile.anisotropy()),
            decimal(profile.mean),
            decimal(profile.deviation),
            decimal(profile.lowest),
            decimal(profile.highest)};
}

class Report {
public:
    std::FILE* out;
    std::span<const std::string> names;
    Effort effort;

    void printHashes() const {
        Table table(out, "Hashes", "In brackets, what a truly random source gives. Bold fails.",
                    {"Hash", "Avalanche bias", "Collisions", "Chi-square / df", "Autocorrelation",
                     "Copied rows", "Across seeds", "Verdict"});
        for (const Hash& hash : hashes()) {
            if (wants(hash.name)) {
                table.add(hashRow(hash, effort));
            }
        }
    }

    void printLattice() const {
        Table table(out, "Lattice", "In brackets, Philox on the same cells and seeds. Bold fails.",
                    {"Through", "Cells", "Seeds", "Spectral peak", "Autocorrelation", "Mirror",
                     "Across seeds", "Verdict"});
        for (std::size_t axes = 1; wants(latticeName) && axes <= maxAxes; ++axes) {
            for (const Survey& survey : surveys(effort)) {
                table.add(latticeRow(axes, survey));
            }
        }
    }

    void printNoises() const {
        Table table(out, "Noise", "Directions run from the x axis in steps of 22.5 degrees.",
                    {"Noise", "Power in top 0.1%", "Power by direction", "Strongest / weakest",
                     "Mean", "Deviation", "Lowest", "Highest"});
        for (const Noise& noise : noises()) {
            if (wants(noise.name)) {
                table.add(noiseRow(noise, effort));
            }
        }
    }

    void printChaos() const {
        Table table(out, "Efficient Chaos", "White noise has 0.8% of its power in its top 0.1%.",
                    {"Settings", "Brightness", "Power in top 0.1%"});
        if (!wants(chaosName)) {
            return;
        }
        for (const float brightness : {articleBrightness, distantBrightness}) {
            for (const ChaosView& view : chaosViews(brightness)) {
                table.add({code(view.settings), fmt::to_string(brightness),
                           percent(concentration(view.shares))});
            }
        }
    }

private:
    bool wants(std::string_view name) const {
        return std::ranges::find(names, name) != names.end();
    }
};

} // namespace

std::vector<std::string> subjects() {
    std::vector<std::string> names;
    for (const Hash& hash : hashes()) {
        names.emplace_back(hash.name);
    }
    names.emplace_back(latticeName);
    for (const Noise& noise : noises()) {
        names.emplace_back(noise.name);
    }
    names.emplace_back(chaosName);
    return names;
}

void printReport(std::FILE* out, std::span<const std::string> names, Effort effort) {
    const Report report{out, names, effort};
    report.printHashes();
    report.printLattice();
    report.printNoises();
    report.printChaos();
}

} // namespace quality
