#include "widgets/slots/slot_ribbon.h"

#include "model/base/text.h"
#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QMouseEvent>

#include <span>

namespace widgets {

using model::Slot;

SlotRibbon::SlotRibbon(QWidget* parent)
    : QWidget(parent), slide_(std::chrono::milliseconds(450), QEasingCurve::OutCubic, [this] { update(); }) {
    setObjectName("ribbon");
    setAccessibleName(tr("All slots, by owner"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void SlotRibbon::present(const model::Snapshot& snapshot, const model::SlotSet& selected) {
    std::vector<Span> spans;
    for (const model::Node& node : snapshot.nodes) {
        for (const model::SlotRange& range : node.slots) {
            spans.push_back({range, node.name, node.family});
        }
    }
    std::ranges::sort(spans, {}, [](const Span& span) { return span.range.first; });
    if (spans != spans_ || selected != selected_) {
        spans_ = std::move(spans);
        selected_ = selected;
        describeForScreenReaders();
        update();
    }
}

void SlotRibbon::setPins(const std::vector<std::string>& keys, bool isRefused) {
    // More could not be told apart.
    constexpr std::size_t maxPins = 24;
    std::vector<Pin> pins;
    for (const std::string& key : std::span(keys).first(std::min(keys.size(), maxPins))) {
        const Slot slot = wire::slotOf(key);
        pins.push_back({model::displayBytes(key.substr(0, 60)), slot,
                        pins.size() < pins_.size() ? pins_[pins.size()].slot : slot});
    }
    if (std::exchange(isRefused_, isRefused) != isRefused ||
        !std::ranges::equal(pins, pins_, {}, &Pin::key, &Pin::key)) {
        pins_ = std::move(pins);
        describeForScreenReaders();
        slide_.restart();
        update();
    }
}

void SlotRibbon::describeForScreenReaders() {
    constexpr std::size_t maxSpans = 30;
    QStringList lines;
    for (const Pin& pin : pins_) {
        lines << tr("%1 is in slot %2").arg(pin.key, model::formatSlot(pin.slot));
    }
    for (const Span& span : std::span(spans_).first(std::min(spans_.size(), maxSpans))) {
        lines << u"%1: %2"_s.arg(span.owner, model::formatRanges({span.range}));
    }
    setAccessibleDescription(model::joinSentences(lines));
}

QSize SlotRibbon::sizeHint() const {
    return {200, fontMetrics().height() * (pins_.empty() ? 23 : 39) / 10};
}

QRectF SlotRibbon::bar() const {
    const double unit = fontMetrics().height();
    return {0, height() - 2.3 * unit, 1.0 * width(), 1.3 * unit};
}

QRectF SlotRibbon::rectOf(const model::SlotRange& range) const {
    const double perSlot = width() / double{wire::slotCount};
    return {static_cast<double>(range.first.index()) * perSlot, bar().top(),
            static_cast<double>(range.size()) * perSlot, bar().height()};
}

QPointF SlotRibbon::placeOf(Slot slot) const {
    return rectOf({slot, slot}).center();
}

Slot SlotRibbon::slotAt(double x) const {
    return Slot(static_cast<std::size_t>(std::clamp(x / width() * wire::slotCount, 0.0, wire::slotCount - 1.0)));
}

void SlotRibbon::selectUpTo(Slot slot) {
    cursor_ = slot;
    Q_EMIT slotsSelected(wire::toSet({{std::min(anchor_, slot), std::max(anchor_, slot)}}));
}

void SlotRibbon::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        anchor_ = slotAt(event->position().x());
        gesture_ = selected_[anchor_.index()] ? Gesture::Dragging : Gesture::Selecting;
    }
}

void SlotRibbon::mouseMoveEvent(QMouseEvent* event) {
    const Slot slot = slotAt(event->position().x());
    if (gesture_ == Gesture::Selecting) {
        selectUpTo(slot);
    } else if (gesture_ == Gesture::Dragging) {
        Q_EMIT selectionDragged(event->globalPosition().toPoint());
    } else {
        setCursor(selected_[slot.index()] ? Qt::OpenHandCursor : Qt::IBeamCursor);
        Q_EMIT slotHovered(slot, event->globalPosition().toPoint());
    }
}

void SlotRibbon::mouseReleaseEvent(QMouseEvent* event) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (ended == Gesture::Dragging) {
        Q_EMIT selectionDropped(event->globalPosition().toPoint());
    } else if (ended == Gesture::Selecting && slotAt(event->position().x()) == anchor_) {
        Q_EMIT slotsSelected({});
    }
}

void SlotRibbon::keyPressEvent(QKeyEvent* event) {
    // In slots, which is a few pixels.
    constexpr int step = 64;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        const int next = static_cast<int>(cursor_.index()) + (event->key() == Qt::Key_Left ? -step : step);
        const Slot slot(static_cast<std::size_t>(std::clamp<int>(next, 0, wire::slotCount - 1)));
        anchor_ = event->modifiers().testFlag(Qt::ShiftModifier) ? anchor_ : slot;
        selectUpTo(slot);
        Q_EMIT slotHovered(slot, mapToGlobal(placeOf(slot).toPoint()));
    } else if (event->key() == Qt::Key_Escape && selected_.any()) {
        gesture_ = Gesture::None;
        Q_EMIT slotsSelected({});
    } else {
        QWidget::keyPressEvent(event);
    }
}

