// What a key-by-key move must remember when it tries again, perhaps with another node as its source or target.
#pragma once

#include "model/topology/snapshot.h"

namespace jobs {

struct MoveState {
    /// Open slots that the source served for a while without its mark, so that a key in them can have two values.
    model::SlotSet unmarkedForAWhile;
    /// Those of them whose moved keys have not been reported yet.
    model::SlotSet toReportAsHidden;
    /// Slots that this run has begun to open, and for which it has not yet seen that the target has no keys.
    model::SlotSet mayHaveStrays;
    /// The target took these last. Its replica may not have heard of that yet.
    model::SlotSet lastClosed;
    /// All that have been closed, so that none counts twice.
    model::SlotSet counted;
    /// Grows whenever something has moved.
    std::uint64_t progress = 0;
    bool isRetry = false;
    /// Then only the open slots are finished, and no stall is allowed: it would have the successor failed over too.
    bool hasHadFailover = false;
};

} // namespace jobs
