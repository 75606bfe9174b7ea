#include "model/scenes/moves.h"

#include "model/topology/agreement.h"

namespace model {

std::vector<MoveInProgress> movesIn(const Snapshot& snapshot, const History& history) {
    std::vector<MoveInProgress> moves;
    for (const auto& [family, move] : history.moves()) {
        if (const Node* target = snapshot.find(move.to.id)) {
            moves.push_back({move.from, move.to, *move.slots, (*move.slots & wire::toSet(target->slots)).count()});
        }
    }
    for (const Node& source : snapshot.nodes) {
        for (const wire::OpenSlot& open : source.openSlots) {
            const Node* target = snapshot.find(open.peer);
            if (!target || !source.isPrimary() || open.direction != wire::OpenSlot::Direction::Migrating ||
                history.moves().contains(source.family)) {
                continue;
            }
            if (moves.empty() || moves.back().from.id != source.id || moves.back().to.id != target->id) {
                moves.push_back({source, *target, {}});
            }
            moves.back().slots.set(open.slot.index());
        }
    }
    return moves;
}

std::optional<SteppedSlot> steppedSlotIn(const Snapshot& snapshot, const History& history) {
    const std::optional<Event>& event = history.steppedSlot();
    const Node* source = event ? snapshot.find(event->node.id) : nullptr;
    const Node* target = event ? snapshot.find(event->peer.id) : nullptr;
    if (!source || !target) {
        return std::nullopt;
    }
    const Slot slot = event->slots.front();
    const auto hasMark = [slot](const Node* node) {
        return std::ranges::count(node->openSlots, slot, &wire::OpenSlot::slot) > 0;
    };
    const auto claims = [slot](const Node* node) {
        const wire::NodeLine* line = lineAbout(node->id, *node);
        return line && wire::toSet(line->slots)[slot.index()];
    };
    return SteppedSlot{slot,           *source,       *target, *event->step, hasMark(source), hasMark(target),
                       claims(source), claims(target)};
}

} // namespace model
