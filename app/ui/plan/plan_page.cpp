#include "ui/plan/plan_page.h"

#include "report/report.h"
#include "ui/changes/change_prompts.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/common/finding_list.h"
#include "ui/common/table_view.h"
#include "ui/plan/family_editor.h"
#include "ui/plan/scenario_panel.h"
#include "ui/plan/weight_editor.h"
#include "widgets/charts/forecast_plots.h"
#include "widgets/slots/layout_strip.h"
#include "widgets/slots/legend.h"

#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace ui {

using state::ForecastController;
using widgets::LayoutStrip;

PlanPage::PlanPage(state::WindowState& state)
    : state_(state), forecasts_(state.forecasts), caption_(new Caption("planCaption", Tone::Plain)),
      legend_(new widgets::Legend), keep_(makeButton(tr("Keep to compare"), "keep")),
      save_(makeButton(tr("Save"), "savePlan", "menu")), rehearse_(makeButton(tr("Rehearse"), "rehearse")),
      apply_(makeButton(tr("Apply…"), "apply", "main")),
      strips_{new LayoutStrip(LayoutStrip::Side::Unchanged), new LayoutStrip(LayoutStrip::Side::Changed)},
      charts_{new widgets::LineChart, new widgets::LineChart}, tabs_(new QTabWidget), moves_(new TableView("moves")),
      losses_(new TableView("losses")), months_(new TableView("months")), comparison_(new TableView("comparison")),
      answers_(new FindingList(tr("Answers"))), method_(makeParagraph({}, Tone::Muted)) {
    auto* maps = new QWidget;
    QVBoxLayout* layout = column(maps, 0, 8);
    for (LayoutStrip* strip : strips_) {
        layout->addWidget(strip, 1);
    }
    method_->setObjectName("planMethod");
    answers_->addFootnote(method_);
    QFrame* side = makeFrame("panel");
    side->setMinimumWidth(270);
    column(side, 9)->addWidget(answers_);
    QSplitter* middle = split("planRows", Qt::Vertical, {maps, makeDetails()}, {330, 290}, {1, 1});
    layout = column(this, 8, 8);
    layout->addLayout(makeBar());
    layout->addLayout(
        row({new ScenarioPanel(forecasts_), split("planColumns", Qt::Horizontal, {middle, side}, {720, 292}, {3, 1})},
            8),
        1);

    connect(&forecasts_, &ForecastController::forecastChanged, this, &PlanPage::present);
    connect(&forecasts_, &ForecastController::saved, this,
            [this](const QString& path) { caption_->setCaption(tr("Saved %1").arg(path)); });
    connect(&state.labActions, &state::LabActions::changed, this, &PlanPage::showButtons);
    connect(&state.surveys, &state::SurveyController::progressed, this, &PlanPage::showButtons);
    storeIn(tabs_, state.view.plan.tab);
    connect(tabs_, &QTabWidget::currentChanged, this, &PlanPage::showDetails);
}

QLayout* PlanPage::makeBar() {
    QPushButton* scenario = makeButton(tr("Scenario"), "scenario", "menu");
    scenario->setMenu(makeScenarioMenu());
    save_->setMenu(makeSaveMenu());
    keep_->setToolTip(tr("Set this scenario beside the next ones that you try"));
    rehearse_->setToolTip(
        tr("Play the plan in a new lab with the same slots and the same shape of load, in invented keys"));
    connect(keep_, &QPushButton::clicked, this, [this] {
        forecasts_.keepForComparison();
        tabs_->setCurrentWidget(comparison_);
    });
    connect(rehearse_, &QPushButton::clicked, this,
            [this] { Q_EMIT state_.rehearsalRequested(forecasts_.forecast()->proposal); });
    connect(apply_, &QPushButton::clicked, this, [this] {
        if (state_.source.cluster()) {
            ChangePrompts(state_, this).apply(forecasts_.forecast()->proposal);
        } else {
            forecasts_.holdScenario();
            Q_EMIT connectionRequested(state_.player.snapshot()->nodes.front().endpoint);
        }
    });
    return row({scenario, caption_, legend_, keep_, save_, rehearse_, apply_}, 8);
}

QMenu* PlanPage::makeScenarioMenu() {
    auto* menu = new QMenu(this);
    const QStringList scenarios{tr("slotlab scenarios (*.slotscenario *.json)"), tr("All files (*)")};
    menu->addAction(tr("From a new survey of the source"), this, [this] { forecasts_.followSurveys(); });
    menu->addAction(tr("Describe a workload"), this, [this] {
        forecasts_.describeWorkload();
        tabs_->setCurrentIndex(1);
    });
    menu->addAction(tr("Open a scenario…"), this, [this, scenarios] {
        askForFile(this, tr("Open a scenario"), scenarios, false,
                   std::bind_front(&ForecastController::open, &forecasts_));
    });
    menu->addSeparator();
    QAction* growth = menu->addAction(tr("Take the growth from an earlier snapshot…"), this, [this] {
        askForFile(this, tr("Compare with a snapshot"), {tr("slotlab snapshots (*.slotsnap)"), tr("All files (*)")},
                   false, std::bind_front(&state::SurveyController::compareWith, &state_.surveys));
    });
    connect(menu, &QMenu::aboutToShow, growth, [this, growth] { growth->setEnabled(forecasts_.canTakeGrowth()); });
    menu->addAction(tr("Compare with a saved scenario…"), this, [this, scenarios] {
        askForFile(this, tr("Compare with a scenario"), scenarios, false, [this](const QString& path) {
            forecasts_.compareWith(path);
            tabs_->setCurrentWidget(comparison_);
        });
    });
    menu->addAction(tr("Clear the comparison"), &forecasts_, &ForecastController::clearComparison);
    return menu;
}

