// The measurements as Markdown tables.
#pragma once

#include <cstdio>
#include <span>
#include <string>
#include <vector>

#include "score.hpp"

namespace quality {

/// What can be measured: each hash, "lattice", each noise and "chaos2".
std::vector<std::string> subjects();

/// Prints a row for each of the named subjects as soon as it is measured.
void printReport(std::FILE* out, std::span<const std::string> names, Effort effort);

} // namespace quality
