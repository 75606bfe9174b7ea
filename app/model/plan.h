// Which slots should go where. Planning changes nothing; jobs/migration carries a plan out.
#pragma once

#include "model/snapshot.h"
#include "model/text.h"

namespace model {

struct Move {
    NodeId from;
    NodeId to;
    std::vector<Slot> slots;
};
using Plan = std::vector<Move>;

std::size_t slotsIn(const Plan& plan);

/// Consecutive ranges that cover every slot and differ in size by one at most.
std::vector<SlotRange> evenRanges(std::size_t count);

/// Gives every primary the same number of slots, to within one, by the fewest moves. A drained primary gets none.
Result<Plan> planEvenSlots(const Snapshot& snapshot, std::optional<NodeId> drained = std::nullopt);

/// Brings the slots to one primary, from wherever they are.
Plan planTransfer(const Snapshot& snapshot, const SlotSet& slots, const NodeId& target);

/// Finishes the slots that an interrupted move left open, with whichever node now leads either end.
Plan planOpenSlots(const Snapshot& snapshot);

} // namespace model
