#include "widgets/charts/line_chart.h"

#include "widgets/theme/theme.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>

#include <cmath>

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
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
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
    if (plot.across != plot_.across) {
        apply(plot.across, *xAxis_);
    }
    if (plot.up != plot_.up) {
        apply(plot.up, *yAxis_);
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
            // A line of one point would not be seen.
            series->setPointsVisible(line.points.size() == 1 && line.pen.widthF() > 3);
            chart()->legend()->markers(series).constFirst()->setVisible(line.inLegend);
        }
    }
    plot_ = std::move(plot);
}

void LineChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
}

void LineChart::restyle() {
    const QFont small = smallFont(font());
    // The last label is centred on the plot's right edge.
    chart()->setMargins({0, 10, QFontMetrics(small).horizontalAdvance(u'0') * 7 / 2, 0});
    chart()->setTitleBrush(theme().text);
    chart()->setTitleFont(boldFont(small));
    chart()->legend()->setLabelColor(theme().text);
    chart()->legend()->setFont(small);
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
        axis->setLabelsColor(theme().muted);
        axis->setLabelsFont(small);
        axis->setGridLineColor(theme().border);
    }
}

} // namespace widgets
