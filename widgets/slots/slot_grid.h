// Where each slot lies on a map.
#pragma once

#include "model/topology/map_options.h"

namespace widgets {

class SlotGrid {
public:
    /// All slots, 128 to a row, each in the same place on every map.
    SlotGrid() = default;
    /// Only these slots, in the largest cells of which `capacity` would fit.
    SlotGrid(const model::SlotSet& slots, std::size_t capacity, double aspectRatio);

    QSize size() const { return size_; }
    std::optional<QPoint> cellOf(model::Slot slot) const;
    std::optional<model::Slot> slotAt(QPoint cell) const;
    /// The first cell that has no slot, or else the last cell.
    QPoint nextFreeCell() const;

private:
    QSize size_{128, 128};
    std::optional<std::vector<model::Slot>> packed_;
};

} // namespace widgets
