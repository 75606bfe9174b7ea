#include "widgets/trend_chart.h"

#include "model/text.h"
#include "widgets/theme.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>

#include <cmath>

namespace widgets {
namespace {

using model::Sample;
using Figure = TrendChart::Figure;
using Line = TrendChart::Line;

constexpr double spanSeconds = model::History::chartSpan.count();
constexpr int gridLines = 3;
constexpr std::size_t mostNamedLines = 6;
constexpr std::size_t mostNodesWithReplicaLines = 18;

/// Adds the line in pieces, broken wherever the figure is unknown: joined up, it would show values nobody reported.
template <typename Read>
void addLine(std::vector<Line>& lines, const Line& style, const model::History& history, Read read) {
    lines.push_back(style);
    bool broken = false;
    for (const auto& sample : history.samples()) {
        const std::optional<double> value = read(*sample);
        if (!value) {
            broken = !lines.back().points.isEmpty();
            continue;
        }
        if (std::exchange(broken, false)) {
            lines.emplace_back(style).inLegend = false;
        }
        const std::chrono::duration<double> age = history.samples().back()->at - sample->at;
        lines.back().points.emplace_back(-age.count(), *value);
    }
}

std::vector<Line> imbalanceLines(const model::History& history) {
    const Theme& colours = theme();
    const std::array styles{Line{TrendChart::tr("keys"), QPen(colours.accent, 2)},
                            Line{TrendChart::tr("bytes"), QPen(colours.warning, 2, Qt::DashLine)},
                            Line{TrendChart::tr("traffic"), QPen(colours.good, 2, Qt::DotLine)}};
    std::vector<Line> lines;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        addLine(lines, styles.at(index), history, [index](const Sample& sample) { return sample.imbalance.at(index); });
    }
    return lines;
}

std::vector<Line> nodeLines(Figure figure, const model::History& history, const model::Snapshot& snapshot) {
    const auto field = figure == Figure::Keys     ? &Sample::Figures::keys
                       : figure == Figure::Memory ? &Sample::Figures::memoryBytes
                                                  : &Sample::Figures::requestsPerSecond;
    const bool named = snapshot.shards().size() <= mostNamedLines;
    std::vector<const model::Node*> shown;
    for (const model::Node& node : snapshot.nodes) {
        if (node.isPrimary() || snapshot.nodes.size() <= mostNodesWithReplicaLines) {
            shown.push_back(&node);
        }
    }
    // More lines could be neither told apart nor drawn in a frame's time, so only the highest are.
    constexpr std::size_t mostLines = 30;
    constexpr std::size_t highestLines = 8;
    if (shown.size() > mostLines && !history.samples().empty()) {
        const auto& latest = history.samples().back()->nodes;
        std::ranges::stable_sort(shown, std::greater(), [&](const model::Node* node) {
            return latest.contains(node->id) ? latest.at(node->id).*field : std::nullopt;
        });
        shown.resize(highestLines);
    }
    std::vector<Line> lines;
    for (const model::Node* each : shown) {
        const model::Node& node = *each;
        const auto read = [&](const Sample& sample) -> std::optional<double> {
            const auto figures = sample.nodes.find(node.id);
            return figures == sample.nodes.end() ? std::nullopt : figures->second.*field;
        };
        const bool bold = named && node.isPrimary();
        const QPen pen(familyColour(node.family), bold ? 2 : 1, node.isPrimary() ? Qt::SolidLine : Qt::DotLine);
        addLine(lines, {node.name, pen, bold && node.answers()}, history, read);
    }
    return lines;
}

/// The smallest round step of which a few reach `highest`.
double gridStep(double highest) {
    const double least = std::max(highest * 1.04 / gridLines, 1.0);
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 3, 5}) {
        if (factor * power >= least) {
            return factor * power;
        }
    }
    return 10 * power;
}

} // namespace

TrendChart::TrendChart(QWidget* parent)
    : QChartView(parent), timeAxis_(new QCategoryAxis(this)), valueAxis_(new QCategoryAxis(this)) {
    setRenderHint(QPainter::Antialiasing);
    setFocusPolicy(Qt::NoFocus);
    setMinimumHeight(120);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({0, 10, 14, 0});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setAlignment(Qt::AlignBottom);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setMarkerShape(QLegend::MarkerShapeFromSeries);
    for (QCategoryAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setLineVisible(false);
        axis->setTruncateLabels(false);
        axis->setStartValue(-2 * spanSeconds);
        chart()->addAxis(axis, axis == timeAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    timeAxis_->setRange(-spanSeconds, 0);
    timeAxis_->setGridLineVisible(false);
    timeAxis_->append(tr("−%1 s").arg(spanSeconds), -spanSeconds);
    timeAxis_->append(tr("now"), 0);
    restyle();
}

void TrendChart::present(Figure figure, const model::History& history, const model::Snapshot& snapshot) {
    std::vector<Line> lines =
        figure == Figure::Imbalance ? imbalanceLines(history) : nodeLines(figure, history, snapshot);
    double highest = 0;
    for (const Line& line : lines) {
        for (const QPointF& point : line.points) {
            highest = std::max(highest, point.y());
        }
    }
    setRange(figure, highest);
    setLines(std::move(lines));
}

void TrendChart::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        restyle();
    }
}

void TrendChart::restyle() {
    const QFont small = smallFont(font());
    chart()->legend()->setLabelColor(theme().text);
    chart()->legend()->setFont(small);
    for (QCategoryAxis* axis : {timeAxis_, valueAxis_}) {
        axis->setLabelsColor(theme().muted);
        axis->setLabelsFont(small);
        axis->setGridLineColor(theme().border);
    }
}

void TrendChart::setLines(std::vector<Line> lines) {
    for (; series_.size() > lines.size(); series_.pop_back()) {
        delete series_.back();
    }
    while (series_.size() < lines.size()) {
        QLineSeries* series = series_.emplace_back(new QLineSeries);
        chart()->addSeries(series);
        series->attachAxis(timeAxis_);
        series->attachAxis(valueAxis_);
    }
    lines_.resize(lines.size());
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        if (line != lines_[index]) {
            QLineSeries* series = series_[index];
            series->setName(line.name);
            series->setPen(line.pen);
            series->replace(line.points);
            chart()->legend()->markers(series).constFirst()->setVisible(line.inLegend);
        }
    }
    lines_ = std::move(lines);
}

void TrendChart::setRange(Figure figure, double highest) {
    const std::pair range(figure, gridStep(highest));
    if (std::exchange(range_, range) == range) {
        return;
    }
    for (const QString& label : valueAxis_->categoriesLabels()) {
        valueAxis_->remove(label);
    }
    for (int line = 0; line <= gridLines; ++line) {
        const double value = line * range.second;
        const QString figures = model::formatShort(value);
        valueAxis_->append(figure == Figure::Memory      ? tr("%1B").arg(figures)
                           : figure == Figure::Imbalance ? tr("%1×").arg(figures)
                                                         : figures,
                           value);
    }
    valueAxis_->setRange(0, gridLines * range.second);
}

} // namespace widgets
