#include "widgets/scenes/activity_view.h"

#include "model/base/text.h"
#include "model/scenes/scene_words.h"
#include "widgets/common/drawing.h"
#include "widgets/slots/colour_scale.h"

#include <QHelpEvent>
#include <QToolTip>

namespace widgets {

using model::bandCount;
using model::SlotActivity;

ActivityView::ActivityView(const model::Recording& recording) : recording_(recording) {
    setObjectName("activity");
    setAccessibleName(tr("Slots against time"));
}

void ActivityView::present(SlotActivity activity, std::map<int, QString> owners) {
    activity_ = std::move(activity);
    owners_ = std::move(owners);
    setAccessibleDescription(
        (activity_.isTraffic ? tr("Traffic in each group of %1.") : tr("Keys added or removed in each group of %1."))
            .arg(model::countSlots(model::slotsPerBand)));
    cache_.clear();
    update();
}

QString ActivityView::describeRate(double rate) const {
    const auto rounded = static_cast<std::uint64_t>(std::ceil(rate));
    return activity_.isTraffic ? model::formatLoad(rounded, model::Metric::Traffic)
                               : tr("%1/s").arg(model::countKeys(rounded));
}

QRectF ActivityView::plotArea() const {
    const double unit = fontMetrics().height();
    return QRectF(rect()).adjusted(3.6 * unit, 1.8 * unit, -2.6 * unit, -1.6 * unit).toRect();
}

bool ActivityView::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const QRectF area = plotArea();
    const QPointF at((help->pos().x() - area.left()) / area.width(), (help->pos().y() - area.top()) / area.height());
    if (activity_.columns.empty() || !QRectF(0, 0, 0.999, 0.999).contains(at)) {
        return true;
    }
    const auto band = static_cast<std::size_t>(at.y() * bandCount);
    const float rate =
        activity_.columns[static_cast<std::size_t>(at.x() * static_cast<double>(activity_.columns.size()))]
            .at(band)
            .rate;
    const model::SlotRange slots{model::Slot(band * model::slotsPerBand),
                                 model::Slot((band + 1) * model::slotsPerBand - 1)};
    QToolTip::showText(help->globalPos(),
                       tr("Slots %1 at %2: %3")
                           .arg(model::formatRanges({slots}), recording_.timeOfDay(activity_.range.timeAt(at.x())),
                                rate < 0 ? tr("unavailable") : describeRate(rate)),
                       this);
    return true;
}

void ActivityView::mousePressEvent(QMouseEvent* event) {
    if (const QRectF area = plotArea(); area.contains(event->position())) {
        Q_EMIT seekRequested(activity_.range.timeAt((event->position().x() - area.left()) / area.width()));
    }
}

QImage ActivityView::cells() const {
    constexpr int unknown = ColourScale::steps;
    QImage image(static_cast<int>(activity_.columns.size()), bandCount, QImage::Format_Indexed8);
    image.setColorTable(ColourScale::colourTable() << theme().base.rgb() << theme().emptySlot.rgb());
    for (int x = 0; const SlotActivity::Column& column : activity_.columns) {
        for (int y = 0; SlotActivity::Cell cell : column) {
            // One band is too thin to be seen on a projector, so a hot one also colours its neighbours.
            for (const int neighbour : {std::max(y - 1, 0), std::min<int>(y + 1, bandCount - 1)}) {
                if (const float rate = column.at(static_cast<std::size_t>(neighbour)).rate;
                    rate > 20 * std::max(cell.rate, activity_.typical)) {
                    cell.rate = rate;
                }
            }
            // A band is the sum of many slots, and varies less by chance than one slot. So its ratio is amplified.
            const double ratio = cell.rate / activity_.typical;
            const int index =
                cell.rate > 0 ? ColourScale::stepAtRatio(ratio * std::sqrt(ratio)) : unknown + (cell.rate == 0 ? 1 : 0);
            image.scanLine(y++)[x] = static_cast<uchar>(index);
        }
        ++x;
    }
    return image;
}

void ActivityView::paintEvent(QPaintEvent* /*event*/) {
    QPainter widgetPainter(this);
    cache_.draw(widgetPainter, *this, theme().window, [this](QPainter& painter) {
        paintPanel(painter, rect());
        if (!activity_.columns.empty()) {
            painter.setRenderHint(QPainter::Antialiasing, false);
            painter.drawImage(plotArea(), cells().convertToFormat(QImage::Format_RGB32));
            paintOwners(painter);
            paintAxes(painter);
            paintShapes(painter);
        }
    });
}

