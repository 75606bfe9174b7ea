#include "ui/experiments/experiment_panel.h"

#include "ui/common/binding.h"
#include "ui/experiments/incident_panel.h"
#include "ui/experiments/script_panel.h"

#include <QComboBox>
#include <QStackedWidget>

namespace ui {

using state::ExperimentController;

ExperimentPanel::ExperimentPanel(ExperimentController& experiments, const state::Player& player) {
    auto* choice = new QComboBox;
    choice->setObjectName("experiment");
    choice->setAccessibleName(tr("Experiment"));
    choice->setMaxVisibleItems(20);
    for (const lab::Experiment& experiment : lab::experiments()) {
        choice->addItem(Tr::tr(experiment.title));
    }
    choice->addItem(tr("The incident: one hot tag"));
    QPushButton* run = makeButton(tr("Run"), "run", "main");
    run->setToolTip(tr("Send it to the lab (Ctrl+Enter)"));

    auto* pages = new QStackedWidget;
    pages->addWidget(new ScriptPanel(experiments, player));
    pages->addWidget(new IncidentPanel(experiments, player));
    QVBoxLayout* controls = column(nullptr, 0);
    controls->addWidget(choice);
    controls->addWidget(run);
    controls->addStretch();
    QHBoxLayout* layout = row({pages}, 8);
    layout->insertLayout(0, controls);
    layout->setStretchFactor(pages, 1);
    setLayout(layout);

    connect(choice, &QComboBox::activated, &experiments, &ExperimentController::choose);
    connect(run, &QPushButton::clicked, &experiments, &ExperimentController::run);
    follow(experiments, &ExperimentController::changed, this, [&experiments, choice, pages, run] {
        choice->setCurrentIndex(experiments.choice());
        pages->setCurrentIndex(experiments.isIncident() ? 1 : 0);
        run->setDisabled(experiments.isRunning());
    });
}

} // namespace ui
