// The members of a large set, sorted set or hash: an entry for each, found by name in constant time.
#pragma once

#include "store/rank_index.h"

namespace store {

class MemberTable {
public:
    explicit MemberTable(Type type) : rankIndex_(type == Type::SortedSet ? std::make_unique<RankIndex>() : nullptr) {}

    std::size_t size() const { return table_.size(); }
    std::size_t memoryBytes() const {
        return allocatedBytes(sizeof(MemberTable)) + entryBytes_ + (rankIndex_ ? rankIndex_->memoryBytes() : 0);
    }

    const Table& table() const { return table_; }
    /// Only a sorted set has one.
    const RankIndex& rankIndex() const { return *rankIndex_; }
    /// All the entries. Those of a sorted set come in order of rank.
    Entries all() const { return rankIndex_ ? rankIndex_->slice(0, size()) : table_.all(); }
    Member read(const Entry& entry) const {
        return rankIndex_ ? Member{entry.name(), {}, entry.read<double>()} : Member{entry.name(), entry.value()};
    }

    /// Adds the member, or replaces the one with the same name. Returns whether it is new.
    bool put(const Member& member);
    /// Whether the member was there.
    bool remove(std::string_view name);

private:
    Table table_;
    std::size_t entryBytes_ = 0;
    std::unique_ptr<RankIndex> rankIndex_;
};

} // namespace store
