// One heap block that holds the bytes of some items, and their count. It has no spare capacity, because it is small
// enough that moving all its bytes on each change is cheap.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <string_view>

namespace store {

class Block {
public:
    std::size_t count() const { return header_ ? header_->count : 0; }
    std::string_view bytes() const {
        return header_ ? std::string_view(reinterpret_cast<const char*>(header_.get() + 1), header_->sizeBytes)
                       : std::string_view();
    }
    std::size_t memoryBytes() const;

    /// Replaces `old`, a part of `bytes()`, with `gapBytes` uninitialised bytes, and returns them for the caller to
    /// fill.
    char* replace(std::string_view old, std::size_t gapBytes, std::size_t newCount);

private:
    struct Header {
        std::uint32_t sizeBytes;
        std::uint32_t count;
    };

    struct Deleter {
        void operator()(Header* header) const { std::free(header); }
    };

    std::unique_ptr<Header, Deleter> header_;
};

} // namespace store
