#include <algorithm>
#include <numeric>
#include <utility>

#include "commands.hpp"

namespace cli {
namespace {

// Levenshtein's distance, ignoring case.
std::size_t editDistance(const std::string& from, const std::string& to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i < row.size(); ++i) {
            const bool same =
                std::tolower(static_cast<unsigned char>(letter)) == std::tolower(to[i - 1]);
            diagonal = std::exchange(
                row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (same ? 0 : 1)}));
        }
    }
    return row.back();
}

} // namespace

CLI::Validator knownName(std::vector<std::string> names) {
    const auto check = [names = std::move(names)](const std::string& given) -> std::string {
        if (std::ranges::find(names, given) != names.end()) {
            return {};
        }
        const std::string bare = given.substr(given.starts_with("twn_") ? 4 : 0, 64);
        const auto nearest = std::ranges::min_element(
            names, {}, [&](const auto& name) { return editDistance(bare, name); });
        return "unknown name '" + given + "'. Did you mean '" + *nearest + "'?";
    };
    return {check, ""};
}

} // namespace cli
