// The value of a sorted-set key. A score is found in constant time, and a rank or a range in logarithmic time.
#pragma once

#include "store/members.h"

#include <functional>
#include <optional>
#include <vector>

namespace store {

struct ScoredMember {
    double score = 0;
    std::string_view name;

    auto operator<=>(const ScoredMember&) const = default;
};

/// The value of each member's entry is its score, a `double`.
class SortedSet final : public Members {
public:
    static constexpr Type kind = Type::SortedSet;

    SortedSet();
    ~SortedSet() override;

    /// Redis builds a set that it is given whole in the full encoding, and then packs it if it is small enough.
    static std::unique_ptr<SortedSet> makeUnpacked();
    static std::unique_ptr<SortedSet> pack(std::unique_ptr<SortedSet> unpacked);

    Type type() const override { return kind; }
    std::size_t memoryBytes() const override;
    std::string_view encodingInRedis() const override { return isCompactInRedis() ? "listpack" : "skiplist"; }
    Entries listed() const override;

    std::optional<double> score(std::string_view member) const;
    /// Adds the member or moves it. The score must be a number. A compact set, as in Redis, stores -0 as 0.
    void assign(std::string_view member, double score);
    bool remove(std::string_view member) override;

    /// How many members come before the first for which `isBefore` is false.
    std::size_t countLeading(const std::function<bool(const ScoredMember&)>& isBefore) const;
    /// The members from rank `first` up to, but without, rank `end`.
    std::vector<ScoredMember> slice(std::size_t first, std::size_t end) const;

private:
    struct Order;

    bool staysCompactWith(const Entry& newcomer) const override;

    std::unique_ptr<Order> order_;
};

} // namespace store
