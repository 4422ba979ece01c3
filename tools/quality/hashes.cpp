#include "hashes.hpp"

#include <Random123/philox.h>
#include <twinoise/batch.hpp>
#include <twinoise/noise.hpp>
#include <twinoise/ports.hpp>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <string>

namespace quality {
namespace {

using glm::ivec2;
using glm::ivec3;
using glm::ivec4;
using glm::vec2;
using twn::uint;

template <std::size_t... Axes>
Words batchHash(const Cells& cells, uint seed) {
    Words words(cells[0].size());
    const twn::Status status = twn::fillPoints(words, cells[Axes]..., twn::Hash{seed});
    if (status != twn::Status::ok) {
        throw std::runtime_error(twn::describe(status));
    }
    return words;
}

template <uint (*Word)(ivec4, uint)>
Words each(const Cells& cells, uint seed) {
    Words words(cells[0].size());
    for (std::size_t i = 0; i < words.size(); ++i) {
        words[i] = Word({cells[0][i], cells[1][i], cells[2][i], cells[3][i]}, seed);
    }
    return words;
}

uint wordOf(double unit) { return static_cast<uint>(unit * 0x1p32); }

// A cell's four words lie side by side along x, so every test also compares them with each other.
uint hash2x4(ivec4 c, uint seed) { return twn::hash2x4({c.x >> 2, c.y}, seed)[c.x & 3]; }

uint hashFloat2(ivec4 c, uint seed) { return twn::hashFloat2(vec2(c) + 0.5f, seed); }
uint grain(ivec4 c, uint seed) { return wordOf(twn::grain(ivec2(c), c.z, seed)); }
uint mix32(ivec4 c, uint /*seed*/) { return twn::mix32(static_cast<uint>(c.x)); }
uint hashCell(ivec4 c, uint /*seed*/) { return wordOf(twn::hashCell(ivec2(c))); }
uint hashCell3(ivec4 c, uint /*seed*/) { return wordOf(twn::hashCell3(ivec3(c))); }
uint sineHash(ivec4 c, uint /*seed*/) { return wordOf(twn::sineHash(vec2(c))); }

// The 23 bits behind the first result, on a texture 4096 pixels wide.
template <int Rounds>
uint majRandom(ivec4 c, uint /*seed*/) {
    const double first = twn::majRandom(vec2(c) / 4096.0f, Rounds).x;
    return static_cast<uint>(std::lround(first * (0x1p23 - 1))) << 9;
}

uint philox(ivec4 c, uint seed) {
    const glm::uvec4 counter(c);
    return r123::Philox4x32()({{counter.x, counter.y, counter.z, counter.w}}, {{seed, 0}})[0];
}

template <int N, float (*Value)(twn::Position<N>, uint)>
uint latticePoint(ivec4 c, uint seed) {
    twn::Position<N> point{};
    if constexpr (N == 1) {
        point.cell = c.x;
    } else {
        point.cell = twn::Vector<N, int>(c);
    }
    return wordOf(0.5 + 0.5 * Value(point, seed));
}

} // namespace

std::span<const Hash> hashes() {
    static const Hash all[] = {
        {"hash1", 1, 32, 32, true, batchHash<0>},
        {"hash2", 2, 32, 32, true, batchHash<0, 1>},
        {"hash3", 3, 32, 32, true, batchHash<0, 1, 2>},
        {"hash4", 4, 32, 32, true, batchHash<0, 1, 2, 3>},
        {"hash2x4", 2, 32, 32, true, each<hash2x4>},
        {"hashFloat2", 2, 22, 32, true, each<hashFloat2>},
        {"grain", 3, 32, 24, true, each<grain>},
        {"mix32", 1, 32, 32, false, each<mix32>},
        {"hashCell", 2, 32, 24, false, each<hashCell>},
        {"hashCell3", 3, 32, 24, false, each<hashCell3>},
        {"sineHash", 2, 16, 24, false, each<sineHash>},
        {"maj2random", 2, 16, 23, false, each<majRandom<2>>},
        {"majRandom4", 2, 16, 23, false, each<majRandom<4>>},
        {"majRandom8", 2, 16, 23, false, each<majRandom<8>>},
        control(2),
    };
    return all;
}

const Hash& hashNamed(std::string_view name) {
    const auto found = std::ranges::find(hashes(), name, &Hash::name);
    if (found == hashes().end()) {
        throw std::invalid_argument("'" + std::string(name) + "' is not a hash");
    }
    return *found;
}

const Hash& latticeHash(std::size_t axes) {
    static const std::array<Hash, maxAxes> all = {{
        {"value1", 1, 32, 24, true, each<latticePoint<1, twn::value1>>},
        {"value2", 2, 32, 24, true, each<latticePoint<2, twn::value2>>},
        {"value3", 3, 32, 24, true, each<latticePoint<3, twn::value3>>},
        {"value4", 4, 32, 24, true, each<latticePoint<4, twn::value4>>},
    }};
    return all.at(axes - 1);
}

Hash control(std::size_t axes) { return {"philox", axes, 32, 32, true, each<philox>}; }

} // namespace quality
