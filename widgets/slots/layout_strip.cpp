#include "widgets/slots/layout_strip.h"

#include "widgets/slots/map_scene.h"
#include "widgets/theme/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace widgets {
namespace {

constexpr double stripMargin = 8;
constexpr double stripHeight = 5;
constexpr double minLabelWidth = 40;
constexpr double minMapWidth = 12;

} // namespace

LayoutStrip::LayoutStrip(Side side) : side_(side) {
    setObjectName(side == Side::Unchanged ? "unchanged" : "changed");
    setMinimumHeight(90);
}

model::Metric LayoutStrip::metricOf(const model::Forecast& forecast) {
    return forecast.proposal.by.value_or(model::Metric::Bytes);
}

ColourScale LayoutStrip::scaleOf(const model::Forecast& forecast) {
    return ColourScale::fitting(*forecast.unchanged.cluster, metricOf(forecast));
}

void LayoutStrip::present(model::ForecastPtr forecast) {
    forecast_ = std::move(forecast);
    primaries_ = forecast_ ? cluster().primaries() : std::vector<const model::Node*>();
    QStringList lines;
    std::ranges::transform(primaries_, std::back_inserter(lines),
                           [this](const model::Node* node) { return describe(*node); });
    setAccessibleName(forecast_ ? title() : QString());
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

const model::Snapshot& LayoutStrip::cluster() const {
    return *(side_ == Side::Unchanged ? forecast_->unchanged : forecast_->changed).cluster;
}

QString LayoutStrip::title() const {
    return (side_ == Side::Unchanged ? tr("Unchanged: %1 in %2") : tr("Changed: %1 in %2"))
        .arg(model::countPrimaries(primaries_.size()), model::formatMonth(forecast_->scenario.date()));
}

double LayoutStrip::fullnessOf(const model::Node& node) const {
    return static_cast<double>(node.report.memoryBytes.value_or(0)) / forecast_->scenario.sizeOf(node.id) /
           forecast_->scenario.memoryBytes;
}

QString LayoutStrip::describe(const model::Node& node) const {
    return tr("%1: %2, ≈ %3, %4 of its memory")
        .arg(node.name, model::countSlots(node.slotCount()), model::formatBytes(node.report.memoryBytes.value_or(0)),
             model::formatPercent(fullnessOf(node)));
}

std::vector<QRectF> LayoutStrip::cells() const {
    // Both strips lay out for the larger number of primaries, so that a node has the same position in each.
    const auto count = static_cast<double>(
        std::max(forecast_->unchanged.cluster->primaries().size(), forecast_->changed.cluster->primaries().size()));
    const QRectF available =
        QRectF(rect()).adjusted(stripMargin, stripMargin + fontMetrics().height(), -stripMargin, -stripMargin + 2);
    double rows = 1;
    while (available.width() / std::ceil(count / rows) < available.height() / rows / 2) {
        ++rows;
    }
    const double columns = std::ceil(count / rows);
    const double gap = count > 40 ? 2 : 6;
    const QSizeF step(std::min((available.width() + gap) / columns, 2.2 * available.height() / rows),
                      (available.height() + gap) / rows);
    std::vector<QRectF> cells;
    for (std::size_t index = 0; index < primaries_.size(); ++index) {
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
    if (!forecast_) {
        return;
    }
    painter.setPen(theme().text);
    painter.setFont(boldFont(font()));
    painter.drawText(QRectF(rect()).adjusted(stripMargin, 5, -stripMargin, 0), Qt::AlignTop, title());
    painter.setFont(smallFont(font()));
    const model::History history = model::History::naming(forecast_->culprits);
    const model::MapOptions options{metricOf(*forecast_)};
    const MapScene scene(cluster(), history, options, {.areEstimates = true});
    for (std::size_t index = 0; const QRectF& cell : cells()) {
        const model::Node& node = *primaries_[index++];
        paintLabelAndBar(painter, node, cell);
        const double labelHeight = cell.width() >= minLabelWidth ? painter.fontMetrics().height() + 1 : 0;
        const QRectF area = cell.adjusted(0, 0, 0, -stripHeight - 3 - labelHeight);
        if (area.width() >= minMapWidth && area.height() >= minMapWidth / 2) {
            MapContent map = mapOf(node, scene);
            map.notice = {};
            map.isDimmed = false;
            painter.save();
            painter.translate(area.topLeft());
            MapPicture(std::move(map), area.size()).paint(painter);
            painter.restore();
        }
    }
}

void LayoutStrip::paintLabelAndBar(QPainter& painter, const model::Node& node, const QRectF& cell) const {
    const double usable = 1 - forecast_->scenario.headroomPercent / 100;
    const double fullness = fullnessOf(node);
    const QColor colour = fullness > usable ? theme().bad : familyColour(node.family);
    const QRectF bar(cell.left(), cell.bottom() - stripHeight, cell.width(), stripHeight);
    painter.fillRect(bar, theme().border);
    painter.fillRect(QRectF(bar.topLeft(), QSizeF(bar.width() * std::min(fullness, 1.0), stripHeight)), colour);
    painter.fillRect(QRectF(bar.left() + bar.width() * usable - 1, bar.top() - 1, 1.5, stripHeight + 2), theme().text);
    if (cell.width() < minLabelWidth) {
        return;
    }
    const QRectF label = cell.adjusted(0, 0, 0, -stripHeight - 1);
    const QString name = model::isPlanned(node.id) ? u'+' + node.name : node.name;
    const QString mark = fullness > usable ? u"▲ "_s : QString();
    QString figure = mark + model::markEstimate(true, model::formatBytes(node.report.memoryBytes.value_or(0)));
    for (const QString& shorter : {mark + model::formatPercent(fullness), mark}) {
        figure = painter.fontMetrics().horizontalAdvance(name + u"  "_s + figure) > cell.width() ? shorter : figure;
    }
    painter.setPen(theme().text);
    painter.drawText(label, Qt::AlignBottom | Qt::AlignLeft, name);
    painter.setPen(fullness > usable ? theme().bad : theme().muted);
    painter.drawText(label, Qt::AlignBottom | Qt::AlignRight, figure);
}

bool LayoutStrip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && forecast_) {
        const auto* help = static_cast<QHelpEvent*>(event);
        const std::vector<QRectF> all = cells();
        const auto cell = std::ranges::find_if(all, [&](const QRectF& each) { return each.contains(help->pos()); });
        QToolTip::showText(help->globalPos(),
                           cell == all.end()
                               ? QString()
                               : describe(*primaries_[static_cast<std::size_t>(cell - all.begin())]).toHtmlEscaped(),
                           this);
        return true;
    }
    return QWidget::event(event);
}

} // namespace widgets