void SlotRibbon::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(bar(), theme().base);
    paintSpans(painter);
    painter.setPen(QPen(theme().text, 2));
    for (const model::SlotRange& range : wire::toRanges(selected_)) {
        painter.fillRect(rectOf(range), withAlpha(theme().text, 0.6));
        painter.drawRect(rectOf(range).adjusted(0, 1, 0, -1));
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setPen(QPen(theme().accent, 2));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
    paintPins(painter);
}

void SlotRibbon::paintSpans(QPainter& painter) const {
    const double unit = fontMetrics().height();
    const QRectF numbers(0, bar().bottom(), width(), unit);
    const QString last = model::formatSlot(Slot(wire::slotCount - 1));
    const QString first = tr("slot %1").arg(0);
    painter.setFont(smallFont(font()));
    paintText(painter, numbers, Qt::AlignLeft | Qt::AlignVCenter, first, theme().muted);
    paintText(painter, numbers, Qt::AlignRight | Qt::AlignVCenter, last, theme().muted);
    const double numberWidth = painter.fontMetrics().horizontalAdvance(last) + unit;
    double freeFrom = painter.fontMetrics().horizontalAdvance(first) + unit;
    for (const Span& span : spans_) {
        const QRectF rect = rectOf(span.range);
        const QColor colour = familyColour(span.family);
        painter.fillRect(rect.adjusted(0, 0, rect.width() > 6 ? -1 : 1, 0), colour);
        if (rect.width() < 0.8 * unit * static_cast<double>(span.owner.size())) {
            continue;
        }
        painter.setFont(boldFont(font()));
        const double indent = std::min(0.4 * unit, rect.width() / 8);
        paintText(painter, rect.adjusted(indent, 0, 0, 0), Qt::AlignVCenter, span.owner, textColourOn(colour));
        if (rect.left() >= freeFrom && rect.left() + 2 * numberWidth < width()) {
            painter.setFont(smallFont(font()));
            paintText(painter, {rect.left(), numbers.top(), numberWidth, unit}, Qt::AlignVCenter,
                      model::formatSlot(span.range.first), theme().muted);
            freeFrom = rect.left() + 2 * numberWidth;
        }
    }
}

void SlotRibbon::paintPins(QPainter& painter) const {
    const double progress = slide_.progress();
    // Pins that have come to the same place share a label.
    std::map<double, std::vector<const Pin*>> places;
    for (const Pin& pin : pins_) {
        places[std::lerp(placeOf(pin.formerSlot).x(), placeOf(pin.slot).x(), progress)].push_back(&pin);
    }
    const QColor colour = isRefused_ ? theme().bad : theme().good;
    painter.setFont(smallFont(font()));
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<Pill> labels;
    std::vector<double> centres;
    std::vector<double> widths;
    for (const auto& [x, pins] : places) {
        QStringList keys;
        std::ranges::transform(pins, std::back_inserter(keys), &Pin::key);
        const Pill& label = labels.emplace_back(
            Pill{tr("%1 · slot %2").arg(model::someOf(keys), model::formatSlot(pins.front()->slot)), colour});
        centres.push_back(x);
        widths.push_back(
            std::min(label.size(painter.font()).width() + 4, width() / static_cast<double>(places.size())));
    }
    const std::vector<double> spread = spreadApart(centres, widths, 0, width());
    for (std::size_t index = 0; index < labels.size(); ++index) {
        const QRectF rect(spread[index] - widths[index] / 2 + 2, 0, widths[index] - 4,
                          labels[index].size(painter.font()).height());
        const QPointF top(centres[index], bar().top());
        const double thickness = std::max(2.0, fontMetrics().height() / 7.0);
        for (const QPen& pen : {QPen(theme().window, thickness + 3), QPen(colour, thickness)}) {
            painter.setPen(pen);
            painter.drawPolyline(QPolygonF{
                QPointF(std::clamp(top.x(), rect.left(), std::max(rect.left(), rect.right())), rect.center().y()), top,
                QPointF(top.x(), bar().bottom() - thickness)});
        }
        labels[index].paint(painter, rect);
    }
}

} // namespace widgets
