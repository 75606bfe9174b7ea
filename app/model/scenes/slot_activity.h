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

    /// Something that stands out, and the cell at which to name it.
    struct Shape {
        enum class Kind { Burst, Move, HotSpot };

        Kind kind;
        std::size_t column = 0;
        std::size_t band = 0;
        /// Families. Only a move has both, and a burst has neither.
        int owner = -1;
        int formerOwner = -1;
    };

    TimeRange range;
    /// The rates are bytes a second. Where the engine has no traffic by slot, they are keys added or removed a second.
    bool isTraffic = false;
    /// They divide the range evenly.
    std::vector<Column> columns{};
    /// The median of the rates above zero, or 1 if they are few.
    float typical = 1;
    /// At most one of each kind, in the order of time: the strongest burst, and the latest of the others.
    std::vector<Shape> shapes{};
};

/// What comes after `until` is left unknown.
SlotActivity slotActivity(const Recording& recording, const TimeRange& range, Time until);

} // namespace model
