#include "ui/cluster/side_panel.h"

#include "model/findings/unchecked.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/finding_list.h"

#include <QPushButton>
#include <QTabBar>

namespace ui {
namespace {

constexpr int findingsStretch = 5;
constexpr int chartStretch = 3;

} // namespace

SidePanel::SidePanel(state::WindowState& state)
    : state_(state), findings_(new FindingList(tr("Findings"), &state.view.cluster.openFindings)),
      trendTabs_(new QTabBar), chart_(new widgets::LineChart) {
    setProperty("role", u"panel"_s);
    setMinimumWidth(18 * fontMetrics().height());

    const std::pair<QString, QString> tabs[] = {{tr("Keys"), tr("Keys on each node. Dotted lines are replicas.")},
                                                {tr("Memory"), tr("used_memory of each node")},
                                                {tr("Requests"), tr("Commands a second on each node")},
                                                {tr("Imbalance"), tr("The fullest primary’s load over the mean load")}};
    for (const auto& [title, meaning] : tabs) {
        trendTabs_->setTabToolTip(trendTabs_->addTab(title), meaning);
    }
    trendTabs_->setObjectName("figures");
    trendTabs_->setDrawBase(false);
    trendTabs_->setExpanding(false);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    addCheckAgainButton();
    QVBoxLayout* layout = column(this, 9, 4);
    layout->addWidget(findings_, findingsStretch);
    auto* chartColumn = new QVBoxLayout;
    chartColumn->addWidget(trendTabs_);
    chartColumn->addWidget(chart_, 1);
    layout->addLayout(chartColumn, chartStretch);
    chart_->setObjectName("trend");
    storeIn(trendTabs_, state.view.cluster.trend);
    connect(trendTabs_, &QTabBar::currentChanged, this, &SidePanel::showChart);
    connect(&state.view, &state::ViewState::zoomChanged, this, &SidePanel::showChart);
    follow(state.player, &state::Player::snapshotChanged, this, [this] {
        const auto& samples = state_.player.history().samples();
        if (const auto latest = samples.empty() ? nullptr : samples.back();
            std::exchange(latestSample_, latest) != latest) {
            showChart();
        }
    });
}

void SidePanel::addCheckAgainButton() {
    QPushButton* button = makeButton(tr("Check again"), "checkAgain");
    button->setToolTip(tr("slotlab does not repeat a refused command by itself, because each refusal is logged."));
    findings_->addFootnote(button);
    connect(button, &QPushButton::clicked, this, [this] { state_.source.cluster()->watch().forgetRefusals(); });
    const auto showIfUseful = [this, button] {
        button->setVisible(state_.source.attachment() && model::isAnyCheckRefused(*state_.player.snapshot()));
    };
    connect(&state_.source, &state::SourceController::changed, this, showIfUseful);
    follow(state_.player, &state::Player::snapshotChanged, this, showIfUseful);
}

QWidget* SidePanel::chart() const {
    return chart_;
}

void SidePanel::chooseTrend(widgets::Trend trend) {
    trendTabs_->setCurrentIndex(static_cast<int>(trend));
}

void SidePanel::setHorizontal(bool isHorizontal) {
    static_cast<QBoxLayout*>(layout())->setDirection(isHorizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void SidePanel::setShowsChart(bool showsChart) {
    trendTabs_->setVisible(showsChart);
    chart_->setVisible(showsChart);
    static_cast<QBoxLayout*>(layout())->setStretch(1, showsChart ? chartStretch : 0);
}

void SidePanel::showChart() {
    if (!isVisible()) {
        return;
    }
    const model::Recording& recording = state_.player.recording();
    const model::TimeRange upToNow{recording.begin(), latestSample_ ? latestSample_->at : recording.begin()};
    chart_->setAccessibleName(trendTabs_->tabToolTip(trendTabs_->currentIndex()));
    chart_->present(widgets::trendPlot(static_cast<widgets::Trend>(trendTabs_->currentIndex()), recording,
                                       state_.view.zoom().value_or(upToNow), *state_.player.snapshot()));
}

} // namespace ui
