// Where each slot lies on a map, and which part of the map is in view.
#pragma once

#include "model/topology/snapshot.h"

#include <QRectF>

namespace widgets {

/// In fractions of the whole map, so that one viewport serves every card.
struct Viewport {
    static constexpr double maxZoom = 16;

    QRectF visible{0, 0, 1, 1};

    double zoom() const { return 1 / visible.width(); }
    /// `anchor` is the point of the view, from 0 to 1, that stays where it is.
    Viewport zoomedBy(double factor, QPointF anchor = {0.5, 0.5}) const;
    Viewport centredOn(QPointF point) const;
    bool operator==(const Viewport&) const = default;
};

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
