#include "widgets/slots/heatmap.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace widgets {

using model::Slot;

Heatmap::Heatmap(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void Heatmap::setContent(MapContent content) {
    if (content != picture_.content()) {
        picture_ = MapPicture(std::move(content), size());
        cache_.clear();
        describeForScreenReaders();
        update();
    }
}

void Heatmap::describeForScreenReaders() {
    const MapContent& content = picture_.content();
    QStringList sentences{model::countSlots(content.owned.count()), content.notice.title};
    for (const MapContent::Marker& marker : content.markers) {
        sentences << u"%1: %2"_s.arg(marker.title, marker.detail);
    }
    sentences << tr("Arrow keys move from slot to slot, Shift selects, and Enter lists the slot’s keys.");
    setAccessibleDescription(model::joinSentences(sentences));
}

void Heatmap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    cache_.draw(painter, *this, theme().base, [this](QPainter& target) { picture_.paint(target); });
    if (hasFocus() && (showsCursor_ || window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
        if (const auto cell = cursor_ ? picture_.rectOf(*cursor_) : std::nullopt) {
            painter.drawRect(cell->adjusted(-3, -3, 3, 3));
        }
    }
}

void Heatmap::resizeEvent(QResizeEvent* /*event*/) {
    picture_ = MapPicture(picture_.content(), size());
    cache_.clear();
}

void Heatmap::changeEvent(QEvent* /*event*/) {
    cache_.clear();
}

void Heatmap::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = event->position();
    viewportAtPress_ = picture_.content().viewport;
    showsCursor_ = false;
    if (event->button() == Qt::MiddleButton || event->modifiers().testFlag(Qt::ShiftModifier)) {
        gesture_ = Gesture::Panning;
    } else if (event->button() == Qt::LeftButton) {
        gesture_ = Gesture::Pressed;
        cursor_ = anchor_ = picture_.slotAt(pressedAt_);
        const bool adds = event->modifiers().testFlag(Qt::ControlModifier);
        keptSelection_ = adds ? picture_.content().selected : model::SlotSet();
    }
}

void Heatmap::beginDrag() {
    const MapContent& content = picture_.content();
    const bool onSelection = anchor_ && (content.selected & content.owned)[anchor_->index()];
    const bool onMarker = anchor_ && std::ranges::count(content.markers, *anchor_, &MapContent::Marker::slot) > 0;
    gesture_ = onSelection || onMarker ? Gesture::Dragging : Gesture::Selecting;
    if (onMarker && !onSelection) {
        selectUpTo(*anchor_);
    }
    QToolTip::hideText();
}

void Heatmap::mouseMoveEvent(QMouseEvent* event) {
    const QPointF moved = event->position() - pressedAt_;
    const QPoint global = event->globalPosition().toPoint();
    const auto slot = picture_.slotAt(event->position());
    if (gesture_ == Gesture::Pressed && moved.manhattanLength() >= QApplication::startDragDistance() / 2.0) {
        beginDrag();
    }
    if (gesture_ == Gesture::Selecting) {
        selectUpTo(slot.value_or(Slot(wire::slotCount - 1)));
    } else if (gesture_ == Gesture::Dragging) {
        Q_EMIT selectionDragged(global);
    } else if (gesture_ == Gesture::Panning) {
        const QPointF shift = QPointF(moved.x() / width(), moved.y() / height()) / viewportAtPress_.zoom();
        Q_EMIT viewportChanged(viewportAtPress_.centredOn(viewportAtPress_.visible.center() - shift));
    } else if (gesture_ == Gesture::None && slot) {
        const MapContent& content = picture_.content();
        setCursor(content.selected[slot->index()] && content.owned[slot->index()] ? Qt::OpenHandCursor
                                                                                  : Qt::CrossCursor);
        Q_EMIT slotHovered(*slot, global);
    }
}

void Heatmap::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Dragging) {
        Q_EMIT selectionDropped(event->globalPosition().toPoint());
    } else if (ended == Gesture::Pressed && anchor_) {
        selectUpTo(*anchor_);
        Q_EMIT slotClicked(*anchor_);
    }
}

void Heatmap::wheelEvent(QWheelEvent* event) {
    // Two notches of the wheel. Qt counts in eighths of a degree.
    constexpr double deltaPerDoubling = 240;
    const QPointF anchor(event->position().x() / width(), event->position().y() / height());
    Q_EMIT viewportChanged(
        picture_.content().viewport.zoomedBy(std::exp2(event->angleDelta().y() / deltaPerDoubling), anchor));
}

void Heatmap::keyPressEvent(QKeyEvent* event) {
    static const std::map<int, QPoint> steps{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        moveCursor(step->second, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && cursor_) {
        Q_EMIT slotClicked(*cursor_);
    } else if (event->matches(QKeySequence::SelectAll)) {
        Q_EMIT slotsSelected(picture_.content().owned);
    } else if (event->key() == Qt::Key_Escape && picture_.content().selected.any()) {
        gesture_ = Gesture::None;
        Q_EMIT slotsSelected({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void Heatmap::selectUpTo(Slot slot) {
    const Slot from = anchor_.value_or(Slot(wire::slotCount - 1));
    const auto [first, last] = std::minmax(from, slot);
    Q_EMIT slotsSelected(keptSelection_ | (wire::toSet({{first, last}}) & picture_.content().owned));
}

void Heatmap::moveCursor(QPoint step, bool extend) {
    const auto cell = cursor_ ? picture_.grid().cellOf(*cursor_) : std::nullopt;
    const auto owned = wire::toRanges(picture_.content().owned);
    const auto start = owned.empty() ? std::nullopt : std::optional(owned.front().first);
    const auto next = cell ? picture_.grid().slotAt(*cell + step) : start;
    if (!next) {
        return;
    }
    cursor_ = next;
    showsCursor_ = true;
    if (!extend || !anchor_) {
        anchor_ = next;
        keptSelection_.reset();
    }
    selectUpTo(*next);
    if (!QRectF(rect()).contains(*picture_.rectOf(*next))) {
        const QPoint at = *picture_.grid().cellOf(*next);
        const QSizeF cells = picture_.grid().size();
        Q_EMIT viewportChanged(
            picture_.content().viewport.centredOn({at.x() / cells.width(), at.y() / cells.height()}));
    }
    Q_EMIT slotHovered(*next, mapToGlobal(picture_.rectOf(*next)->center().toPoint()));
    update();
}

} // namespace widgets
