#include "store/keyspace.h"

namespace store {

Entry& Keyspace::put(wire::Slot slot, Entry::Owner entry, std::optional<wire::Time> expiry) {
    auto& group = groups_[slot.index() / groupSize];
    if (!group) {
        group = std::make_unique<Group>();
    }
    Table& table = group->slots[slot.index() % groupSize].keys;
    if (Entry* old = table.find(entry->name())) {
        extract(slot, *old);
    }
    Entry& added = table.insert(std::move(entry));
    added.setAccessTimeSeconds(clock_);
    ++group->size;
    ++size_;
    recordResize(slot, 0, added.memoryBytes());
    expiries_.set(added, expiry);
    return added;
}

Entry::Owner Keyspace::extract(wire::Slot slot, Entry& entry) {
    Group& group = *groups_[slot.index() / groupSize];
    expiries_.set(entry, std::nullopt);
    recordResize(slot, entry.memoryBytes(), 0);
    --group.size;
    --size_;
    return group.slots[slot.index() % groupSize].keys.extract(entry);
}

void Keyspace::recordResize(wire::Slot slot, std::size_t oldBytes, std::size_t newBytes) {
    groups_[slot.index() / groupSize]->slots[slot.index() % groupSize].memoryBytes += newBytes - oldBytes;
    memoryBytes_ += newBytes - oldBytes;
}

void Keyspace::clear() {
    groups_ = {};
    expiries_ = {};
    size_ = memoryBytes_ = 0;
}

std::size_t Keyspace::nextUsedSlot(std::size_t index) const {
    while (index < wire::slotCount && keys(wire::Slot(index)).size() == 0) {
        const auto& group = groups_[index / groupSize];
        index += group && group->size > 0 ? 1 : groupSize - index % groupSize;
    }
    return index;
}

std::uint64_t Keyspace::scan(std::uint64_t cursor, std::size_t count, Entries& found) const {
    std::size_t slot = cursor % wire::slotCount;
    auto within = static_cast<std::uint32_t>(cursor / wire::slotCount);
    while (slot < wire::slotCount && found.size() < count) {
        within = keys(wire::Slot(slot)).scan(within, count - found.size(), found);
        slot = within == 0 ? nextUsedSlot(slot + 1) : slot;
    }
    return slot == wire::slotCount ? 0 : std::uint64_t{within} * wire::slotCount + slot;
}

Entry* Keyspace::pick(Random& random) const {
    if (size_ == 0) {
        return nullptr;
    }
    std::size_t skipped = random() % size_;
    const auto* group = groups_.begin();
    for (; !*group || skipped >= (*group)->size; ++group) {
        skipped -= *group ? (*group)->size : 0;
    }
    const auto* slot = (*group)->slots.begin();
    for (; skipped >= slot->keys.size(); ++slot) {
        skipped -= slot->keys.size();
    }
    return &slot->keys.pick(random);
}

} // namespace store
