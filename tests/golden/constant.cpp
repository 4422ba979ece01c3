// Every function, evaluated by the compiler, against the golden file's known answers.
#include <catalogue/golden.hpp>
#include <twinoise/twinoise.hpp>

#include "catch.hpp"

namespace {

template <class Call>
void checkConstant(const catalogue::Golden& golden, const char* name, Call /*call*/) {
    using namespace catalogue;
    constexpr auto answers = [] {
        const Settings first = settingsAt(knownSamples[0] / runLength);
        const Settings second = settingsAt(knownSamples[1] / runLength);
        return std::array{Call{}(sampleAt(knownSamples[0], first)),
                          Call{}(sampleAt(knownSamples[1], second))};
    }();
    Words words(sizeof answers / 4);
    std::memcpy(words.data(), &answers, sizeof answers);
    INFO(name);
    CHECK(words == golden.knownAnswers);
}

} // namespace

#define TWN_CALL(name, call)                                                                       \
    checkConstant(golden.at(name), name, [](const catalogue::Sample& in) { return call; });
#define TWN_CASE(name, call, ...) TWN_CALL(name, call)

TEST_CASE("constant expressions give the golden answers") { // NOLINT(readability-function-size)
    const auto golden = catalogue::readGolden("tests/golden.txt");
#include <catalogue/cases/cellular.inl>
#include <catalogue/cases/fields.inl>
#include <catalogue/cases/fractals.inl>
#include <catalogue/cases/hashes.inl>
#include <catalogue/cases/smooth.inl>
}
