// The members of a large set, sorted set or hash: an entry for each, found by name in constant time.
#pragma once

#include "store/ranking.h"

namespace store {

class MemberTable {
public:
    explicit MemberTable(Type type) : ranking_(type == Type::SortedSet ? std::make_unique<Ranking>() : nullptr) {}

    std::size_t size() const { return table_.size(); }
    std::size_t memoryBytes() const {
        return allocatedBytes(sizeof(MemberTable)) + entryBytes_ + (ranking_ ? ranking_->memoryBytes() : 0);
    }

    const Table& table() const { return table_; }
    /// Only a sorted set has one.
    const Ranking& ranking() const { return *ranking_; }
    /// By rank, if there are ranks.
    Entries all() const { return ranking_ ? ranking_->slice(0, size()) : table_.all(); }
    Member read(const Entry& entry) const {
        return ranking_ ? Member{entry.name(), {}, entry.read<double>()} : Member{entry.name(), entry.value()};
    }

    /// Adds the member, or replaces the one of its name. Whether it is new.
    bool put(const Member& member);
    /// Whether the member was there.
    bool remove(std::string_view name);

private:
    Table table_;
    std::size_t entryBytes_ = 0;
    std::unique_ptr<Ranking> ranking_;
};

} // namespace store
