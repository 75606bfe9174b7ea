#include "widgets/network/ring.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/common/node_status.h"
#include "widgets/export/picture_file.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QToolTip>

namespace widgets {
namespace {

using model::Event;
using model::Node;

/// Playback does not pause for a ping, as it does for other messages. So its animation starts at its own time.
constexpr double pingSeconds = 0.8;
constexpr std::size_t maxLabelledFrames = 5;
constexpr std::size_t maxLargeFrames = 250;
constexpr std::size_t maxNodesWithCaptions = RingLayout::maxNodesWithCaptions;

bool isRoutine(const Event& message) {
    return message.frame && message.frame->isRoutine();
}

bool isDropped(const Event& message) {
    return message.frame && message.frame->dropped;
}

QString labelOfMessage(const Event& message) {
    return message.frame ? message.frame->typeName() : u"PFAIL "_s + message.detail.text();
}

QColor colourOf(const Event& message) {
    using enum wire::BusType;
    const Theme& colours = theme();
    if (!message.frame) {
        return colours.warning;
    }
    if (isRoutine(message)) {
        return colours.muted;
    }
    switch (message.frame->type) {
    case Fail:
        return colours.bad;
    case Vote:
        return colours.good;
    default:
        return colours.accent;
    }
}

/// The line between two nodes, shortened by `clearance` at each end. `offset` keeps the two directions side by side.
QLineF lineBetween(QPointF from, QPointF to, double clearance, double offset) {
    QLineF line(from, to);
    const QPointF along = (to - from) / std::max(line.length(), 1.0);
    const QPointF aside(-along.y() * offset, along.x() * offset);
    clearance = std::min(clearance, line.length() / 2.5);
    return {from + along * clearance + aside, to - along * clearance + aside};
}

QString captionOf(const Node& node) {
    const NodeStatus status = statusOf(node);
    const QString role = node.isPrimary() ? Ring::tr("primary") : Ring::tr("replica");
    QString text = status.tone == NodeStatus::Tone::Plain ? role : status.text;
    // The picture of the partition already shows that it is cut off, so the caption gives its role.
    if (node.cutOff && node.answers() && !node.isFailed()) {
        text = role;
    }
    return node.delay.count() > 0 ? Ring::tr("%1 · +%2 ms").arg(text).arg(node.delay.count()) : text;
}

} // namespace

Ring::Ring(const model::AnimationClock& clock)
    : clock_(clock), animator_(clock, std::bind_front(&Ring::advance, this)),
      regrouping_(std::chrono::milliseconds(400), QEasingCurve::OutCubic, [this] {
          cache_.clear();
          update();
      }) {
    setFocusPolicy(Qt::TabFocus);
    setObjectName("ring");
    describeForScreenReaders();
}

void Ring::present(model::SnapshotPtr snapshot) {
    // Most snapshots differ only in figures that the ring does not show.
    const auto looksAlike = [](const Node& one, const Node& other) {
        const auto partsOf = [](const Node& node) {
            return std::tuple(node.id, node.primary, node.isolated, node.cutTo, node.slots.empty(), captionOf(node));
        };
        return partsOf(one) == partsOf(other);
    };
    const model::SnapshotPtr former = std::exchange(snapshot_, std::move(snapshot));
    if (std::ranges::equal(former->nodes, snapshot_->nodes, looksAlike)) {
        return;
    }
    if (std::erase_if(selection_, [this](const auto& id) { return !snapshot_->find(id); }) > 0) {
        Q_EMIT selectionChanged();
    }
    arrange();
}

void Ring::setPings(std::function<model::Events()> pings) {
    const bool wasOn = pings_ != nullptr;
    pings_ = std::move(pings);
    if (wasOn != (pings_ != nullptr)) {
        wake();
    }
}

void Ring::setSelection(std::vector<model::NodeId> nodes) {
    selection_ = std::move(nodes);
    arrange();
    Q_EMIT selectionChanged();
}

std::optional<QPointF> Ring::placeOf(const model::NodeId& node) const {
    const auto place = layout_.centres.find(node);
    if (place == layout_.centres.end()) {
        return std::nullopt;
    }
    const auto former = formerCentres_.find(node);
    if (former == formerCentres_.end()) {
        return place->second;
    }
    return place->second + (former->second - place->second) * (1 - regrouping_.progress());
}

void Ring::arrange() {
    const double unit = fontMetrics().height();
    const RingLayout former =
        std::exchange(layout_, {*snapshot_, QRectF(rect()).adjusted(unit / 2, unit / 2, -unit / 2, -unit / 2), unit});
    // An export does not run in real time, and many nodes take too long to paint at every frame.
    if (former.sideOf != layout_.sideOf && isVisible() && !isForExport(*this) &&
        snapshot_->nodes.size() <= maxNodesWithCaptions) {
        formerCentres_ = former.centres;
        regrouping_.restart();
    }
    describeForScreenReaders();
    cache_.clear();
    wake();
    update();
}

void Ring::describeForScreenReaders() {
    QStringList sentences;
    for (const Node& node : snapshot_->nodes) {
        sentences << u"%1: %2"_s.arg(node.name, captionOf(node));
    }
    // A screen reader announces a new accessible name, so the name is that of the node with the keyboard cursor.
    const bool hasCursor = hasFocus() && focusedNode();
    setAccessibleName(hasCursor ? sentences[static_cast<qsizetype>(focused_)] : tr("The nodes and their messages"));
    setAccessibleDescription(
        model::joinSentences(sentences << tr("The arrow keys move from node to node, and Space selects.")));
}

bool Ring::advance(model::Time now) {
    const bool hadFrames = !std::exchange(movingFrames_, {}).empty();
    if (!isVisible()) {
        return false;
    }
    const auto place = [this](const Event& message, double progress) {
        const auto from = placeOf(message.node.id);
        const auto to = placeOf(message.peer.id);
        if (from && to && progress >= 0 && progress <= 1) {
            // A labelled frame stops further from its node, so that it does not cover it.
            const double clearance = layout_.radius + (isRoutine(message) ? 5 : fontMetrics().height());
            const double along = isDropped(message) ? std::min(progress, 0.42) : progress;
            movingFrames_.push_back({message, lineBetween(*from, *to, clearance, 3).pointAt(along)});
        }
    };
    for (const Event& ping : pings_ ? pings_() : model::Events()) {
        place(ping, secondsSince(ping.at, now) / pingSeconds);
    }
    if (const auto flight = clock_.flight()) {
        for (const Event& message : flight->burst->messages) {
            place(message, flight->progress);
        }
    }
    if (hadFrames || !movingFrames_.empty()) {
        update();
    }
    return pings_ != nullptr;
}

const Node* Ring::nodeAt(QPointF point) const {
    const auto node = std::ranges::find_if(snapshot_->nodes, [&](const Node& each) {
        return QLineF(*placeOf(each.id), point).length() <= layout_.radius + 2;
    });
    return node == snapshot_->nodes.end() ? nullptr : &*node;
}

const Node* Ring::focusedNode() const {
    return focused_ < snapshot_->nodes.size() ? &snapshot_->nodes[focused_] : nullptr;
}

void Ring::toggleSelected(const model::NodeId& node) {
    std::vector<model::NodeId> nodes = selection_;
    if (std::erase(nodes, node) == 0) {
        nodes.push_back(node);
    }
    setSelection(std::move(nodes));
}

bool Ring::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const Node* node = nodeAt(help->pos());
        QToolTip::showText(help->globalPos(), node ? nodeToolTip(*node, *snapshot_) : QString(), this);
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
        return QLineF(moving.place, event->position()).length() + (isRoutine(moving.event) ? 8 : 0);
    };
    const auto nearest = std::ranges::min_element(movingFrames_, {}, distance);
    if (event->button() != Qt::LeftButton) {
        return;
    }
    if (const Node* node = nodeAt(event->position())) {
        toggleSelected(node->id);
    } else if (nearest != movingFrames_.end() && nearest->event.frame && distance(*nearest) < 22) {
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
    } else if (key == Qt::Key_Space && focusedNode()) {
        toggleSelected(focusedNode()->id);
    } else if (key == Qt::Key_Escape && !selection_.empty()) {
        clearSelection();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Ring::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    if (const Node* node = byKey ? focusedNode() : nodeAt(event->pos())) {
        Q_EMIT menuRequested(node->id, mapToGlobal(placeOf(node->id)->toPoint()));
    }
}

