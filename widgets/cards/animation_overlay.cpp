#include "widgets/cards/animation_overlay.h"

#include "widgets/theme/theme.h"

#include <QEasingCurve>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>

namespace widgets {
namespace {

using model::Event;

constexpr double keysSeconds = 0.8;
constexpr double staggerSeconds = 0.15;
constexpr double redirectSeconds = 2.5;
constexpr std::size_t maxCellsPerEvent = 10;
constexpr std::size_t maxCells = 480;

/// A curve that rises between the two points without leaving the top of the widget.
struct Arc {
    QPointF from;
    QPointF to;
    double rise = 0.3;

    QPointF control() const {
        const QPointF middle = (from + to) / 2;
        const double height = std::min(QLineF(from, to).length() * rise, 2 * (middle.y() - 12));
        return {middle.x(), middle.y() - height};
    }

    QPointF at(double t) const { return (1 - t) * (1 - t) * from + 2 * t * (1 - t) * control() + t * t * to; }
};

} // namespace

AnimationOverlay::AnimationOverlay(const model::AnimationClock& clock, Locator locate, QWidget* parent)
    : QWidget(parent), clock_(clock), locate_(std::move(locate)),
      animator_(clock, std::bind_front(&AnimationOverlay::advance, this)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void AnimationOverlay::showDrag(QPoint position, const QString& label) {
    dragPosition_ = position;
    if (std::exchange(dragLabel_, label) != label || !label.isEmpty()) {
        update();
    }
}

bool AnimationOverlay::advance(model::Time now) {
    now_ = now;
    events_ =
        clock_.recentEvents(std::chrono::ceil<model::Clock::duration>(std::chrono::duration<double>(redirectSeconds)));
    std::erase_if(events_, [now](const Event& event) {
        return event.kind == Event::Kind::KeysMoved ? secondsSince(event, now) > keysSeconds + staggerSeconds
                                                    : event.kind != Event::Kind::Redirected;
    });
    cells_.clear();
    QRectF bounds;
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::KeysMoved) {
            placeCells(event, secondsSince(event, now),
                       std::clamp<std::size_t>(maxCells / events_.size(), 1, maxCellsPerEvent));
        } else {
            bounds = rect();
        }
    }
    for (const QRectF& cell : std::as_const(cells_)) {
        bounds |= cell.adjusted(-2, -2, 2, 2);
    }
    // Qt repaints the cards under the updated area, and their text is slow to paint, so the area is kept small.
    update(std::exchange(drawn_, bounds.toAlignedRect()) | bounds.toAlignedRect());
    return isAnimating();
}

void AnimationOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& cell : std::as_const(cells_)) {
        // Two plain fills cost a fraction of one outlined, smoothed rectangle.
        painter.fillRect(cell.toRect().adjusted(-1, -1, 1, 1), theme().well);
        painter.fillRect(cell.toRect(), theme().moving);
    }
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::Redirected) {
            paintRedirect(painter, event, secondsSince(event, now_));
        }
    }
    if (!dragLabel_.isEmpty()) {
        paintLabel(painter, dragPosition_ - QPoint(0, 22), dragLabel_, theme().accent);
    }
}

void AnimationOverlay::placeCells(const Event& event, double seconds, std::size_t cellLimit) {
    const QEasingCurve easing(QEasingCurve::InOutQuad);
    const std::size_t cells = std::min(event.slots.size(), cellLimit);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const model::Slot slot = event.slots[cell * event.slots.size() / cells];
        const double part = static_cast<double>(cell) / static_cast<double>(cells);
        const double progress = (seconds - part * staggerSeconds) / keysSeconds;
        const auto from = locate_(event.node.id, slot);
        const auto to = locate_(event.peer.id, slot);
        if (from && to && progress >= 0 && progress <= 1) {
            // Each slot has its own height, so that a batch fans out.
            const Arc arc{*from, *to, -0.1 + static_cast<double>(slot.index() * 7 % 16) / 40};
            const double half = 2 + 2.5 * std::sin(progress * std::numbers::pi);
            const QPointF centre = arc.at(easing.valueForProgress(progress));
            cells_.emplace_back(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
        }
    }
}

void AnimationOverlay::paintRedirect(QPainter& painter, const Event& event, double seconds) const {
    const auto from = locate_(event.node.id, event.slots.front());
    const auto to = locate_(event.peer.id, event.slots.front());
    if (!from || !to) {
        return;
    }
    const Arc arc{*from, *to};
    QPainterPath path(arc.from);
    path.quadTo(arc.control(), arc.to);
    const QColor colour = theme().warning;
    painter.save();
    painter.setOpacity(std::clamp((redirectSeconds - seconds) * 2, 0.0, 1.0));
    painter.strokePath(path, QPen(theme().well, 5));
    painter.strokePath(path, QPen(colour, 2, Qt::DashLine));

    const double progress = std::clamp(seconds / 0.6, 0.05, 1.0);
    QLineF back(arc.at(progress), arc.at(progress - 0.04));
    back.setLength(13);
    const auto barb = [&](double degrees) {
        QLineF side = back;
        side.setAngle(back.angle() + degrees);
        return side.p2();
    };
    painter.setPen(theme().well);
    painter.setBrush(colour);
    painter.drawEllipse(arc.from, 4, 4);
    painter.drawPolygon(QPolygonF{back.p1(), barb(25), barb(-25)});
    paintLabel(painter, arc.at(0.5), event.detail.text(), colour);
    painter.restore();
}

void AnimationOverlay::paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const {
    QRectF box(0, 0, fontMetrics().horizontalAdvance(text) + 20, fontMetrics().height() + 8);
    box.moveCenter({qBound(box.width() / 2 + 1, centre.x(), width() - box.width() / 2 - 1),
                    qBound(box.height() / 2 + 1, centre.y(), height() - box.height() / 2 - 1)});
    painter.setPen(colour);
    painter.setBrush(theme().panel);
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setPen(theme().text);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace widgets
