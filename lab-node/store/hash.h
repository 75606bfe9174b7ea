// The value of a hash key.
#pragma once

#include "store/members.h"

namespace store {

class Hash final : public Members {
public:
    static constexpr Type kind = Type::Hash;

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "hashtable"; }
    bool isCompactInRedis() const override { return fitsListpack(largestListpack); }

    Entries listed() const override {
        Entries fields = table().all();
        if (size() <= largestListpack) {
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
    static constexpr std::size_t largestListpack = 512;

    std::uint32_t arrivals_ = 0;
};

} // namespace store