void Ring::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    cache_.draw(painter, *this, theme().window, [this](QPainter& target) {
        paintPanel(target, rect());
        paintSides(target);
        paintLinks(target);
        for (const Node& node : snapshot_->nodes) {
            paintNode(target, node);
        }
    });
    paintMovingFrames(painter);
}

void Ring::paintSides(QPainter& painter) const {
    const double unit = fontMetrics().height();
    const QString voters = model::formatCount(snapshot_->voters().size());
    const RingLayout::Side* before = nullptr;
    for (const RingLayout::Side& side : layout_.sides) {
        const QColor colour = side.hasMajority ? theme().good : theme().bad;
        painter.fillRect(side.area, withAlpha(colour, 0.13));
        const QRectF title(side.area.left(), side.area.top() + 0.3 * unit, side.area.width(), 1.2 * unit);
        painter.setFont(boldFont(scaledFont(font(), 1.15)));
        paintText(painter, title, Qt::AlignCenter, side.hasMajority ? tr("Majority") : tr("No majority"), colour);
        painter.setFont(smallFont(font()));
        paintText(painter, title.translated(0, 1.1 * unit), Qt::AlignCenter,
                  tr("%1 of %2 primaries").arg(model::formatCount(side.voters), voters), theme().text);
        if (const RingLayout::Side* left = std::exchange(before, &side)) {
            const double gap = side.area.left() - left->area.right();
            const int corners = std::max(2, static_cast<int>(side.area.height() / (1.2 * unit)));
            QPolygonF crack;
            for (int corner = 0; corner <= corners; ++corner) {
                crack << QPointF(left->area.right() + gap * (corner % 2 == 0 ? 0.3 : 0.7),
                                 side.area.top() + side.area.height() * corner / corners);
            }
            painter.setPen(QPen(theme().bad, unit / 5));
            painter.drawPolyline(crack);
        }
    }
}

