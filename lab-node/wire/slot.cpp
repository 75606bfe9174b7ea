#include "wire/slot.h"

#include "wire/number.h"

#include <boost/crc.hpp>

namespace wire {

std::optional<Slot> Slot::parse(std::string_view text) {
    const auto index = parseNumber<std::size_t>(text);
    return index && *index < slotCount ? std::optional(Slot(*index)) : std::nullopt;
}

std::vector<SlotRange> toRanges(const SlotSet& slots) {
    std::vector<SlotRange> ranges;
    for (std::size_t index = 0; index < slotCount; ++index) {
        if (!slots[index]) {
            continue;
        }
        if (!ranges.empty() && ranges.back().last.index() + 1 == index) {
            ranges.back().last = Slot(index);
        } else {
            ranges.push_back({Slot(index), Slot(index)});
        }
    }
    return ranges;
}

SlotSet toSet(const std::vector<SlotRange>& ranges) {
    SlotSet slots;
    for (const SlotRange& range : ranges) {
        slots |= ~SlotSet() >> (slotCount - range.size()) << range.first.index();
    }
    return slots;
}

std::optional<std::string_view> hashTag(std::string_view key) {
    const std::size_t open = key.find('{');
    const std::size_t close = key.find('}', open);
    if (close == std::string_view::npos || close == open + 1) {
        return std::nullopt;
    }
    return key.substr(open + 1, close - open - 1);
}

Slot slotOf(std::string_view key) {
    return slotOfHashed(hashTag(key).value_or(key));
}

Slot slotOfHashed(std::string_view hashed) {
    boost::crc_xmodem_t crc;
    crc.process_bytes(hashed.data(), hashed.size());
    return Slot(crc.checksum() % slotCount);
}

} // namespace wire
