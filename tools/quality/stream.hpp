// A hash as a stream of raw bytes, for test suites such as PractRand and dieharder.
#pragma once

#include "hashes.hpp"

namespace quality {

/// Walks the cells in Morton order from the origin, under seed 0. When a line runs out of its 2^32
/// cells, it starts again under the next seed.
class MortonStream {
public:
    explicit MortonStream(const Hash& hash);

    /// The next cells' words. Each gives the whole bytes among its highest bits, lowest first.
    std::span<const std::uint8_t> next();

private:
    Hash hash_;
    Cells firstBlock_;
    Cells block_;
    std::uint64_t index_ = 0;
    std::vector<std::uint8_t> bytes_;
};

/// Writes the stream to a file descriptor until the reader closes it. Throws for a terminal, and
/// for any other failure to write. It leaves SIGPIPE ignored.
void streamTo(int descriptor, const Hash& hash);

} // namespace quality