void Ring::paintLinks(QPainter& painter) const {
    const double thickness = std::max(1.5, layout_.radius / 10);
    for (const Node& from : snapshot_->nodes) {
        for (const Node& to : snapshot_->nodes) {
            const bool isCut = !from.reaches(to);
            const bool isMutual = isCut && !to.reaches(from);
            const bool isReplication = to.primary == from.id || (isMutual && from.primary == to.id);
            // Between the sides of a partition every link is cut, and one line says so for all.
            const bool isAcross = !layout_.sides.empty() && layout_.sideOf.at(from.id) != layout_.sideOf.at(to.id);
            if ((!isReplication && (!isCut || isAcross)) || (isMutual && to.id < from.id)) {
                continue;
            }
            const QLineF line = lineBetween(*placeOf(from.id), *placeOf(to.id), layout_.radius + 4, 0);
            if (isMutual) {
                painter.setPen(QPen(withAlpha(theme().bad, 0.6), thickness, Qt::DashLine));
                painter.drawLine(line);
            } else {
                paintArrow(painter, line, isCut ? theme().bad : familyColour(from.family), thickness,
                           isCut ? Qt::DashLine : Qt::SolidLine);
            }
            if (isCut) {
                painter.setPen(QPen(theme().bad, 1.5 * thickness));
                paintCross(painter, line.center(), 3 * thickness);
            }
        }
    }
}

void Ring::paintNode(QPainter& painter, const Node& node) const {
    const Theme& colours = theme();
    const QPointF centre = *placeOf(node.id);
    const NodeStatus status = statusOf(node);
    const bool hasCursor = hasFocus() && &node == focusedNode();
    if (const bool isSelected = std::ranges::count(selection_, node.id) > 0; isSelected || hasCursor) {
        painter.setPen(QPen(colours.accent, 2, hasCursor ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(withAlpha(colours.accent, isSelected ? 0.35 : 0));
        painter.drawEllipse(centre, layout_.radius + 5, layout_.radius + 5);
    }
    NodeDisc{node.name, node.family, node.isPrimary(), node.report.silentSince.has_value()}.paint(painter, centre,
                                                                                                  layout_.radius);
    if (snapshot_->nodes.size() <= maxNodesWithCaptions) {
        painter.setFont(smallFont(font()));
        const QRectF bounds = layout_.sides.empty() ? QRectF(rect()) : layout_.sides[layout_.sideOf.at(node.id)].area;
        const double unit = painter.fontMetrics().height();
        const double away = centre.y() < bounds.center().y() + 1 ? -1 : 1;
        const Pill caption{captionOf(node), {}};
        const QRectF box =
            caption.rectAt(painter.font(), centre + QPointF(0, away * (layout_.radius + 0.7 * unit)), bounds);
        paintText(painter, box, Qt::AlignCenter, caption.text, status.colour());
    }
}

void Ring::paintMovingFrames(QPainter& painter) const {
    const auto notable = static_cast<std::size_t>(
        std::ranges::count_if(movingFrames_, [](const MovingFrame& moving) { return !isRoutine(moving.event); }));
    const int unit = fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (const MovingFrame& moving : movingFrames_) {
        const int side = isRoutine(moving.event) || notable > maxLargeFrames ? unit / 5 + 1 : unit * 3 / 5;
        painter.fillRect(
            QRect(moving.place.toPoint() - QPoint(side, side) / 2, QSize(side, side)),
            withAlpha(colourOf(moving.event), isDropped(moving.event) || isRoutine(moving.event) ? 0.4 : 1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont(font()));
    std::vector<QRectF> taken;
    for (const MovingFrame& moving : movingFrames_) {
        if (isRoutine(moving.event) || isDropped(moving.event) || taken.size() == maxLabelledFrames) {
            continue;
        }
        const Pill label{labelOfMessage(moving.event), colourOf(moving.event), true};
        const QRectF box = label.rectAt(painter.font(), moving.place, rect());
        if (std::ranges::none_of(taken, [&box](const QRectF& other) { return other.intersects(box); })) {
            label.paint(painter, taken.emplace_back(box));
        }
    }
}

} // namespace widgets
