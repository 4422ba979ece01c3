// What a call that can be given bad input reports, in release builds too.
#pragma once

#include "detail/config.hpp"

namespace twn {

/// On anything but ok, nothing was read or written.
enum class [[nodiscard]] Status{
    ok, sizeMismatch, invalidGrid, invalidRegion, unsupportedInstructionSet,
};

/// A sentence for an error message.
TWN_INLINE constexpr const char* describe(Status status) {
    switch (status) {
    case Status::ok:
        return "ok";
    case Status::sizeMismatch:
        return "the output and the inputs do not have the same number of elements";
    case Status::invalidGrid:
        return "the grid has a negative size, an index out of range, or a cell that this function "
               "cannot take";
    case Status::invalidRegion:
        return "the region is reversed, not finite, or beyond scatterLimit";
    case Status::unsupportedInstructionSet:
        return "this CPU or compiler does not have the instruction set that was asked for";
    }
    return "unknown status";
}

} // namespace twn
