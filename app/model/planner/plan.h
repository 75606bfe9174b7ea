// A plan is a list of moves of slots between primaries. Planning changes nothing: jobs/migration carries a plan out.
#pragma once

#include "model/base/text.h"
#include "model/topology/snapshot.h"

namespace model {

struct Move {
    NodeId from;
    NodeId to;
    std::vector<Slot> slots;
};

using Plan = std::vector<Move>;

std::size_t slotsIn(const Plan& plan);
SlotSet setOf(const Plan& plan);
SlotSet setOf(const std::vector<Slot>& slots);
std::vector<Slot> listOf(const SlotSet& slots);
QString formatSlots(const SlotSet& slots);

/// Adds the slot to the move from `from` to `to`, and creates that move if the plan has none.
void addMove(Plan& plan, const NodeId& from, const NodeId& to, Slot slot);

/// Removes the slots from the plan, and drops the moves that become empty.
void removeSlots(Plan& plan, const SlotSet& slots);

/// Brings the slots to one primary, from wherever they are.
Plan planTransfer(const Snapshot& snapshot, const SlotSet& slots, const NodeId& target);

/// The total load of the plan's slots. Empty if a source does not report it.
std::optional<std::uint64_t> loadMoved(const Plan& plan, const Snapshot& snapshot, Metric metric);

/// The cluster with the slots, and their figures, where the plan puts them.
Snapshot afterMoves(Snapshot snapshot, const Plan& plan);

} // namespace model
