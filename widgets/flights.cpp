#include "widgets/flights.h"

#include "widgets/theme.h"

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
constexpr std::size_t mostCellsPerEvent = 10;
constexpr std::size_t mostEvents = 48;

double ageOf(const Event& event, model::Time now) {
    return std::chrono::duration<double>(now - event.at).count();
}

/// A curve that rises between the two points without leaving the stage.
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

Flights::Flights(Locator locate, QWidget* parent) : QWidget(parent), locate_(std::move(locate)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    frames_.setInterval(16);
    frames_.callOnTimeout(this, &Flights::advance);
}

void Flights::launch(const Event& event) {
    if (event.kind != Event::Kind::KeysMoved && event.kind != Event::Kind::Redirected) {
        return;
    }
    if (events_.size() < mostEvents || event.kind == Event::Kind::Redirected) {
        events_.push_back(event);
    }
    if (!frames_.isActive()) {
        frames_.start();
    }
}

void Flights::showDrag(QPoint position, const QString& label) {
    dragPosition_ = position;
    if (std::exchange(dragLabel_, label) != label || !label.isEmpty()) {
        update();
    }
}

void Flights::advance() {
    const model::Time now = model::Clock::now();
    std::erase_if(events_, [now](const Event& event) {
        return ageOf(event, now) >
               (event.kind == Event::Kind::KeysMoved ? keysSeconds + staggerSeconds : redirectSeconds);
    });
    if (events_.empty()) {
        frames_.stop();
    }
    cells_.clear();
    QRectF bounds;
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::KeysMoved) {
            placeCells(event, ageOf(event, now));
        } else {
            bounds = rect();
        }
    }
    for (const QRectF& cell : std::as_const(cells_)) {
        bounds |= cell.adjusted(-2, -2, 2, 2);
    }
    // All that lies under a frame is painted again, and the cards' text is the costly part.
    update(std::exchange(drawn_, bounds.toAlignedRect()) | bounds.toAlignedRect());
}

void Flights::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& cell : std::as_const(cells_)) {
        // Two plain fills cost a fraction of one outlined, smoothed rectangle.
        painter.fillRect(cell.toRect().adjusted(-1, -1, 1, 1), theme().well);
        painter.fillRect(cell.toRect(), theme().moving);
    }
    const model::Time now = model::Clock::now();
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::Redirected) {
            paintRedirect(painter, event, ageOf(event, now));
        }
    }
    if (!dragLabel_.isEmpty()) {
        paintLabel(painter, dragPosition_ - QPoint(0, 22), dragLabel_, theme().accent);
    }
}

void Flights::placeCells(const Event& event, double seconds) {
    const QEasingCurve easing(QEasingCurve::InOutQuad);
    const std::size_t cells = std::min(event.slots.size(), mostCellsPerEvent);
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

void Flights::paintRedirect(QPainter& painter, const Event& event, double seconds) const {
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
    paintLabel(painter, arc.at(0.5), event.detail, colour);
    painter.restore();
}

void Flights::paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const {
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
