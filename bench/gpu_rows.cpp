// Shaders on the first Vulkan device, timed by its timestamps.
#include <fmt/core.h>
#include <gpu/device.hpp>
#include <gpu/programs.hpp>

#include <fstream>
#include <sstream>

#include "measure.hpp"

namespace bench {
namespace {

gpu::Device& device() {
    static const gpu::Devices devices = gpu::openDevices();
    return *devices.front();
}

void addShader(const std::string& name, const std::string& source) {
    const auto time = [source, spirv = gpu::Spirv()](benchmark::State& state) mutable {
        if (spirv.empty()) {
            spirv = gpu::compile(source);
        }
        const std::size_t invocations = device().isSoftware() ? 1 << 12 : 65535 * gpu::groupSize;
        const auto program = device().load(spirv);
        const auto seconds = [&] {
            device().run(*program, invocations, 1);
            return device().lastSeconds();
        };
        // An idle GPU lowers its clock, and takes a while to raise it. So the best run counts.
        for ([[maybe_unused]] auto iteration : state) {
            double best = seconds();
            for (double busy = 0; busy < 0.1;) {
                const double taken = seconds();
                best = std::min(best, taken);
                busy += taken;
            }
            state.SetIterationTime(best);
        }
        state.SetItemsProcessed(state.iterations() * static_cast<std::int64_t>(invocations) *
                                gpu::samplesPerInvocation);
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the registry owns it
    benchmark::RegisterBenchmark(name.c_str(), time)->UseManualTime()->Iterations(1);
}

// Only the first word is summed, so an expression may be a float or any vector of them.
void addExpression(const std::string& name, const std::string& library,
                   const std::string& expression) {
    const catalogue::Case call{
        name, "vec2(" + expression + ")", {"vec2", {"floatBitsToUint(result.x)"}}};
    addShader("gpu/" + name, gpu::timingShader(call, library));
}

std::string contentsOf(const std::string& path) {
    std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    return (std::ostringstream() << file.rdbuf()).str();
}

} // namespace

void addGpuRows(const std::vector<GlslRow>& given) {
    benchmark::AddCustomContext("gpu", device().name() + ", " + device().driver());
    for (const catalogue::Case& of : catalogue::cases()) {
        addShader("every/" + rowName(of.name) + "/gpu", gpu::timingShader(of));
    }
    for (const int n : {2, 3}) {
        for (const std::string noise : {"value", "perlin", "simplex", "cellular"}) {
            const std::string function =
                fmt::format("{}{}{}", noise, noise == "cellular" ? "Distance" : "", n);
            const std::string call = fmt::format("twn_{}(p{}, seed)", function, n);
            addExpression(fmt::format("{}{}/twinoise", noise, n), gpu::includeTwins, call);
            // Here the opaque zero is a built-in input, which costs what a uniform does.
            std::string pasted = twn::snippet(function, twn::Dialect::glsl330).value();
            const std::string uniform = "uniform uint twn_zero;";
            pasted.replace(pasted.find(uniform), uniform.size(),
                           "#define twn_zero (gl_NumWorkGroups.z >> 1)\n");
            addExpression(fmt::format("{}{}/twinoise without precise", noise, n), pasted, call);
        }
    }

    const std::string direct = contentsOf("bench/direct.glsl");
    for (const auto& [name, call] : {std::pair{"mix32", "(uintBitsToFloat({}mix32(bits1)))"},
                                     {"hashCell", "{}hashCell(c2)"},
                                     {"hashCell3", "{}hashCell3(c3)"},
                                     {"sineHash", "{}sineHash(p2)"},
                                     {"maj2random", "{}maj2random(p2)"},
                                     {"chaos2", "{}chaos2(p2)"},
                                     {"chaos3", "{}chaos3(p3)"}}) {
        addExpression(std::string(name) + "/twinoise", gpu::includeTwins,
                      fmt::format(fmt::runtime(call), "twn_"));
        addExpression(std::string(name) + "/direct", direct, fmt::format(fmt::runtime(call), ""));
    }
    for (const auto& [name, path, expression] : given) {
        addExpression(name, contentsOf(path), expression);
    }
}

} // namespace bench
