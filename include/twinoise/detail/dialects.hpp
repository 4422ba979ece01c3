// Turns the generator's GLSL into each shader dialect, one token at a time.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <utility>

#include "config.hpp"

namespace twn {

enum class Dialect {
    glsl450, ///< Vulkan and OpenGL 4.5
    glsl330, ///< OpenGL 3.3
    es300,   ///< WebGL2, three.js, Shadertoy, OpenGL ES 3
    hlsl,
};

inline constexpr std::array dialects{Dialect::glsl450, Dialect::glsl330, Dialect::es300,
                                     Dialect::hlsl};

TWN_INLINE constexpr const char* nameOf(Dialect dialect) {
    return dialect == Dialect::glsl450   ? "glsl450"
           : dialect == Dialect::glsl330 ? "glsl330"
           : dialect == Dialect::es300   ? "es300"
                                         : "hlsl";
}

} // namespace twn

TWN_BEGIN
namespace detail {

inline constexpr std::string_view wordCharacters =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";

inline bool isVectorType(std::string_view word) {
    return word.starts_with("vec") || word.starts_with("ivec") || word.starts_with("uvec");
}

inline std::string hlslWord(std::string_view word, bool called) {
    constexpr std::pair<std::string_view, std::string_view> renamed[] = {
        {"floatBitsToUint", "asuint"},
        {"floatBitsToInt", "asint"},
        {"uintBitsToFloat", "asfloat"},
        {"intBitsToFloat", "asfloat"},
        {"fma", "mad"},
        {"const", "static const"}};
    for (const auto& [glsl, hlsl] : renamed) {
        if (word == glsl) {
            return std::string(hlsl);
        }
    }
    if (isVectorType(word)) {
        return std::string(word[0] == 'v'   ? "float"
                           : word[0] == 'i' ? "int"
                                            : "uint") +
               word.back();
    }
    // A struct's name starts with a capital. Its constructor becomes a function.
    const bool constructor = called && word.starts_with("twn_") && word[4] >= 'A' && word[4] <= 'Z';
    return constructor ? "twn_make" + std::string(word.substr(4)) : std::string(word);
}

inline std::string wordInDialect(std::string_view word, std::string_view after, Dialect dialect) {
    if (dialect == Dialect::hlsl) {
        return hlslWord(word, after.starts_with('('));
    }
    // Every declaration states its precision, so the shader's own defaults do not matter.
    const bool isType = word == "float" || word == "int" || word == "uint" || isVectorType(word);
    const bool highp = dialect == Dialect::es300 && isType && after.starts_with(' ');
    return (highp ? "highp " : "") + std::string(word);
}

// A line that starts with @precise, @opaque, @es or @hlsl is only for some dialects. Those without
// `precise` hide each result from the optimiser behind an opaque zero.
inline bool takesMarkedLine(std::string_view line, Dialect dialect) {
    const bool opaque = dialect == Dialect::glsl330 || dialect == Dialect::es300;
    return line.starts_with(opaque ? "@opaque" : "@precise") ||
           (line.starts_with("@es") && dialect == Dialect::es300) ||
           (line.starts_with("@hlsl") && dialect == Dialect::hlsl);
}

inline std::string inDialect(std::string_view text, Dialect dialect) {
    std::string result;
    while (!text.empty()) {
        std::size_t length = text.find_first_not_of(wordCharacters);
        if (text.starts_with('@')) {
            length = text.find(takesMarkedLine(text, dialect) ? ' ' : '\n') + 1;
        } else if (length == 0) {
            length = text.starts_with("//") ? text.find('\n') : 1;
            result += text.substr(0, length);
        } else {
            const std::string_view word = text.substr(0, length);
            result += wordInDialect(word, text.substr(word.size()), dialect);
        }
        text.remove_prefix(length < text.size() ? length : text.size());
    }
    return result;
}

} // namespace detail
TWN_END
