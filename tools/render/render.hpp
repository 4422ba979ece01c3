// Pictures and height maps of the catalogue's functions. On any error these throw, and leave the
// output path as it was.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "request.hpp"

namespace render {

/// The functions that make a picture, family by family.
std::vector<std::string> names();

/// Writes the format that the extension names. Returns a line on the values and their scale.
std::string writePicture(const Request& request, const std::filesystem::path& path);

/// Writes a PNG with a labelled tile for each of names().
void writeSheet(bool gpu, const std::filesystem::path& path);

} // namespace render
