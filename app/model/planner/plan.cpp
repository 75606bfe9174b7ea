#include "model/planner/plan.h"

#include "model/topology/load.h"

#include <algorithm>

namespace model {

std::size_t slotsIn(const Plan& plan) {
    std::size_t count = 0;
    for (const Move& move : plan) {
        count += move.slots.size();
    }
    return count;
}

SlotSet setOf(const Plan& plan) {
    SlotSet set;
    for (const Move& move : plan) {
        set |= setOf(move.slots);
    }
    return set;
}

SlotSet setOf(const std::vector<Slot>& slots) {
    SlotSet set;
    for (const Slot slot : slots) {
        set.set(slot.index());
    }
    return set;
}

std::vector<Slot> listOf(const SlotSet& slots) {
    std::vector<Slot> list;
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        if (slots[slot]) {
            list.emplace_back(slot);
        }
    }
    return list;
}

QString formatSlots(const SlotSet& slots) {
    return formatRanges(wire::toRanges(slots));
}

void addMove(Plan& plan, const NodeId& from, const NodeId& to, Slot slot) {
    auto move = std::ranges::find_if(plan, [&](const Move& other) { return other.from == from && other.to == to; });
    if (move == plan.end()) {
        move = plan.insert(move, {from, to, {}});
    }
    move->slots.push_back(slot);
}

void removeSlots(Plan& plan, const SlotSet& slots) {
    for (Move& move : plan) {
        std::erase_if(move.slots, [&slots](Slot slot) { return slots[slot.index()]; });
    }
    std::erase_if(plan, [](const Move& move) { return move.slots.empty(); });
}

Plan planTransfer(const Snapshot& snapshot, const SlotSet& slots, const NodeId& target) {
    Plan plan;
    for (const Node& node : snapshot.nodes) {
        if (const SlotSet own = slots & wire::toSet(node.slots); own.any() && node.id != target) {
            plan.push_back({node.id, target, listOf(own)});
        }
    }
    return plan;
}

std::optional<std::uint64_t> loadMoved(const Plan& plan, const Snapshot& snapshot, Metric metric) {
    std::uint64_t total = 0;
    for (const Move& move : plan) {
        const SlotFigures& figures = snapshot.find(move.from)->report.load[metric];
        if (!figures) {
            return std::nullopt;
        }
        for (const Slot slot : move.slots) {
            total += (*figures)[slot.index()];
        }
    }
    return total;
}

Snapshot afterMoves(Snapshot snapshot, const Plan& plan) {
    std::array<std::optional<PerSlot>, allMetrics.size()> figures;
    for (const Metric metric : allMetrics) {
        if (std::ranges::all_of(snapshot.voters(),
                                [&](const Node* node) { return node->report.load[metric] != nullptr; })) {
            figures.at(static_cast<std::size_t>(metric)) = figuresOf(snapshot, metric);
        }
    }
    std::map<NodeId, SlotSet> changed;
    for (const Move& move : plan) {
        changed.try_emplace(move.from, wire::toSet(snapshot.find(move.from)->slots)).first->second &=
            ~setOf(move.slots);
        changed.try_emplace(move.to, wire::toSet(snapshot.find(move.to)->slots)).first->second |= setOf(move.slots);
    }
    for (Node& node : snapshot.nodes) {
        if (const auto slots = changed.find(node.id); slots != changed.end()) {
            node.slots = wire::toRanges(slots->second);
            for (const Metric metric : allMetrics) {
                const auto& all = figures.at(static_cast<std::size_t>(metric));
                giveFigures(node, metric, all ? &*all : nullptr);
            }
        }
    }
    return snapshot;
}

} // namespace model
