#include "ui/cluster/experiment_panel.h"

#include "ui/cluster/incident_bench.h"
#include "ui/cluster/script_bench.h"

#include <QComboBox>
#include <QStackedWidget>

namespace ui {

ExperimentPanel::ExperimentPanel(Workbench& bench, WorkloadDriver& workloads) {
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

    auto* script = new ScriptBench(bench);
    auto* incident = new IncidentBench(bench, workloads);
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
    connect(script, &ScriptBench::busyChanged, run, &QWidget::setDisabled);
    connect(script, &ScriptBench::ran, this, &ExperimentPanel::ran);
}

} // namespace ui
