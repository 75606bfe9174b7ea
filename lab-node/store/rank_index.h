// The entries of a large sorted set in order of score and name. The value of each entry is its score, a `double`.
#pragma once

#include "store/member.h"
#include "store/rope.h"
#include "store/table.h"

namespace store {

class RankIndex {
public:
    std::size_t memoryBytes() const { return allocatedBytes(sizeof(RankIndex)) + entries_.memoryBytes(); }

    /// The entry's score must stay as it is until the entry is erased.
    void insert(const Entry& entry);
    void erase(const Entry& entry);

    std::size_t countLeading(const RangeBound& isBefore) const;
    /// From rank `first` up to, but without, rank `end`.
    Entries slice(std::size_t first, std::size_t end) const;

private:
    struct Chunk {
        std::size_t size() const { return entries.size(); }
        std::size_t memoryBytes() const { return allocatedBytes(entries); }
        Entries::const_iterator at(std::size_t index) const {
            return entries.begin() + static_cast<std::ptrdiff_t>(index);
        }

        bool hasRoomFor(const Chunk& other) const;
        void insert(std::size_t index, const Chunk& other);
        Chunk splitOff(std::size_t first);

        Entries entries;
    };

    std::size_t rankOf(const Entry& entry) const;

    Rope<Chunk> entries_;
};

} // namespace store
