#include "model/planner/balance_assignment.h"

#include <algorithm>
#include <cmath>

namespace model::balancer {

void Violations::add(const Problem::Holder& holder, Load load) {
    if (load > holder.maxLoad) {
        peak = std::max(peak, holder.levelAt(load));
    } else if (load < holder.minLoad) {
        const double missing = holder.levelAt(holder.minLoad - load);
        shortfall += missing * missing;
        idle += load == 0 ? 1 : 0;
    }
}

bool Violations::improvesOn(const Violations& other, double negligible) const {
    const auto falls = [&](double from, double to) { return to < from && (to == 0 || from - to > negligible); };
    if (undrainedSlots != other.undrainedSlots) {
        return undrainedSlots < other.undrainedSlots;
    }
    if (peak > other.peak || falls(other.peak, peak)) {
        return peak < other.peak;
    }
    if (idle != other.idle) {
        return idle < other.idle;
    }
    return falls(std::sqrt(other.shortfall), std::sqrt(shortfall));
}

Assignment::Assignment(const Problem& problem)
    : problem_(&problem), ownerOf_(problem.slots.size(), noIndex), totals_(problem.holders.size()) {
    for (std::size_t slot = 0; slot < problem.slots.size(); ++slot) {
        move(slot, problem.slots[slot].originalOwner);
    }
}

std::uint64_t Assignment::roomBytes(std::size_t holder) const {
    const Problem::Holder& limits = problem_->holders[holder];
    return limits.takesNoSlots ? 0 : *limits.maxBytes - totals_[holder].bytes;
}

bool Assignment::canTake(std::size_t holder, std::size_t slot, std::uint64_t freedBytes) const {
    const Problem::Holder& target = problem_->holders[holder];
    if (target.isDrained()) {
        return false;
    }
    if (target.takesNoSlots) {
        return problem_->slots[slot].originalOwner == holder;
    }
    return !target.maxBytes || problem_->slots[slot].bytes <= roomBytes(holder) + freedBytes;
}

void Assignment::move(std::size_t slot, std::size_t to) {
    const Problem::Item& item = problem_->slots[slot];
    if (const std::size_t from = ownerOf_[slot]; from != noIndex) {
        totals_[from].load -= item.load;
        totals_[from].bytes -= item.bytes;
        --totals_[from].slotCount;
    }
    if (to != noIndex) {
        totals_[to].load += item.load;
        totals_[to].bytes += item.bytes;
        ++totals_[to].slotCount;
    }
    ownerOf_[slot] = to;
}

Violations Assignment::violations() const {
    Violations violations;
    for (std::size_t holder = 0; holder < totals_.size(); ++holder) {
        if (problem_->holders[holder].isDrained()) {
            violations.undrainedSlots += slotCount(holder);
        } else {
            violations.add(problem_->holders[holder], load(holder));
        }
    }
    return violations;
}

Load Assignment::loadMovedSince(const Assignment& earlier) const {
    Load moved = 0;
    for (std::size_t slot = 0; slot < ownerOf_.size(); ++slot) {
        moved += ownerOf_[slot] == earlier.ownerOf_[slot] ? 0 : problem_->slots[slot].load;
    }
    return moved;
}

} // namespace model::balancer
