// Writes the checked-in files that follow from the library: new lines of the golden file, the
// snippets and the gallery's data.
#include <fmt/core.h>
#include <twinoise/snippets.hpp>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "gallery_data.hpp"

namespace {

namespace fs = std::filesystem;

constexpr const char* usage = R"(Usage: twinoise-publish [--check]

Run it in the root of the checkout. It adds new cases to tests/golden.txt, and writes
shaders/snippets/ and docs/gallery/data.js. With --check it writes nothing, and fails if any is stale.
)";

constexpr const char* goldenPath = "tests/golden.txt";
constexpr const char* goldenHeading =
    "# Case, quick checksum, sweep checksum, known answers. A line never changes once added.\n";

constexpr std::array popularFunctions{"hash2",     "hash3",    "value2",    "perlin2",
                                      "perlin3",   "simplex2", "simplex3",  "cellular2",
                                      "cellular3", "chaos2",   "maj2random"};

// Empty if there is no such file.
std::string readFile(const fs::path& path) {
    std::ostringstream text;
    text << std::ifstream(path, std::ios::binary).rdbuf();
    return text.str();
}

void writeFile(const fs::path& path, const std::string& text, std::ios::openmode mode) {
    fs::create_directories(path.parent_path());
    std::ofstream file(path, std::ios::binary | mode);
    if (!(file << text << std::flush)) {
        throw std::runtime_error("cannot write " + path.string());
    }
}

std::vector<const catalogue::Case*> casesNotInGolden() {
    const auto goldens =
        fs::exists(goldenPath) ? catalogue::readGolden(goldenPath) : publish::Goldens{};
    std::vector<const catalogue::Case*> missing;
    for (const catalogue::Case& of : catalogue::cases()) {
        if (!goldens.contains(of.name)) {
            missing.push_back(&of);
        }
    }
    return missing;
}

// Only ever appends, a line at a time, so an interrupted run can be resumed.
void addToGolden(const std::vector<const catalogue::Case*>& cases) {
    const std::string old = readFile(goldenPath);
    if (!old.ends_with('\n')) {
        writeFile(goldenPath, old.empty() ? goldenHeading : "\n", std::ios::app);
    }
    const catalogue::Inputs inputs(catalogue::sweepCount);
    for (const catalogue::Case* of : cases) {
        writeFile(goldenPath, catalogue::goldenLine(*of, of->runScalar(inputs)) + "\n",
                  std::ios::app);
        fmt::print("added {} to {}\n", of->name, goldenPath);
    }
}

std::map<fs::path, std::string> generatedFiles() {
    std::map<fs::path, std::string> files{
        {"docs/gallery/data.js", publish::galleryData(catalogue::readGolden(goldenPath))}};
    for (const twn::Dialect dialect : {twn::Dialect::glsl450, twn::Dialect::es300}) {
        for (const char* name : popularFunctions) {
            files[fmt::format("shaders/snippets/{}/{}.glsl", twn::nameOf(dialect), name)] =
                twn::snippet(name, dialect).value();
        }
    }
    return files;
}

void run(bool checkOnly) {
    if (!fs::exists("tools/publish/main.cpp")) {
        throw std::runtime_error("run it in the root of the twinoise checkout");
    }
    if (const auto missing = casesNotInGolden(); !missing.empty()) {
        if (checkOnly) {
            throw std::runtime_error(fmt::format("{} lacks {} of the cases, {} first; run "
                                                 "twinoise-publish",
                                                 goldenPath, missing.size(), missing[0]->name));
        }
        addToGolden(missing);
    }
    std::string stale;
    for (const auto& [path, text] : generatedFiles()) {
        if (readFile(path) == text) {
            continue;
        }
        if (checkOnly) {
            stale += "\n" + path.string();
        } else {
            writeFile(path, text, std::ios::trunc);
            fmt::print("wrote {}\n", path.string());
        }
    }
    if (!stale.empty()) {
        throw std::runtime_error("stale; run twinoise-publish:" + stale);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const std::string_view option = argc == 2 ? argv[1] : "";
    if (argc > 1 && option != "--check") {
        const bool asked = option == "--help" || option == "-h";
        std::fputs(usage, asked ? stdout : stderr);
        return asked ? 0 : 2;
    }
    run(option == "--check");
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "twinoise-publish: %s\n", error.what());
    return 1;
}
