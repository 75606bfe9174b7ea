// Paints one node's slots: the cells, the labelled rings that mark some of them, and any notice on top. It is not a
// widget, so that reports can use it too.
#pragma once

#include "model/topology/snapshot.h"
#include "widgets/slots/colour_scale.h"
#include "widgets/slots/slot_grid.h"

#include <QImage>

class QPainter;

namespace widgets {

/// Everything that decides how a map looks. A map is painted again only when this changes.
struct MapContent {
    struct Marker {
        model::Slot slot;
        QString title;
        QString detail;
        bool isHot = true; // otherwise it is the slot of the key that the user typed

        bool operator==(const Marker&) const = default;
    };

    struct Notice {
        QString title;
        QStringList lines;
        bool isAlarm = false;

        bool operator==(const Notice&) const = default;
    };

    model::SlotSet owned;
    /// Marked as MIGRATING or IMPORTING.
    model::SlotSet open;
    /// The owned slots that belong to a move in progress, whether they are still to leave or have arrived.
    model::SlotSet moving;
    model::SlotSet selected;
    model::SlotFigures figures; // null paints the owner's colour
    int family = 0;
    ColourScale scale;
    /// A packed map has room for this many slots, so that cells are of one size on all maps. None is the full grid.
    std::optional<std::size_t> packedCapacity;
    bool isDimmed = false; // the slots are not being served, or their figures are missing
    model::Viewport viewport;
    std::vector<Marker> markers;
    Notice notice;

    bool operator==(const MapContent&) const = default;
};

class MapPicture {
public:
    MapPicture() = default;
    MapPicture(MapContent content, QSizeF size);

    const MapContent& content() const { return content_; }
    const SlotGrid& grid() const { return grid_; }
    std::optional<QRectF> rectOf(model::Slot slot) const;
    /// Where the slot is, or where it would arrive.
    QPointF placeOf(model::Slot slot) const;
    /// A point past an edge gives the nearest slot. A point inside a marker's ring gives the marked slot, because one
    /// cell is too small to click.
    std::optional<model::Slot> slotAt(QPointF point) const;

    void paint(QPainter& painter) const;

private:
    QRectF wholeMap() const;
    QRectF rectOfCell(QPoint cell) const;
    QImage cells() const;
    void paintCellBorders(QPainter& painter) const;
    void paintCellFrames(QPainter& painter) const;
    void paintMarkersAndNotice(QPainter& painter) const;

    MapContent content_;
    QSizeF size_{1, 1};
    SlotGrid grid_;
};

} // namespace widgets
