// The balancer's input, prepared for its steps: loads that are safe to add up, and for each primary the *band* from
// `minLoad` to `maxLoad` in which it should end.
#pragma once

#include "model/planner/balance.h"

#include <limits>

namespace model::balancer {

/// A slot's load in the planner's own unit, in which the total is exact as a double too.
using Load = std::int64_t;

inline constexpr std::size_t noIndex = std::numeric_limits<std::size_t>::max();

/// A primary's *level* is its load over its share, so 1 is the mean.
struct Problem {
    struct Holder {
        /// The load that its weight entitles it to.
        double share = 0;
        Load minLoad = 0;
        Load maxLoad = 0;
        std::optional<std::uint64_t> maxBytes;
        bool takesNoSlots = false;

        bool isDrained() const { return share == 0; }
        double levelAt(Load load) const { return static_cast<double>(load) / share; }
        Load loadAt(double level) const;
    };
    struct Item {
        std::size_t originalOwner = noIndex;
        Load load = 0;
        std::uint64_t bytes = 0;
    };

    /// Some slot must have a primary, and some primary a weight.
    explicit Problem(const Balancing& balancing);

    /// Whether the slot alone exceeds the share of `from`, and `to` has no larger share. Such a move only shifts the
    /// overload to another primary, and copies the most data.
    bool isTooHotToMove(std::size_t slot, std::size_t from, std::size_t to) const {
        return static_cast<double>(slots[slot].load) > holders[from].share && holders[to].share <= holders[from].share;
    }

    std::vector<Holder> holders;
    std::vector<Item> slots;
    /// The slots that have a load.
    std::vector<std::size_t> heaviestFirst;
    Load total = 0;
    double tolerance = 0;
    double floor = 1;
    /// The floor plus the tolerance, or the higher level that indivisible slots are known to force.
    double ceiling = 1;
    /// A gain in level that is too small to move slots for, unless it brings a primary into its band.
    double negligible = 0;

    Load medianLoad = 0;
    /// Whether loads vary as widely as those of tenants do, so that moving a few chosen slots does as much as a long
    /// range.
    bool isSkewed = false;
    /// A slot above this load is *heavy*: it is worth moving on its own.
    Load heavyAbove = 0;
    /// A slot above this load is *huge*: it is so much of a share that it must be placed before the others.
    Load hugeAbove = 0;
};

} // namespace model::balancer
