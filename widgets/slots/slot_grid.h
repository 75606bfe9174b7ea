// Where each slot lies on a map.
#pragma once

#include "model/topology/map_options.h"

namespace widgets {

class SlotGrid {
public:
    /// All slots, 128 to a row, each in the same place on every map.
    SlotGrid() = default;
    /// Only these slots, in cells as large as fit.
    SlotGrid(const model::SlotSet& slots, double aspectRatio);

    QSize size() const { return size_; }
    std::optional<QPoint> cellOf(model::Slot slot) const;
    std::optional<model::Slot> slotAt(QPoint cell) const;

private:
    QSize size_{128, 128};
    std::optional<std::vector<model::Slot>> packed_;
};

} // namespace widgets
