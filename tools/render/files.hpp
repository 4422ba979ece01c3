// The output formats, and writing a file whole or not at all.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace render {

using Bytes = std::vector<std::uint8_t>;

enum class Format { png, r16, r32 };

/// By extension, in either case. Throws std::invalid_argument for an unknown one.
Format formatOf(const std::filesystem::path& path);

/// From grey or RGB pixels.
Bytes encodePng(const Bytes& pixels, std::size_t width, std::size_t height);

/// Throws what save() would for this path, so that no work is wasted. It leaves nothing behind.
void checkWritable(const std::filesystem::path& path);

/// Replaces the file, or the target of a link, only once all the bytes are written.
void save(const std::filesystem::path& path, const Bytes& bytes);

} // namespace render
