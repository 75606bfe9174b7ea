#include "widgets/network/ring.h"

#include "model/base/text.h"
#include "widgets/slots/map_scene.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPaintEngine>
#include <QPainter>
#include <QToolTip>

#include <numbers>

namespace widgets {
namespace {

using namespace std::chrono_literals;
using model::Event;
using model::Node;

/// A frame crosses loopback in microseconds, so its animation starts when it was seen and is stretched to this long.
constexpr auto travelTime = 800ms;
constexpr std::size_t maxLabelledFrames = 10;
constexpr std::size_t maxLargeFrames = 250;
constexpr std::size_t maxNodesWithCaptions = 12;

QColor colourOf(const model::Frame& frame) {
    using enum wire::BusType;
    const Theme& colours = theme();
    if (frame.isRoutine()) {
        return colours.muted;
    }
    switch (frame.type) {
    case Fail:
        return colours.bad;
    case VoteRequest:
        return colours.warning;
    case Vote:
        return colours.good;
    default:
        return colours.accent;
    }
}

/// The line between two nodes, shortened by `clearance` at each end. `offset` keeps the two directions side by side.
QLineF laneBetween(QPointF from, QPointF to, double clearance, double offset) {
    QLineF line(from, to);
    const QPointF along = (to - from) / std::max(line.length(), 1.0);
    const QPointF aside(-along.y() * offset, along.x() * offset);
    clearance = std::min(clearance, line.length() / 2.5);
    return {from + along * clearance + aside, to - along * clearance + aside};
}

void paintArrowHead(QPainter& painter, const QLineF& line, double size) {
    QLineF barb(line.p2(), line.p1());
    barb.setLength(size);
    for (const double degrees : {-28, 56}) {
        barb.setAngle(barb.angle() + degrees);
        painter.drawLine(barb);
    }
}

void paintCross(QPainter& painter, QPointF centre, double half) {
    painter.drawLine(centre + QPointF(-half, -half), centre + QPointF(half, half));
    painter.drawLine(centre + QPointF(-half, half), centre + QPointF(half, -half));
}

QString captionOf(const Node& node) {
    const Status status = statusOf(node);
    const QString role = node.isPrimary() ? Ring::tr("primary") : Ring::tr("replica");
    const QString text = status.tone == Status::Tone::Plain ? role : status.text;
    return node.delay.count() > 0 ? Ring::tr("%1 · +%2 ms").arg(text).arg(node.delay.count()) : text;
}

} // namespace

Ring::Ring(const model::AnimationClock& clock)
    : clock_(clock), animator_(clock, std::bind_front(&Ring::advance, this)) {
    setFocusPolicy(Qt::TabFocus);
    setAccessibleName(tr("The nodes and their messages"));
    setAccessibleDescription(tr("The arrow keys move from node to node, and Space selects."));
}

void Ring::present(model::SnapshotPtr snapshot) {
    snapshot_ = std::move(snapshot);
    if (std::erase_if(selection_, [this](const auto& id) { return !snapshot_->find(id); }) > 0) {
        Q_EMIT selectionChanged();
    }
    arrange();
}

void Ring::setPings(std::function<model::Events()> pings) {
    pings_ = std::move(pings);
    wake();
}

void Ring::setSelection(std::vector<model::NodeId> nodes) {
    selection_ = std::move(nodes);
    arrange();
    Q_EMIT selectionChanged();
}

std::optional<QPointF> Ring::placeOf(const model::NodeId& node) const {
    const auto place = positions_.find(node);
    return place == positions_.end() ? std::nullopt : std::optional(place->second);
}

void Ring::arrange() {
    const auto count = static_cast<double>(snapshot_->nodes.size());
    const bool hasCaptions = snapshot_->nodes.size() <= maxNodesWithCaptions;
    const QRectF available =
        QRectF(rect()).marginsRemoved(hasCaptions ? QMarginsF(72, 40, 72, 40) : QMarginsF(22, 20, 22, 20));
    radius_ = std::clamp(std::min(available.width(), available.height()) * 1.35 / std::max(count, 1.0), 3.0, 18.0);
    positions_.clear();
    for (double index = 0; const Node& node : snapshot_->nodes) {
        const double angle = 2 * std::numbers::pi * (index++ - 0.5) / count;
        positions_[node.id] = available.center() +
                              QPointF(std::sin(angle) * available.width(), -std::cos(angle) * available.height()) / 2;
    }
    backdrop_ = {};
    wake();
    update();
}

bool Ring::advance(model::Time now) {
    const bool hadFrames = !std::exchange(movingFrames_, {}).empty();
    if (!isVisible()) {
        return false;
    }
    model::Events events = pings_ ? pings_() : model::Events();
    std::ranges::copy_if(clock_.recentEvents(travelTime), std::back_inserter(events),
                         [](const Event& event) { return event.frame != nullptr; });
    for (Event& event : events) {
        const double progress = secondsSince(event, now) / std::chrono::duration<double>(travelTime).count();
        const auto from = placeOf(event.node.id);
        const auto to = placeOf(event.peer.id);
        if (from && to && progress >= 0 && progress < 1) {
            const double along = event.frame->dropped ? std::min(progress, 0.42) : progress;
            movingFrames_.push_back({std::move(event), laneBetween(*from, *to, radius_ + 5, 3).pointAt(along)});
        }
    }
    if (hadFrames || !movingFrames_.empty()) {
        update();
    }
    return pings_ || !movingFrames_.empty();
}

const Node* Ring::nodeAt(QPointF point) const {
    const auto node = std::ranges::find_if(
        snapshot_->nodes, [&](const Node& each) { return QLineF(*placeOf(each.id), point).length() <= radius_ + 2; });
    return node == snapshot_->nodes.end() ? nullptr : &*node;
}

void Ring::toggle(const model::NodeId& node) {
    if (std::erase(selection_, node) == 0) {
        selection_.push_back(node);
    }
    arrange();
    Q_EMIT selectionChanged();
}

bool Ring::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Node* node = nodeAt(help->pos());
        QToolTip::showText(help->globalPos(), node ? describeNode(*node, *snapshot_) : QString(), this);
        return true;
    }
    if (type == QEvent::Resize || type == QEvent::Show || type == QEvent::StyleChange || type == QEvent::FocusIn ||
        type == QEvent::FocusOut) {
        arrange();
    }
    return QWidget::event(event);
}

