// Turns the lines of cases/*.inl into Cases. A line is one of
//
//   TWN_CALL(name, call)                       a function with no batch form
//   TWN_CASE(name, call, inputs, source)       and the batch call that must give the same bits
//
// The call is compiled as C++, and its text is the shader's call too, so the two cannot drift.
#pragma once

#include <twinoise/twinoise.hpp>

#include <cstring>
#include <stdexcept>

#include "catalogue.hpp"

namespace catalogue {

void recordHashes(std::vector<Case>& list);
void recordSmooth(std::vector<Case>& list);
void recordFractals(std::vector<Case>& list);
void recordCellular(std::vector<Case>& list);
void recordFields(std::vector<Case>& list);

/// `members` lists a struct's members as a kind (f, i or u), a length and a name: "f1value".
ResultType structType(const std::string& name, int dimensions,
                      const std::vector<std::string>& members);
ResultType vectorType(char kind, int length);

template <class T>
inline constexpr char kindOf = std::is_same_v<T, float> ? 'f'
                               : std::is_same_v<T, int> ? 'i'
                                                        : 'u';

// In a member list, N stands for the dimensions and O for the length of an orientation.
template <class T>
requires std::is_arithmetic_v<T> ResultType typeOf(const T* /*type*/) {
    return vectorType(kindOf<T>, 1);
}
template <glm::length_t N, class T, glm::qualifier Q>
ResultType typeOf(const glm::vec<N, T, Q>* /*type*/) {
    return vectorType(kindOf<T>, N);
}
template <int N>
ResultType typeOf(const twn::Slope<N>* /*type*/) {
    return structType("Slope", N, {"f1value", "fNgradient"});
}
template <int N>
ResultType typeOf(const twn::Cell<N>* /*type*/) {
    return structType("Cell", N, {"f1f1", "f1f2", "u1id", "fNfeature"});
}
template <int N>
ResultType typeOf(const twn::Position<N>* /*type*/) {
    return structType("Position", N, {"iNcell", "fNoffset"});
}
template <int N>
ResultType typeOf(const twn::TiledPosition<N>* /*type*/) {
    return structType("Position", N, {"iNcell", "fNoffset", "iNperiod"});
}
template <int N>
ResultType typeOf(const twn::ChaosCell<N>* /*type*/) {
    return structType(
        "ChaosCell", N,
        {"iNcell", "u1id", "u1occupied", "f1radius", "fNoffset", "fNlocal", "fOorientation"});
}

// The forms in which a batch call can take a run.

template <int N, class Out, class Axes, class Source>
twn::Status fillAxes(Out out, const Axes& axes, const Source& source, twn::InstructionSet set) {
    return [&]<std::size_t... Axis>(std::index_sequence<Axis...>) {
        return twn::fillPoints(out, axes[Axis]..., source, set);
    }
    (std::make_index_sequence<static_cast<std::size_t>(N)>{});
}

template <int N>
struct Floats {
    static auto fill(auto out, const Run& run, const auto& source, twn::InstructionSet set) {
        return fillAxes<N>(out, run.p, source, set);
    }
};

template <int N>
struct Ints {
    static auto fill(auto out, const Run& run, const auto& source, twn::InstructionSet set) {
        return fillAxes<N>(out, run.c, source, set);
    }
};

struct Uints {
    static auto fill(auto out, const Run& run, const auto& source, twn::InstructionSet set) {
        return twn::fillPoints(
            out, std::span(reinterpret_cast<const uint*>(run.c[0].data()), run.size()), source,
            set);
    }
};

template <int N>
struct Worlds {
    static auto fill(auto out, const Run& run, const auto& source, twn::InstructionSet set) {
        std::vector<twn::Position<N>> positions(run.size());
        for (std::size_t i = 0; i < run.size(); ++i) {
            positions[i] = {Sample::head<N>(run.at(i).c), Sample::head<N>(run.at(i).p)};
        }
        return twn::fillPoints(out, positions, source, set);
    }
};

template <class Call>
using ResultOf = std::invoke_result_t<Call, const Sample&>;

template <class Call>
void record(std::vector<Case>& list, const char* name, const char* text, Call /*call*/) {
    using Result = ResultOf<Call>;
    list.push_back(
        {name, text, typeOf(static_cast<const Result*>(nullptr)), [](const Run& run, uint* out) {
             for (std::size_t i = 0; i < run.size(); ++i) {
                 const Result result = Call{}(run.at(i));
                 std::memcpy(out + i * (sizeof result / 4), &result, sizeof result);
             }
         }});
}

// The build matrix compiles the catalogue many times. There, functions that only combine other
// kernels get a batch call in two dimensions alone.
constexpr bool wantsBatch([[maybe_unused]] std::string_view name) {
#ifdef TWINOISE_LEAN_CATALOGUE
    for (const std::string_view combines : {"Fractal", "Grad", "warp", "Edge", "chaos", "/"}) {
        if (name.find(combines) != std::string_view::npos) {
            return name.find('2') != std::string_view::npos;
        }
    }
#endif
    return true;
}

template <class Form, bool WithBatch, class Call, class MakeSource>
void record(std::vector<Case>& list, const char* name, const char* text, Call call,
            MakeSource /*makeSource*/) {
    record(list, name, text, call);
    if constexpr (WithBatch) {
        list.back().batch = [](const Run& run, uint* out, twn::InstructionSet set) {
            // Batch calls write with memcpy, so the words may stand in for the results.
            const std::span results(reinterpret_cast<ResultOf<Call>*>(out), run.size());
            const twn::Status status = Form::fill(results, run, MakeSource{}(run.at(0)), set);
            if (status != twn::Status::ok) {
                throw std::logic_error(twn::describe(status));
            }
        };
    }
}

} // namespace catalogue

#define TWN_OF_SAMPLE(...) []([[maybe_unused]] const catalogue::Sample& in) { return __VA_ARGS__; }
#define TWN_CALL(name, call) catalogue::record(list, name, #call, TWN_OF_SAMPLE(call));
#define TWN_CASE(name, call, Form, ...)                                                            \
    catalogue::record<Form, catalogue::wantsBatch(name)>(list, name, #call, TWN_OF_SAMPLE(call),   \
                                                         TWN_OF_SAMPLE(__VA_ARGS__));
