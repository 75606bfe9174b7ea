// How to close slots that a move left open, whoever began it, without stranding a key.
#pragma once

#include "model/planner/plan.h"

#include <map>

namespace model {

/// What the nodes' views do not say.
struct Holdings {
    /// The keys that primaries have in slots that they do not own.
    std::map<Slot, std::map<NodeId, std::uint64_t>> awayFromOwner;
    /// For a node, the primary that its shard has now, where the engine tells.
    std::map<NodeId, NodeId> leaders{};
};

/// Moves are finished or undone first, then stranded keys are gathered, and then markers are cleared.
struct Repair {
    /// Moves under way, with whichever node now leads either end.
    Plan finish;
    /// Keys on some third node, which go to the slot's owner.
    Plan gather;
    /// Markers with no keys behind them: from the node that has one, to the slot's owner.
    Plan unmark;
    /// Slots that it is not safe to touch, each with the reason.
    std::map<QString, SlotSet> leftAlone;
    /// Moves under way that are undone in place of being finished.
    Plan rollBack{};

    SlotSet slots() const { return setOf(finish) | setOf(rollBack) | setOf(gather) | setOf(unmark); }
    bool isEmpty() const { return slots().none(); }
    /// Takes the slots out of every step.
    void leaveAlone(const SlotSet& slots, const QString& why);
};

/// `moving` are the slots whose keys someone is still moving.
Repair planRepair(const Snapshot& snapshot, const Holdings& holdings, const SlotSet& moving = {});

/// A line for each step.
QStringList describe(const Repair& repair, const Snapshot& snapshot);

} // namespace model
