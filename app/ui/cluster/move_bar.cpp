#include "ui/cluster/move_bar.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"

#include <QComboBox>
#include <QMenu>

namespace ui {

using state::LabActions;

MoveBar::MoveBar(LabActions& labActions, const state::SourceController& source, const state::Player& player)
    : labActions_(labActions), source_(source), speedTitle_(makeLabel(tr("Move at"), Tone::Muted)),
      speed_(new QComboBox), status_(new Caption("moveStatus")), moveTo_(makeButton(tr("Move to"), "moveTo", "menu")),
      step_(makeButton(tr("Next step"), "step", "main")), stop_(makeButton(tr("Stop"), "stopMove")) {
    speed_->setObjectName("speed");
    speed_->setAccessibleName(tr("Speed of migrations"));
    speed_->addItem(tr("Step by step"), jobs::Pace::stepByStep);
    for (const double rate : {1.0, 10.0, 100.0, LabActions::defaultSlotsPerSecond}) {
        speed_->addItem(tr("%1/s").arg(model::countSlots(static_cast<std::uint64_t>(rate))), rate);
    }
    speed_->addItem(tr("Full speed"), jobs::Pace::fullSpeed);
    speed_->setCurrentIndex(speed_->findData(labActions.slotsPerSecond()));
    stop_->setToolTip(tr("Finish the open slots, and leave the rest where they are"));
    moveTo_->setMenu(new QMenu(moveTo_));
    setLayout(row({speedTitle_, speed_, status_, moveTo_, step_, stop_}, 8));

    connect(moveTo_->menu(), &QMenu::aboutToShow, this, [this, &player] {
        moveTo_->menu()->clear();
        for (const model::Node* primary : player.snapshot()->primaries()) {
            QAction* action = moveTo_->menu()->addAction(
                primary->name, this, [this, id = primary->id] { labActions_.moveSlots(selection_, id); });
            action->setEnabled((selection_ & ~wire::toSet(primary->slots)).any());
        }
    });
    connect(speed_, &QComboBox::currentIndexChanged, this,
            [this] { labActions_.setSlotsPerSecond(speed_->currentData().toDouble()); });
    connect(step_, &QPushButton::clicked, &labActions, &LabActions::allowStep);
    connect(stop_, &QPushButton::clicked, &labActions, &LabActions::stopReshaping);
    follow(labActions, &LabActions::changed, this, &MoveBar::present);
}

void MoveBar::setSelection(const model::SlotSet& slots) {
    if (std::exchange(selection_, slots) != slots) {
        present();
    }
}

void MoveBar::present() {
    const bool isLab = source_.lab() != nullptr;
    const bool isMoving = labActions_.progress().has_value();
    speedTitle_->setVisible(isLab);
    speed_->setVisible(isLab);
    moveTo_->setVisible(labActions_.reshaping().isEmpty() && selection_.any());
    step_->setVisible(isMoving && labActions_.isStepByStep());
    stop_->setVisible(isMoving);

    const QString text = status();
    const QString hint = isLab ? tr("Drag across a map or the ribbon to select slots, then drag them to another card.")
                               : tr("Select slots and drag them to another card to draft a move. Nothing is sent.");
    setTone(status_, text.isEmpty() ? Tone::Muted : Tone::Plain);
    status_->setCaption(text.isEmpty() ? hint : text);
}

QString MoveBar::status() const {
    if (labActions_.progress()) {
        return describeProgress(*labActions_.progress());
    }
    if (!labActions_.reshaping().isEmpty()) {
        return labActions_.reshaping() + u'…';
    }
    if (labActions_.summary().isEmpty() && selection_.any()) {
        return tr("%1 selected: %2. Drag the selection to another card.")
            .arg(model::countSlots(selection_.count()), model::formatRanges(wire::toRanges(selection_)));
    }
    return labActions_.summary();
}

QString MoveBar::describeProgress(const jobs::MigrationProgress& progress) const {
    if (!progress.waitingFor.isEmpty() || progress.openSlots.empty()) {
        return jobs::describe(progress);
    }
    if (labActions_.isStepByStep()) {
        return tr("Next: %1").arg(jobs::describeNextStep(progress));
    }
    const QString text = tr("The whole plan: %1 of %2 · %3")
                             .arg(model::formatCount(progress.slotsMoved), model::countSlots(progress.slotsInPlan),
                                  model::countKeys(progress.keysMoved));
    const auto timeLeft = labActions_.timeLeft();
    return timeLeft ? tr("%1 · ≈ %2 left").arg(text, model::formatSeconds(*timeLeft)) : text;
}

} // namespace ui
