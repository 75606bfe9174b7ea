// The last balancing step, which puts the moves in a safe order.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <map>

namespace model::balancer {
namespace {

using Transfer = Balance::Transfer;

enum class Splitting { Forbidden, Allowed };

std::vector<Transfer> transfersTo(const Layout& wanted) {
    std::map<std::pair<std::size_t, std::size_t>, std::vector<wire::Slot>> slotsByPair;
    for (std::size_t slot = 0; slot < wanted.goal().slots.size(); ++slot) {
        if (const std::size_t home = wanted.goal().slots[slot].home; home != wanted.holderOf(slot)) {
            slotsByPair[{home, wanted.holderOf(slot)}].emplace_back(slot);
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
    Layout& layout = schedule.outcome;
    Transfer done{waiting.from, waiting.to, {}};
    for (const wire::Slot slot : waiting.slots) {
        if (layout.canGive(waiting.from) && layout.canTake(waiting.to, slot.index())) {
            layout.move(slot.index(), waiting.to);
            done.slots.push_back(slot);
        } else if (splitting == Splitting::Forbidden) {
            for (const wire::Slot moved : done.slots) {
                layout.move(moved.index(), waiting.from);
            }
            return;
        }
    }
    if (!done.slots.empty()) {
        std::erase_if(waiting.slots, [&](wire::Slot slot) { return layout.holderOf(slot.index()) == waiting.to; });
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

Schedule scheduleInOrder(const Problem& goal, std::vector<Transfer> waiting) {
    Schedule result{.transfers = {}, .outcome = Layout(goal)};
    while (result.isComplete && !waiting.empty()) {
        result.isComplete =
            advanceAny(result, waiting, Splitting::Forbidden) || advanceAny(result, waiting, Splitting::Allowed);
    }
    return result;
}

} // namespace

Schedule schedule(const Layout& wanted) {
    std::vector<Transfer> transfers = transfersTo(wanted);
    Schedule plain = scheduleInOrder(wanted.goal(), transfers);
    if (plain.isComplete) {
        return plain;
    }
    // A primary that first gives slots to one that gives none may have no slot left for a swap. So retry with those
    // transfers last.
    std::vector<bool> gives(wanted.goal().holders.size());
    for (const Transfer& transfer : transfers) {
        gives[transfer.from] = true;
    }
    std::ranges::stable_partition(transfers, [&](const Transfer& transfer) { return gives[transfer.to]; });
    Schedule deadEndsLast = scheduleInOrder(wanted.goal(), std::move(transfers));
    return deadEndsLast.isComplete ? std::move(deadEndsLast) : std::move(plain);
}

} // namespace model::balancer
