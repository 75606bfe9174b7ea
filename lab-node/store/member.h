// A member of a set, sorted set or hash, as it is read. It is good until the collection changes.
#pragma once

#include "store/text.h"

#include <compare>
#include <functional>

namespace store {

struct Member {
    Text name;
    Text value{};     // in a hash
    double score = 1; // in a sorted set; a plain set's members all score 1 when the two are combined
};

/// Compares in the order of a sorted set.
struct ScoredMember {
    double score = 0;
    Text name;

    std::partial_ordering operator<=>(const ScoredMember& other) const {
        return score != other.score ? score <=> other.score : name.view() <=> other.name.view();
    }
    bool operator==(const ScoredMember& other) const { return std::is_eq(*this <=> other); }
};

/// A place in the order of a sorted set, as a test that holds for the members before it.
using Cut = std::function<bool(const ScoredMember&)>;

} // namespace store
