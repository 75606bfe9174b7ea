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
      figures_(new QTabBar), chart_(new widgets::LineChart) {
    setProperty("role", u"panel"_s);
    setMinimumWidth(18 * fontMetrics().height());

    const std::pair<QString, QString> tabs[] = {{tr("Keys"), tr("Keys on each node. Dotted lines are replicas.")},
                                                {tr("Memory"), tr("used_memory of each node")},
                                                {tr("Requests"), tr("Commands a second on each node")},
                                                {tr("Imbalance"), tr("The fullest primary’s load over the mean load")}};
    for (const auto& [title, meaning] : tabs) {
        figures_->setTabToolTip(figures_->addTab(title), meaning);
    }
    figures_->setObjectName("figures");
    figures_->setDrawBase(false);
    figures_->setExpanding(false);
    chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    addCheckAgainButton();
    QVBoxLayout* layout = column(this, 9, 4);
    layout->addWidget(findings_, findingsStretch);
    auto* charted = new QVBoxLayout;
    charted->addWidget(figures_);
    charted->addWidget(chart_, 1);
    layout->addLayout(charted, chartStretch);
    chart_->setObjectName("trend");
    storeIn(figures_, state.view.cluster.trend);
    connect(figures_, &QTabBar::currentChanged, this, &SidePanel::showChart);
    connect(&state.view, &state::ViewState::zoomChanged, this, &SidePanel::showChart);
    follow(state.player, &state::Player::snapshotChanged, this, [this] {
        const auto& samples = state_.player.history().samples();
        if (const auto latest = samples.empty() ? nullptr : samples.back(); std::exchange(charted_, latest) != latest) {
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
    figures_->setCurrentIndex(static_cast<int>(trend));
}

void SidePanel::setHorizontal(bool isHorizontal) {
    static_cast<QBoxLayout*>(layout())->setDirection(isHorizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
}

void SidePanel::setShowsChart(bool showsChart) {
    figures_->setVisible(showsChart);
    chart_->setVisible(showsChart);
    static_cast<QBoxLayout*>(layout())->setStretch(1, showsChart ? chartStretch : 0);
}

void SidePanel::showChart() {
    if (!isVisible()) {
        return;
    }
    const model::Recording& recording = state_.player.recording();
    const model::TimeRange upToNow{recording.begin(), charted_ ? charted_->at : recording.begin()};
    chart_->setAccessibleName(figures_->tabToolTip(figures_->currentIndex()));
    chart_->present(widgets::trendPlot(static_cast<widgets::Trend>(figures_->currentIndex()), recording,
                                       state_.view.zoom().value_or(upToNow), *state_.player.snapshot()));
}

} // namespace ui
