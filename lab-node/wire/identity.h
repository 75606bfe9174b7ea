// Node ids and epochs: who a node is, and how recent its claim is.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace wire {

/// Forty lower-case hexadecimal digits.
class NodeId {
public:
    static constexpr std::size_t length = 40;

    constexpr NodeId() { digits_.fill('0'); }
    static std::optional<NodeId> parse(std::string_view text);

    static NodeId random(auto& generator) {
        NodeId id;
        for (char& digit : id.digits_) {
            digit = "0123456789abcdef"[generator() % 16];
        }
        return id;
    }

    std::string_view view() const { return {digits_.data(), length}; }
    std::string text() const { return std::string(view()); }
    bool operator==(const NodeId& other) const { return view() == other.view(); }
    std::strong_ordering operator<=>(const NodeId& other) const { return view() <=> other.view(); }

private:
    std::array<char, length> digits_{};
};

struct Epoch {
    std::uint64_t value = 0;

    constexpr Epoch next() const { return {value + 1}; }
    constexpr auto operator<=>(const Epoch&) const = default;
};

} // namespace wire
