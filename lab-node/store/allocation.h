// What the store needs to know of the allocator.
#pragma once

#include <algorithm>
#include <new>
#include <vector>

namespace store {

/// What the allocator takes for a block of this size.
constexpr std::size_t allocatedBytes(std::size_t size) {
    // glibc puts one word before a block, and rounds the whole up to 16 bytes, and to at least 32.
    return std::max<std::size_t>((sizeof(std::size_t) + size + 15) / 16 * 16, 32);
}

template <typename T>
std::size_t allocatedBytes(const std::vector<T>& items) {
    return items.capacity() == 0 ? 0 : allocatedBytes(items.capacity() * sizeof(T));
}

inline void* orThrow(void* memory) {
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    return memory;
}

} // namespace store
