// Plans how to close the slots that an interrupted migration left open, whoever began it, without leaving keys on a
// node that does not own them.
#pragma once

#include "model/planner/plan.h"

#include <map>

namespace model {

/// What a repair needs to know beyond CLUSTER NODES.
struct Holdings {
    /// The number of keys that each primary holds in slots that it does not own.
    std::map<Slot, std::map<NodeId, std::uint64_t>> awayFromOwner;
    /// For each node, the current primary of its shard, if the server reports that.
    std::map<NodeId, NodeId> leaders{};
};

/// Moves are finished or undone first, then stranded keys are gathered, and then markers are cleared.
struct Repair {
    /// Migrations to finish, between the current primaries of the two shards.
    Plan finish;
    /// Keys on some third node, which go to the slot's owner.
    Plan gather;
    /// MIGRATING or IMPORTING markers to clear, because they cover no keys. Each is a move from the marked node to the
    /// slot's owner.
    Plan unmark;
    /// The slots that are not safe to touch, grouped by the reason.
    std::map<QString, SlotSet> leftAlone;
    /// Migrations to undo instead of finishing.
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
