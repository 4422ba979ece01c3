#include <CLI/CLI.hpp>

#include "measure.hpp"

int main(int argc, char** argv) try {
    CLI::App app(
        "Times twinoise. Google Benchmark's options work too, such as --benchmark_filter=^points");
    std::vector<bench::GlslRow> shaders;
    app.add_option("--glsl", shaders,
                   "Also time an expression of p2, p3, p4, c2, c3 or seed, with a file's functions")
        ->type_name("FUNCTION/LIBRARY FILE EXPRESSION");
    bool avx2 = false;
    app.add_flag("--avx2", avx2, "Use AVX2 in the noises' batch rows, for FastNoise2 too");
    app.allow_extras();
    CLI11_PARSE(app, argc, argv);
    std::vector<std::string> rest = app.remaining();
    std::vector<char*> arguments{argv[0]};
    for (std::string& argument : rest) {
        arguments.push_back(argument.data());
    }
    auto count = static_cast<int>(arguments.size());
    benchmark::Initialize(&count, arguments.data());
    if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) {
        return 1;
    }

    benchmark::AddCustomContext("compiler", TWINOISE_COMPILER);
    bench::addBatchRows(avx2);
#ifdef TWINOISE_HAS_FASTNOISE2
    bench::addFastNoise2Rows(avx2);
#endif
    bench::addScalarRows();
    bench::addFeatureRows();
    bench::addCatalogueRows();
    bench::addGpuRows(shaders);
    return benchmark::RunSpecifiedBenchmarks() == 0 ? 1 : 0;
} catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
}
