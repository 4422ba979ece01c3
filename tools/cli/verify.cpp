// `twinoise verify`: the shipped shaders on every Vulkan device, and the batch calls on the widest
// instruction set, against the scalar C++ calls.
#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <mutex>

#include "../gpu/compare.hpp"
#include "../gpu/device.hpp"
#include "../gpu/programs.hpp"
#include "commands.hpp"

namespace cli {
namespace {

using catalogue::Case;

// Small enough for the buffers and work groups that every Vulkan device must allow.
constexpr std::uint64_t chunkLimit = 1 << 20;

// Each worker opens the devices for itself, and drivers limit how often that can be done.
constexpr std::uint64_t workerLimit = 16;

struct VerifyOptions {
    std::vector<std::string> names;
    std::uint64_t count = 1 << 20;
    bool exhaustive = false;

    [[nodiscard]] std::uint64_t total() const {
        return exhaustive ? std::uint64_t{1} << 32 : count;
    }
    [[nodiscard]] std::uint64_t chunk() const { return std::min(total(), chunkLimit); }
    [[nodiscard]] std::uint64_t chunks() const { return (total() + chunk() - 1) / chunk(); }
};

// One function on one device or instruction set.
struct Row {
    std::string backEnd;
    gpu::Tally tally;
};

using Programs = std::vector<std::shared_ptr<gpu::Program>>;

std::vector<Row> compare(const Case& of, const catalogue::Inputs& inputs,
                         const gpu::Devices& devices, const Programs& programs) {
    const catalogue::Words expected = of.runScalar(inputs);
    std::vector<Row> rows;
    const auto add = [&](const std::string& backEnd, std::span<const twn::uint> results) {
        rows.push_back({backEnd, {}});
        rows.back().tally.add(of, inputs, expected, results, backEnd);
    };
    for (std::size_t i = 0; i < devices.size(); ++i) {
        add(devices[i]->name(), devices[i]->run(*programs[i], inputs.size(), expected.size()));
    }
    if (of.batch != nullptr) {
        const auto [set, name] = catalogue::instructionSets().back();
        add("batch calls, " + name, of.runBatch(inputs, set));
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

// Sums the workers' rows, and prints a function's once it has had all its inputs.
class Table {
public:
    explicit Table(std::uint64_t inputs) : total(inputs) {}

    void add(const Case& of, const std::vector<Row>& rows) {
        const std::scoped_lock lock(mutex);
        std::vector<gpu::Tally>& sums = tallies[&of];
        sums.resize(rows.size());
        for (std::size_t i = 0; i < rows.size(); ++i) {
            sums[i].add(rows[i].tally);
            mismatchCount += rows[i].tally.mismatches;
            if (sums[i].samples >= total) {
                fmt::print("{:<22}{:>12}{:>12}  {}\n{}", of.name, sums[i].samples,
                           sums[i].mismatches, rows[i].backEnd,
                           sums[i].mismatches == 0 ? "" : sums[i].firstMismatch + "\n");
                std::fflush(stdout);
            }
        }
        if (sums[0].samples < total && Clock::now() - lastReport > std::chrono::seconds(5)) {
            lastReport = Clock::now();
            fmt::print(stderr, "{}% of {} inputs, {} mismatches\n", 100 * sums[0].samples / total,
                       total, mismatchCount);
        }
    }

    [[nodiscard]] std::uint64_t mismatches() const { return mismatchCount; }

private:
    using Clock = std::chrono::steady_clock;

    std::uint64_t total;
    std::uint64_t mismatchCount = 0;
    std::map<const Case*, std::vector<gpu::Tally>> tallies;
    Clock::time_point lastReport = Clock::now();
    std::mutex mutex;
};

// Takes chunks of inputs until none is left, and tries every chosen function on each.
void work(const VerifyOptions& options, const std::vector<const Case*>& chosen,
          const gpu::Devices& devices, std::atomic<std::uint64_t>& nextChunk, Table& table) {
    catalogue::Inputs inputs(options.chunk());
    std::map<const Case*, Programs> programs;
    for (std::uint64_t chunk = nextChunk++; chunk < options.chunks(); chunk = nextChunk++) {
        const std::uint64_t first = chunk * options.chunk();
        options.exhaustive ? inputs.countFrom(static_cast<twn::uint>(first)) : inputs.moveTo(first);
        for (const auto& device : devices) {
            device->upload(inputs.bytes());
        }
        for (const Case* of : chosen) {
            if (programs[of].empty()) {
                const gpu::Spirv spirv = gpu::compile(gpu::computeShader(*of, inputs.size()));
                for (const auto& device : devices) {
                    programs[of].push_back(device->load(spirv));
                }
            }
            table.add(*of, compare(*of, inputs, devices, programs[of]));
        }
    }
}

void verify(const VerifyOptions& options) {
    const std::vector<const Case*> chosen = chosenCases(options);
    std::vector<gpu::Devices> workers(
        std::min({options.chunks(), workerLimit, std::uint64_t{catalogue::coreCount()}}));
    std::ranges::generate(workers, [] { return gpu::openDevices(); });
    for (const auto& device : workers.front()) {
        fmt::print("{}: {}\n", device->name(), device->driver());
    }
    fmt::print("\n{:<22}{:>12}{:>12}  {}\n", "function", "inputs", "mismatches", "on");

    Table table(options.total());
    std::atomic<std::uint64_t> nextChunk = 0;
    catalogue::inParallel(workers.size(), [&](std::size_t worker) {
        work(options, chosen, workers[worker], nextChunk, table);
    });
    if (table.mismatches() != 0) {
        throw std::runtime_error(fmt::format("{} results differ from C++", table.mismatches()));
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
