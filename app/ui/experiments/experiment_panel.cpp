#include "ui/experiments/experiment_panel.h"

#include "ui/experiments/incident_panel.h"
#include "ui/experiments/script_panel.h"

#include <QComboBox>
#include <QStackedWidget>

namespace ui {

ExperimentPanel::ExperimentPanel(SourceController& bench, WorkloadController& workloads) {
    setProperty("role", u"panel"_s);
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

    auto* script = new ScriptPanel(bench);
    auto* incident = new IncidentPanel(bench, workloads);
    auto* pages = new QStackedWidget;
    pages->addWidget(script);
    pages->addWidget(incident);
    QVBoxLayout* layout = column(this, 9);
    layout->addLayout(row({makeHeading(tr("Experiment")), choice, nullptr, run}, 10));
    layout->addWidget(pages, 1);

    const auto choose = [pages, script](int index) {
        const bool isScript = index < std::ssize(lab::experiments());
        pages->setCurrentIndex(isScript ? 0 : 1);
        if (isScript) {
            script->load(lab::experiments()[static_cast<std::size_t>(index)]);
        }
    };
    choose(0);
    connect(choice, &QComboBox::activated, this, choose);
    connect(run, &QPushButton::clicked, this,
            [pages, script, incident] { pages->currentWidget() == script ? script->run() : incident->run(); });
    connect(script, &ScriptPanel::busyChanged, run, &QWidget::setDisabled);
    connect(script, &ScriptPanel::ran, this, &ExperimentPanel::ran);
}

} // namespace ui
