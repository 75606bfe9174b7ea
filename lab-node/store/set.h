// The value of a set key.
#pragma once

#include "store/table.h"

namespace store {

class Set final : public Collection {
public:
    static constexpr Type kind = Type::Set;

    Type type() const override { return kind; }
    std::size_t size() const override { return members_.size(); }
    std::size_t memoryBytes() const override { return sizeof(Set) + memberBytes_; }

    const Table& members() const { return members_; }
    bool contains(std::string_view member) const { return members_.find(member) != nullptr; }

    /// Whether the member is new.
    bool add(std::string_view member) {
        if (contains(member)) {
            return false;
        }
        memberBytes_ += members_.insert(Entry::make(member, "")).memoryBytes();
        return true;
    }

    /// Whether the member was there.
    bool remove(std::string_view member) {
        Entry* entry = members_.find(member);
        if (entry != nullptr) {
            memberBytes_ -= members_.extract(*entry)->memoryBytes();
        }
        return entry != nullptr;
    }

private:
    Table members_;
    std::size_t memberBytes_ = 0;
};

} // namespace store
