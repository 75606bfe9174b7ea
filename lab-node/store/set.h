// The value of a set key.
#pragma once

#include "store/members.h"
#include "wire/text.h"

namespace store {

class Set final : public Members {
public:
    static constexpr Type kind = Type::Set;

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "intset" : "hashtable"; }

    Entries listed() const override {
        Entries members = table().all();
        if (isCompactInRedis()) {
            std::ranges::sort(members, {}, numberOf);
        }
        return members;
    }

    /// Whether the member is new.
    bool add(std::string_view member) {
        const bool isNew = !contains(member);
        if (isNew) {
            insert(member, "");
        }
        return isNew;
    }

private:
    bool staysCompactWith(const Entry& newcomer) const override {
        constexpr std::size_t largestIntset = 512;
        return size() <= largestIntset && numberOf(&newcomer);
    }

    static std::optional<std::int64_t> numberOf(const Entry* member) { return wire::parseInteger(member->name()); }
};

} // namespace store
