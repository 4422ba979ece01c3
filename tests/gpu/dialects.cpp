// Every function in every dialect, run and compared with the golden bits.
#include <gpu/audit.hpp>
#include <spirv-tools/optimizer.hpp>

#include "fixture.hpp"
#include "fragment.hpp"

namespace {

using twn::Dialect;

// Names that a user's shader is likely to have already.
constexpr const char* usersOwn = R"(
#define PI 3.14159
float hash(float x) { return x; }
float noise(float x, float y) { return x * y; }
uint mix32(uint x) { return x; }
)";

gpu::Spirv optimised(const gpu::Spirv& spirv, bool legalise) {
    spvtools::Optimizer optimizer(SPV_ENV_VULKAN_1_0);
    legalise ? optimizer.RegisterLegalizationPasses() : optimizer.RegisterPerformancePasses();
    spvtools::OptimizerOptions options;
    options.set_run_validator(!legalise); // HLSL is valid for Vulkan only once it is legalised
    gpu::Spirv result;
    REQUIRE(optimizer.Run(spirv.data(), spirv.size(), &result, options));
    return result;
}

std::string everySnippet(Dialect dialect) {
    std::string text = usersOwn;
    for (const twn::SnippetEntry& entry : twn::snippetList) {
        text += twn::snippet(entry.name, dialect).value();
    }
    return text;
}

std::string fragmentShader(const catalogue::Case& of, const std::string& snippets,
                           Dialect dialect) {
    const char* head = dialect == Dialect::es300
                           ? "#version 300 es\nprecision mediump float;\nprecision mediump int;\n"
                           : "#version 330 core\n";
    return head + snippets + gpu::fragmentMain(of, catalogue::quickCount, dialect);
}

void checkCompute(const std::function<gpu::Spirv(const catalogue::Case&)>& build) {
    Bench bench(catalogue::quickCount);
    for (const catalogue::Case& of : catalogue::cases()) {
        checkSame(bench.run(of, build(of), goldenResults(of, bench.inputs)));
    }
}

gpu::Spirv pasted(const catalogue::Case& of, const std::string& snippets, Dialect dialect) {
    const auto language = dialect == Dialect::hlsl ? gpu::Language::hlsl : gpu::Language::glsl;
    return gpu::compile(gpu::computeShader(of, catalogue::quickCount, snippets, dialect), language);
}

void checkFragments(Dialect dialect) {
    const catalogue::Inputs inputs(catalogue::quickCount);
    for (const auto& device : fragmentDevices()) {
        const FragmentRunner runner(device, dialect == Dialect::es300, inputs);
        for (const catalogue::Case& of : catalogue::cases()) {
            gpu::Tally tally;
            tally.add(of, inputs, goldenResults(of, inputs),
                      runner.run(of, fragmentShader(of, gpu::snippetsFor(of, dialect), dialect)),
                      runner.name());
            checkSame(tally);
        }
        WARN(twn::nameOf(dialect) << " ran on " << runner.name());
    }
}

} // namespace

TEST_CASE("glsl450 snippets give the golden bits", "[.glsl450]") {
    checkCompute([](const auto& of) {
        return pasted(of, gpu::snippetsFor(of, Dialect::glsl450), Dialect::glsl450);
    });
}

TEST_CASE("hlsl snippets give the golden bits", "[.hlsl]") {
    checkCompute([](const auto& of) {
        const gpu::Spirv spirv = pasted(of, gpu::snippetsFor(of, Dialect::hlsl), Dialect::hlsl);
        INFO(of.name);
        const auto findings = gpu::audit(spirv);
        CAPTURE(findings);
        CHECK(findings.empty());
        return optimised(spirv, true);
    });
}

TEST_CASE("the twins give the golden bits after spirv-opt -O", "[.optimised]") {
    checkCompute([](const auto& of) {
        return optimised(gpu::compile(gpu::computeShader(of, catalogue::quickCount)), false);
    });
}

TEST_CASE("glsl330 snippets give the golden bits", "[.glsl330]") {
    checkFragments(Dialect::glsl330);
}

TEST_CASE("es300 snippets give the golden bits under mediump defaults", "[.es300]") {
    checkFragments(Dialect::es300);
}

TEST_CASE("all snippets paste together beside the user's own names", "[twins]") {
    const catalogue::Case& of = catalogue::caseNamed("perlin3");
    Bench bench(catalogue::quickCount);
    const catalogue::Words expected = goldenResults(of, bench.inputs);
    checkSame(
        bench.run(of, pasted(of, everySnippet(Dialect::glsl450), Dialect::glsl450), expected));
    checkSame(bench.run(of, optimised(pasted(of, everySnippet(Dialect::hlsl), Dialect::hlsl), true),
                        expected));
    for (const Dialect dialect : {Dialect::glsl330, Dialect::es300}) {
        const FragmentRunner runner(fragmentDevices().front(), dialect == Dialect::es300,
                                    bench.inputs);
        CHECK(runner.run(of, fragmentShader(of, everySnippet(dialect), dialect)) == expected);
    }
}

TEST_CASE("an unknown name has no snippet", "[twins]") {
    CHECK_FALSE(twn::snippet("perlin9", Dialect::es300).has_value());
}