void Ring::mousePressEvent(QMouseEvent* event) {
    const auto distance = [event](const MovingFrame& moving) {
        return QLineF(moving.place, event->position()).length() + (moving.event.frame->isRoutine() ? 8 : 0);
    };
    const auto nearest = std::ranges::min_element(movingFrames_, {}, distance);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const Node* node = nodeAt(event->position())) {
        toggle(node->id);
    } else if (nearest != movingFrames_.end() && distance(*nearest) < 22) {
        Q_EMIT messageClicked(Event(nearest->event));
    } else {
        clearSelection();
    }
}

void Ring::keyPressEvent(QKeyEvent* event) {
    const std::size_t count = std::max<std::size_t>(snapshot_->nodes.size(), 1);
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Up || key == Qt::Key_Right || key == Qt::Key_Down) {
        focused_ = (focused_ + (key == Qt::Key_Left || key == Qt::Key_Up ? count - 1 : 1)) % count;
        arrange();
    } else if (key == Qt::Key_Space && focused_ < snapshot_->nodes.size()) {
        toggle(snapshot_->nodes[focused_].id);
    } else if (key == Qt::Key_Escape) {
        clearSelection();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Ring::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard && focused_ < snapshot_->nodes.size();
    if (const Node* node = byKey ? &snapshot_->nodes[focused_] : nodeAt(event->pos())) {
        Q_EMIT menuRequested(node->id, mapToGlobal(placeOf(node->id)->toPoint()));
    }
}

void Ring::paintEvent(QPaintEvent* /*event*/) {
    const auto paintBackdrop = [this](QPainter& painter) {
        paintPanel(painter, rect());
        paintLinks(painter);
        for (const Node& node : snapshot_->nodes) {
            paintNode(painter, node);
        }
    };
    QPainter painter(this);
    // An export to SVG should have shapes, and not a picture of them.
    if (painter.paintEngine()->type() == QPaintEngine::SVG) {
        paintBackdrop(painter);
    } else {
        if (backdrop_.isNull() || backdrop_.devicePixelRatio() != devicePixelRatio()) {
            backdrop_ = QPixmap(size() * devicePixelRatio());
            backdrop_.setDevicePixelRatio(devicePixelRatio());
            backdrop_.fill(theme().window);
            QPainter cached(&backdrop_);
            paintBackdrop(cached);
        }
        painter.drawPixmap(0, 0, backdrop_);
    }
    paintMovingFrames(painter);
}

