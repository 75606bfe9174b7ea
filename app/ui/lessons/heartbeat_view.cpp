#include "ui/lessons/heartbeat_view.h"

#include "model/base/size_units.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"
#include "widgets/charts/line_chart.h"
#include "widgets/theme/theme.h"

#include <QSlider>

#include <cmath>
#include <numeric>

namespace ui {
namespace {

using widgets::Plot;

/// The most slots that CRC16 could address, which the chart compares with.
constexpr std::size_t crc16SlotCount = 65'536;
constexpr auto nodeCounts =
    std::to_array<std::size_t>({2, 3, 4, 6, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500, 700, 1000});
constexpr std::size_t secondsMeasured = 5;

QString trafficText(double bytesPerSecond) {
    return model::formatLoad(static_cast<std::uint64_t>(bytesPerSecond), model::Metric::Traffic);
}

double meanOf(const std::deque<double>& values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

/// Both axes are logarithmic.
QPointF pointOf(std::size_t nodes, double bytesPerSecond) {
    return {std::log10(nodes), std::log10(std::max(bytesPerSecond, 1e3))};
}

} // namespace

HeartbeatView::HeartbeatView(const state::SourceController& source, state::ViewState::Heartbeats& sliders)
    : source_(source), nodes_(makeSlider("gossipNodes", tr("Nodes"), 0, nodeCounts.size() - 1, sliders.nodesStep)),
      timeout_(makeSlider("gossipTimeout", tr("Node timeout"), 1, 60, sliders.timeoutSeconds)),
      slots_(makeSlider("gossipSlots", tr("Slots"), 10, 18, sliders.slotBits)), chart_(new widgets::LineChart),
      table_(new TableView("heartbeats")), labNote_(makeParagraph()) {
    labNote_->setObjectName("labHeartbeat");
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->setFixedHeight(fontMetrics().height() * 6);
    QFrame* panel = makeFrame("panel");
    QVBoxLayout* layout = column(panel, 9, 6);
    layout->addWidget(chart_, 1);
    layout->addWidget(table_);
    layout->addWidget(labNote_);
    layout = column(this, 0, 8);
    layout->addLayout(row(
        {withReadout(nodes_, [](int at) { return model::formatCount(nodeCounts.at(static_cast<std::size_t>(at))); }),
         withReadout(timeout_, [](int seconds) { return model::formatSpan(std::chrono::seconds(seconds)); }),
         withReadout(slots_, [](int power) { return model::formatCount(std::uint64_t{1} << power); })},
        18));
    layout->addWidget(panel, 1);
    storeIn(nodes_, sliders.nodesStep);
    storeIn(timeout_, sliders.timeoutSeconds);
    storeIn(slots_, sliders.slotBits);
    for (QSlider* slider : {nodes_, timeout_, slots_}) {
        connect(slider, &QSlider::valueChanged, this, &HeartbeatView::recompute);
        // Only the user triggers an action, and the slider takes its new value just after this signal.
        connect(
            slider, &QSlider::actionTriggered, this, [this] { Q_EMIT gossipChosen(gossip()); }, Qt::QueuedConnection);
    }
    sampling_.setInterval(1000);
    sampling_.callOnTimeout(this, &HeartbeatView::measureLab);
    connect(&source, &state::SourceController::opened, this, [this] {
        measured_.clear();
        if (lab::Lab* lab = source_.lab()) {
            timeout_->setValue(
                static_cast<int>(std::chrono::ceil<std::chrono::seconds>(lab->supervisor().nodeTimeout()).count()));
        }
    });
}

model::Gossip HeartbeatView::gossip() const {
    return {nodeCounts.at(static_cast<std::size_t>(nodes_->value())), std::chrono::seconds(timeout_->value()),
            std::size_t{1} << slots_->value()};
}

void HeartbeatView::showGossip(const model::Gossip& gossip) {
    nodes_->setValue(static_cast<int>(std::ranges::lower_bound(nodeCounts, gossip.nodes) - nodeCounts.begin()));
    timeout_->setValue(static_cast<int>(std::chrono::ceil<std::chrono::seconds>(gossip.nodeTimeout).count()));
}

void HeartbeatView::showEvent(QShowEvent* /*event*/) {
    sampling_.start();
    measureLab();
    recompute();
}

void HeartbeatView::hideEvent(QHideEvent* /*event*/) {
    sampling_.stop();
    measured_.clear();
}

void HeartbeatView::recompute() {
    if (!isVisible()) {
        return;
    }
    computation_.request(
        [wanted = gossip()] {
            Costs costs;
            for (const std::size_t nodes : nodeCounts) {
                for (const std::size_t slots : {wire::slotCount, crc16SlotCount, wanted.slots}) {
                    costs[nodes][slots] = model::heartbeatCost({nodes, wanted.nodeTimeout, slots});
                }
            }
            return std::pair(wanted, costs);
        },
        [this](const std::pair<model::Gossip, Costs>& result) {
            std::tie(shown_, costs_) = result;
            showChart();
            showFigures();
        });
}

void HeartbeatView::measureLab() {
    lab::Lab* lab = source_.lab();
    if (!lab || !lab->supervisor().isTapped()) {
        measured_.clear();
        labNote_->setText(tr("Start a lab of up to 30 nodes, and its measured traffic appears as a dot."));
        return;
    }
    const model::Gossip own{lab->snapshot()->nodes.size(), lab->supervisor().nodeTimeout()};
    if (!labModel_ || labModel_->first.nodes != own.nodes || labModel_->first.nodeTimeout != own.nodeTimeout) {
        labModel_ = {own, model::heartbeatCost(own).bytesPerSecond};
        measured_.clear();
    }
    if (const auto bytes = static_cast<double>(lab->bus().heartbeat().bytes); bytes > 0) {
        measured_.push_front(bytes);
        measured_.resize(std::min(measured_.size(), secondsMeasured));
        labNote_->setText(tr("This lab’s %1 send %2, at a node timeout of %3. The model says %4.")
                              .arg(model::countNodes(own.nodes), trafficText(meanOf(measured_)),
                                   model::formatSeconds(own.nodeTimeout), trafficText(labModel_->second)));
    }
    showChart();
}

void HeartbeatView::showChart() {
    if (costs_.empty()) {
        return;
    }
    const widgets::Theme& theme = widgets::theme();
    Plot plot{{}, {std::log10(2), 3.06}, {3, 10.3}, tr("Heartbeats of the whole cluster, by number of nodes")};
    for (const auto& [slots, cost] : costs_.begin()->second) {
        const QPen pen = slots == wire::slotCount  ? QPen(theme.accent, 2)
                         : slots == crc16SlotCount ? QPen(theme.warning, 2, Qt::DashLine)
                                                   : QPen(theme.good, 2, Qt::DotLine);
        Plot::Line& line = plot.lines.emplace_back(Plot::Line{model::countSlots(slots), pen});
        for (const auto& [nodes, bySlots] : costs_) {
            line.points << pointOf(nodes, bySlots.at(slots).bytesPerSecond);
        }
    }
    plot.lines.push_back(
        {{}, QPen(theme.muted, 1, Qt::DotLine), false, {pointOf(shown_.nodes, 0), pointOf(shown_.nodes, 2e10)}});
    // At another timeout the dot would belong to none of the curves.
    if (!measured_.empty() &&
        std::chrono::ceil<std::chrono::seconds>(labModel_->first.nodeTimeout) == shown_.nodeTimeout) {
        plot.lines.push_back({tr("this lab, measured"),
                              QPen(theme.moving, 7),
                              true,
                              {pointOf(labModel_->first.nodes, meanOf(measured_))}});
    }
    for (const std::size_t nodes : {3U, 10U, 30U, 100U, 300U, 1000U}) {
        plot.xAxis.labels.emplace_back(std::log10(nodes), model::formatCount(nodes));
    }
    // 1, 10 and 100 of each unit, from 1 KiB to 10 GiB.
    for (std::size_t step = 0; step < 8; ++step) {
        const std::uint64_t bytes = std::array<std::uint64_t, 3>{1, 10, 100}.at(step % 3) << (10 * (1 + step / 3));
        plot.yAxis.labels.emplace_back(std::log10(bytes), Tr::tr("%1/s").arg(model::formatRoundBytes(bytes)));
    }
    chart_->present(std::move(plot));
}

void HeartbeatView::showFigures() {
    model::Table table{u"heartbeats"_s,
                       tr("Heartbeats"),
                       {{tr("Slots")},
                        {tr("Bitmap, bytes")},
                        {tr("Message, bytes")},
                        {tr("Messages/s")},
                        {tr("Each node")},
                        {tr("All nodes")}}};
    const auto traffic = [](double bytes) {
        return model::Table::Cell{model::markEstimate(true, trafficText(bytes)), bytes};
    };
    for (const auto& [slots, cost] : costs_.at(shown_.nodes)) {
        table.rows.push_back(
            {{model::figureCell(slots, model::formatCount), model::figureCell(cost.bitmapBytes, model::formatCount),
              model::figureCell(cost.messageBytes, model::formatCount),
              model::figureCell(std::llround(cost.messagesPerSecond), model::formatCount, true),
              traffic(cost.bytesPerSecond / static_cast<double>(shown_.nodes)), traffic(cost.bytesPerSecond)}});
    }
    table_->present(std::move(table));
}

} // namespace ui
