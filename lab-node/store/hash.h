// The value of a hash key. A small one is packed in the order in which its fields arrived.
#pragma once

#include "store/members.h"

namespace store {

class Hash final : public Members {
public:
    static constexpr Type kind = Type::Hash;

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "hashtable"; }

    /// Sets a field, and returns whether it is new.
    bool assign(std::string_view field, std::string_view value) {
        // Redis's default hash-max-listpack-entries.
        constexpr std::size_t maxListpackEntries = 512;
        if (Packed* fields = packed(); fields != nullptr && std::max(field.size(), value.size()) <= maxPackedBytes) {
            if (const Packed::Position old = fields->find(field, 2)) {
                fields->replace(old, 2, {field, value});
                return false;
            }
            if (size() < maxListpackEntries) {
                fields->replace(fields->end(), 0, {field, value});
                return true;
            }
        }
        convertToHashTable();
        return hashTable()->put({field, value});
    }

private:
    void moveTo(void* storage) override { moveInto(storage, *this); }
};

} // namespace store
