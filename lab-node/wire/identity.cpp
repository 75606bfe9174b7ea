#include "wire/identity.h"

#include <algorithm>

namespace wire {

std::optional<NodeId> NodeId::parse(std::string_view text) {
    const auto isDigit = [](char c) { return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'f'); };
    if (text.size() != length || !std::ranges::all_of(text, isDigit)) {
        return std::nullopt;
    }
    NodeId id;
    std::ranges::copy(text, id.digits_.begin());
    return id;
}

} // namespace wire
