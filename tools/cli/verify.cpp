// `twinoise verify`: the shipped shaders on every Vulkan device, and the batch calls on every
// instruction set, against the scalar C++ calls.
#include <fmt/core.h>

#include <chrono>

#include "../gpu/compare.hpp"
#include "../gpu/device.hpp"
#include "../gpu/programs.hpp"
#include "commands.hpp"

namespace cli {
namespace {

using catalogue::Case;

// Small enough for the buffers and work groups that every Vulkan device must allow.
constexpr std::uint64_t chunkLimit = 1 << 20;

struct VerifyOptions {
    std::vector<std::string> names;
    std::uint64_t count = 1 << 20;
    bool exhaustive = false;
};

// One function on one device or instruction set.
struct Row {
    std::string backEnd;
    std::function<std::span<const twn::uint>(const catalogue::Inputs&)> results;
    gpu::Tally tally;
};

std::vector<Row> rowsFor(const Case& of, const gpu::Devices& devices, std::size_t chunk) {
    std::vector<Row> rows;
    const gpu::Spirv spirv = gpu::compile(gpu::computeShader(of, chunk));
    for (const auto& device : devices) {
        rows.push_back({device->name(),
                        [&, program = device->load(spirv)](const auto& inputs) {
                            return device->run(*program, inputs.size(), inputs.size() * of.words());
                        },
                        {}});
    }
    if (of.batch != nullptr) {
        const auto [set, name] = catalogue::instructionSets().back();
        rows.push_back({"batch calls, " + name,
                        [&, set = set](const auto& inputs) {
                            static catalogue::Words words;
                            words = of.runBatch(inputs, set);
                            return std::span(words);
                        },
                        {}});
    }
    return rows;
}

std::vector<const Case*> chosenCases(const VerifyOptions& options) {
    std::vector<const Case*> chosen;
    for (const Case& of : catalogue::cases()) {
        const bool named = std::ranges::find(options.names, of.function()) != options.names.end();
        if (named && options.exhaustive && of.name == of.function() && !of.takesOneWord()) {
            throw std::runtime_error(
                of.name +
                " takes more than one 32-bit argument, so it cannot be tried exhaustively");
        }
        if ((named || options.names.empty()) && (!options.exhaustive || of.takesOneWord())) {
            chosen.push_back(&of);
        }
    }
    return chosen;
}

void reportProgress(std::uint64_t done, std::uint64_t total) {
    using namespace std::chrono;
    static auto last = steady_clock::now();
    if (steady_clock::now() - last > seconds(5)) {
        last = steady_clock::now();
        fmt::print(stderr, "{}% of {} inputs\n", 100 * done / total, total);
    }
}

std::uint64_t printRows(const Case& of, const std::vector<Row>& rows) {
    std::uint64_t mismatches = 0;
    for (const Row& row : rows) {
        fmt::print("{:<22}{:>12}{:>12}  {}\n", of.name, row.tally.samples, row.tally.mismatches,
                   row.backEnd);
        if (row.tally.mismatches != 0) {
            fmt::print("{}\n", row.tally.firstMismatch);
        }
        mismatches += row.tally.mismatches;
    }
    std::fflush(stdout);
    return mismatches;
}

void verify(const VerifyOptions& options) {
    const std::vector<const Case*> chosen = chosenCases(options);
    const gpu::Devices devices = gpu::openDevices();
    for (const auto& device : devices) {
        fmt::print("{}: {}\n", device->name(), device->driver());
    }
    fmt::print("\n{:<22}{:>12}{:>12}  {}\n", "function", "inputs", "mismatches", "on");

    const std::uint64_t total = options.exhaustive ? std::uint64_t{1} << 32 : options.count;
    catalogue::Inputs inputs(std::min(total, chunkLimit));
    std::map<const Case*, std::vector<Row>> table;
    std::uint64_t mismatches = 0;
    for (std::uint64_t first = 0; first < total; first += inputs.size()) {
        options.exhaustive ? inputs.countFrom(static_cast<twn::uint>(first)) : inputs.moveTo(first);
        for (const auto& device : devices) {
            device->upload(inputs.bytes());
        }
        const bool last = first + inputs.size() >= total;
        for (const Case* of : chosen) {
            if (first == 0) {
                table[of] = rowsFor(*of, devices, inputs.size());
            }
            const catalogue::Words expected = of->runScalar(inputs);
            for (Row& row : table[of]) {
                row.tally.add(*of, inputs, expected, row.results(inputs), row.backEnd);
            }
            if (last) {
                mismatches += printRows(*of, table.extract(of).mapped());
            } else {
                reportProgress(first, total);
            }
        }
    }
    if (mismatches != 0) {
        throw std::runtime_error(fmt::format("{} results differ from C++", mismatches));
    }
    fmt::print("\nAll {} checks gave the same bits everywhere.\n", chosen.size());
}

} // namespace

void addVerify(CLI::App& app) {
    const auto options = std::make_shared<VerifyOptions>();
    std::vector<std::string> functions;
    for (const Case& of : catalogue::cases()) {
        functions.push_back(of.function());
    }
    CLI::App* command = app.add_subcommand(
        "verify", "Check that this machine's GPUs give the same bits as its CPU");
    command->add_option("NAME", options->names, "Functions to check; all if none is named")
        ->check(knownName(functions));
    CLI::Option* count =
        command->add_option("-n,--count", options->count, "Inputs for each function")
            ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 40))
            ->capture_default_str();
    command
        ->add_flag("--exhaustive", options->exhaustive,
                   "Try all 2^32 inputs of the functions of one 32-bit argument")
        ->excludes(count);
    command->callback([options] { verify(*options); });
}

} // namespace cli
