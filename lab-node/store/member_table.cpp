#include "store/member_table.h"

namespace store {

bool MemberTable::put(const Member& member) {
    const std::string_view score(reinterpret_cast<const char*>(&member.score), sizeof member.score);
    Entry::Owner made = Entry::make(member.name, rankIndex_ ? score : member.value.view());
    const bool isNew = !remove(made->name());
    const Entry& entry = table_.insert(std::move(made));
    entryBytes_ += entry.memoryBytes();
    if (rankIndex_) {
        rankIndex_->insert(entry);
    }
    return isNew;
}

bool MemberTable::remove(std::string_view name) {
    Entry* entry = table_.find(name);
    if (entry == nullptr) {
        return false;
    }
    if (rankIndex_) {
        rankIndex_->erase(*entry);
    }
    entryBytes_ -= table_.extract(*entry)->memoryBytes();
    return true;
}

} // namespace store
