#include "store/expiry_queue.h"

namespace store {

void ExpiryQueue::set(Entry& entry, std::optional<wire::Time> when) {
    const std::size_t position = entry.expiryPosition_;
    if (when) {
        if (position == 0) {
            heap_.emplace_back();
        }
        sift((position == 0 ? heap_.size() : position) - 1, {*when, &entry});
    } else if (position != 0) {
        const Item last = heap_.back();
        heap_.pop_back();
        entry.expiryPosition_ = 0;
        if (last.entry != &entry) {
            sift(position - 1, last);
        }
    }
}

wire::Duration ExpiryQueue::meanTimeLeft(wire::Time now) const {
    constexpr std::size_t sampleSize = 64;
    const std::size_t count = std::min(heap_.size(), sampleSize);
    wire::Duration mean{};
    for (std::size_t index = 0; index < count; ++index) {
        mean += (std::max(heap_[index * heap_.size() / count].when, now) - now) / static_cast<int>(count);
    }
    return mean;
}

void ExpiryQueue::place(std::size_t index, Item item) {
    constexpr std::uint32_t positionMask = (1U << 29) - 1;
    heap_[index] = item;
    item.entry->expiryPosition_ = static_cast<std::uint32_t>(index + 1) & positionMask;
}

/// Moves the hole at `index` up or down until `item` fits in it.
void ExpiryQueue::sift(std::size_t index, Item item) {
    for (; index > 0 && item.when < heap_[(index - 1) / 2].when; index = (index - 1) / 2) {
        place(index, heap_[(index - 1) / 2]);
    }
    for (std::size_t child = 2 * index + 1; child < heap_.size(); child = 2 * index + 1) {
        if (child + 1 < heap_.size() && heap_[child + 1].when < heap_[child].when) {
            ++child;
        }
        if (heap_[child].when >= item.when) {
            break;
        }
        place(index, heap_[child]);
        index = child;
    }
    place(index, item);
}

} // namespace store
