// The heartbeat calculator: the traffic of a cluster's pings, for a number of slots and nodes and a node timeout. It
// also shows the measured traffic of the running lab.
#pragma once

#include "model/topology/heartbeat.h"
#include "state/common/view_state.h"
#include "state/source/source_controller.h"

#include <QWidget>

#include <deque>

class QLabel;
class QSlider;

namespace widgets {
class LineChart;
}

namespace ui {

class TableView;

class HeartbeatView : public QWidget {
    Q_OBJECT

public:
    HeartbeatView(const state::SourceController& source, state::ViewState::Heartbeats& sliders);

    void showGossip(const model::Gossip& gossip);

Q_SIGNALS:
    /// Emitted when the user moves a slider, and not when a lesson does.
    void gossipChosen(const model::Gossip& gossip);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// By the number of nodes, then by that of the slots.
    using Costs = std::map<std::size_t, std::map<std::size_t, model::HeartbeatCost>>;

    model::Gossip gossip() const;
    void recompute();
    void measureLab();
    void showChart();
    void showFigures();

    const state::SourceController& source_;
    QSlider* nodes_;
    QSlider* timeout_;
    QSlider* slots_;
    widgets::LineChart* chart_;
    TableView* table_;
    QLabel* labNote_;
    QTimer sampling_;
    std::deque<double> measured_;
    /// The running lab's size and timeout, and the model's figure for them.
    std::optional<std::pair<model::Gossip, double>> labModel_;
    model::Gossip shown_;
    Costs costs_;
    state::LatestComputation computation_;
};

} // namespace ui
