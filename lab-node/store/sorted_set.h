// The value of a sorted-set key. A small one is packed in order of rank. In a large one, a score is found in constant
// time, and a rank or a range in logarithmic time.
#pragma once

#include "store/members.h"

namespace store {

class SortedSet final : public Members {
public:
    static constexpr Type kind = Type::SortedSet;

    /// Redis builds a set that it is given whole in the full encoding, and then packs it if it is small enough.
    static std::unique_ptr<SortedSet> makeUnpacked();
    static std::unique_ptr<SortedSet> pack(std::unique_ptr<SortedSet> unpacked);

    Type type() const override { return kind; }
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "skiplist"; }

    std::optional<double> score(std::string_view member) const;
    /// Adds the member or moves it. The score must be a number. A compact set, as in Redis, stores -0 as 0.
    void assign(std::string_view member, double score);

    /// How many members come before the first for which `isBefore` is false.
    std::size_t countLeading(const RangeBound& isBefore) const;
    /// The members from rank `first` up to, but without, rank `end`.
    std::vector<ScoredMember> slice(std::size_t first, std::size_t end) const;
    /// Removes the members that `slice` would give.
    void erase(std::size_t first, std::size_t end);

private:
    void moveTo(void* storage) override { moveInto(storage, *this); }
    ScoredMember readScored(MemberList::Position position) const;
};

} // namespace store
