#include "model/plan.h"

#include <algorithm>
#include <map>

namespace model {
namespace {

void addMove(Plan& plan, const NodeId& from, const NodeId& to, Slot slot) {
    auto move = std::ranges::find_if(plan, [&](const Move& other) { return other.from == from && other.to == to; });
    if (move == plan.end()) {
        move = plan.insert(move, {from, to, {}});
    }
    move->slots.push_back(slot);
}

std::vector<Slot> slotsOf(const Node& node) {
    std::vector<Slot> slots;
    for (const SlotRange& range : node.slots) {
        for (std::size_t slot = range.first.index(); slot <= range.last.index(); ++slot) {
            slots.emplace_back(slot);
        }
    }
    return slots;
}

const Node* leaderOf(const Snapshot& snapshot, const NodeId& id) {
    for (const Shard& shard : snapshot.shards()) {
        if (shard.primary->id == id || std::ranges::count(shard.others, id, &Node::id) > 0) {
            return shard.primary;
        }
    }
    return nullptr;
}

} // namespace

std::size_t slotsIn(const Plan& plan) {
    std::size_t count = 0;
    for (const Move& move : plan) {
        count += move.slots.size();
    }
    return count;
}

std::vector<SlotRange> evenRanges(std::size_t count) {
    // Rounding to the nearest slot gives the ranges that redis-cli gives, and that tutorials print.
    const auto start = [count](std::size_t index) { return (index * wire::slotCount + count / 2) / count; };
    std::vector<SlotRange> ranges;
    ranges.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        ranges.push_back({Slot(start(index)), Slot(start(index + 1) - 1)});
    }
    return ranges;
}

Result<Plan> planEvenSlots(const Snapshot& snapshot, std::optional<NodeId> drained) {
    std::vector<const Node*> keepers = snapshot.primaries();
    std::size_t total = 0;
    for (const Node* primary : keepers) {
        total += primary->slotCount();
    }
    std::erase_if(keepers, [&](const Node* node) { return node->id == drained; });
    if (keepers.empty()) {
        return fail(Tr::tr("There is no other primary to take the slots. Add one first."));
    }
    // The odd slots stay with those that have the most, which saves moving them.
    std::ranges::stable_sort(keepers, std::greater(), &Node::slotCount);
    std::map<const Node*, std::size_t> quotas;
    for (std::size_t rank = 0; rank < keepers.size(); ++rank) {
        quotas[keepers[rank]] = total / keepers.size() + (rank < total % keepers.size() ? 1 : 0);
    }

    std::vector<std::pair<NodeId, Slot>> surplus;
    for (const Node* primary : snapshot.primaries()) {
        const std::vector<Slot> slots = slotsOf(*primary);
        for (std::size_t index = 0; index + quotas[primary] < slots.size(); ++index) {
            surplus.emplace_back(primary->id, slots[index]);
        }
    }
    Plan plan;
    auto next = surplus.begin();
    for (const Node* keeper : keepers) {
        for (std::size_t held = keeper->slotCount(); held < quotas[keeper]; ++held, ++next) {
            addMove(plan, next->first, keeper->id, next->second);
        }
    }
    return plan;
}

Plan planTransfer(const Snapshot& snapshot, const SlotSet& slots, const NodeId& target) {
    Plan plan;
    for (const Node& node : snapshot.nodes) {
        for (const Slot slot : slotsOf(node)) {
            if (slots[slot.index()] && node.id != target) {
                addMove(plan, node.id, target, slot);
            }
        }
    }
    return plan;
}

Plan planOpenSlots(const Snapshot& snapshot) {
    std::map<Slot, std::pair<const Node*, const Node*>> ends;
    for (const Node& node : snapshot.nodes) {
        for (const wire::OpenSlot& open : node.openSlots) {
            const Node* here = leaderOf(snapshot, node.id);
            const Node* there = leaderOf(snapshot, open.peer);
            const bool importing = open.direction == wire::OpenSlot::Direction::Importing;
            ends.try_emplace(open.slot, importing ? there : here, importing ? here : there);
        }
    }
    Plan plan;
    for (const auto& [slot, pair] : ends) {
        if (const auto [source, target] = pair; source && target && source != target) {
            addMove(plan, source->id, target->id, slot);
        }
    }
    return plan;
}

} // namespace model
