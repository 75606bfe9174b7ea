#include "widgets/cards/animation_overlay.h"

#include "model/scenes/scene_words.h"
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
constexpr std::size_t maxCellsPerEvent = 4;
constexpr std::size_t maxCells = 90;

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
    setObjectName("overlay");
    setAttribute(Qt::WA_TransparentForMouseEvents);
}

void AnimationOverlay::showDrag(QPoint position, const QString& label) {
    dragPosition_ = position;
    if (std::exchange(dragLabel_, label) != label || !label.isEmpty()) {
        update();
    }
}

void AnimationOverlay::setMoves(std::vector<model::MoveInProgress> moves) {
    moves_ = std::move(moves);
    placeArrows();
}

void AnimationOverlay::placeArrows() {
    std::vector<Arrow> arrows;
    QStringList labels;
    for (double lane = 0; const model::MoveInProgress& move : moves_) {
        const double level = ++lane / static_cast<double>(moves_.size() + 1);
        const auto pointOn = [level](const QRectF& map) {
            return QPointF(map.center().x(), map.top() + map.height() * level);
        };
        const auto from = locate_.mapOf(move.from.id);
        const auto to = locate_.mapOf(move.to.id);
        if (from && to && from != to) {
            labels << model::labelOf(move);
            arrows.push_back({{pointOn(*from), pointOn(*to)},
                              labels.back(),
                              static_cast<double>(move.done.value_or(0)) / static_cast<double>(move.slots.count())});
        }
    }
    if (arrows != arrows_) {
        for (const std::vector<Arrow>* list : {&arrows_, &arrows}) {
            for (const Arrow& arrow : *list) {
                update(boundsOf(arrow));
            }
        }
        arrows_ = std::move(arrows);
        setAccessibleDescription(labels.join(u'\n'));
    }
}

QRect AnimationOverlay::boundsOf(const Arrow& arrow) const {
    const double unit = fontMetrics().height();
    const QRectF line = QRectF(arrow.line.p1(), arrow.line.p2()).normalized();
    return QRectF(0, line.top() - 3 * unit, width(), line.height() + 5 * unit).toAlignedRect();
}

void AnimationOverlay::paintMove(QPainter& painter, const Arrow& arrow) const {
    const double unit = fontMetrics().height();
    const double thickness = unit * 0.8;
    QLineF outline = arrow.line;
    outline.setLength(outline.length() + 4);
    paintArrow(painter, outline, theme().base, thickness + 3.5);
    paintArrow(painter, arrow.line, theme().text, thickness);
    painter.setPen(QPen(theme().base, 2));
    painter.drawEllipse(arrow.line.p1(), thickness * 0.9, thickness * 0.9);
    // The shaft fills from the source, and ends where the head begins.
    QLineF done = arrow.line;
    done.setLength(std::max(0.1, (done.length() - 2.2 * thickness - 5) * arrow.progress));
    painter.setPen(QPen(theme().moving, thickness * 0.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(done);
    painter.setFont(boldFont(font()));
    paintLabel(painter, arrow.line.center() - QPointF(0, unit * 1.15), arrow.label, theme().moving);
    painter.setFont(font());
}

bool AnimationOverlay::advance(model::Time now) {
    now_ = now;
    events_ =
        clock_.recentEvents(std::chrono::ceil<model::Clock::duration>(std::chrono::duration<double>(redirectSeconds)));
    std::erase_if(events_, [now](const Event& event) {
        return event.kind == Event::Kind::KeysMoved ? secondsSince(event.at, now) > keysSeconds + staggerSeconds
                                                    : event.kind != Event::Kind::Redirected;
    });
    cells_.clear();
    QRectF bounds;
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::KeysMoved) {
            placeCells(event, secondsSince(event.at, now),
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
    return !events_.empty();
}

void AnimationOverlay::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QRectF& cell : std::as_const(cells_)) {
        // Two plain fills cost a fraction of one outlined, smoothed rectangle.
        painter.fillRect(cell.toRect().adjusted(-1, -1, 1, 1), theme().base);
        painter.fillRect(cell.toRect(), theme().moving);
    }
    for (const Arrow& arrow : arrows_) {
        paintMove(painter, arrow);
    }
    for (const Event& event : events_) {
        if (event.kind == Event::Kind::Redirected) {
            paintRedirect(painter, event, secondsSince(event.at, now_));
        }
    }
    if (!dragLabel_.isEmpty()) {
        paintLabel(painter, dragPosition_ - QPoint(0, fontMetrics().height() * 3 / 2), dragLabel_, theme().accent);
    }
}

void AnimationOverlay::placeCells(const Event& event, double seconds, std::size_t cellLimit) {
    const QEasingCurve easing(QEasingCurve::InOutQuad);
    const std::size_t cells = std::min(event.slots.size(), cellLimit);
    for (std::size_t cell = 0; cell < cells; ++cell) {
        const model::Slot slot = event.slots[cell * event.slots.size() / cells];
        const double part = static_cast<double>(cell) / static_cast<double>(cells);
        const double progress = (seconds - part * staggerSeconds) / keysSeconds;
        const auto from = locate_.cellOf(event.node.id, slot);
        const auto to = locate_.cellOf(event.peer.id, slot);
        if (from && to && progress >= 0 && progress <= 1) {
            // Each slot has its own height, so that a batch fans out.
            const Arc arc{*from, *to, -0.04 + static_cast<double>(slot.index() * 7 % 16) / 200};
            const double half = fontMetrics().height() * (0.15 + 0.15 * std::sin(progress * std::numbers::pi));
            const QPointF centre = arc.at(easing.valueForProgress(progress));
            cells_.emplace_back(centre - QPointF(half, half), QSizeF(2 * half, 2 * half));
        }
    }
}

void AnimationOverlay::paintRedirect(QPainter& painter, const Event& event, double seconds) const {
    const auto from = locate_.cellOf(event.node.id, event.slots.front());
    const auto to = locate_.cellOf(event.peer.id, event.slots.front());
    if (!from || !to) {
        return;
    }
    const Arc arc{*from, *to};
    QPainterPath path(arc.from);
    path.quadTo(arc.control(), arc.to);
    const QColor colour = theme().warning;
    painter.save();
    painter.setOpacity(std::clamp((redirectSeconds - seconds) * 2, 0.0, 1.0));
    painter.strokePath(path, QPen(theme().base, 5));
    painter.strokePath(path, QPen(colour, 2, Qt::DashLine));

    const double progress = std::clamp(seconds / 0.6, 0.05, 1.0);
    QLineF back(arc.at(progress), arc.at(progress - 0.04));
    back.setLength(13);
    const auto barb = [&](double degrees) {
        QLineF side = back;
        side.setAngle(back.angle() + degrees);
        return side.p2();
    };
    painter.setPen(theme().base);
    painter.setBrush(colour);
    painter.drawEllipse(arc.from, 4, 4);
    painter.drawPolygon(QPolygonF{back.p1(), barb(25), barb(-25)});
    paintLabel(painter, arc.at(0.5), event.detail.text(), colour);
    painter.restore();
}

void AnimationOverlay::paintLabel(QPainter& painter, QPointF centre, const QString& text, const QColor& colour) const {
    const Pill pill{text, colour};
    pill.paint(painter, pill.rectAt(painter.font(), centre, rect()));
}

} // namespace widgets
