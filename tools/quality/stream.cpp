#include "stream.hpp"

#include <unistd.h>

#include <algorithm>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace quality {
namespace {

// A cube in 1, 2, 3 and 4 dimensions, so each block is the first one moved.
constexpr std::size_t blockSize = 4096;

int mortonCoordinate(std::uint64_t index, std::size_t axis, std::size_t axes) {
    std::uint64_t coordinate = 0;
    for (std::size_t bit = 0; axis < axes && bit * axes + axis < 64; ++bit) {
        coordinate |= ((index >> (bit * axes + axis)) & 1) << bit;
    }
    return static_cast<int>(coordinate);
}

} // namespace

MortonStream::MortonStream(const Hash& hash) : hash_(hash) {
    for (std::size_t axis = 0; axis < maxAxes; ++axis) {
        for (std::size_t i = 0; i < blockSize; ++i) {
            firstBlock_[axis].push_back(mortonCoordinate(i, axis, hash.axes));
        }
    }
    block_ = firstBlock_;
}

std::span<const std::uint8_t> MortonStream::next() {
    for (std::size_t axis = 0; axis < hash_.axes; ++axis) {
        const int corner = mortonCoordinate(index_, axis, hash_.axes);
        std::ranges::transform(firstBlock_[axis], block_[axis].begin(),
                               [corner](int offset) { return corner | offset; });
    }
    const auto seed = static_cast<std::uint32_t>(hash_.axes == 1 ? index_ >> 32 : 0);
    index_ += blockSize;

    // Whole words are stored, and each overwrites the unused bytes of the one before.
    static_assert(std::endian::native == std::endian::little);
    const auto width = static_cast<std::size_t>(hash_.outputBits / 8);
    bytes_.resize(blockSize * sizeof(std::uint32_t));
    std::uint8_t* out = bytes_.data();
    for (const std::uint32_t word : hash_.words(block_, seed)) {
        const std::uint32_t highest = word >> (32 - 8 * width);
        std::memcpy(out, &highest, sizeof highest);
        out += width;
    }
    return {bytes_.data(), out};
}

void streamTo(int descriptor, const Hash& hash) {
    if (isatty(descriptor) != 0) {
        throw std::runtime_error("the stream is raw bytes without end: pipe it into a program, "
                                 "such as RNG_test stdin");
    }
    std::signal(SIGPIPE, SIG_IGN);
    MortonStream stream(hash);
    for (;;) {
        for (auto bytes = stream.next(); !bytes.empty();) {
            const ssize_t written = write(descriptor, bytes.data(), bytes.size());
            if (written < 0 && errno == EPIPE) {
                return;
            }
            if (written < 0) {
                throw std::system_error(errno, std::generic_category(), "cannot write the stream");
            }
            bytes = bytes.subspan(static_cast<std::size_t>(written));
        }
    }
}

} // namespace quality
