// The column beside a node's map: its load against its fair share and its memory limit, with its heaviest slots as
// named segments.
#pragma once

#include "widgets/slots/map_context.h"

namespace widgets {

/// All heights are shares of the column, rounded so that it is not repainted for a change that cannot be seen.
struct LoadColumn {
    struct Segment {
        QString name;
        double height = 0;

        bool operator==(const Segment&) const = default;
    };

    static LoadColumn of(const model::Node& node, const MapContext& context);

    /// None if the load is unknown.
    std::optional<double> height;
    std::optional<double> fairShare;
    std::optional<double> limit;
    /// From the top of the load downwards.
    std::vector<Segment> segments;
    int family = 0;

    void paint(QPainter& painter, const QRectF& area) const;
    bool operator==(const LoadColumn&) const = default;
};

} // namespace widgets
