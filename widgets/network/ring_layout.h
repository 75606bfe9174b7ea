// Where the nodes of the Network view stand: in one circle, or in a circle for each side of a partition.
#pragma once

#include "model/scenes/partition.h"

#include <QRectF>

#include <map>

namespace widgets {

struct RingLayout {
    struct Side {
        QRectF area;
        std::size_t voters = 0;
        bool hasMajority = false;
    };

    static constexpr std::size_t maxNodesWithCaptions = 12;

    RingLayout() = default;
    /// `unit` is the height of a line of text.
    RingLayout(const model::Snapshot& snapshot, const QRectF& area, double unit);

    std::map<model::NodeId, QPointF> centres;
    /// By node, an index into `sides`.
    std::map<model::NodeId, std::size_t> sideOf;
    double radius = 0;
    /// From left to right. Empty unless the cluster is divided.
    std::vector<Side> sides;
};

} // namespace widgets
