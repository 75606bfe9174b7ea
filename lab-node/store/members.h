// What sets, sorted sets and hashes have in common: members that are found by name.
#pragma once

#include "store/table.h"

#include <algorithm>

namespace store {

class Members : public Collection {
public:
    std::size_t size() const override { return table_.size(); }
    std::size_t memoryBytes() const override { return allocatedBytes(sizeof(Members)) + memberBytes_; }

    const Table& table() const { return table_; }
    bool contains(std::string_view name) const { return table_.find(name) != nullptr; }

    /// Whether Redis would keep it in a compact encoding. Programs come to rely on what follows from that: the order
    /// of the members, and that one SCAN step returns them all.
    virtual bool isCompactInRedis() const = 0;
    /// All the members, in Redis's order where it has one.
    virtual Entries listed() const = 0;

    /// Whether the member was there.
    virtual bool remove(std::string_view name) {
        Entry* entry = table_.find(name);
        if (entry != nullptr) {
            memberBytes_ -= table_.extract(*entry)->memoryBytes();
        }
        return entry != nullptr;
    }

protected:
    /// The name must be new.
    Entry& insert(std::string_view name, std::string_view value) {
        Entry& entry = table_.insert(Entry::make(name, value));
        memberBytes_ += entry.memoryBytes();
        return entry;
    }

    bool fitsListpack(std::size_t mostMembers) const {
        constexpr std::size_t longestPacked = 64;
        return size() <= mostMembers && std::ranges::all_of(table_.all(), [](const Entry* member) {
                   return std::max(member->name().size(), member->value().size()) <= longestPacked;
               });
    }

private:
    Table table_;
    std::size_t memberBytes_ = 0;
};

} // namespace store
