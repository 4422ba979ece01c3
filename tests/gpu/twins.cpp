// The shipped shader files against C++, and proof that the harness can fail.
#include <gpu/audit.hpp>

#include <set>

#include "fixture.hpp"

namespace {

gpu::Tally runAltered(const std::string& function, const std::string& file, const std::string& from,
                      const std::string& to) {
    gpu::ShaderFiles files = gpu::shippedTwins();
    files.at(file).replace(files.at(file).find(from), from.size(), to);
    const catalogue::Case& of = catalogue::caseNamed(function);
    Bench bench(catalogue::quickCount);
    const gpu::Spirv spirv =
        gpu::compile(gpu::computeShader(of, bench.inputs.size()), gpu::Language::glsl, files);
    return bench.run(of, spirv, of.runScalar(bench.inputs));
}

std::vector<std::string> auditOf(const std::string& expression) {
    return gpu::audit(gpu::compile("#version 450\nlayout(binding = 0) buffer B { float x; float y; "
                                   "uint n; };\nvoid main() { x = " +
                                   expression + "; }"));
}

} // namespace

TEST_CASE("scalar calls, batch calls and shaders give the golden bits on 2^20 inputs", "[twins]") {
    Bench bench(catalogue::sweepCount);
    for (const catalogue::Case& of : catalogue::cases()) {
        INFO(of.name);
        const catalogue::Words expected = of.runScalar(bench.inputs);
        CHECK(catalogue::checksum(expected) == goldenOf(of).sweepChecksum);
        gpu::Tally tally =
            bench.run(of, gpu::compile(gpu::computeShader(of, bench.inputs.size())), expected);
        for (const auto& [set, name] : catalogue::instructionSets()) {
            if (of.batch != nullptr) {
                tally.add(of, bench.inputs, expected, of.runBatch(bench.inputs, set), name);
            }
        }
        checkSame(tally);
    }
}

TEST_CASE("shaders give the golden bits on the quick inputs", "[.quick]") {
    Bench bench(catalogue::quickCount);
    for (const catalogue::Case& of : catalogue::cases()) {
        checkSame(bench.run(of, gpu::compile(gpu::computeShader(of, bench.inputs.size())),
                            goldenResults(of, bench.inputs)));
    }
}

TEST_CASE("every public function has a case", "[twins]") {
    std::set<std::string> covered;
    for (const catalogue::Case& of : catalogue::cases()) {
        covered.insert(of.function());
    }
    for (const twn::SnippetEntry& entry : twn::snippetList) {
        INFO(entry.name); // the default settings are called by fbm, cellularDistance2 and chaos2
        CHECK((entry.name.starts_with("default") || covered.contains(std::string(entry.name))));
    }
}

TEST_CASE("the harness catches one changed constant", "[twins]") {
    const gpu::Tally tally = runAltered("perlin3", "perlin.glsl", "0.4824", "0.48240003");
    CHECK(tally.mismatches > 0);
    for (const char* part : {"perlin3 differs on ", "bits", "C++", "device"}) {
        CHECK(tally.firstMismatch.find(part) != std::string::npos);
    }
}

TEST_CASE("the harness catches the sine hash on the built-in sine", "[twins]") {
    CHECK(runAltered("sineHash", "ports.glsl", "twn_sin(", "sin(").mismatches > 0);
}

TEST_CASE("the harness catches a result that is never written", "[twins]") {
    const catalogue::Case& of = catalogue::caseNamed("mix32");
    Bench bench(catalogue::quickCount);
    const catalogue::Words expected = of.runScalar(bench.inputs);
    checkSame(bench.run(of, gpu::compile(gpu::computeShader(of, bench.inputs.size())), expected));
    const gpu::Tally idle = bench.run(of, gpu::compile("#version 450\nvoid main() {}"), expected);
    CHECK(idle.mismatches == idle.samples);
}

TEST_CASE("no shader has an instruction that a device may round in its own way", "[twins]") {
    for (const catalogue::Case& of : catalogue::cases()) {
        INFO(of.name);
        const auto findings =
            gpu::audit(gpu::compile(gpu::computeShader(of, catalogue::quickCount)));
        CAPTURE(findings);
        CHECK(findings.empty());
    }
}

TEST_CASE("an unguarded or inexact operation trips the audit", "[twins]") {
    CHECK(auditOf("max(abs(x), floor(y)) * 0.5").empty());
    for (const char* expression :
         {"x + y", "x - y", "x * y", "x * 3.0", "x / y", "sqrt(x)", "sin(x)", "fma(x, y, y)",
          "mix(x, y, y)", "mod(x, y)", "dot(vec2(x), vec2(y))", "float(n)"}) {
        INFO(expression);
        CHECK(auditOf(expression).size() == 1);
    }
}
