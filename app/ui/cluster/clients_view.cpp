#include "ui/cluster/clients_view.h"

#include "lab/trial.h"
#include "ui/common/controls.h"
#include "widgets/network/trial_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

namespace ui {
namespace {

using model::Trial;
using Fault = model::TrialPlan::Fault;

QCheckBox* makeSetting(const QString& text, const char* name, const QString& meaning) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(meaning);
    return box;
}

} // namespace

ClientsView::ClientsView(SourceController& bench)
    : bench_(bench), fault_(new QComboBox), victim_(new QComboBox),
      timeout_(makeSpinBox("trialTimeout", static_cast<int>(lab::shortestNodeTimeout.count()),
                           static_cast<int>(lab::longestNodeTimeout.count()), tr(" ms"))),
      waits_(makeSetting(u"WAIT"_s, "waits", tr("A write counts only once WAIT 1 200 says that a replica has it"))),
      needsReplica_(makeSetting(u"min-replicas-to-write"_s, "needsReplica",
                                tr("min-replicas-to-write 1, with min-replicas-max-lag 1"))),
      needsFullCoverage_(
          makeSetting(tr("Full coverage"), "needsFullCoverage",
                      tr("cluster-require-full-coverage: every node refuses keys while any slot is not served"))),
      run_(makeButton({}, "runTrial", "main")),
      previous_(
          new widgets::TrialView(tr("Change a setting and run it again, and the two trials stand side by side."))),
      latest_(new widgets::TrialView(tr("Run a trial. A client for each shard writes 50 numbered keys a second through "
                                        "the fault, and reads them back afterwards."))) {
    previous_->setObjectName("previousTrial");
    latest_->setObjectName("latestTrial");
    auto* trials = new QWidget;
    trials->setLayout(row({latest_, previous_}, 8));
    auto* scroll = new QScrollArea;
    scroll->setWidget(trials);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout* layout = column(this, 0);
    layout->addLayout(makeSettings());
    layout->addWidget(scroll, 1);

    setRunning(std::nullopt);
    connect(run_, &QPushButton::clicked, this, [this] { running_ ? stop() : start(); });
    connect(&bench, &SourceController::clusterChanged, this, &ClientsView::listVictims);
    connect(&bench.player(), &Player::moved, this, [this] {
        latest_->setTime(bench_.player().time());
        previous_->setTime(bench_.player().time());
    });
    connect(&bench, &SourceController::opening, this, [this] { setRunning(std::nullopt); });
    connect(&bench, &SourceController::opened, this, [this] {
        run_->setEnabled(bench_.lab() != nullptr);
        timeout_->setValue(
            static_cast<int>((bench_.lab() ? bench_.lab()->fleet().nodeTimeout() : lab::defaultNodeTimeout).count()));
    });
}

QLayout* ClientsView::makeSettings() {
    fault_->setObjectName("trialFault");
    fault_->setAccessibleName(tr("Fault"));
    fault_->addItems({tr("Isolate"), tr("Kill"), tr("Freeze"), tr("My own faults")});
    fault_->setItemData(static_cast<int>(Fault::Own),
                        tr("The clients write until you press Stop, while you do what you like to the lab"),
                        Qt::ToolTipRole);
    victim_->setObjectName("trialVictim");
    victim_->setAccessibleName(tr("The primary that the fault hits"));
    victim_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    timeout_->setAccessibleName(tr("Node timeout"));
    timeout_->setSingleStep(500);
    needsFullCoverage_->setChecked(true);
    connect(fault_, &QComboBox::currentIndexChanged, this, [this] { victim_->setEnabled(plan().fault != Fault::Own); });
    auto* rows = new QVBoxLayout;
    rows->addLayout(row({fault_, victim_, makeLabel(tr("Node timeout"), Tone::Muted), timeout_, nullptr, run_}, 10));
    rows->addLayout(row({waits_, needsReplica_, needsFullCoverage_, nullptr}, 14));
    return rows;
}

model::TrialPlan ClientsView::plan() const {
    return {static_cast<Fault>(fault_->currentIndex()),
            model::Slot(victim_->currentData().toULongLong()),
            waits_->isChecked(),
            needsReplica_->isChecked(),
            needsFullCoverage_->isChecked(),
            std::chrono::milliseconds(timeout_->value())};
}

void ClientsView::listVictims() {
    if (!bench_.lab()) {
        return;
    }
    const model::SnapshotPtr snapshot = bench_.cluster()->snapshot();
    const auto voters = snapshot->voters();
    // The rows stay in place, so that after a failover the choice is still the same shard.
    while (std::cmp_greater(victim_->count(), voters.size())) {
        victim_->removeItem(victim_->count() - 1);
    }
    for (int index = 0; const model::Node* primary : voters) {
        if (index == victim_->count()) {
            victim_->addItem({});
        }
        if (victim_->itemText(index) != primary->name) {
            victim_->setItemText(index, primary->name);
        }
        victim_->setItemData(index++, static_cast<qulonglong>(primary->slots.front().first.index()));
    }
}

void ClientsView::takeOver(ClientsView& former) {
    previous_->present(former.previous_->trial());
    latest_->present(former.running_ ? std::nullopt : former.latest_->trial());
    former.stop();
}

void ClientsView::stop() {
    if (running_) {
        running_->request_stop();
    }
}

void ClientsView::start() {
    bench_.player().goLive();
    if (latest_->trial()) {
        previous_->present(latest_->trial());
        latest_->present(std::nullopt);
    }
    setRunning(bench_.run(
        [this, wanted = plan()](const Task& task) {
            return lab::runTrial(task.lab(), wanted, task.stop, task.observer,
                                 [&](const Trial& trial) { task.post([this, trial] { latest_->present(trial); }); });
        },
        [this](const model::Result<Trial>& trial) {
            latest_->present(trial ? std::optional(*trial) : std::nullopt);
            setRunning(std::nullopt);
            if (!trial) {
                Q_EMIT bench_.complained(model::reason(trial.failure()));
            }
        }));
}

void ClientsView::showTrial(const Trial& trial) {
    if (latest_->trial() && latest_->trial()->began != trial.began) {
        previous_->present(latest_->trial());
    }
    latest_->present(trial);
}

void ClientsView::setRunning(std::optional<std::stop_source> running) {
    running_ = std::move(running);
    run_->setText(running_ ? tr("Stop") : tr("Run trial"));
}

} // namespace ui
