#include "wire/rdb_format.h"

#include "wire/request.h"

#include <lzf.h>

namespace wire {

std::optional<std::string> decompress(std::string_view stored, std::uint64_t textBytes) {
    // Check the declared size first, so that a damaged file cannot cause a huge allocation.
    if (!canDecompressTo(stored.size(), textBytes) || textBytes > maxBulkBytes) {
        return std::nullopt;
    }
    std::string text(textBytes, '\0');
    const unsigned madeBytes = lzf_decompress(stored.data(), static_cast<unsigned>(stored.size()), text.data(),
                                              static_cast<unsigned>(textBytes));
    return madeBytes == textBytes ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace wire
