// Software drivers pass code that a real GPU fails, so the SPIR-V itself is checked too.
#pragma once

#include "compiler.hpp"

namespace gpu {

/// Describes each instruction whose result a device may round in its own way: a float add,
/// subtract or multiply that is neither NoContraction nor by a power of two, and every inexact
/// instruction. An empty list is a pass.
std::vector<std::string> audit(const Spirv& spirv);

} // namespace gpu
