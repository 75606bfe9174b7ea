#include "model/planner/balance.h"

#include "model/planner/balance_steps.h"

#include <algorithm>

namespace model {
namespace {

using namespace balancer;

double surplusOf(const Layout& layout) {
    double surplus = 0;
    for (std::size_t holder = 0; holder < layout.goal().holders.size(); ++holder) {
        surplus += std::max(0.0, static_cast<double>(layout.load(holder)) - layout.goal().holders[holder].share);
    }
    return surplus;
}

/// An earlier candidate has tidier ranges, so a later one must be more even, or move a tenth less.
bool isPreferable(const Layout& later, const Layout& earlier, const Layout& start) {
    const double negligible = start.goal().negligible;
    if (earlier.faults().gainsOn(later.faults(), negligible)) {
        return false;
    }
    return later.faults().gainsOn(earlier.faults(), negligible) ||
           10 * later.loadMovedSince(start) < 9 * earlier.loadMovedSince(start);
}

/// Runs one round of the steps, and returns the best result if it improves on `start`.
std::optional<Schedule> improve(const Layout& start) {
    const double negligible = start.goal().negligible;
    std::optional<Schedule> best;
    const auto offer = [&](const Layout& layout) {
        Schedule offered = schedule(layout);
        const Faults faults = offered.outcome.faults();
        if (!faults.gainsOn(start.faults(), negligible)) {
            return;
        }
        if (!best || isPreferable(offered.outcome, best->outcome, start)) {
            best = std::move(offered);
        }
    };
    // Any even assignment moves about the surplus, so a candidate within a tenth of it ends the round.
    const auto isGoodEnough = [&] {
        return best && best->outcome.faults() == Faults() &&
               static_cast<double>(best->outcome.loadMovedSince(start)) <= 1.1 * surplusOf(start);
    };
    const auto offerRepaired = [&](Layout layout) {
        repair(layout);
        takeBackNeedless(layout, start);
        offer(layout);
    };

    Layout layout = start;
    spread(layout);
    offerRepaired(layout);
    if (!isGoodEnough()) {
        offerRepaired(start);
    }
    if (!isGoodEnough()) {
        layout = best ? best->outcome : start;
        searchHeaviest(layout, start);
        offer(layout);
    }
    return best;
}

/// Repeats until a round gains nothing. That is why planning again on the result finds nothing to do.
Schedule plan(const Problem& goal) {
    Schedule planned{.transfers = {}, .outcome = Layout(goal)};
    while (planned.outcome.faults() != Faults()) {
        std::optional<Schedule> better = improve(planned.outcome);
        if (!better) {
            break;
        }
        planned = std::move(*better);
    }
    return planned;
}

bool lacksRoom(const Layout& outcome) {
    const Faults faults = outcome.faults();
    if (faults.stranded > 0) {
        return true;
    }
    const auto hasLimit = [](const Problem::Holder& holder) { return holder.mostBytes.has_value(); };
    if (faults.peak == 0 || std::ranges::none_of(outcome.goal().holders, hasLimit)) {
        return false;
    }
    // Huge slots could be the cause too. Only a plan without the limits shows which it is.
    Problem unlimited = outcome.goal();
    for (Problem::Holder& holder : unlimited.holders) {
        holder.mostBytes.reset();
        holder.onlyGives = false;
    }
    return plan(unlimited).outcome.faults().peak < faults.peak - unlimited.negligible;
}

double imbalanceOf(const Layout& layout) {
    double highest = 0;
    for (std::size_t holder = 0; holder < layout.goal().holders.size(); ++holder) {
        if (!layout.goal().holders[holder].isDrained()) {
            highest = std::max(highest, layout.level(holder));
        }
    }
    return highest;
}

} // namespace

Balance balance(const Balancing& balancing) {
    if (std::ranges::none_of(balancing.slots, [](const auto& slot) { return slot.holder.has_value(); }) ||
        std::ranges::none_of(balancing.holders, [](const auto& holder) { return holder.weight > 0; })) {
        return {};
    }
    const Problem goal(balancing);
    Schedule planned = plan(goal);
    return {.transfers = std::move(planned.transfers),
            .before = imbalanceOf(Layout(goal)),
            .after = imbalanceOf(planned.outcome),
            .floor = goal.floor,
            .lacksRoom = lacksRoom(planned.outcome)};
}

} // namespace model
