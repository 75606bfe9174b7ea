// The balancing step that searches for the best placement of the few heaviest slots.
#include "model/planner/balance_steps.h"

#include <algorithm>

namespace model::balancer {
namespace {

/// The search has primaries^slots leaves, so both are limited, and so is the number of steps.
constexpr std::size_t maxSearchedSlots = 16;
constexpr std::size_t maxSearchedPrimaries = 8;

struct Cost {
    Violations violations;
    Load movedLoad = 0;
    std::size_t movedSlots = 0;

    auto operator<=>(const Cost&) const = default;
};

/// The slots to try, heaviest first, so that branches are pruned early.
std::vector<std::size_t> slotsToSearch(const Problem& problem) {
    std::vector<std::size_t> slots = problem.heaviestFirst;
    if (slots.size() > maxSearchedSlots) {
        slots.resize(maxSearchedSlots);
        const Load smallPart = problem.total / static_cast<Load>(16 * problem.holders.size());
        std::erase_if(slots, [&](std::size_t slot) { return problem.slots[slot].load < smallPart; });
    } else if (problem.slots.size() <= maxSearchedSlots) {
        // Where slots are this scarce, an empty one may be what lets a primary give away its only other.
        for (std::size_t slot = 0; slot < problem.slots.size(); ++slot) {
            if (problem.slots[slot].originalOwner != noIndex && problem.slots[slot].load == 0) {
                slots.push_back(slot);
            }
        }
    }
    return slots;
}

/// Branch and bound: takes the slots out of the assignment, and puts them back one by one in every promising way.
class Search {
public:
    Search(Assignment& best, const Assignment& start)
        : problem_(best.problem()), start_(start), best_(best), trial_(best), slots_(slotsToSearch(problem_)),
          stepsLeft_(problem_.heaviestFirst.size() <= maxSearchedSlots ? 200'000 : 20'000) {}

    void run() {
        bestCost_.violations = best_.violations();
        Load unplaced = 0;
        for (const std::size_t slot : slots_) {
            bestCost_ = withMove(bestCost_, slot, best_.ownerOf(slot));
            unplaced += problem_.slots[slot].load;
            trial_.move(slot, noIndex);
        }
        place(0, unplaced, {});
    }

private:
    Cost withMove(Cost cost, std::size_t slot, std::size_t holder) const {
        if (holder != start_.ownerOf(slot)) {
            cost.movedLoad += problem_.slots[slot].load;
            ++cost.movedSlots;
        }
        return cost;
    }

    bool mayPlace(std::size_t slot, std::size_t holder) const {
        const std::size_t present = start_.ownerOf(slot);
        if (holder == present) {
            return problem_.holders[holder].isDrained() || trial_.canTake(holder, slot);
        }
        const bool outweighsTheRest = 2 * problem_.slots[slot].load > problem_.total;
        return trial_.canTake(holder, slot) && !(outweighsTheRest && problem_.isTooHotToMove(slot, present, holder));
    }

    /// A lower bound on the violations, however the remaining slots are placed.
    Violations minViolations(std::size_t placed, Load unplaced) const {
        Violations violations = trial_.violations();
        if (placed == slots_.size()) {
            return violations;
        }
        Load missing = -unplaced;
        double squaredShares = 0;
        for (std::size_t holder = 0; holder < problem_.holders.size(); ++holder) {
            if (trial_.isUnder(holder)) {
                missing += problem_.holders[holder].minLoad - trial_.load(holder);
                squaredShares += problem_.holders[holder].share * problem_.holders[holder].share;
            }
        }
        violations.idle -= std::min(violations.idle, slots_.size() - placed);
        // The margin keeps rounding from cutting off an equally even assignment that moves less.
        const double squared = static_cast<double>(missing) * static_cast<double>(missing) * (1 - 1e-9);
        violations.shortfall = missing > 0 ? squared / squaredShares : 0;
        return violations;
    }

    void place(std::size_t placed, Load unplaced, Cost cost) {
        cost.violations = minViolations(placed, unplaced);
        if (--stepsLeft_ < 0 || cost >= bestCost_) {
            return;
        }
        if (placed == slots_.size()) {
            stepsLeft_ -= static_cast<std::int64_t>(problem_.slots.size() / 8);
            if (schedule(trial_).isComplete) {
                best_ = trial_;
                bestCost_ = cost;
            }
            return;
        }
        const std::size_t slot = slots_[placed];
        const std::size_t present = start_.ownerOf(slot);
        for (std::size_t offset = 0; offset < problem_.holders.size(); ++offset) {
            const std::size_t holder = (present + offset) % problem_.holders.size();
            if (mayPlace(slot, holder)) {
                trial_.move(slot, holder);
                place(placed + 1, unplaced - problem_.slots[slot].load, withMove(cost, slot, holder));
                trial_.move(slot, noIndex);
            }
        }
    }

    const Problem& problem_;
    const Assignment& start_;
    Assignment& best_;
    Cost bestCost_;
    Assignment trial_;
    std::vector<std::size_t> slots_;
    std::int64_t stepsLeft_;
};

} // namespace

void searchHeaviest(Assignment& assignment, const Assignment& start) {
    if (assignment.problem().holders.size() <= maxSearchedPrimaries) {
        Search(assignment, start).run();
    }
}

} // namespace model::balancer
