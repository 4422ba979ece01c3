#include "catalogue.hpp"

#include <stdexcept>

#include "recorder.hpp"

namespace catalogue {

bool Case::takesOneWord() const {
    for (const char* wider : {"2()", "3()", "4()", "world", "in.p["}) {
        if (call.find(wider) != std::string::npos) {
            return false;
        }
    }
    return call.find("1()") != std::string::npos &&
           (call.find("p1()") == std::string::npos || call.find("c1()") == std::string::npos);
}

Words Case::runScalar(const Inputs& inputs) const {
    Words out(inputs.size() * words());
    inParallel(inputs.settings.size(),
               [&](std::size_t run) { scalar(inputs.run(run), &out[run * runLength * words()]); });
    return out;
}

Words Case::runBatch(const Inputs& inputs, twn::InstructionSet set) const {
    Words out(inputs.size() * words());
    inParallel(inputs.settings.size(), [&](std::size_t run) {
        batch(inputs.run(run), &out[run * runLength * words()], set);
    });
    return out;
}

const std::vector<Case>& cases() {
    static const std::vector<Case> all = [] {
        std::vector<Case> list;
        for (const auto record :
             {recordHashes, recordSmooth, recordFractals, recordCellular, recordFields}) {
            record(list);
        }
        return list;
    }();
    return all;
}

const Case& caseNamed(std::string_view name) {
    for (const Case& candidate : cases()) {
        if (candidate.name == name) {
            return candidate;
        }
    }
    throw std::out_of_range("no function is called " + std::string(name));
}

std::vector<std::pair<twn::InstructionSet, std::string>> instructionSets() {
    using Set = twn::InstructionSet;
    std::vector<std::pair<Set, std::string>> sets{{Set::portable, "portable"},
                                                  {Set::sse2, "SSE2"},
                                                  {Set::avx2, "AVX2"},
                                                  {Set::avx512, "AVX-512"},
                                                  {Set::neon, "NEON"}};
    std::erase_if(sets, [](const auto& set) { return !twn::supports(set.first); });
    return sets;
}

} // namespace catalogue
