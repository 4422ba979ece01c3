#include "programs.hpp"

#include <fmt/core.h>

#include <cstddef>
#include <cstring>
#include <regex>
#include <sstream>

#include "device.hpp"

namespace gpu {
namespace {

using catalogue::Case;
using catalogue::Settings;

constexpr std::size_t settingsWords = sizeof(Settings) / 4;

// A member of Settings. Each field is a kind (f, i or u) and what follows the variable's name.
struct Setting {
    const char* type;
    const char* name;
    std::size_t offset;
    const char* fields;
};

constexpr std::array<Setting, 18> settingVariables{{
    {"uint", "seed", offsetof(Settings, seed), "u"},
    {"int", "period1", offsetof(Settings, period), "i"},
    {"ivec2", "period2", offsetof(Settings, period), "i.x i.y"},
    {"ivec3", "period3", offsetof(Settings, period), "i.x i.y i.z"},
    {"ivec4", "period4", offsetof(Settings, period), "i.x i.y i.z i.w"},
    {"twn_Octaves", "octaves", offsetof(Settings, octaves), "i.count f.lacunarity f.gain i.fold"},
    {"twn_CellShape", "shape", offsetof(Settings, shape), "f.jitter i.metric"},
    {"twn_Chaos", "chaos", offsetof(Settings, chaos),
     "i.layers f.shift f.spacing f.rotation f.waves u.seed f.density f.size f.sizeVariation "
     "f.jitter f.spin f.depth"},
    {"float", "amplitude", offsetof(Settings, amplitude), "f"},
    {"float", "frequency", offsetof(Settings, frequency), "f"},
    {"int", "rounds", offsetof(Settings, rounds), "i"},
    {"int", "layer", offsetof(Settings, layer), "i"},
    {"int", "first", offsetof(Settings, first), "i"},
    {"int", "last", offsetof(Settings, last), "i"},
    {"vec2", "camera2", offsetof(Settings, camera), "f.x f.y"},
    {"vec3", "camera3", offsetof(Settings, camera), "f.x f.y f.z"},
    {"vec2", "spacing2", offsetof(Settings, spacing), "f.x f.y"},
    {"vec3", "spacing3", offsetof(Settings, spacing), "f.x f.y f.z"},
}};

// Declares the settings that the call names. wordAt(k) is GLSL for word k of the Settings.
std::string declareSettings(const std::string& call,
                            const std::function<std::string(std::size_t)>& wordAt) {
    std::string text;
    for (const Setting& setting : settingVariables) {
        if (!std::regex_search(call, std::regex(fmt::format(R"(\b{}\b)", setting.name)))) {
            continue;
        }
        text += fmt::format("    {} {};\n", setting.type, setting.name);
        std::istringstream fields(setting.fields);
        std::size_t word = setting.offset / 4;
        for (std::string field; fields >> field; ++word) {
            const char* cast = field[0] == 'f'   ? "uintBitsToFloat"
                               : field[0] == 'i' ? "int"
                                                 : "uint";
            text += fmt::format("    {}{} = {}({});\n", setting.name, field.substr(1), cast,
                                wordAt(word));
        }
    }
    return text;
}

// Makes the call, given the settings, `vec4 p` and `ivec4 c`.
std::string callWithArguments(const Case& of) {
    return fmt::format(R"(    float p1 = p.x; vec2 p2 = p.xy; vec3 p3 = p.xyz; vec4 p4 = p;
    int c1 = c.x; ivec2 c2 = c.xy; ivec3 c3 = c.xyz; ivec4 c4 = c; uint bits1 = uint(c.x);
    {} result = {};
)",
                       of.result.name, shaderCall(of));
}

// Computes `result` for sample `index`, given `uint word(uint at)`.
std::string evaluateSample(const Case& of, std::size_t count) {
    const auto axes = [&](const char* cast, std::size_t first) {
        return fmt::format("{0}(word(index + {1}u)), {0}(word(index + {2}u)), {0}(word(index + "
                           "{3}u)), {0}(word(index + {4}u))",
                           cast, first * count, (first + 1) * count, (first + 2) * count,
                           (first + 3) * count);
    };
    return fmt::format("    vec4 p = vec4({});\n    ivec4 c = ivec4({});\n    uint run = {}u + "
                       "index / {}u * {}u;\n",
                       axes("uintBitsToFloat", 0), axes("int", 4), 8 * count, catalogue::runLength,
                       settingsWords) +
           declareSettings(shaderCall(of),
                           [](std::size_t word) { return fmt::format("word(run + {}u)", word); }) +
           callWithArguments(of);
}

std::string computeHead(const std::string& library) {
    return fmt::format(R"(#version 450
{}
layout(local_size_x = {}) in;
layout(binding = 0) readonly buffer Inputs {{ uint inputs[]; }};
layout(binding = 1) writeonly buffer Outputs {{ uint outputs[]; }};
uint word(uint at) {{ return inputs[at]; }}
void main() {{
    uint index = gl_GlobalInvocationID.x;
)",
                       library, groupSize);
}

std::string hlslHead(const std::string& library) {
    return fmt::format(R"({}
[[vk::binding(0)]] StructuredBuffer<uint> inputs;
[[vk::binding(1)]] RWStructuredBuffer<uint> outputs;
uint word(uint at) {{ return inputs[at]; }}
[numthreads({}, 1, 1)] void main(uint3 thread : SV_DispatchThreadID) {{
    uint index = thread.x;
)",
                       library, groupSize);
}

} // namespace

std::string shaderCall(const Case& of) {
    static const std::regex world(R"(in\.world(\d)\(\))");
    static const std::regex argument(R"(\bin\.(?:with\.)?(\w+)(?:\(\))?)");
    static const std::regex scope("twn::");
    const std::string call = std::regex_replace(of.call, world, "twn::position$1(c$1, p$1)");
    return std::regex_replace(std::regex_replace(call, argument, "$1"), scope, "twn_");
}

std::vector<std::string> functionsIn(const Case& of) {
    static const std::regex function(R"(twn_(\w+)\()");
    const std::string call = shaderCall(of);
    return {std::sregex_token_iterator(call.begin(), call.end(), function, 1),
            std::sregex_token_iterator()};
}

std::string snippetsFor(const Case& of, twn::Dialect dialect) {
    std::string text;
    for (const std::string& function : functionsIn(of)) {
        text += twn::snippet(function, dialect).value();
    }
    return text;
}

std::string computeShader(const Case& of, std::size_t count, const std::string& library,
                          twn::Dialect dialect) {
    std::string body = evaluateSample(of, count);
    for (std::size_t word = 0; word < of.words(); ++word) {
        body += fmt::format("    outputs[index * {}u + {}u] = {};\n", of.words(), word,
                            of.result.words[word]);
    }
    return (dialect == twn::Dialect::hlsl ? hlslHead(library) : computeHead(library)) +
           twn::detail::inDialect(body, dialect) + "}\n";
}

std::string fragmentMain(const Case& of, std::size_t count, twn::Dialect dialect) {
    std::string body = fmt::format(R"(uniform highp usampler2D inputs;
out uvec4 colour;
uint word(uint at) {{ return texelFetch(inputs, ivec2(at % {0}u, at / {0}u), 0).x; }}
void main() {{
    uint pixel = uint(gl_FragCoord.y) * {0}u + uint(gl_FragCoord.x);
    uint index = pixel / {1}u;
)",
                                   textureWidth, pixelsPerSample(of)) +
                       evaluateSample(of, count);
    std::vector<std::string> words = of.result.words;
    words.resize(4 * pixelsPerSample(of), "0u");
    for (std::size_t at = 0; at < words.size(); at += 4) {
        body += fmt::format("    if (pixel % {}u == {}u) colour = uvec4({}, {}, {}, {});\n",
                            pixelsPerSample(of), at / 4, words[at], words[at + 1], words[at + 2],
                            words[at + 3]);
    }
    return twn::detail::inDialect(body, dialect) + "}\n";
}

std::string timingShader(const Case& of, const std::string& library) {
    const auto defaults = std::bit_cast<std::array<std::uint32_t, settingsWords>>(Settings{});
    const auto constant = [&](std::size_t word) {
        return word == 0 ? "gl_NumWorkGroups.y" : fmt::format("{}u", defaults.at(word));
    };
    std::string text = computeHead(library) + declareSettings(shaderCall(of), constant) +
                       fmt::format(R"(
    ivec4 c = ivec4(index & 1023u, index >> 10, index & 63u, index >> 14);
    vec4 p = vec4(c) * 0.0173 - 7.7;
    uint sum = 0u;
    for (int i = 0; i < {}; ++i) {{
{})",
                                   samplesPerInvocation, callWithArguments(of));
    for (const std::string& word : of.result.words) {
        text += "    sum += " + word + ";\n";
    }
    // The store is all but never made, so that memory is not timed, yet the sum is needed.
    return text + R"(    p += vec4(0.731, 0.417, 0.293, 0.581);
    c += ivec4(3, 5, 7, 11);
    }
    if (sum == 0x12345679u) outputs[0] = index;
}
)";
}

} // namespace gpu
