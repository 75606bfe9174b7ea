#include "widgets/charts/trend_plot.h"

#include "model/base/text.h"
#include "widgets/theme/theme.h"

namespace widgets {
namespace {

using model::Sample;
using Line = Plot::Line;

constexpr double spanSeconds = model::History::chartSpan.count();
constexpr std::size_t maxNamedLines = 6;
constexpr std::size_t maxNodesWithReplicaLines = 18;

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
    const std::array styles{Line{Tr::tr("keys"), QPen(colours.accent, 2)},
                            Line{Tr::tr("bytes"), QPen(colours.warning, 2, Qt::DashLine)},
                            Line{Tr::tr("traffic"), QPen(colours.good, 2, Qt::DotLine)}};
    std::vector<Line> lines;
    for (std::size_t index = 0; index < styles.size(); ++index) {
        addLine(lines, styles.at(index), history, [index](const Sample& sample) { return sample.imbalance.at(index); });
    }
    return lines;
}

auto sampleFieldOf(Trend figure) {
    if (figure == Trend::Keys) {
        return &Sample::Figures::keys;
    }
    return figure == Trend::Memory ? &Sample::Figures::memoryBytes : &Sample::Figures::requestsPerSecond;
}

std::vector<Line> nodeLines(Trend figure, const model::History& history, const model::Snapshot& snapshot) {
    const auto field = sampleFieldOf(figure);
    const bool named = snapshot.shards().size() <= maxNamedLines;
    std::vector<const model::Node*> shown;
    for (const model::Node& node : snapshot.nodes) {
        if (node.isPrimary() || snapshot.nodes.size() <= maxNodesWithReplicaLines) {
            shown.push_back(&node);
        }
    }
    // More lines than this cannot be told apart, or drawn within one frame, so then only the highest are drawn.
    constexpr std::size_t maxLines = 30;
    constexpr std::size_t highestLines = 8;
    if (shown.size() > maxLines && !history.samples().empty()) {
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

} // namespace

Plot trendPlot(Trend figure, const model::History& history, const model::Snapshot& snapshot) {
    Plot plot{figure == Trend::Imbalance ? imbalanceLines(history) : nodeLines(figure, history, snapshot),
              {-spanSeconds, 0, {{-spanSeconds, Tr::tr("−%1 s").arg(spanSeconds)}, {0, Tr::tr("now")}}}};
    plot.up = Plot::Axis::upTo(plot.highest(), [figure](double value) {
        const QString figures = model::formatShort(value);
        if (figure == Trend::Memory) {
            return Tr::tr("%1B").arg(figures);
        }
        return figure == Trend::Imbalance ? Tr::tr("%1×").arg(figures) : figures;
    });
    return plot;
}

} // namespace widgets