void ActivityView::paintOwners(QPainter& painter) const {
    // With more, the borders would hide the colours.
    constexpr std::size_t maxOwners = 16;
    if (owners_.size() > maxOwners) {
        return;
    }
    const double unit = fontMetrics().height();
    const QRectF area = plotArea();
    const QSizeF cell(area.width() / static_cast<double>(activity_.columns.size()), area.height() / bandCount);
    const double thickness = std::max(1.0, std::round(unit / 8));
    const SlotActivity::Column* before = nullptr;
    for (double x = area.left(); const SlotActivity::Column& column : activity_.columns) {
        for (std::size_t band = 0; band < bandCount && column.at(band).owner >= 0; ++band) {
            const QRectF rect(QPointF(x, area.top() + cell.height() * static_cast<double>(band)), cell);
            if (before && before->at(band).owner != column.at(band).owner) {
                painter.fillRect(rect, theme().moving);
            }
            if (band > 0 && column.at(band - 1).owner != column.at(band).owner) {
                painter.fillRect(QRectF(rect.topLeft(), QSizeF(cell.width() + 1, thickness)), theme().panel);
            }
        }
        before = column.front().owner >= 0 ? &column : before;
        x += cell.width();
    }
    // The owners of the latest column, at the right.
    painter.setFont(boldFont(font()));
    for (std::size_t first = 0, end = 0; before && first < bandCount; first = end) {
        const int family = before->at(first).owner;
        while (end < bandCount && before->at(end).owner == family) {
            ++end;
        }
        const QRectF span(area.right() + 3, area.top() + cell.height() * static_cast<double>(first), 2 * unit,
                          cell.height() * static_cast<double>(end - first) - 1);
        if (const auto owner = owners_.find(family); owner != owners_.end()) {
            painter.fillRect(span, familyColour(family));
            paintText(painter, span, Qt::AlignCenter, span.height() >= 0.8 * unit ? owner->second : QString(),
                      textColourOn(familyColour(family)));
        }
    }
}

void ActivityView::paintShapes(QPainter& painter) const {
    const QRectF area = plotArea();
    const double unit = fontMetrics().height();
    painter.setRenderHint(QPainter::Antialiasing);
    std::vector<QRectF> taken;
    for (const SlotActivity::Shape& shape : activity_.shapes) {
        const QPointF at(area.left() + area.width() * (static_cast<double>(shape.column) + 0.5) /
                                           static_cast<double>(activity_.columns.size()),
                         area.top() + area.height() * (static_cast<double>(shape.band) + 0.5) / bandCount);
        // The latest is the one that the scene's sentence is about.
        const bool isLatest = &shape == &activity_.shapes.back();
        painter.setFont(isLatest ? boldFont(scaledFont(font(), 1.5)) : smallFont(font()));
        const Pill label{model::labelOf(shape, owners_), isLatest ? theme().bad : theme().muted, isLatest};
        // A move slopes down to the right, so there is room to its lower left.
        const bool goesAbove = shape.kind == SlotActivity::Shape::Kind::Move ? at.y() > area.bottom() - 3 * unit
                                                                             : at.y() > area.top() + 3 * unit;
        QRectF box =
            label.rectAt(painter.font(), at + QPointF(-3, goesAbove ? -2 : 2) * unit * (isLatest ? 1.4 : 1), area);
        while (std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); })) {
            box.translate(0, at.y() < area.center().y() ? unit : -unit);
        }
        paintArrow(painter, {box.center(), at}, theme().panel, unit / 4);
        paintArrow(painter, {box.center(), at}, theme().text, unit / 10);
        label.paint(painter, taken.emplace_back(box));
    }
}

void ActivityView::paintAxes(QPainter& painter) const {
    const double unit = fontMetrics().height();
    const QRectF area = plotArea();
    painter.setFont(smallFont(font()));
    const QString busy = tr("busy");
    const QRectF key(area.right() - painter.fontMetrics().horizontalAdvance(busy) - 4.3 * unit, 0.6 * unit, 4 * unit,
                     0.6 * unit);
    QLinearGradient colours(key.topLeft(), key.topRight());
    for (int step = 0; step < ColourScale::steps; step += 10) {
        colours.setColorAt(step / double{ColourScale::steps}, ColourScale::colourOf(step));
    }
    painter.fillRect(key, colours);
    const QRectF title(area.left(), 0, area.width(), area.top());
    const QRectF leftOfKey(title.topLeft(), QPointF(key.left() - unit / 3, title.bottom()));
    paintText(painter, title, Qt::AlignVCenter | Qt::AlignRight, busy, theme().text);
    paintText(painter, leftOfKey, Qt::AlignVCenter | Qt::AlignRight, tr("quiet"), theme().text);
    paintText(painter, leftOfKey.adjusted(0, 0, -4 * unit, 0), Qt::AlignVCenter, accessibleDescription(), theme().text);
    const QRectF slots(0, area.top(), area.left() - unit / 3, area.height());
    paintText(painter, slots, Qt::AlignRight | Qt::AlignTop, tr("slot %1").arg(0), theme().muted);
    paintText(painter, slots, Qt::AlignRight | Qt::AlignVCenter, model::formatSlot(model::Slot(wire::slotCount / 2)),
              theme().muted);
    paintText(painter, slots, Qt::AlignRight | Qt::AlignBottom, model::formatSlot(model::Slot(wire::slotCount - 1)),
              theme().muted);
    const QRectF times(area.left(), area.bottom(), area.width(), 1.4 * unit);
    paintText(painter, times, Qt::AlignVCenter | Qt::AlignLeft, recording_.timeOfDay(activity_.range.from),
              theme().muted);
    paintText(painter, times, Qt::AlignCenter, tr("time →"), theme().muted);
    paintText(painter, times, Qt::AlignVCenter | Qt::AlignRight, recording_.timeOfDay(activity_.range.to),
              theme().muted);
}

} // namespace widgets
