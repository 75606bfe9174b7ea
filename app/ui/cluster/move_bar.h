// Below the slot maps: the selection, the speed of migrations, and the progress and controls of the one under way.
#pragma once

#include "state/cluster/lab_actions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;

namespace ui {

class Caption;

class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(state::LabActions& labActions, const state::SourceController& source, const state::Player& player);

    void setSelection(const model::SlotSet& slots);

private:
    QString status() const;
    void present();
    QString describeProgress(const jobs::MigrationProgress& progress) const;

    state::LabActions& labActions_;
    const state::SourceController& source_;
    QLabel* speedTitle_;
    QComboBox* speed_;
    Caption* status_;
    QPushButton* moveTo_;
    QPushButton* step_;
    QPushButton* stop_;
    model::SlotSet selection_;
};

} // namespace ui
