// The one list of the public functions. It drives the harness, the golden file, the benchmark and
// the gallery's self-check. cases/ has the list itself.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "inputs.hpp"

namespace twn {
enum class InstructionSet;
}

namespace catalogue {

using Words = std::vector<uint>;

/// A result type as a shader sees it.
struct ResultType {
    std::string name;
    /// Each 32-bit member, as an expression of type uint in a variable called `result`.
    std::vector<std::string> words;
};

/// One way to call one function.
struct Case {
    std::string name; ///< the function, and after a slash what is special about this call
    std::string call; ///< in C++, with its arguments taken from a Sample called `in`
    ResultType result;
    void (*scalar)(const Run& run, uint* out) = nullptr;
    void (*batch)(const Run& run, uint* out, twn::InstructionSet set) = nullptr; ///< may be null

    [[nodiscard]] std::string function() const { return name.substr(0, name.find('/')); }
    [[nodiscard]] std::size_t words() const { return result.words.size(); }

    /// Whether its only varying argument is one 32-bit word, so that all of them can be tried.
    [[nodiscard]] bool takesOneWord() const;

    [[nodiscard]] Words runScalar(const Inputs& inputs) const;
    [[nodiscard]] Words runBatch(const Inputs& inputs, twn::InstructionSet set) const;
};

const std::vector<Case>& cases();

/// Throws std::out_of_range if there is none.
const Case& caseNamed(std::string_view name);

/// The instruction sets that this build has on this CPU, with their names.
std::vector<std::pair<twn::InstructionSet, std::string>> instructionSets();

} // namespace catalogue
