#include "model/planner/balance.h"

#include "model/planner/balance_steps.h"

#include <algorithm>

namespace model {
namespace {

using namespace balancer;

double surplusOf(const Assignment& assignment) {
    double surplus = 0;
    for (std::size_t holder = 0; holder < assignment.problem().holders.size(); ++holder) {
        surplus +=
            std::max(0.0, static_cast<double>(assignment.load(holder)) - assignment.problem().holders[holder].share);
    }
    return surplus;
}

/// An earlier candidate has tidier ranges, so a later one must be more even, or move a tenth less.
bool isPreferable(const Assignment& later, const Assignment& earlier, const Assignment& start) {
    const double negligible = start.problem().negligible;
    if (earlier.violations().improvesOn(later.violations(), negligible)) {
        return false;
    }
    return later.violations().improvesOn(earlier.violations(), negligible) ||
           10 * later.loadMovedSince(start) < 9 * earlier.loadMovedSince(start);
}

/// Runs one round of the steps, and returns the best result if it improves on `start`.
std::optional<Schedule> improve(const Assignment& start) {
    const double negligible = start.problem().negligible;
    std::optional<Schedule> best;
    const auto offer = [&](const Assignment& assignment) {
        Schedule offered = schedule(assignment);
        const Violations violations = offered.outcome.violations();
        if (!violations.improvesOn(start.violations(), negligible)) {
            return;
        }
        if (!best || isPreferable(offered.outcome, best->outcome, start)) {
            best = std::move(offered);
        }
    };
    // Any even assignment moves about the surplus, so a candidate within a tenth of it ends the round.
    const auto isGoodEnough = [&] {
        return best && best->outcome.violations() == Violations() &&
               static_cast<double>(best->outcome.loadMovedSince(start)) <= 1.1 * surplusOf(start);
    };
    const auto offerRefined = [&](Assignment assignment) {
        refine(assignment);
        undoNeedlessMoves(assignment, start);
        offer(assignment);
    };

    Assignment assignment = start;
    spread(assignment);
    offerRefined(assignment);
    if (!isGoodEnough()) {
        offerRefined(start);
    }
    if (!isGoodEnough()) {
        assignment = best ? best->outcome : start;
        searchHeaviest(assignment, start);
        offer(assignment);
    }
    return best;
}

/// Repeats until a round gains nothing. That is why planning again on the result finds nothing to do.
Schedule plan(const Problem& problem) {
    Schedule planned{.transfers = {}, .outcome = Assignment(problem)};
    while (planned.outcome.violations() != Violations()) {
        std::optional<Schedule> better = improve(planned.outcome);
        if (!better) {
            break;
        }
        planned = std::move(*better);
    }
    return planned;
}

bool lacksRoom(const Assignment& outcome) {
    const Violations violations = outcome.violations();
    if (violations.undrainedSlots > 0) {
        return true;
    }
    const auto hasLimit = [](const Problem::Holder& holder) { return holder.maxBytes.has_value(); };
    if (violations.peak == 0 || std::ranges::none_of(outcome.problem().holders, hasLimit)) {
        return false;
    }
    // Huge slots could be the cause too. Only a plan without the limits shows which it is.
    Problem unlimited = outcome.problem();
    for (Problem::Holder& holder : unlimited.holders) {
        holder.maxBytes.reset();
        holder.takesNoSlots = false;
    }
    return plan(unlimited).outcome.violations().peak < violations.peak - unlimited.negligible;
}

double imbalanceOf(const Assignment& assignment) {
    double highest = 0;
    for (std::size_t holder = 0; holder < assignment.problem().holders.size(); ++holder) {
        if (!assignment.problem().holders[holder].isDrained()) {
            highest = std::max(highest, assignment.level(holder));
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
    const Problem problem(balancing);
    Schedule planned = plan(problem);
    return {.transfers = std::move(planned.transfers),
            .before = imbalanceOf(Assignment(problem)),
            .after = imbalanceOf(planned.outcome),
            .floor = problem.floor,
            .lacksRoom = lacksRoom(planned.outcome)};
}

} // namespace model
