// A balancing restated for the planner's steps: loads that are safe to add up, and the band of loads in which each
// holder should end.
#pragma once

#include "model/planner/balance.h"

#include <limits>

namespace model::balancer {

/// A slot's load in the planner's own unit, in which the total is exact as a double too.
using Load = std::int64_t;

inline constexpr std::size_t nobody = std::numeric_limits<std::size_t>::max();

/// A holder's *level* is its load over its share, so 1 is the mean.
struct Problem {
    struct Holder {
        /// The load that its weight entitles it to.
        double share = 0;
        Load least = 0;
        Load most = 0;
        std::optional<std::uint64_t> mostBytes;
        bool onlyGives = false;

        bool isDrained() const { return share == 0; }
        double levelAt(Load load) const { return static_cast<double>(load) / share; }
        Load loadAt(double level) const;
    };
    struct Item {
        std::size_t home = nobody;
        Load load = 0;
        std::uint64_t bytes = 0;
    };

    /// Some slot must have a holder, and some holder a weight.
    explicit Problem(const Balancing& balancing);

    /// Whether the slot alone is more than the share of `from`, and would be no less so on `to`. Moving a holder's
    /// heaviest slot like that only trades the two holders' places, at the highest price there is.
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
    /// A gain in level that is worth no move, unless it reaches the band.
    double negligible = 0;

    Load medianLoad = 0;
    /// Whether slots differ as tenants do, so that a few chosen ones do the work of a long range.
    bool isSkewed = false;
    /// A slot above this load is worth a range of its own.
    Load heavyAbove = 0;
    /// A slot above this load is a lump: so large a part of a share that it needs a place before the others.
    Load lumpAbove = 0;
};

} // namespace model::balancer
