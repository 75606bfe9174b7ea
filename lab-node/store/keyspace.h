// Every key of a node, in one table per slot, so that counting, listing or dropping a slot's keys touches no others.
// It holds expiry times but does not act on them: whether a key may be deleted is the server's to decide.
#pragma once

#include "store/expiry_queue.h"
#include "store/table.h"
#include "wire/slot.h"

#include <array>

namespace store {

class Keyspace {
public:
    /// A keyspace that is not `sharded` keeps everything in slot 0.
    explicit Keyspace(bool sharded) : sharded_(sharded) {}

    bool sharded() const { return sharded_; }
    wire::Slot slotOf(std::string_view key) const { return sharded_ ? wire::slotOf(key) : wire::Slot(); }

    std::size_t size() const { return size_; }
    std::size_t memoryBytes() const { return memoryBytes_; }
    const Table& keys(wire::Slot slot) const { return read(slot).keys; }
    std::size_t memoryBytes(wire::Slot slot) const { return read(slot).memoryBytes; }
    const ExpiryQueue& expiries() const { return expiries_; }

    /// The current Unix time in seconds, which keys record as their last access.
    std::uint32_t clock() const { return clock_; }
    void setClock(std::uint32_t second) { clock_ = second; }

    /// Replaces any entry of the same name, along with its expiry.
    Entry& put(wire::Slot slot, Entry::Owner entry, std::optional<wire::Time> expiry = {});
    Entry::Owner extract(wire::Slot slot, Entry& entry);
    void setExpiry(Entry& entry, std::optional<wire::Time> when) { expiries_.set(entry, when); }
    /// To be called after a collection in `slot` has changed in place.
    void recordResize(wire::Slot slot, std::size_t oldBytes, std::size_t newBytes);
    void clear();

    /// A key chosen uniformly at random, or null if there is none.
    Entry* pick(Random& random) const;
    /// As `Table::scan`, through one slot after the other.
    std::uint64_t scan(std::uint64_t cursor, std::size_t count, Entries& found) const;

    void forEach(const auto& visit) const {
        for (std::size_t index = 0; index < wire::slotCount; ++index) {
            for (const Entry& entry : keys(wire::Slot(index))) {
                visit(entry);
            }
        }
    }

private:
    static constexpr std::size_t groupSize = 128;

    struct SlotKeys {
        Table keys;
        std::size_t memoryBytes = 0;
    };

    /// Neighbouring slots. A group is allocated with its first key, and its count makes a random pick cheap.
    struct Group {
        std::array<SlotKeys, groupSize> slots;
        std::size_t size = 0;
    };

    const SlotKeys& read(wire::Slot slot) const {
        static const SlotKeys none;
        const auto& group = groups_[slot.index() / groupSize];
        return group ? group->slots[slot.index() % groupSize] : none;
    }

    /// The first slot from `index` on that has keys, or `wire::slotCount`.
    std::size_t nextUsedSlot(std::size_t index) const;

    bool sharded_;
    std::uint32_t clock_ = 0;
    std::array<std::unique_ptr<Group>, wire::slotCount / groupSize> groups_;
    ExpiryQueue expiries_;
    std::size_t size_ = 0;
    std::size_t memoryBytes_ = 0;
};

} // namespace store
