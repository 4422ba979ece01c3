// Each subcommand adds its own options and does its work in a callback. It reports failure by
// throwing; main() prints the message and exits with a non-zero status.
#pragma once

#include <CLI/App.hpp>

#include <string>
#include <vector>

namespace cli {

void addList(CLI::App& app);
void addSnippet(CLI::App& app);
void addRender(CLI::App& app);
void addVerify(CLI::App& app);
void addQuality(CLI::App& app);

/// Accepts one of `names`. For any other it suggests the nearest.
CLI::Validator knownName(std::vector<std::string> names);

} // namespace cli
