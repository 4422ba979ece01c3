#include "commands.hpp"

void cli::addRender(CLI::App& /*app*/) {}
