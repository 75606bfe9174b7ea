#include "widgets/charts/trend_plot.h"

#include "model/base/text.h"
#include "widgets/charts/byte_axis.h"
#include "widgets/theme/theme.h"

namespace widgets {
namespace {

using model::Sample;
using Line = Plot::Line;

constexpr std::size_t maxNamedLines = 6;
constexpr std::size_t maxNodesWithReplicaLines = 18;

/// Each with its place on the x axis.
using Samples = std::vector<std::pair<double, const Sample*>>;

/// About as many as the chart can show, and always the last.
Samples samplesIn(const model::Recording& recording, const model::TimeRange& range) {
    constexpr std::ptrdiff_t maxPoints = 120;
    const auto& all = recording.samples();
    const auto first = std::ranges::lower_bound(all, range.from, {}, &Sample::at);
    const std::ptrdiff_t count = std::ranges::upper_bound(all, range.to, {}, &Sample::at) - first;
    Samples samples;
    for (std::ptrdiff_t index = 0; index < count; ++index) {
        if (index % (count / maxPoints + 1) == 0 || index == count - 1) {
            samples.emplace_back(range.shareAt(first[index]->at), first[index].get());
        }
    }
    return samples;
}

/// Adds the line in pieces, broken wherever the figure is unknown: joined up, it would show values nobody reported.
template <typename Read>
void addLine(std::vector<Line>& lines, const Line& style, const Samples& samples, Read read) {
    lines.push_back(style);
    bool broken = false;
    for (const auto& [place, sample] : samples) {
        const std::optional<double> value = read(*sample);
        if (!value) {
            broken = !lines.back().points.isEmpty();
            continue;
        }
        if (std::exchange(broken, false)) {
            lines.back().isLabelled = false;
            lines.push_back(style);
        }
        lines.back().points.emplace_back(place, *value);
    }
}

std::vector<Line> imbalanceLines(const Samples& samples) {
    const Theme& colours = theme();
    const std::array styles{Line{Tr::tr("keys"), QPen(colours.accent, 2)},
                            Line{Tr::tr("bytes"), QPen(colours.warning, 2, Qt::DashLine)},
                            Line{Tr::tr("traffic"), QPen(colours.good, 2, Qt::DotLine)}};
    std::vector<Line> lines;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        addLine(lines, styles.at(index), samples, [index](const Sample& sample) { return sample.imbalance.at(index); });
    }
    return lines;
}

auto sampleFieldOf(Trend figure) {
    if (figure == Trend::Keys) {
        return &Sample::Figures::keys;
    }
    return figure == Trend::Memory ? &Sample::Figures::memoryBytes : &Sample::Figures::requestsPerSecond;
}

std::vector<Line> nodeLines(Trend figure, const Samples& samples, const model::Snapshot& snapshot) {
    const auto field = sampleFieldOf(figure);
    std::vector<const model::Node*> shown;
    for (const model::Node& node : snapshot.nodes) {
        if (node.isPrimary() || snapshot.nodes.size() <= maxNodesWithReplicaLines) {
            shown.push_back(&node);
        }
    }
    if (!samples.empty()) {
        const auto& latest = samples.back().second->nodes;
        std::ranges::stable_sort(shown, std::greater(), [&](const model::Node* node) {
            return std::pair(node->isPrimary(), latest.contains(node->id) ? latest.at(node->id).*field : std::nullopt);
        });
    }
    // More lines than this cannot be told apart, or drawn within one frame, so then only the highest are drawn.
    shown.resize(shown.size() > maxNodesWithReplicaLines ? maxNamedLines : shown.size());
    std::vector<Line> lines;
    for (std::size_t rank = 0; const model::Node* each : shown) {
        const model::Node& node = *each;
        const auto read = [&](const Sample& sample) -> std::optional<double> {
            const auto figures = sample.nodes.find(node.id);
            return figures == sample.nodes.end() ? std::nullopt : figures->second.*field;
        };
        const bool bold = rank++ < maxNamedLines && node.isPrimary();
        const QPen pen(familyColour(node.family), bold ? 2 : 1, node.isPrimary() ? Qt::SolidLine : Qt::DotLine);
        addLine(lines, {node.name, pen, bold && node.answers()}, samples, read);
    }
    return lines;
}

} // namespace

Plot trendPlot(Trend figure, const model::Recording& recording, const model::TimeRange& range,
               const model::Snapshot& snapshot) {
    const Samples samples = samplesIn(recording, range);
    // Qt Charts drops a label that equals another, so the second time ends with a space.
    Plot plot{figure == Trend::Imbalance ? imbalanceLines(samples) : nodeLines(figure, samples, snapshot),
              {0, 1, {{0, recording.timeOfDay(range.from)}, {1, recording.timeOfDay(range.to) + u' '}}}};
    if (figure == Trend::Memory) {
        plot.yAxis = byteAxisUpTo(plot.highest());
        return plot;
    }
    plot.yAxis = Plot::Axis::upTo(plot.highest(), [figure](double value) {
        const QString figures = model::formatShort(value);
        return figure == Trend::Imbalance ? Tr::tr("%1×").arg(figures) : figures;
    });
    return plot;
}

} // namespace widgets
