// The value of a hash key.
#pragma once

#include "store/members.h"

#include <algorithm>

namespace store {

class Hash final : public Members {
public:
    static constexpr Type kind = Type::Hash;

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "hashtable"; }

    Entries listed() const override {
        Entries fields = table().all();
        if (isCompactInRedis()) {
            std::ranges::sort(fields, {}, &Entry::stamp);
        }
        return fields;
    }

    /// Whether the field is new.
    bool assign(std::string_view field, std::string_view value) {
        const Entry* old = table().find(field);
        const bool isNew = old == nullptr;
        const std::uint32_t place = isNew ? ++arrivals_ : old->stamp();
        if (!isNew) {
            remove(field);
        }
        insert(field, value).setStamp(place);
        return isNew;
    }

private:
    bool staysCompactWith(const Entry& newcomer) const override {
        constexpr std::size_t largestListpack = 512;
        return size() <= largestListpack && std::max(newcomer.name().size(), newcomer.value().size()) <= longestPacked;
    }

    std::uint32_t arrivals_ = 0;
};

} // namespace store
