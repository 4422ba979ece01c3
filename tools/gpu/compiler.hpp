// Shader source to SPIR-V, with glslang.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace gpu {

using Spirv = std::vector<std::uint32_t>;

/// The files that a shader may #include, by file name.
using ShaderFiles = std::map<std::string, std::string>;

/// The twins in shaders/twinoise/, as they were when this program was built.
const ShaderFiles& shippedTwins();

enum class Language { glsl, hlsl };

/// Compiles a compute shader without optimising it. Throws std::runtime_error with glslang's log.
Spirv compile(const std::string& source, Language language = Language::glsl,
              const ShaderFiles& files = shippedTwins());

} // namespace gpu
