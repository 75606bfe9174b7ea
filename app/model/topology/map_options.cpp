#include "model/topology/map_options.h"

namespace model {

Viewport Viewport::zoomedBy(double factor, QPointF anchor) const {
    const double side = 1 / std::clamp(zoom() * factor, 1.0, maxZoom);
    const QPointF fixed = visible.topLeft() + anchor * visible.width();
    return Viewport{{0, 0, side, side}}.centredOn(fixed + (QPointF(0.5, 0.5) - anchor) * side);
}

Viewport Viewport::centredOn(QPointF point) const {
    const double side = visible.width();
    const auto start = [side](double centre) { return std::clamp(centre - side / 2, 0.0, 1 - side); };
    return {{start(point.x()), start(point.y()), side, side}};
}

} // namespace model
