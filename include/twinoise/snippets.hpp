// The shader source of each function as a string, for programs that assemble shaders at run time.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "detail/dialects.hpp"

namespace twn {

/// A function that has a snippet.
struct SnippetEntry {
    std::string_view name; ///< as in C++, such as "perlin3"
    std::string_view topic;
    std::string_view sections; ///< internal
    std::string_view summary;
};

namespace detail {

struct TopicEntry {
    std::string_view name;
    std::string_view comment;
};

#include "detail/shader_text.inl"

} // namespace detail

/// Every function that snippet() knows.
inline constexpr std::span<const SnippetEntry> snippetList = detail::snippetEntries;

} // namespace twn

TWN_BEGIN
namespace detail {

inline const SnippetEntry* findSnippet(std::string_view name) {
    for (const SnippetEntry& entry : snippetList) {
        if (entry.name == name) {
            return &entry;
        }
    }
    return nullptr;
}

inline bool usesSection(const SnippetEntry& entry, std::size_t section) {
    return (" " + std::string(entry.sections) + " ").find(" " + std::to_string(section) + " ") !=
           std::string::npos;
}

} // namespace detail

/// Self-contained source for the named functions, or nothing if a name is unknown. It has no
/// #version line. Any number of snippets of one dialect and release can share a shader.
inline std::optional<std::string> snippet(std::span<const std::string_view> names,
                                          Dialect dialect) {
    std::string text = "// twinoise for " + std::string(nameOf(dialect)) + ", MIT-0:";
    std::string credits;
    for (const std::string_view name : names) {
        const SnippetEntry* entry = detail::findSnippet(name);
        if (entry == nullptr) {
            return std::nullopt;
        }
        text += " twn_" + std::string(name);
        for (const detail::TopicEntry& topic : detail::topicEntries) {
            if (topic.name == entry->topic && credits.find(topic.comment) == std::string::npos) {
                credits += topic.comment;
            }
        }
    }
    text += "\n" + credits;
    for (std::size_t section = 0; section < std::size(detail::shaderSections); ++section) {
        for (const std::string_view name : names) {
            if (detail::usesSection(*detail::findSnippet(name), section)) {
                text += "\n" + detail::inDialect(detail::shaderSections[section], dialect);
                break;
            }
        }
    }
    return text;
}

inline std::optional<std::string> snippet(std::string_view name, Dialect dialect) {
    return snippet(std::span<const std::string_view>(&name, 1), dialect);
}

TWN_END
