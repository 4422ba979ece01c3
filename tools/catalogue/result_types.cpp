#include "recorder.hpp"

namespace catalogue {
namespace {

void addWords(ResultType& type, const std::string& value, char kind, int length) {
    for (int i = 0; i < length; ++i) {
        const std::string member = length == 1 ? value : value + "." + "xyzw"[i];
        type.words.push_back((kind == 'f' ? "floatBitsToUint(" : "uint(") + member + ")");
    }
}

} // namespace

ResultType vectorType(char kind, int length) {
    const std::string scalar = kind == 'f' ? "float" : kind == 'i' ? "int" : "uint";
    const std::string vector =
        (kind == 'f' ? "" : std::string(1, kind)) + "vec" + std::to_string(length);
    ResultType type{length == 1 ? scalar : vector, {}};
    addWords(type, "result", kind, length);
    return type;
}

ResultType structType(const std::string& name, int dimensions,
                      const std::vector<std::string>& members) {
    ResultType type{"twn_" + name + std::to_string(dimensions), {}};
    for (const std::string& member : members) {
        const int length = member[1] == 'N'   ? dimensions
                           : member[1] == 'O' ? 2 * dimensions - 2
                                              : 1;
        addWords(type, "result." + member.substr(2), member[0], length);
    }
    return type;
}

} // namespace catalogue
