// What sets, sorted sets and hashes have in common: members that are found by name.
#pragma once

#include "store/table.h"

namespace store {

class Members : public Collection {
public:
    std::size_t size() const override { return table_.size(); }
    std::size_t memoryBytes() const override { return allocatedBytes(sizeof(Members)) + memberBytes_; }

    const Table& table() const { return table_; }
    bool contains(std::string_view name) const { return table_.find(name) != nullptr; }

    /// Whether Redis would still keep it in a compact encoding. Programs come to rely on what follows from that: the
    /// order of the members, and that one SCAN step returns them all.
    bool isCompactInRedis() const { return compact_; }
    void outgrow() { compact_ = false; }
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
        compact_ = compact_ && staysCompactWith(entry);
        return entry;
    }

    static constexpr std::size_t longestPacked = 64;

private:
    virtual bool staysCompactWith(const Entry& newcomer) const = 0;
    Table table_;
    std::size_t memberBytes_ = 0;
    bool compact_ = true;
};

} // namespace store
