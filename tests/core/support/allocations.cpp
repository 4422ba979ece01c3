#include "allocations.hpp"

#include <cstdlib>
#include <new>

namespace {
thread_local std::size_t allocated = 0;
} // namespace

std::size_t allocationCount() { return allocated; }

// Weak, because Clang's thread sanitizer links in operators of its own.
[[gnu::weak]] void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++allocated;
    return std::malloc(size == 0 ? 1 : size);
}

[[gnu::weak]] void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) {
        return memory;
    }
    throw std::bad_alloc();
}

[[gnu::weak]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::weak]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
