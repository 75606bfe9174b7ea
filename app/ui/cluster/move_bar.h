// Below the stage: the selection, the speed of migrations, and the progress and controls of the one under way.
#pragma once

#include "state/cluster/lab_actions.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ui {

class Caption;

class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(SourceController& bench, LabActions& labActions);

    void setSelection(const model::SlotSet& slots);

private:
    void applySpeed();
    void present();
    QString describeProgress(const jobs::MigrationProgress& progress) const;

    SourceController& bench_;
    LabActions& labActions_;
    QComboBox* speed_;
    Caption* status_;
    QPushButton* moveTo_;
    QPushButton* step_;
    QPushButton* pause_;
    QPushButton* stop_;
    model::SlotSet selection_;
    QString lastSummary_;
    /// Since when, and from how many slots, the present speed has held.
    std::optional<std::pair<model::Time, std::size_t>> paceSince_;
};

} // namespace ui
