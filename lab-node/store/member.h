// A view of one member of a set, sorted set or hash. It is valid until the collection changes.
#pragma once

#include "store/element_view.h"

#include <compare>
#include <functional>

namespace store {

struct Member {
    ElementView name;
    ElementView value{}; // in a hash
    double score = 1;    // in a sorted set; a plain set's members all score 1 when the two are combined
};

/// Compares in the order of a sorted set.
struct ScoredMember {
    double score = 0;
    ElementView name;

    std::partial_ordering operator<=>(const ScoredMember& other) const {
        return score != other.score ? score <=> other.score : name.view() <=> other.name.view();
    }
    bool operator==(const ScoredMember& other) const { return std::is_eq(*this <=> other); }
};

/// One end of a range in a sorted set, as a predicate that is true for the members before it.
using RangeBound = std::function<bool(const ScoredMember&)>;

} // namespace store
