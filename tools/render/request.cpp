#include "request.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <stdexcept>

namespace render {
namespace {

std::optional<double> numberIn(std::string_view text, Limits limits) {
    double value = 0.0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool parsed = error == std::errc{} && end == text.data() + text.size();
    const bool inside = value >= limits.least && value <= limits.most; // NaN is not
    if (parsed && inside && (!limits.whole || value == std::floor(value))) {
        return value;
    }
    return std::nullopt;
}

std::string describe(Limits limits, std::size_t fewest, std::size_t most, char separator) {
    const std::string kind = limits.whole ? "whole number" : "number";
    const std::string span = fmt::format("from {} to {}", limits.least, limits.most);
    if (most == 1) {
        return fmt::format("a {} {}", kind, span);
    }
    return fmt::format("{}{} {}s {}, joined by '{}'", fewest < most ? "up to " : "", most, kind,
                       span, separator);
}

} // namespace

std::vector<double> Request::numbers(const std::string& option, Limits limits, std::size_t fewest,
                                     std::size_t most, char separator) const {
    if (!has(option)) {
        return {};
    }
    const std::string_view text = options.at(option);
    std::vector<double> values;
    bool valid = true;
    for (std::size_t start = 0; valid && start <= text.size();) {
        const std::size_t end = std::min(text.find(separator, start), text.size());
        const auto value = numberIn(text.substr(start, end - start), limits);
        valid = value.has_value();
        values.push_back(value.value_or(0.0));
        start = end + 1;
    }
    if (!valid || values.size() < fewest || values.size() > most) {
        throw std::invalid_argument(fmt::format("{} takes {}, not '{}'", option,
                                                describe(limits, fewest, most, separator), text));
    }
    return values;
}

int Request::choice(const std::string& option, const std::vector<std::string>& words) const {
    if (!has(option)) {
        return 0;
    }
    const auto word = std::find(words.begin(), words.end(), options.at(option));
    if (word == words.end()) {
        throw std::invalid_argument(fmt::format("{} takes one of {}, not '{}'", option,
                                                fmt::join(words, ", "), options.at(option)));
    }
    return static_cast<int>(word - words.begin());
}

} // namespace render
