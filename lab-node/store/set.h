// The value of a set key. It is an IntegerSet exactly while Redis's would be an intset, and packed while it is small.
#pragma once

#include "store/members.h"

namespace store {

class Set final : public Members {
public:
    static constexpr Type kind = Type::Set;

    Set() : Members(IntegerSet()) {}

    Type type() const override { return kind; }
    bool isCompactInRedis() const override { return integers() != nullptr; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "intset" : "hashtable"; }

    /// Whether the member is new.
    bool add(std::string_view member);

private:
    void moveTo(void* storage) override { moveInto(storage, *this); }
    void packIntegers();
};

} // namespace store
