// How the user has chosen to see the slot maps: their colours, their zoom, and the slots that stand out.
#pragma once

#include "model/topology/snapshot.h"

#include <QRectF>

#include <set>

namespace model {

/// The part of a map that is in view, in fractions of the whole map, so that one viewport serves every card.
struct Viewport {
    /// At this zoom a map shows 8 × 8 slots.
    static constexpr double maxZoom = 16;

    QRectF visible{0, 0, 1, 1};

    double zoom() const { return 1 / visible.width(); }
    /// `anchor` is the point of the view, from 0 to 1, that stays where it is.
    Viewport zoomedBy(double factor, QPointF anchor = {0.5, 0.5}) const;
    Viewport centredOn(QPointF point) const;
    bool operator==(const Viewport&) const = default;
};

/// A slot that is pointed out, and the key or tag that it is pointed out for, if any.
struct SlotHighlight {
    Slot slot;
    QString label{};
};

struct MapOptions {
    /// With none, the maps are coloured by owner.
    std::optional<Metric> metric = Metric::Keys;
    /// Each map has only its node's own slots. Otherwise it has all of them, 128 to a row.
    bool packed = true;
    Viewport viewport{};
    std::optional<SlotHighlight> highlight{};
    SlotSet selected{};
    /// Replicas whose own map is shown in place of their primary's.
    std::set<NodeId> openReplicas{};
    /// In the overview of many shards: a node of the shard whose card is shown, and the text that is searched for.
    std::optional<NodeId> focusedNode{};
    QString searchedNode{};
};

} // namespace model
