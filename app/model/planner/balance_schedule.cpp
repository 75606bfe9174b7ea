// The last balancing step, which puts the moves in a safe order.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <map>

namespace model::balancer {
namespace {

using Transfer = Balance::Transfer;

enum class Splitting { Forbidden, Allowed };

std::vector<Transfer> transfersTo(const Assignment& wanted) {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<wire::Slot>> slotsByPair;
    for (std::size_t slot = 0; slot < wanted.problem().slots.size(); ++slot) {
        if (const std::size_t originalOwner = wanted.problem().slots[slot].originalOwner;
            originalOwner != wanted.ownerOf(slot)) {
            slotsByPair[{originalOwner, wanted.ownerOf(slot)}].emplace_back(slot);
        }
    }
    std::vector<Transfer> transfers;
    transfers.reserve(slotsByPair.size());
    for (auto& [pair, slots] : slotsByPair) {
        transfers.push_back({pair.first, pair.second, std::move(slots)});
    }
    return transfers;
}

/// Schedules what can move now, and leaves the rest in `waiting`.
void advance(Schedule& schedule, Transfer& waiting, Splitting splitting) {
    Assignment& assignment = schedule.outcome;
    Transfer done{waiting.from, waiting.to, {}};
    for (const wire::Slot slot : waiting.slots) {
        if (assignment.canGive(waiting.from) && assignment.canTake(waiting.to, slot.index())) {
            assignment.move(slot.index(), waiting.to);
            done.slots.push_back(slot);
        } else if (splitting == Splitting::Forbidden) {
            for (const wire::Slot moved : done.slots) {
                assignment.move(moved.index(), waiting.from);
            }
            return;
        }
    }
    if (!done.slots.empty()) {
        std::erase_if(waiting.slots, [&](wire::Slot slot) { return assignment.ownerOf(slot.index()) == waiting.to; });
        schedule.transfers.push_back(std::move(done));
    }
}

bool advanceAny(Schedule& schedule, std::vector<Transfer>& waiting, Splitting splitting) {
    const std::size_t scheduled = schedule.transfers.size();
    for (Transfer& transfer : waiting) {
        advance(schedule, transfer, splitting);
    }
    std::erase_if(waiting, [](const Transfer& transfer) { return transfer.slots.empty(); });
    return schedule.transfers.size() > scheduled;
}

Schedule scheduleInOrder(const Problem& problem, std::vector<Transfer> waiting) {
    Schedule result{.transfers = {}, .outcome = Assignment(problem)};
    while (result.isComplete && !waiting.empty()) {
        result.isComplete =
            advanceAny(result, waiting, Splitting::Forbidden) || advanceAny(result, waiting, Splitting::Allowed);
    }
    return result;
}

} // namespace

Schedule schedule(const Assignment& wanted) {
    std::vector<Transfer> transfers = transfersTo(wanted);
    Schedule plain = scheduleInOrder(wanted.problem(), transfers);
    if (plain.isComplete) {
        return plain;
    }
    // A primary that first gives slots to one that gives none may have no slot left for a swap. So retry with those
    // transfers last.
    std::vector<bool> gives(wanted.problem().holders.size());
    for (const Transfer& transfer : transfers) {
        gives[transfer.from] = true;
    }
    std::ranges::stable_partition(transfers, [&](const Transfer& transfer) { return gives[transfer.to]; });
    Schedule deadEndsLast = scheduleInOrder(wanted.problem(), std::move(transfers));
    return deadEndsLast.isComplete ? std::move(deadEndsLast) : std::move(plain);
}

} // namespace model::balancer