QMenu* PlanPage::makeSaveMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("The scenario…"), this, [this] {
        askForFile(this, tr("Save the scenario"), {tr("slotlab scenarios (*.slotscenario)")}, true,
                   std::bind_front(&ForecastController::saveScenario, &forecasts_));
    });
    menu->addAction(tr("A report…"), this, [this] {
        askForReport(this, [this](const QString& path) {
            const report::Contents contents = report::drawn(report::contentsOf(forecasts_.compared()));
            forecasts_.save(path, [path, contents] { return report::save(contents, path); });
        });
    });
    menu->addAction(tr("The plan, for slotlab apply…"), this, [this] {
        askForFile(this, tr("Save the plan"), {tr("slotlab plans (*.slotplan)")}, true,
                   std::bind_front(&ForecastController::savePlan, &forecasts_));
    });
    return menu;
}

QWidget* PlanPage::makeDetails() {
    auto* charts = new QWidget;
    charts->setLayout(row({charts_[0], charts_[1]}));
    for (widgets::LineChart* chart : charts_) {
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }
    tabs_->addTab(charts, tr("Charts"));
    tabs_->addTab(new FamilyEditor(forecasts_, state_.view.plan.family), tr("Key families"));
    tabs_->addTab(new WeightEditor(forecasts_, state_.view.plan.primary), tr("Primaries"));
    tabs_->addTab(moves_, tr("Moves"));
    tabs_->addTab(losses_, tr("Losses"));
    tabs_->addTab(months_, tr("Months"));
    tabs_->addTab(comparison_, tr("Comparison"));
    connect(moves_, &TableView::rowChosen, this,
            [this](const model::Table::Row& row) { state_.view.highlight({*row.slot}); });
    QFrame* details = makeFrame("panel");
    column(details, 9)->addWidget(tabs_);
    return details;
}

void PlanPage::showEvent(QShowEvent* /*event*/) {
    present();
}

void PlanPage::present() {
    const model::ForecastPtr& forecast = forecasts_.forecast();
    for (LayoutStrip* strip : strips_) {
        strip->present(forecast);
    }
    legend_->setVisible(forecast != nullptr);
    tabs_->setEnabled(forecast != nullptr);
    if (forecast) {
        legend_->present(LayoutStrip::metricOf(*forecast), LayoutStrip::scaleOf(*forecast));
    }
    answers_->present(forecast ? model::answersOf(*forecast) : model::Findings(),
                      state_.source.cluster() ? tr("No survey has finished yet.")
                                              : tr("Choose Scenario, and then Describe a workload."));
    method_->setText(forecast ? model::methodOf(*forecast) : QString());
    caption_->setCaption(forecast ? forecast->scenario.name : QString());
    showButtons();
    showDetails();
}

void PlanPage::showDetails() {
    const model::ForecastPtr& forecast = forecasts_.forecast();
    const QWidget* shown = tabs_->currentWidget();
    if (!forecast) {
        return;
    }
    if (shown == charts_[0]->parentWidget()) {
        charts_[0]->present(widgets::monthPlot(*forecast));
        charts_[1]->present(widgets::countPlot(*forecast));
    } else if (shown == moves_) {
        moves_->present(model::moveTable(forecast->proposal.moves, forecast->proposal.before, true));
    } else if (shown == losses_) {
        losses_->present(model::lossTable(forecast->changed.losses));
    } else if (shown == months_) {
        months_->present(model::monthTable(*forecast));
    } else if (shown == comparison_) {
        comparison_->present(model::comparisonTable(forecasts_.compared()));
    }
}

void PlanPage::showButtons() {
    const model::ForecastPtr& forecast = forecasts_.forecast();
    const bool moves = forecast && !forecast->proposal.moves.empty();
    const bool isLive = forecasts_.canApply();
    keep_->setEnabled(forecast != nullptr);
    save_->setEnabled(forecast != nullptr);
    rehearse_->setEnabled(moves);
    const bool canConnect = forecasts_.canConnectToApply();
    apply_->setText(canConnect ? tr("Connect to apply…") : tr("Apply…"));
    apply_->setEnabled(moves && (isLive || canConnect) && state_.labActions.reshaping().isEmpty());
    if (isLive) {
        apply_->setToolTip(moves ? tr("Shows what will happen, and asks first") : tr("Nothing to move."));
    } else {
        apply_->setToolTip(tr("Connect to the scenario’s cluster, or save the plan for slotlab apply"));
    }
}

} // namespace ui