void Ring::paintLinks(QPainter& painter) const {
    const bool isCrowded = snapshot_->nodes.size() > maxNodesWithCaptions;
    for (const Node& from : snapshot_->nodes) {
        for (const Node& to : snapshot_->nodes) {
            const bool isCut = !from.reaches(to);
            const bool isMutual = isCut && !to.reaches(from);
            if ((!isCut && to.primary != from.id) || (isMutual && to.id < from.id)) {
                continue;
            }
            const QLineF line = laneBetween(*placeOf(from.id), *placeOf(to.id), radius_ + 4, 0);
            const QColor colour = isCut ? theme().bad : familyColour(from.family);
            const bool isFaint = isMutual && isCrowded;
            painter.setRenderHint(QPainter::Antialiasing, !isFaint);
            const double cutAlpha = isFaint ? 0.18 : 0.5;
            painter.setPen(QPen(withAlpha(colour, isCut ? cutAlpha : 0.8), isCut ? 1 : 2,
                                isCut && !isFaint ? Qt::DashLine : Qt::SolidLine));
            painter.drawLine(line);
            painter.setPen(QPen(colour, 2));
            if (!isMutual) {
                paintArrowHead(painter, line, std::min(8.0, radius_));
            }
            if (isCut && !isFaint) {
                paintCross(painter, line.center(), 3.5);
            }
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void Ring::paintNode(QPainter& painter, const Node& node) const {
    const Theme& colours = theme();
    const QPointF centre = *placeOf(node.id);
    const Status status = statusOf(node);
    const bool hasCursor = hasFocus() && focused_ < snapshot_->nodes.size() && &node == &snapshot_->nodes[focused_];
    if (const bool isSelected = std::ranges::count(selection_, node.id) > 0; isSelected || hasCursor) {
        painter.setPen(QPen(colours.accent, 2, hasCursor ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(withAlpha(colours.accent, isSelected ? 0.35 : 0));
        painter.drawEllipse(centre, radius_ + 5, radius_ + 5);
    }
    const bool hasProblem = status.tone != Status::Tone::Plain;
    const bool isFilled = node.isPrimary() && node.answers();
    painter.setPen(QPen(hasProblem ? status.colour() : familyColour(node.family), 2,
                        node.answers() ? Qt::SolidLine : Qt::DotLine));
    painter.setBrush(isFilled ? familyColour(node.family) : colours.well);
    painter.drawEllipse(centre, radius_, radius_);
    if (radius_ < 7) {
        return;
    }
    QFont nameFont = boldFont(font());
    nameFont.setPixelSize(static_cast<int>(std::min(radius_ * 0.95, 14.0)));
    painter.setFont(nameFont);
    painter.setPen(isFilled ? QColor(Qt::black) : colours.text);
    painter.drawText(QRectF(centre - QPointF(30, 15), QSizeF(60, 30)), Qt::AlignCenter, node.name);
    if (snapshot_->nodes.size() <= maxNodesWithCaptions) {
        painter.setFont(smallFont(font()));
        const QString caption = captionOf(node);
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(caption) + 6, painter.fontMetrics().height());
        box.moveCenter({qBound(box.width() / 2 + 3, centre.x(), width() - box.width() / 2 - 3),
                        centre.y() + (centre.y() < height() / 2.0 - 1 ? -1 : 1) * (radius_ + 12)});
        painter.fillRect(box, withAlpha(colours.panel, 0.85));
        painter.setPen(status.colour());
        painter.drawText(box, Qt::AlignCenter, caption);
    }
}

void Ring::paintMovingFrames(QPainter& painter) const {
    // When a node broadcasts a frame, only one of the copies is labelled.
    std::map<std::pair<model::NodeId, wire::BusType>, const MovingFrame*> named;
    painter.setRenderHint(QPainter::Antialiasing, false);
    const int notableSide = movingFrames_.size() > maxLargeFrames ? 5 : 9;
    for (const MovingFrame& moving : movingFrames_) {
        const model::Frame& frame = *moving.event.frame;
        const int side = frame.isRoutine() ? 3 : notableSide;
        painter.fillRect(QRect(moving.place.toPoint() - QPoint(side, side) / 2, QSize(side, side)),
                         withAlpha(colourOf(frame), frame.dropped ? 0.35 : 1));
        if (!frame.isRoutine() && !frame.dropped) {
            named.try_emplace({moving.event.node.id, frame.type}, &moving);
        }
    }
    if (named.size() > maxLabelledFrames) {
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    painter.setBrush(theme().well);
    for (const auto& [sender, moving] : named) {
        const QString name = moving->event.frame->typeName();
        QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(name) + 12, painter.fontMetrics().height() + 2);
        box.moveCenter(moving->place);
        painter.setPen(QPen(colourOf(*moving->event.frame), 1.5));
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
        painter.drawText(box, Qt::AlignCenter, name);
    }
}

} // namespace widgets
