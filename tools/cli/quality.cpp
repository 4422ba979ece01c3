#include "commands.hpp"

void cli::addQuality(CLI::App& /*app*/) {}
