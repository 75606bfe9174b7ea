#include "model/planner/balance_layout.h"

#include <algorithm>
#include <cmath>

namespace model::balancer {

void Faults::add(const Problem::Holder& holder, Load load) {
    if (load > holder.most) {
        peak = std::max(peak, holder.levelAt(load));
    } else if (load < holder.least) {
        const double missing = holder.levelAt(holder.least - load);
        shortfall += missing * missing;
        idle += load == 0 ? 1 : 0;
    }
}

bool Faults::gainsOn(const Faults& other, double negligible) const {
    const auto falls = [&](double from, double to) { return to < from && (to == 0 || from - to > negligible); };
    if (stranded != other.stranded) {
        return stranded < other.stranded;
    }
    if (peak > other.peak || falls(other.peak, peak)) {
        return peak < other.peak;
    }
    if (idle != other.idle) {
        return idle < other.idle;
    }
    return falls(std::sqrt(other.shortfall), std::sqrt(shortfall));
}

Layout::Layout(const Problem& goal) : goal_(&goal), holderOf_(goal.slots.size(), nobody), held_(goal.holders.size()) {
    for (std::size_t slot = 0; slot < goal.slots.size(); ++slot) {
        move(slot, goal.slots[slot].home);
    }
}

std::uint64_t Layout::roomBytes(std::size_t holder) const {
    const Problem::Holder& limits = goal_->holders[holder];
    return limits.onlyGives ? 0 : *limits.mostBytes - held_[holder].bytes;
}

bool Layout::canTake(std::size_t holder, std::size_t slot, std::uint64_t freedBytes) const {
    const Problem::Holder& taker = goal_->holders[holder];
    if (taker.isDrained()) {
        return false;
    }
    if (taker.onlyGives) {
        return goal_->slots[slot].home == holder;
    }
    return !taker.mostBytes || goal_->slots[slot].bytes <= roomBytes(holder) + freedBytes;
}

void Layout::move(std::size_t slot, std::size_t to) {
    const Problem::Item& item = goal_->slots[slot];
    if (const std::size_t from = holderOf_[slot]; from != nobody) {
        held_[from].load -= item.load;
        held_[from].bytes -= item.bytes;
        --held_[from].slotCount;
    }
    if (to != nobody) {
        held_[to].load += item.load;
        held_[to].bytes += item.bytes;
        ++held_[to].slotCount;
    }
    holderOf_[slot] = to;
}

Faults Layout::faults() const {
    Faults faults;
    for (std::size_t holder = 0; holder < held_.size(); ++holder) {
        if (goal_->holders[holder].isDrained()) {
            faults.stranded += slotCount(holder);
        } else {
            faults.add(goal_->holders[holder], load(holder));
        }
    }
    return faults;
}

Load Layout::loadMovedSince(const Layout& earlier) const {
    Load moved = 0;
    for (std::size_t slot = 0; slot < holderOf_.size(); ++slot) {
        moved += holderOf_[slot] == earlier.holderOf_[slot] ? 0 : goal_->slots[slot].load;
    }
    return moved;
}

} // namespace model::balancer
