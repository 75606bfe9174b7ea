// Beside the slot maps: the findings, and the charts of the time that the timeline covers.
#pragma once

#include "state/window_state.h"
#include "widgets/charts/trend_plot.h"

#include <QFrame>

class QTabBar;

namespace ui {

class FindingList;

class SidePanel : public QFrame {
    Q_OBJECT

public:
    explicit SidePanel(state::WindowState& state);

    FindingList* findings() const { return findings_; }
    QWidget* chart() const;

    void chooseTrend(widgets::Trend trend);
    /// Findings and chart side by side, for a low and wide place.
    void setHorizontal(bool isHorizontal);
    void setShowsChart(bool showsChart);

protected:
    void showEvent(QShowEvent* /*event*/) override { showChart(); }

private:
    void addCheckAgainButton();
    void showChart();

    state::WindowState& state_;
    FindingList* findings_;
    QTabBar* trendTabs_;
    widgets::LineChart* chart_;
    std::shared_ptr<const model::Sample> latestSample_;
};

} // namespace ui
