// The shaders that run the catalogue's cases.
#pragma once

#include <twinoise/snippets.hpp>

#include "../catalogue/catalogue.hpp"

namespace gpu {

/// The case's call as a shader writes it, such as "twn_perlin3(p3, seed)".
std::string shaderCall(const catalogue::Case& of);

/// The functions whose snippets the case needs.
std::vector<std::string> functionsIn(const catalogue::Case& of);

/// The snippets that the case needs, pasted one after another.
std::string snippetsFor(const catalogue::Case& of, twn::Dialect dialect);

/// The line that includes the shipped twins.
inline constexpr const char* includeTwins =
    "#extension GL_GOOGLE_include_directive : require\n#include \"twinoise/twinoise.glsl\"\n";

/// A compute shader with one invocation for each of `count` Inputs. `library` defines the
/// functions, in glsl450 or hlsl.
std::string computeShader(const catalogue::Case& of, std::size_t count,
                          const std::string& library = includeTwins,
                          twn::Dialect dialect = twn::Dialect::glsl450);

/// A fragment shader reads the words of the Inputs from an R32UI texture called `inputs`, and draws
/// into an RGBA32UI target. Both are textureWidth wide. A sample takes pixelsPerSample pixels.
inline constexpr std::size_t textureWidth = 1024;
inline std::size_t pixelsPerSample(const catalogue::Case& of) { return (of.words() + 3) / 4; }

/// What follows the #version line, the default precisions and the snippets in that shader.
std::string fragmentMain(const catalogue::Case& of, std::size_t count, twn::Dialect dialect);

/// A compute shader that sums `samplesPerInvocation` calls at positions spread like a screen's
/// pixels, with the default Settings as constants. Only the seed is hidden from the compiler.
inline constexpr int samplesPerInvocation = 64;
std::string timingShader(const catalogue::Case& of, const std::string& library = includeTwins);

} // namespace gpu
