// The balancing step that searches for the best placement of the few heaviest slots.
#include "model/planner/balance_steps.h"

#include <algorithm>

namespace model::balancer {
namespace {

/// The search has primaries^slots leaves, so both are limited, and so is the number of steps.
constexpr std::size_t mostSlots = 16;
constexpr std::size_t mostHolders = 8;

struct Cost {
    Faults faults;
    Load movedLoad = 0;
    std::size_t movedSlots = 0;

    auto operator<=>(const Cost&) const = default;
};

/// The slots to try, heaviest first, so that branches are pruned early.
std::vector<std::size_t> slotsToSearch(const Problem& goal) {
    std::vector<std::size_t> slots = goal.heaviestFirst;
    if (slots.size() > mostSlots) {
        slots.resize(mostSlots);
        const Load smallPart = goal.total / static_cast<Load>(16 * goal.holders.size());
        std::erase_if(slots, [&](std::size_t slot) { return goal.slots[slot].load < smallPart; });
    } else if (goal.slots.size() <= mostSlots) {
        // Where slots are this scarce, an empty one may be what lets a primary give away its only other.
        for (std::size_t slot = 0; slot < goal.slots.size(); ++slot) {
            if (goal.slots[slot].home != nobody && goal.slots[slot].load == 0) {
                slots.push_back(slot);
            }
        }
    }
    return slots;
}

/// Branch and bound: takes the slots out of the assignment, and puts them back one by one in every promising way.
class Search {
public:
    Search(Layout& best, const Layout& start)
        : goal_(best.goal()), start_(start), best_(best), trial_(best), slots_(slotsToSearch(goal_)),
          stepsLeft_(goal_.heaviestFirst.size() <= mostSlots ? 200'000 : 20'000) {}

    void run() {
        bestCost_.faults = best_.faults();
        Load unplaced = 0;
        for (const std::size_t slot : slots_) {
            bestCost_ = withMove(bestCost_, slot, best_.holderOf(slot));
            unplaced += goal_.slots[slot].load;
            trial_.move(slot, nobody);
        }
        place(0, unplaced, {});
    }

private:
    Cost withMove(Cost cost, std::size_t slot, std::size_t holder) const {
        if (holder != start_.holderOf(slot)) {
            cost.movedLoad += goal_.slots[slot].load;
            ++cost.movedSlots;
        }
        return cost;
    }

    bool mayPlace(std::size_t slot, std::size_t holder) const {
        const std::size_t present = start_.holderOf(slot);
        if (holder == present) {
            return goal_.holders[holder].isDrained() || trial_.canTake(holder, slot);
        }
        const bool outweighsTheRest = 2 * goal_.slots[slot].load > goal_.total;
        return trial_.canTake(holder, slot) && !(outweighsTheRest && goal_.isTooHotToMove(slot, present, holder));
    }

    /// A lower bound on the violations, however the remaining slots are placed.
    Faults leastFaults(std::size_t placed, Load unplaced) const {
        Faults faults = trial_.faults();
        if (placed == slots_.size()) {
            return faults;
        }
        Load missing = -unplaced;
        double squaredShares = 0;
        for (std::size_t holder = 0; holder < goal_.holders.size(); ++holder) {
            if (trial_.isUnder(holder)) {
                missing += goal_.holders[holder].least - trial_.load(holder);
                squaredShares += goal_.holders[holder].share * goal_.holders[holder].share;
            }
        }
        faults.idle -= std::min(faults.idle, slots_.size() - placed);
        // The margin keeps rounding from cutting off an equally even assignment that moves less.
        const double squared = static_cast<double>(missing) * static_cast<double>(missing) * (1 - 1e-9);
        faults.shortfall = missing > 0 ? squared / squaredShares : 0;
        return faults;
    }

    void place(std::size_t placed, Load unplaced, Cost cost) {
        cost.faults = leastFaults(placed, unplaced);
        if (--stepsLeft_ < 0 || cost >= bestCost_) {
            return;
        }
        if (placed == slots_.size()) {
            stepsLeft_ -= static_cast<std::int64_t>(goal_.slots.size() / 8);
            if (schedule(trial_).isComplete) {
                best_ = trial_;
                bestCost_ = cost;
            }
            return;
        }
        const std::size_t slot = slots_[placed];
        const std::size_t present = start_.holderOf(slot);
        for (std::size_t offset = 0; offset < goal_.holders.size(); ++offset) {
            const std::size_t holder = (present + offset) % goal_.holders.size();
            if (mayPlace(slot, holder)) {
                trial_.move(slot, holder);
                place(placed + 1, unplaced - goal_.slots[slot].load, withMove(cost, slot, holder));
                trial_.move(slot, nobody);
            }
        }
    }

    const Problem& goal_;
    const Layout& start_;
    Layout& best_;
    Cost bestCost_;
    Layout trial_;
    std::vector<std::size_t> slots_;
    std::int64_t stepsLeft_;
};

} // namespace

void searchHeaviest(Layout& layout, const Layout& start) {
    if (layout.goal().holders.size() <= mostHolders) {
        Search(layout, start).run();
    }
}

} // namespace model::balancer
