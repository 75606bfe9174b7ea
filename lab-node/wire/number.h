// Numbers as they appear in protocol text.
#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace wire {

/// The number that makes up the whole of `text`, if it fits in a T.
template <typename T>
std::optional<T> parseNumber(std::string_view text) {
    T value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace wire
