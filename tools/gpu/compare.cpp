#include "compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "programs.hpp"

namespace gpu {

void Tally::add(const catalogue::Case& of, const catalogue::Inputs& inputs,
                std::span<const twn::uint> expected, std::span<const twn::uint> actual,
                const std::string& backEnd) {
    samples += inputs.size();
    if (std::equal(expected.begin(), expected.end(), actual.begin(), actual.end())) {
        return;
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const auto wanted = expected.subspan(i * of.words(), of.words());
        const auto got = actual.subspan(i * of.words(), of.words());
        if (std::ranges::equal(wanted, got) || mismatches++ != 0) {
            continue;
        }
        const catalogue::Sample in =
            inputs.run(i / catalogue::runLength).at(i % catalogue::runLength);
        firstMismatch = fmt::format(
            "{} differs on {}\n  call      {}\n  p         {} (bits {:08x})\n  c         {}\n  "
            "settings  {:08x}\n  C++       {:08x}\n  device    {:08x}",
            of.name, backEnd, shaderCall(of), fmt::join(in.p, " "),
            fmt::join(std::bit_cast<std::array<twn::uint, 4>>(in.p), " "), fmt::join(in.c, " "),
            fmt::join(std::bit_cast<std::array<twn::uint, sizeof in.with / 4>>(in.with), " "),
            fmt::join(wanted, " "), fmt::join(got, " "));
    }
}

void Tally::add(const Tally& more) {
    if (mismatches == 0) {
        firstMismatch = more.firstMismatch;
    }
    samples += more.samples;
    mismatches += more.mismatches;
}

} // namespace gpu
