// The moves of slots that are under way at one moment, whoever began them.
#pragma once

#include "model/recording/history.h"

namespace model {

struct MoveInProgress {
    Member from;
    Member to;
    SlotSet slots;
    /// How many of them the target owns. None for another tool's move, of which only the open slots are known.
    std::optional<std::size_t> done{};
};

std::vector<MoveInProgress> movesIn(const Snapshot& snapshot, const History& history);

/// One slot, between two steps of its move.
struct SteppedSlot {
    Slot slot;
    Member source;
    Member target;
    SlotStep step;
    bool isMigrating = false;
    bool isImporting = false;
    /// Each by its own view. For one step, both do.
    bool doesSourceOwnIt = false;
    bool doesTargetOwnIt = false;
};

std::optional<SteppedSlot> steppedSlotIn(const Snapshot& snapshot, const History& history);

} // namespace model
