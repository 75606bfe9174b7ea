#include "widgets/slots/scheme_card.h"

#include "widgets/theme/theme.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace widgets {

SchemeCard::SchemeCard() : change_(std::chrono::milliseconds(900), QEasingCurve::Linear, [this] { update(); }) {
    setMinimumSize(120, 220);
}

void SchemeCard::present(std::shared_ptr<const model::Placement> placement) {
    placement_ = std::move(placement);
    setAccessibleName(model::titleOf(placement_->scheme));
    setAccessibleDescription(tr("%1 move").arg(model::formatPercent(placement_->movedShare)));
    change_.restart();
}

void SchemeCard::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    if (!placement_) {
        return;
    }
    QRectF available = QRectF(rect()).adjusted(9, 7, -9, -8);
    const auto write = [&](const QString& text, const QFont& textFont, const QColor& colour, int lines) {
        painter.setFont(textFont);
        painter.setPen(colour);
        const double height = painter.fontMetrics().height() * lines;
        painter.drawText(QRectF(available.topLeft(), QSizeF(available.width(), height)),
                         Qt::AlignTop | Qt::TextWordWrap, text);
        available.setTop(available.top() + height + 2);
    };
    write(model::titleOf(placement_->scheme), boldFont(font()), theme().text, 1);
    write(model::ruleOf(placement_->scheme), smallFont(font()), theme().muted,
          available.width() < 12 * fontMetrics().height() ? 3 : 2);
    write(accessibleDescription(), boldFont(font()), placement_->movedShare > 0.4 ? theme().warning : theme().text, 1);
    const double barsHeight = std::min(70.0, available.height() / 4);
    painter.setFont(smallFont(font()));
    if (const QRectF area = available.adjusted(0, 3, 0, -barsHeight - 8); placement_->scheme == model::Scheme::Ring) {
        paintRing(painter, area);
    } else {
        paintDots(painter, area);
    }
    paintBars(painter, QRectF(available.left(), available.bottom() - barsHeight, available.width(), barsHeight));
}

void SchemeCard::paintDots(QPainter& painter, const QRectF& area) const {
    constexpr double step = 11;
    const auto columns = static_cast<std::size_t>(std::max(1.0, area.width() / step));
    const std::size_t keys = placement_->nodes.size();
    const std::size_t count = std::min(keys, columns * static_cast<std::size_t>(std::max(1.0, area.height() / step)));
    for (std::size_t dot = 0; dot < count; ++dot) {
        const std::size_t row = dot / columns;
        paintKey(painter, dot * keys / count,
                 area.topLeft() +
                     QPointF(static_cast<double>(dot % columns) + 0.5, static_cast<double>(row) + 0.5) * step);
    }
}

void SchemeCard::paintKey(QPainter& painter, std::size_t key, QPointF centre) const {
    const auto [before, after] = placement_->nodes[key];
    const double progress = change_.progress();
    // Keys that move also grow, so that colour alone carries no meaning.
    const double radius = before == after ? 2.3 : 2.3 + 2.7 * progress;
    painter.setPen(Qt::NoPen);
    painter.setBrush(familyColour(progress < 0.35 ? before : after));
    painter.drawEllipse(centre, radius, radius);
}

void SchemeCard::paintRing(QPainter& painter, const QRectF& area) const {
    constexpr double thickness = 9;
    const double radius = (std::min(area.width(), area.height()) - thickness) / 2;
    // Clockwise from the top.
    const auto pointAt = [&area](std::uint32_t point, double distance) {
        const double angle = 2 * std::numbers::pi * point / std::numeric_limits<std::uint32_t>::max();
        return area.center() + QPointF(std::sin(angle), -std::cos(angle)) * distance;
    };
    // The arcs are so short that a straight line draws each.
    const std::map<std::uint32_t, std::size_t>& ring = placement_->partitioner.ring();
    for (std::uint32_t previous = ring.rbegin()->first; const auto& [point, node] : ring) {
        painter.setPen(QPen(familyColour(static_cast<int>(node)), thickness, Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(pointAt(std::exchange(previous, point), radius), pointAt(point, radius));
    }
    // The keys stand just inside the arc that they belong to, in three rows so that they do not hide each other.
    const std::size_t keys = placement_->nodes.size();
    const std::size_t count = std::min(keys, static_cast<std::size_t>(std::max(1.0, radius)));
    for (std::size_t dot = 0; dot < count; ++dot) {
        const std::size_t key = dot * keys / count;
        paintKey(painter, key, pointAt(placement_->ringPoints[key], radius - 12 - 8 * static_cast<double>(dot % 3)));
    }
}

void SchemeCard::paintBars(QPainter& painter, const QRectF& area) const {
    const std::vector<std::size_t>& counts = placement_->keysOnNode;
    const double width = area.width() / static_cast<double>(counts.size());
    const double labelHeight = painter.fontMetrics().height();
    const double scale = (area.height() - labelHeight) / std::max(1.5, placement_->imbalance) *
                         static_cast<double>(counts.size()) / static_cast<double>(placement_->nodes.size());
    painter.setPen(theme().muted);
    for (std::size_t node = 0; node < counts.size(); ++node) {
        const double left = area.left() + width * static_cast<double>(node);
        const double height = static_cast<double>(counts[node]) * scale;
        const QString name = model::serverName(node);
        painter.fillRect(QRectF(left + 1, area.bottom() - labelHeight - height, width - 2, height),
                         familyColour(static_cast<int>(node)));
        if (const QString label = painter.fontMetrics().horizontalAdvance(name) < width - 2 ? name : name.sliced(1);
            painter.fontMetrics().horizontalAdvance(label) < width) {
            painter.drawText(QRectF(left, area.bottom() - labelHeight, width, labelHeight), Qt::AlignCenter, label);
        }
    }
}

} // namespace widgets
