#include "golden.hpp"

#include <fstream>
#include <iomanip>
#include <sstream>

namespace catalogue {

uint checksum(std::span<const uint> words) {
    uint sum = 0;
    for (const uint word : words) {
        sum = (sum ^ word) * 0x9e3779b1u + 1;
        sum ^= sum >> 15;
    }
    return sum;
}

std::map<std::string, Golden> readGolden(const std::string& path) {
    std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("cannot read " + path);
    }
    std::map<std::string, Golden> all;
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        std::string name;
        Golden golden;
        if (fields >> name >> std::hex >> golden.quickChecksum >> golden.sweepChecksum &&
            name != "#") {
            for (uint word = 0; fields >> word;) {
                golden.knownAnswers.push_back(word);
            }
            all[name] = golden;
        }
    }
    return all;
}

std::string goldenLine(const Case& of, const Words& sweep) {
    Words words{checksum(std::span(sweep).first(quickCount * of.words())), checksum(sweep)};
    for (const std::size_t sample : knownSamples) {
        const auto answer = std::span(sweep).subspan(sample * of.words(), of.words());
        words.insert(words.end(), answer.begin(), answer.end());
    }
    std::ostringstream line;
    line << of.name << std::hex << std::setfill('0');
    for (const uint word : words) {
        line << ' ' << std::setw(8) << word;
    }
    return line.str();
}

} // namespace catalogue
