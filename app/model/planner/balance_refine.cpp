// The balancing step that improves an assignment by moving and swapping single slots.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <ranges>
#include <set>
#include <tuple>

namespace model::balancer {
namespace {

/// One slot that moves to the target and, in a swap, a lighter one that moves back.
struct Adjustment {
    std::size_t source = noIndex;
    std::size_t target = noIndex;
    std::size_t given = noIndex;
    std::size_t returned = noIndex;
};

enum class Kind { Move, Swap };

class Refiner {
public:
    explicit Refiner(Assignment& assignment)
        : assignment_(assignment), problem_(assignment.problem()), slotsOf_(problem_.holders.size()) {
        for (const std::size_t slot : problem_.heaviestFirst | std::views::reverse) {
            slotsOf_[assignment.ownerOf(slot)].push_back(slot);
            minSlotBytes_ = std::min(minSlotBytes_, problem_.slots[slot].bytes);
        }
        for (std::size_t holder = 0; holder < problem_.holders.size(); ++holder) {
            if (!problem_.holders[holder].isDrained()) {
                byLevel_.emplace(assignment.level(holder), holder);
            }
        }
    }

    void lowerPeak() {
        // Relieving only some of the primaries that share the peak gains nothing.
        std::vector<Adjustment> withoutGain;
        while (assignment_.isOver(fullest())) {
            const double peak = assignment_.level(fullest());
            const std::optional<Adjustment> adjustment = adjustmentToLower(fullest());
            if (!adjustment) {
                break;
            }
            apply(*adjustment);
            withoutGain.push_back(*adjustment);
            if (assignment_.level(fullest()) < peak || !assignment_.isOver(fullest())) {
                withoutGain.clear();
            }
        }
        for (const Adjustment& adjustment : withoutGain | std::views::reverse) {
            apply({adjustment.target, adjustment.source, adjustment.given, adjustment.returned});
        }
    }

    void fillShortfalls() {
        toleratedPeak_ = assignment_.violations().peak;
        std::vector<bool> isStuck(problem_.holders.size());
        const auto isWaiting = [&](const auto& entry) {
            return assignment_.isUnder(entry.second) && !isStuck[entry.second];
        };
        for (auto next = std::ranges::find_if(byLevel_, isWaiting); next != byLevel_.end();
             next = std::ranges::find_if(byLevel_, isWaiting)) {
            if (const std::optional<Adjustment> adjustment = adjustmentToRaise(next->second)) {
                apply(*adjustment);
            } else {
                isStuck[next->second] = true;
            }
        }
    }

private:
    std::size_t fullest() const { return byLevel_.rbegin()->second; }
    Load loadOf(std::size_t slot) const { return slot == noIndex ? 0 : problem_.slots[slot].load; }

    bool isFull(std::size_t holder) const {
        return problem_.holders[holder].maxBytes && !problem_.holders[holder].takesNoSlots &&
               assignment_.roomBytes(holder) < minSlotBytes_;
    }

    std::optional<Adjustment> adjustmentToLower(std::size_t source) const {
        const Load needed = assignment_.load(source) - problem_.holders[source].maxLoad;
        for (const Kind kind : {Kind::Move, Kind::Swap}) {
            for (const auto& [level, target] : byLevel_) {
                if (const std::optional<Adjustment> adjustment = bestAdjustment(source, target, needed, kind)) {
                    return adjustment;
                }
            }
        }
        return std::nullopt;
    }

    std::optional<Adjustment> adjustmentToRaise(std::size_t target) const {
        const Load needed = problem_.holders[target].minLoad - assignment_.load(target);
        // Many primaries can be stuck below the band, too many for each to try every swap in the cluster.
        const std::size_t swapPartners = 8 + 512 / (slotsOf_[target].size() + 1);
        for (const Kind kind : {Kind::Move, Kind::Swap}) {
            const std::size_t partners = kind == Kind::Swap ? swapPartners : byLevel_.size();
            for (const auto& [level, source] : byLevel_ | std::views::reverse | std::views::take(partners)) {
                if (const std::optional<Adjustment> adjustment = bestAdjustment(source, target, needed, kind)) {
                    return adjustment;
                }
            }
        }
        return std::nullopt;
    }

    Violations violationsAfter(std::size_t source, std::size_t target, Load movedLoad) const {
        Violations violations;
        violations.add(problem_.holders[source], assignment_.load(source) - movedLoad);
        violations.add(problem_.holders[target], assignment_.load(target) + movedLoad);
        violations.peak = violations.peak > toleratedPeak_ ? violations.peak : 0;
        return violations;
    }

    bool isPossible(const Adjustment& adjustment) const {
        const auto canStart = [&](std::size_t from, std::size_t to, std::size_t first, std::size_t second) {
            return assignment_.canGive(from) && assignment_.canTake(to, first) &&
                   (second == noIndex || assignment_.canTake(from, second, problem_.slots[first].bytes));
        };
        return canStart(adjustment.source, adjustment.target, adjustment.given, adjustment.returned) ||
               (adjustment.returned != noIndex &&
                canStart(adjustment.target, adjustment.source, adjustment.returned, adjustment.given));
    }

