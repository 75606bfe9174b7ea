// Hash slots, and how a key maps to one.
#pragma once

#include <bitset>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace wire {

inline constexpr std::size_t slotCount = 16384;

class Slot {
public:
    constexpr Slot() = default;
    /// `index` must be below slotCount.
    constexpr explicit Slot(std::size_t index) : index_(static_cast<std::uint16_t>(index)) {}
    static std::optional<Slot> parse(std::string_view text);

    constexpr std::size_t index() const { return index_; }
    constexpr auto operator<=>(const Slot&) const = default;

private:
    std::uint16_t index_ = 0;
};

/// Both ends are included.
struct SlotRange {
    Slot first;
    Slot last;

    constexpr std::size_t size() const { return last.index() - first.index() + 1; }
    constexpr bool contains(Slot slot) const { return first <= slot && slot <= last; }
    constexpr auto operator<=>(const SlotRange&) const = default;
};

using SlotSet = std::bitset<slotCount>;

std::vector<SlotRange> toRanges(const SlotSet& slots);
SlotSet toSet(const std::vector<SlotRange>& ranges);

/// The text between the key's first `{` and the first `}` after it, or nullopt if that is missing or empty. It is a
/// view into `key`.
std::optional<std::string_view> hashTag(std::string_view key);
Slot slotOf(std::string_view key);
/// Hashes `hashed` whole, without looking for a hash tag. Pass the tag, or a key that has none.
Slot slotOfHashed(std::string_view hashed);

} // namespace wire
