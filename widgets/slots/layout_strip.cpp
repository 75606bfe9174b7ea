#include "widgets/slots/layout_strip.h"

#include "widgets/slots/map_context.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace widgets {
namespace {

constexpr double stripMargin = 8;
constexpr double barHeight = 8;
constexpr double minLabelWidth = 24;
/// In a narrower cell, a figure would seem to belong to the next name.
constexpr double minFigureWidth = 64;
constexpr double minMapWidth = 12;

void paintBar(QPainter& painter, const SlotLayout::Primary& primary, const QRectF& cell) {
    const QRectF bar(cell.left(), cell.bottom() - barHeight, cell.width(), barHeight);
    painter.fillRect(bar, withAlpha(theme().border, 0.6));
    double left = bar.left();
    for (const SlotLayout::BarPart& part : primary.bar) {
        const QRectF filled(left, bar.top(), std::min(bar.width() * part.length, bar.right() - left), barHeight);
        painter.fillRect(filled, part.brush);
        left = filled.right();
    }
    painter.fillRect(QRectF(bar.left() + bar.width() * primary.mark - 1, bar.top() - 1, 1.5, barHeight + 2),
                     theme().text);
}

void paintLabel(QPainter& painter, const model::Node& node, const SlotLayout::Primary& primary, const QRectF& cell) {
    const QRectF label = cell.adjusted(0, 0, 0, -barHeight - 1);
    const QString name = model::isPlanned(node.id) ? u'+' + node.name : node.name;
    if (cell.width() < minFigureWidth) {
        painter.setPen(primary.isOver ? theme().bad : theme().text);
        painter.drawText(label, Qt::AlignBottom | Qt::AlignLeft, primary.isOver ? name + u'▲' : name);
        return;
    }
    const QString warning = primary.isOver ? u"▲ "_s : QString();
    QString figure = warning + primary.figure;
    for (const QString& shorter : {warning + primary.shortFigure, warning.trimmed()}) {
        figure = painter.fontMetrics().horizontalAdvance(name + u"  "_s + figure) > cell.width() ? shorter : figure;
    }
    painter.setPen(theme().text);
    painter.drawText(label, Qt::AlignBottom | Qt::AlignLeft, name);
    painter.setPen(primary.isOver ? theme().bad : theme().muted);
    painter.drawText(label, Qt::AlignBottom | Qt::AlignRight, figure);
}

} // namespace

LayoutStrip::LayoutStrip(const char* name) {
    setObjectName(name);
    setMinimumHeight(90);
}

void LayoutStrip::present(SlotLayout layout) {
    layout_ = std::move(layout);
    QStringList lines;
    std::ranges::transform(layout_.primaries, std::back_inserter(lines), &SlotLayout::Primary::description);
    setAccessibleName(layout_.title);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

std::vector<QRectF> LayoutStrip::cells() const {
    const auto count = static_cast<double>(std::max(layout_.maxPrimaries, layout_.primaries.size()));
    const QRectF available =
        QRectF(rect()).adjusted(stripMargin, stripMargin + fontMetrics().height(), -stripMargin, -stripMargin + 2);
    double rows = 1;
    while (available.width() / std::ceil(count / rows) < available.height() / rows / 2) {
        ++rows;
    }
    const double columns = std::ceil(count / rows);
    const double gap = count > 60 ? 2 : 6;
    const QSizeF step(std::min((available.width() + gap) / columns, 3 * available.height() / rows),
                      (available.height() + gap) / rows);
    std::vector<QRectF> cells;
    for (std::size_t index = 0; index < layout_.primaries.size(); ++index) {
        const auto place = static_cast<double>(index);
        const QPointF corner = available.topLeft() + QPointF(std::fmod(place, columns) * step.width(),
                                                             std::floor(place / columns) * step.height());
        cells.emplace_back(corner.toPoint(), (step - QSizeF(gap, gap)).toSize());
    }
    return cells;
}

void LayoutStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintPanel(painter, rect());
    if (layout_.primaries.empty()) {
        return;
    }
    paintTitle(painter);
    const model::History history = model::History::naming(layout_.culprits);
    const model::MapOptions options{layout_.metric};
    MapContext context(*layout_.cluster, history, options, {.areEstimates = layout_.areEstimates});
    context.scale = layout_.scale;
    context.packedCapacity = std::max(context.packedCapacity, layout_.slotsPerMap);
    for (std::size_t index = 0; const QRectF& cell : cells()) {
        const SlotLayout::Primary& primary = layout_.primaries[index++];
        const model::Node& node = *layout_.cluster->find(primary.id);
        paintBar(painter, primary, cell);
        const bool hasLabel =
            cell.width() >= minLabelWidth && cell.height() >= painter.fontMetrics().height() + barHeight;
        if (hasLabel) {
            paintLabel(painter, node, primary, cell);
        }
        const QRectF area = cell.adjusted(0, 0, 0, -barHeight - 3 - (hasLabel ? painter.fontMetrics().height() : 0));
        if (area.width() >= minMapWidth && area.height() >= minMapWidth / 2) {
            MapContent map = mapOf(node, context);
            map.notice = {};
            map.isDimmed = false;
            painter.save();
            painter.translate(area.topLeft());
            MapPicture(std::move(map), area.size()).paint(painter);
            painter.restore();
        }
    }
}

void LayoutStrip::paintTitle(QPainter& painter) const {
    painter.setFont(boldFont(font()));
    QRectF line(stripMargin, 5, width() - 2 * stripMargin, painter.fontMetrics().height());
    painter.setPen(theme().text);
    painter.drawText(line, Qt::AlignVCenter, layout_.title);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(layout_.title) + 2 * stripMargin);
    painter.setFont(smallFont(font()));
    painter.setPen(theme().muted);
    painter.drawText(line, Qt::AlignVCenter | Qt::AlignRight,
                     painter.fontMetrics().elidedText(layout_.note, Qt::ElideRight, static_cast<int>(line.width())));
}

bool LayoutStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && !layout_.primaries.empty()) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::vector<QRectF> all = cells();
        const auto cell = std::ranges::find_if(all, [&](const QRectF& each) { return each.contains(help->pos()); });
        QToolTip::showText(
            help->globalPos(),
            cell == all.end()
                ? QString()
                : layout_.primaries[static_cast<std::size_t>(cell - all.begin())].description.toHtmlEscaped(),
            this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace widgets
