#include "widgets/network/ring_layout.h"

#include <cmath>
#include <numbers>

namespace widgets {
namespace {

/// Returns the largest radius at which the nodes do not touch.
double placeInCircle(RingLayout& layout, const std::vector<const model::Node*>& nodes, const QRectF& area, double unit,
                     bool hasCaptions) {
    const auto count = static_cast<double>(nodes.size());
    const double marginX = std::min(area.width() / 4, (hasCaptions ? 4.5 : 1.5) * unit);
    const double marginY = std::min(area.height() / 4, (hasCaptions ? 3.0 : 1.4) * unit);
    const QRectF inner = area.adjusted(marginX, marginY, -marginX, -marginY);
    // Two nodes stand one above the other, because a side is narrow.
    const double start = nodes.size() == 2 ? 0 : -0.5;
    for (double index = start; const model::Node* node : nodes) {
        const double angle = 2 * std::numbers::pi * index++ / count;
        const QPointF offset(std::sin(angle) * inner.width() / 2, -std::cos(angle) * inner.height() / 2);
        layout.centres[node->id] = inner.center() + (nodes.size() == 1 ? QPointF() : offset);
    }
    return (nodes.size() > 2 ? std::min(inner.width(), inner.height()) : inner.height()) * 1.35 / std::max(count, 3.0);
}

} // namespace

RingLayout::RingLayout(const model::Snapshot& snapshot, const QRectF& area, double unit) : radius(1.5 * unit) {
    const std::vector<model::Side> all = model::sidesOf(snapshot);
    const bool hasCaptions = snapshot.nodes.size() <= maxNodesWithCaptions;
    const auto weightOf = [](const model::Side& side) { return std::sqrt(static_cast<double>(side.nodes.size()) + 1); };
    double weights = 0;
    for (const model::Side& side : all) {
        weights += weightOf(side);
    }
    const double gap = std::min(2.4 * unit, area.width() / static_cast<double>(4 * all.size() + 1));
    const double room = area.width() - gap * (static_cast<double>(all.size()) - 1);
    for (double left = area.left(); const model::Side& side : all) {
        QRectF part(left, area.top(), room * weightOf(side) / weights, area.height());
        left = part.right() + gap;
        if (all.size() > 1) {
            for (const model::Node* node : side.nodes) {
                sideOf[node->id] = sides.size();
            }
            sides.push_back({part, side.voters, side.hasMajority});
            // Below the side's title.
            part.setTop(part.top() + 2.6 * unit);
        }
        radius = std::max(3.0, std::min(radius, placeInCircle(*this, side.nodes, part, unit, hasCaptions)));
    }
}

} // namespace widgets
