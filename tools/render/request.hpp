// What the user asked for, and the checked reading of its numbers.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace render {

/// The numbers that an option allows, both ends included.
struct Limits {
    double least;
    double most;
    bool whole = false;
};

/// The readers throw std::invalid_argument, saying what the option takes.
struct Request {
    std::string name;
    std::map<std::string, std::string> options; ///< as typed, such as {"--size", "640x480"}
    bool gpu = false;

    [[nodiscard]] bool has(const std::string& option) const { return options.contains(option); }

    /// From `fewest` to `most` numbers with a separator between them. None if it was not given.
    [[nodiscard]] std::vector<double> numbers(const std::string& option, Limits limits,
                                              std::size_t fewest, std::size_t most,
                                              char separator = ',') const;

    template <class T>
    [[nodiscard]] T number(const std::string& option, Limits limits, T otherwise) const {
        return has(option) ? static_cast<T>(numbers(option, limits, 1, 1).front()) : otherwise;
    }

    /// The index of the option's word, or 0 if it was not given.
    [[nodiscard]] int choice(const std::string& option,
                             const std::vector<std::string>& words) const;
};

} // namespace render
