#include "ui/cluster/trials_view.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/network/trial_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QScrollArea>
#include <QSpinBox>

namespace ui {
namespace {

using Fault = model::TrialPlan::Fault;

QCheckBox* makeSetting(const QString& text, const char* name, const QString& meaning, bool& isOn) {
    auto* box = new QCheckBox(text);
    box->setObjectName(name);
    box->setToolTip(meaning);
    storeIn(box, isOn);
    return box;
}

} // namespace

TrialsView::TrialsView(state::TrialController& trials, const state::SourceController& source,
                       const state::Player& player)
    : trials_(trials), source_(source), victim_(new QComboBox),
      timeout_(makeSpinBox("trialTimeout", static_cast<int>(lab::shortestNodeTimeout.count()),
                           static_cast<int>(lab::longestNodeTimeout.count()), tr(" ms"))),
      run_(makeButton({}, "runTrial", "main")),
      previous_(new widgets::TrialView(tr("Change a setting and run it again, to compare the two trials."))),
      latest_(new widgets::TrialView(tr("Run a trial. A client for each shard writes 50 numbered keys a second through "
                                        "the fault, and reads them back afterwards."))) {
    previous_->setObjectName("previousTrial");
    latest_->setObjectName("latestTrial");
    auto* both = new QWidget;
    both->setLayout(row({latest_, previous_}, 8));
    auto* scroll = new QScrollArea;
    scroll->setWidget(both);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    QVBoxLayout* layout = column(this, 0);
    layout->addLayout(makeSettings());
    layout->addWidget(scroll, 1);

    connect(run_, &QPushButton::clicked, this, [this] {
        if (trials_.isRunning()) {
            trials_.stop();
        } else {
            trials_.start();
        }
    });
    follow(source, &state::SourceController::clusterUpdated, this, &TrialsView::listVictims);
    storeIn(victim_, trials.form.victim);
    follow(trials, &state::TrialController::changed, this, &TrialsView::present);
    follow(player, &state::Player::timeChanged, this, [this, &player] {
        latest_->setTime(player.time());
        previous_->setTime(player.time());
    });
}

QLayout* TrialsView::makeSettings() {
    state::TrialController::Form& form = trials_.form;
    auto* fault = new QComboBox;
    fault->setObjectName("trialFault");
    fault->setAccessibleName(tr("Fault"));
    fault->addItems({tr("Isolate"), tr("Kill"), tr("Freeze"), tr("My own faults")});
    fault->setItemData(static_cast<int>(Fault::Manual),
                       tr("The clients write until you press Stop, while you do what you like to the lab"),
                       Qt::ToolTipRole);
    storeIn(fault, form.fault);
    victim_->setObjectName("trialVictim");
    victim_->setAccessibleName(tr("The primary that the fault hits"));
    victim_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    follow(*fault, &QComboBox::currentIndexChanged, this,
           [this, &form] { victim_->setEnabled(static_cast<Fault>(form.fault) != Fault::Manual); });
    timeout_->setAccessibleName(tr("Node timeout"));
    timeout_->setSingleStep(500);
    storeIn(timeout_, form.nodeTimeoutMs);
    connect(&source_, &state::SourceController::opened, this,
            [this, &form] { timeout_->setValue(form.nodeTimeoutMs); });

    QCheckBox* waits = makeSetting(u"WAIT"_s, "waits",
                                   tr("A write counts only once WAIT 1 200 says that a replica has it"), form.waits);
    QCheckBox* needsReplica =
        makeSetting(u"min-replicas-to-write"_s, "needsReplica",
                    tr("min-replicas-to-write 1, with min-replicas-max-lag 1"), form.needsReplica);
    QCheckBox* needsFullCoverage =
        makeSetting(tr("Full coverage"), "needsFullCoverage",
                    tr("cluster-require-full-coverage: every node refuses keys while any slot is not served"),
                    form.needsFullCoverage);
    auto* rows = new QVBoxLayout;
    rows->addLayout(row({fault, victim_, makeLabel(tr("Node timeout"), Tone::Muted), timeout_, nullptr, run_}, 10));
    rows->addLayout(row({waits, needsReplica, needsFullCoverage, nullptr}, 14));
    return rows;
}

void TrialsView::listVictims() {
    // The items are renamed in place, so that an open list stays open and the choice stays the same shard.
    const QStringList names = trials_.victims();
    while (victim_->count() > names.size()) {
        victim_->removeItem(victim_->count() - 1);
    }
    for (int index = 0; index < names.size(); ++index) {
        if (index == victim_->count()) {
            victim_->addItem(names[index]);
        } else if (victim_->itemText(index) != names[index]) {
            victim_->setItemText(index, names[index]);
        }
    }
}

void TrialsView::present() {
    latest_->present(trials_.latest());
    previous_->present(trials_.previous());
    run_->setText(trials_.isRunning() ? tr("Stop") : tr("Run trial"));
    run_->setEnabled(source_.lab() != nullptr);
}

} // namespace ui
