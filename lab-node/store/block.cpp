#include "store/block.h"

#include "store/allocation.h"

#include <cstring>

namespace store {

std::size_t Block::memoryBytes() const {
    return header_ ? allocatedBytes(sizeof(Header) + header_->sizeBytes) : 0;
}

char* Block::replace(std::string_view old, std::size_t gapBytes, std::size_t newCount) {
    const auto headBytes = static_cast<std::size_t>(old.data() - bytes().data());
    const std::size_t tailBytes = bytes().size() - headBytes - old.size();
    const std::size_t sizeBytes = headBytes + gapBytes + tailBytes;
    const auto gap = [&] { return reinterpret_cast<char*>(header_.get() + 1) + headBytes; };
    const auto resize = [&] {
        header_.reset(static_cast<Header*>(orThrow(std::realloc(header_.release(), sizeof(Header) + sizeBytes))));
    };
    if (!header_ || gapBytes > old.size()) {
        resize();
    }
    std::memmove(gap() + gapBytes, gap() + old.size(), tailBytes);
    if (gapBytes < old.size()) {
        resize();
    }
    *header_ = {static_cast<std::uint32_t>(sizeBytes), static_cast<std::uint32_t>(newCount)};
    return gap();
}

} // namespace store
