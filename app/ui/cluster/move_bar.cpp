#include "ui/cluster/move_bar.h"

#include "ui/common/controls.h"

#include <QComboBox>
#include <QMenu>

namespace ui {

MoveBar::MoveBar(SourceController& bench, LabActions& labActions)
    : bench_(bench), labActions_(labActions), speed_(new QComboBox), status_(new Caption("moveStatus")),
      moveTo_(makeButton(tr("Move to"), "moveTo", "menu")), step_(makeButton(tr("Next step"), "step", "main")),
      pause_(makeButton(tr("Pause"), "pause")), stop_(makeButton(tr("Stop"), "stopMove")) {
    constexpr int usualRate = 1000;
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed of migrations"));
    speed_->addItem(tr("Step by step"), jobs::Pace::stepByStep);
    for (const unsigned rate : {1U, 10U, 100U, unsigned{usualRate}}) {
        speed_->addItem(tr("%1/s").arg(model::countSlots(rate)), static_cast<double>(rate));
    }
    speed_->addItem(tr("Full speed"), jobs::Pace::fullSpeed);
    speed_->setCurrentIndex(
        speed_->findData(labActions.reshaping().isEmpty() ? usualRate : labActions.pace().slotsPerSecond()));
    pause_->setCheckable(true);
    stop_->setToolTip(tr("Finish the open slots, and leave the rest where they are"));
    moveTo_->setMenu(new QMenu(moveTo_));
    QLabel* speedLabel = makeLabel(tr("Move at"), Tone::Muted);
    connect(&bench, &SourceController::opened, this, [this, speedLabel] {
        speedLabel->setVisible(labActions_.hasLab());
        speed_->setVisible(labActions_.hasLab());
    });
    setLayout(row({speedLabel, speed_, status_, moveTo_, step_, pause_, stop_}, 8));

    connect(moveTo_->menu(), &QMenu::aboutToShow, this, [this] {
        moveTo_->menu()->clear();
        for (const model::Node* primary : bench_.snapshot()->primaries()) {
            QAction* action = moveTo_->menu()->addAction(
                primary->name, this, [this, id = primary->id] { labActions_.moveSlots(selection_, id); });
            action->setEnabled((selection_ & ~wire::toSet(primary->slots)).any());
        }
    });
    connect(speed_, &QComboBox::currentIndexChanged, this, &MoveBar::applySpeed);
    connect(pause_, &QPushButton::toggled, this, &MoveBar::applySpeed);
    connect(step_, &QPushButton::clicked, this, [this] { labActions_.pace().allowStep(); });
    connect(stop_, &QPushButton::clicked, &labActions, &LabActions::stopReshaping);
    connect(&labActions, &LabActions::changed, this, &MoveBar::present);
    connect(&labActions, &LabActions::began, this, [this] {
        lastSummary_.clear();
        present();
    });
    connect(&labActions, &LabActions::reshaped, this, [this](const QString& summary) { lastSummary_ = summary; });
    connect(&bench, &SourceController::opening, this, [this] { lastSummary_.clear(); });
    applySpeed();
}

void MoveBar::setSelection(const model::SlotSet& slots) {
    if (std::exchange(selection_, slots) != slots) {
        lastSummary_ = slots.any() ? QString() : lastSummary_;
        present();
    }
}

void MoveBar::applySpeed() {
    labActions_.pace().setSlotsPerSecond(pause_->isChecked() ? jobs::Pace::stepByStep
                                                             : speed_->currentData().toDouble());
    paceSince_.reset();
    present();
}

void MoveBar::present() {
    const auto& progress = labActions_.progress();
    const bool busy = !labActions_.reshaping().isEmpty();
    if (!progress) {
        paceSince_.reset();
        pause_->setChecked(false);
    } else if (!paceSince_) {
        paceSince_ = {model::Clock::now(), progress->slotsMoved};
    }
    moveTo_->setVisible(!busy && selection_.any());
    step_->setVisible(progress && labActions_.pace().isStepByStep());
    pause_->setVisible(progress && speed_->currentData().toDouble() != jobs::Pace::stepByStep);
    stop_->setVisible(progress.has_value());

    QString status = lastSummary_;
    if (busy) {
        status = progress ? describeProgress(*progress) : labActions_.reshaping() + u'…';
    } else if (status.isEmpty() && selection_.any()) {
        status = tr("%1 selected: %2. Drag the selection to another card.")
                     .arg(model::countSlots(selection_.count()), model::formatRanges(wire::toRanges(selection_)));
    }
    setTone(status_, status.isEmpty() ? Tone::Muted : Tone::Plain);
    const QString hint = labActions_.hasLab()
                             ? tr("Drag across a map to select slots, then drag them to another card.")
                             : tr("Select slots and drag them to another card to draft a move. Nothing is sent.");
    status_->setCaption(status.isEmpty() ? hint : status);
}

QString MoveBar::describeProgress(const jobs::MigrationProgress& progress) const {
    if (!progress.waitingFor.isEmpty() || progress.openSlots.empty()) {
        return jobs::describe(progress);
    }
    if (labActions_.pace().isStepByStep()) {
        return tr("Next: %1").arg(jobs::describeNextStep(progress));
    }
    QString text = tr("%1 → %2 · %3 of %4 · %5")
                       .arg(progress.from.name, progress.to.name, model::formatCount(progress.slotsMoved),
                            model::countSlots(progress.slotsInPlan), model::countKeys(progress.keysMoved));
    const auto movedSince = static_cast<std::int64_t>(progress.slotsMoved - paceSince_->second);
    if (movedSince == 0) {
        return text;
    }
    const auto left = static_cast<std::int64_t>(progress.slotsInPlan - progress.slotsMoved);
    return tr("%1 · ≈ %2 left")
        .arg(text, model::formatSeconds((model::Clock::now() - paceSince_->first) / movedSince * left));
}

} // namespace ui