    /// Tries the adjustments that move just more and just less than `needed`, or than the load that would level the two
    /// primaries.
    std::optional<Adjustment> bestAdjustment(std::size_t source, std::size_t target, Load needed, Kind kind) const {
        const double gap = assignment_.level(source) - assignment_.level(target);
        if (gap <= 0 || (kind == Kind::Move && isFull(target))) {
            return std::nullopt;
        }
        const double levelling = gap / (1 / problem_.holders[source].share + 1 / problem_.holders[target].share);
        const Load aim = std::clamp<Load>(static_cast<Load>(levelling), 1, needed);
        const Violations before = violationsAfter(source, target, 0);
        // Small moves add up to something, while small swaps could go on for ever.
        const double negligible = kind == Kind::Swap ? problem_.negligible / 2 : 0;

        std::optional<Adjustment> best;
        std::pair<Violations, Load> bestRank;
        const auto consider = [&](const Adjustment& adjustment) {
            const Load movedLoad = loadOf(adjustment.given) - loadOf(adjustment.returned);
            const bool isHeaviest = adjustment.given == slotsOf_[source].back();
            if (movedLoad <= 0 || !isPossible(adjustment) ||
                (isHeaviest && problem_.isTooHotToMove(adjustment.given, source, target))) {
                return;
            }
            const std::pair rank(violationsAfter(source, target, movedLoad),
                                 loadOf(adjustment.given) + loadOf(adjustment.returned));
            if ((!best || rank < bestRank) && rank.first.improvesOn(before, negligible)) {
                best = adjustment;
                bestRank = rank;
            }
        };
        const std::vector<std::size_t>& offers = slotsOf_[source];
        auto enough = std::ranges::lower_bound(offers, aim, {}, [&](std::size_t slot) { return loadOf(slot); });
        const auto considerFor = [&](std::size_t returned) {
            enough = std::find_if(enough, offers.end(),
                                  [&](std::size_t slot) { return loadOf(slot) >= aim + loadOf(returned); });
            if (enough != offers.end()) {
                consider({source, target, *enough, returned});
            }
            if (enough != offers.begin()) {
                consider({source, target, *std::prev(enough), returned});
            }
        };
        if (kind == Kind::Move) {
            considerFor(noIndex);
        } else {
            std::ranges::for_each(slotsOf_[target], considerFor);
        }
        return best;
    }

    void apply(const Adjustment& adjustment) {
        move(adjustment.given, adjustment.source, adjustment.target);
        if (adjustment.returned != noIndex) {
            move(adjustment.returned, adjustment.target, adjustment.source);
        }
    }

    void move(std::size_t slot, std::size_t from, std::size_t to) {
        byLevel_.erase({assignment_.level(from), from});
        byLevel_.erase({assignment_.level(to), to});
        assignment_.move(slot, to);
        byLevel_.emplace(assignment_.level(from), from);
        byLevel_.emplace(assignment_.level(to), to);

        const auto placeIn = [&](std::vector<std::size_t>& slots) {
            return std::ranges::lower_bound(slots, loadOf(slot), {}, [&](std::size_t other) { return loadOf(other); });
        };
        slotsOf_[from].erase(std::find(placeIn(slotsOf_[from]), slotsOf_[from].end(), slot));
        slotsOf_[to].insert(placeIn(slotsOf_[to]), slot);
    }

    Assignment& assignment_;
    const Problem& problem_;
    /// The slots that have a load, lightest first.
    std::vector<std::vector<std::size_t>> slotsOf_;
    std::uint64_t minSlotBytes_ = std::numeric_limits<std::uint64_t>::max();
    std::set<std::pair<double, std::size_t>> byLevel_;
    /// Once the peak cannot be lowered, levels up to it do not count as violations.
    double toleratedPeak_ = 0;
};

} // namespace

void refine(Assignment& assignment) {
    if (assignment.violations() == Violations()) {
        return;
    }
    Refiner refiner(assignment);
    refiner.lowerPeak();
    refiner.fillShortfalls();
}

void undoNeedlessMoves(Assignment& assignment, const Assignment& start) {
    const Problem& problem = assignment.problem();
    const double peak = assignment.violations().peak;
    for (const std::size_t slot : problem.heaviestFirst) {
        const Load load = problem.slots[slot].load;
        if (load <= std::min(problem.heavyAbove, problem.hugeAbove)) {
            break;
        }
        const std::size_t from = assignment.ownerOf(slot);
        const std::size_t to = start.ownerOf(slot);
        if (from == to || !assignment.canGive(from) || !assignment.canTake(to, slot)) {
            continue;
        }
        Violations kept;
        kept.add(problem.holders[from], assignment.load(from));
        kept.add(problem.holders[to], assignment.load(to));
        Violations undone;
        undone.add(problem.holders[from], assignment.load(from) - load);
        undone.add(problem.holders[to], assignment.load(to) + load);
        if (undone.peak <= peak && undone.idle <= kept.idle && undone.shortfall <= kept.shortfall) {
            assignment.move(slot, to);
        }
    }
}

} // namespace model::balancer
