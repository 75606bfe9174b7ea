// An assignment of slots to holders that the planner is trying out, and how far it is from the goal.
#pragma once

#include "model/planner/balance_problem.h"

namespace model::balancer {

/// What is wrong with some holders, the gravest first. Lower is better.
struct Faults {
    /// Slots on drained holders.
    std::size_t stranded = 0;
    /// The highest level above the band, or zero.
    double peak = 0;
    /// Holders that should have a load and have none.
    std::size_t idle = 0;
    /// The sum of the squares of the levels missing below the band: squares, so that the emptiest counts most.
    double shortfall = 0;

    /// Counts in a holder that is not drained.
    void add(const Problem::Holder& holder, Load load);
    /// Whether going from `other` to this is worth moving slots for.
    bool gainsOn(const Faults& other, double negligible) const;
    auto operator<=>(const Faults&) const = default;
};

class Layout {
public:
    /// Starts with every slot at home. `goal` must outlive it.
    explicit Layout(const Problem& goal);

    const Problem& goal() const { return *goal_; }
    /// `nobody` also for an index beyond either end, so that a slot's neighbours need no check.
    std::size_t holderOf(std::size_t slot) const { return slot < holderOf_.size() ? holderOf_[slot] : nobody; }
    Load load(std::size_t holder) const { return held_[holder].load; }
    std::size_t slotCount(std::size_t holder) const { return held_[holder].slotCount; }
    double level(std::size_t holder) const { return goal_->holders[holder].levelAt(load(holder)); }
    bool isOver(std::size_t holder) const { return load(holder) > goal_->holders[holder].most; }
    bool isUnder(std::size_t holder) const { return load(holder) < goal_->holders[holder].least; }

    /// For a holder that has a limit.
    std::uint64_t roomBytes(std::size_t holder) const;
    /// Whether `holder` is not drained and has room for the slot's bytes, once it has given away `freedBytes`.
    bool canTake(std::size_t holder, std::size_t slot, std::uint64_t freedBytes = 0) const;
    /// Redis turns a primary that gives away its last slot into a replica.
    bool canGive(std::size_t holder) const { return slotCount(holder) > 1 || goal_->holders[holder].isDrained(); }
    /// Checks nothing. `to` may be `nobody`.
    void move(std::size_t slot, std::size_t to);

    Faults faults() const;
    Load loadMovedSince(const Layout& earlier) const;

private:
    struct Held {
        Load load = 0;
        /// May wrap around, but only for a holder that has no limit or only gives, where it is not read.
        std::uint64_t bytes = 0;
        std::size_t slotCount = 0;
    };

    const Problem* goal_;
    std::vector<std::size_t> holderOf_;
    std::vector<Held> held_;
};

} // namespace model::balancer
