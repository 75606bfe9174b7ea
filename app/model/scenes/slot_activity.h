// How busy each band of slots was over a range of time, and who owned it.
#pragma once

#include "model/recording/recording.h"

namespace model {

struct SlotActivity {
    struct Cell {
        /// The highest rate in the column's time. Negative if it is unknown.
        float rate = -1;
        /// A family, or -1.
        int owner = -1;
    };
    using Column = std::array<Cell, bandCount>;

    TimeRange range;
    /// The rates are bytes a second. Where the engine has no traffic by slot, they are keys added or removed a second.
    bool isTraffic = false;
    /// They divide the range evenly.
    std::vector<Column> columns{};
    /// The median of the rates above zero.
    float typical = 1;
};

/// What comes after `until` is left unknown.
SlotActivity slotActivity(const Recording& recording, const TimeRange& range, Time until);

} // namespace model
