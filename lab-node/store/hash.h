// The value of a hash key. A small one is packed in the order in which its fields arrived.
#pragma once

#include "store/members.h"

namespace store {

class Hash final : public Members {
public:
    static constexpr Type kind = Type::Hash;

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "hashtable"; }

    /// Whether the field is new.
    bool assign(std::string_view field, std::string_view value) {
        constexpr std::size_t largestListpack = 512;
        if (Packed* fields = packed(); fields != nullptr && std::max(field.size(), value.size()) <= longestPacked) {
            if (const Packed::Place old = fields->find(field, 2)) {
                fields->replace(old, 2, {field, value});
                return false;
            }
            if (size() < largestListpack) {
                fields->replace(fields->end(), 0, {field, value});
                return true;
            }
        }
        outgrow();
        return large()->put({field, value});
    }

private:
    void moveTo(void* room) override { moveInto(room, *this); }
};

} // namespace store
