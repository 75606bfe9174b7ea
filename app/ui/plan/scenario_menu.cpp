#include "ui/plan/scenario_menu.h"

#include "ui/common/dialogs.h"

namespace ui {

using state::ForecastController;

void confirmReplacingScenario(QWidget* parent, const ForecastController& forecasts, std::function<void()> replace) {
    if (!forecasts.hasUnsavedEdits()) {
        replace();
        return;
    }
    confirm(parent, ScenarioMenu::tr("Replace the scenario that you have edited?"),
            ScenarioMenu::tr("Your edits have not been saved. To keep them, cancel and save the scenario."),
            ScenarioMenu::tr("Replace it"), std::move(replace));
}

ScenarioMenu::ScenarioMenu(state::WindowState& state, QWidget* parent) : QMenu(parent), forecasts_(state.forecasts) {
    const QStringList scenarios{tr("slotlab scenarios (*.slotscenario *.json)"), tr("All files (*)")};
    addReplacing(tr("From a new survey of the source"), [this] { forecasts_.followSurveys(); });
    addReplacing(tr("From a history…"), [this] { askForHistory(false); });
    addReplacing(tr("For a cluster that does not exist yet"), [this] {
        forecasts_.describeNewCluster();
        Q_EMIT newClusterChosen();
    });
    addReplacing(tr("Open a scenario…"), [this, parent, scenarios] {
        askToOpenFile(parent, tr("Open a scenario"), scenarios,
                      std::bind_front(&ForecastController::open, &forecasts_));
    });
    QAction* save = addAction(tr("Save the scenario…"), this, [this, parent] {
        askToSaveFile(parent, tr("Save the scenario"), {tr("slotlab scenarios (*.slotscenario)")},
                      std::bind_front(&ForecastController::saveScenario, &forecasts_));
    });
    addSeparator();
    QAction* history = addAction(tr("Take the growth from a history…"), this, [this] { askForHistory(true); });
    QAction* snapshot = addAction(tr("Take the growth from an earlier snapshot…"), this, [parent, &state] {
        askToOpenFile(parent, tr("Compare with a snapshot"),
                      {tr("slotlab snapshots (*.slotsnap)"), tr("All files (*)")},
                      std::bind_front(&state::SurveyController::compareWith, &state.surveys));
    });
    addSeparator();
    QAction* compare = addAction(tr("Compare with a saved scenario…"), this, [this, parent, scenarios] {
        askToOpenFile(parent, tr("Compare with a scenario"), scenarios,
                      std::bind_front(&ForecastController::compareWith, &forecasts_));
    });
    QAction* clear = addAction(tr("Clear the comparison"), &forecasts_, &ForecastController::clearComparison);
    connect(this, &QMenu::aboutToShow, this, [=, this] {
        for (QAction* action : {save, history, compare}) {
            action->setEnabled(forecasts_.forecast() != nullptr);
        }
        snapshot->setEnabled(forecasts_.canTakeGrowth());
        clear->setEnabled(forecasts_.compared().size() > 1);
    });
}

void ScenarioMenu::addReplacing(const QString& title, const std::function<void()>& replace) {
    addAction(title, this, [this, replace] { confirmReplacingScenario(parentWidget(), forecasts_, replace); });
}

void ScenarioMenu::askForHistory(bool keepsKeys) {
    askToOpenFiles(parentWidget(), tr("Open a history"),
                   {tr("Histories (*.csv *.json *.slotsnap *.slotrec)"), tr("All files (*)")},
                   [this, keepsKeys](const QStringList& paths) { forecasts_.readHistory(paths, keepsKeys); });
}

} // namespace ui
