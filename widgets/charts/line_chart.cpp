#include "widgets/charts/line_chart.h"

#include "widgets/common/drawing.h"
#include "widgets/theme/theme.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>

#include <cmath>
#include <ranges>

namespace widgets {
namespace {

constexpr int gridLines = 3;

/// The smallest round step with which the grid lines reach a little past `highest`.
double gridStep(double highest) {
    const double min = std::max(highest * 1.04 / gridLines, 1.0);
    const double power = std::pow(10, std::floor(std::log10(min)));
    for (const double factor : {1, 2, 3, 5}) {
        if (factor * power >= min) {
            return factor * power;
        }
    }
    return 10 * power;
}

void apply(const Plot::Axis& wanted, QCategoryAxis& axis) {
    for (const QString& label : axis.categoriesLabels()) {
        axis.remove(label);
    }
    axis.setStartValue(2 * wanted.min - wanted.max);
    for (const auto& [value, label] : wanted.labels) {
        axis.append(label, value);
    }
    axis.setRange(wanted.min, wanted.max);
}

} // namespace

Plot::Axis Plot::Axis::upTo(double highest, const std::function<QString(double)>& format) {
    const double step = gridStep(highest);
    Axis axis{0, gridLines * step};
    for (int line = 0; line <= gridLines; ++line) {
        axis.labels.emplace_back(line * step, format(line * step));
    }
    return axis;
}

double Plot::highest() const {
    double highest = 0;
    for (const Line& line : lines) {
        for (const QPointF& point : line.points) {
            highest = std::max(highest, point.y());
        }
    }
    return highest;
}

LineChart::LineChart(QWidget* parent)
    : QChartView(parent), xAxis_(new QCategoryAxis(this)), yAxis_(new QCategoryAxis(this)) {
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(120);
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->hide();
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        chart()->addAxis(axis, axis == xAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    xAxis_->setGridLineVisible(false);
    restyle();
}

void LineChart::present(Plot plot) {
    if (plot.xAxis != plot_.xAxis) {
        apply(plot.xAxis, *xAxis_);
    }
    if (plot.yAxis != plot_.yAxis) {
        apply(plot.yAxis, *yAxis_);
    }
    if (plot.title != plot_.title) {
        chart()->setTitle(plot.title.toHtmlEscaped());
        setAccessibleName(plot.title);
    }
    for (; series_.size() > plot.lines.size(); series_.pop_back()) {
        delete series_.back();
    }
    while (series_.size() < plot.lines.size()) {
        QLineSeries* series = series_.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(xAxis_);
        series->attachAxis(yAxis_);
    }
    plot_.lines.resize(plot.lines.size());
    for (std::size_t index = 0; index < plot.lines.size(); ++index) {
        if (const Plot::Line& line = plot.lines[index]; line != plot_.lines[index]) {
            QLineSeries* series = series_[index];
            series->setName(line.name.toHtmlEscaped());
            series->setPen(line.pen);
            series->replace(line.points);
            // A single point draws no line, so with a wide pen it is shown as a dot.
            series->setPointsVisible(line.points.size() == 1 && line.pen.widthF() > 3);
        }
    }
    plot_ = std::move(plot);
    makeRoomForLabels();
    viewport()->update();
}

void LineChart::makeRoomForLabels() {
    const QFontMetrics metrics(boldFont(smallFont(font())));
    // The last label of the x axis is centred on the plot's right edge.
    int room = metrics.horizontalAdvance(u'0') * 4;
    for (const Plot::Line& line : plot_.lines) {
        room = std::max(room,
                        line.isLabelled ? std::min(metrics.horizontalAdvance(line.name), 7 * metrics.height()) + 6 : 0);
    }
    if (const QMargins margins(0, 10, room, 0); margins != chart()->margins()) {
        chart()->setMargins(margins);
    }
}

QPointF LineChart::placeOf(QPointF point) const {
    const QRectF area = chart()->plotArea();
    const auto shareOn = [](const Plot::Axis& axis, double value) {
        return std::min((value - axis.min) / (axis.max - axis.min), 1.0);
    };
    return {area.left() + area.width() * shareOn(plot_.xAxis, point.x()),
            area.bottom() - area.height() * shareOn(plot_.yAxis, point.y())};
}

void LineChart::paintBandAndMarks(QPainter& painter) const {
    QPolygonF outline;
    const auto place = [this](QPointF point) { return placeOf(point); };
    std::ranges::transform(plot_.band.lower, std::back_inserter(outline), place);
    std::ranges::transform(plot_.band.upper | std::views::reverse, std::back_inserter(outline), place);
    painter.setPen(Qt::NoPen);
    painter.setBrush(plot_.band.colour);
    painter.drawPolygon(outline);
    const QFontMetricsF metrics(painter.font());
    QRectF last;
    for (const Plot::Mark& mark : plot_.marks) {
        const QSizeF size(metrics.horizontalAdvance(mark.text) + 2, metrics.height());
        // A mark that would cover the one before it is left out.
        if (const QRectF room(placeOf(mark.at) + QPointF(3, -size.height() - 2), size); !room.intersects(last)) {
            paintText(painter, room, Qt::AlignBottom, mark.text, mark.colour);
            last = room;
        }
    }
}

void LineChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const QRectF area = chart()->plotArea();
    std::multimap<double, const Plot::Line*> ends;
    painter->setFont(boldFont(smallFont(font())));
    paintBandAndMarks(*painter);
    const double lineHeight = painter->fontMetrics().ascent();
    for (const Plot::Line& line : plot_.lines) {
        if (!line.isLabelled || line.points.isEmpty()) {
            continue;
        }
        const QPointF end = placeOf(line.points.back());
        // A lone point far from the edge has its name beside it.
        if (line.points.size() > 1 || end.x() > area.right() - area.width() / 5) {
            ends.emplace(end.y(), &line);
        } else {
            paintText(*painter, {end + QPointF(lineHeight, 0), area.bottomRight()}, Qt::AlignTop, line.name,
                      line.pen.color());
        }
    }
    std::vector<double> levels;
    std::ranges::transform(ends, std::back_inserter(levels), [](const auto& end) { return end.first; });
    levels = spreadApart(levels, std::vector(levels.size(), lineHeight), 0, area.bottom() + lineHeight / 2);
    for (auto level = levels.begin(); const auto& [y, line] : ends) {
        const QRectF place(area.right() + 4, *level++ - lineHeight / 2, chart()->margins().right() - 4, lineHeight);
        paintText(*painter, place, Qt::AlignVCenter, line->name, line->pen.color());
    }
}

void LineChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
}

void LineChart::restyle() {
    const QFont small = smallFont(font());
    makeRoomForLabels();
    chart()->setTitleBrush(theme().text);
    chart()->setTitleFont(boldFont(small));
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsColor(theme().muted);
        axis->setLabelsFont(small);
        axis->setGridLineColor(theme().border);
    }
}

} // namespace widgets
