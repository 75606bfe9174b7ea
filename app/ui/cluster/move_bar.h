// Below the stage: the selection, the speed of migrations, and the progress and controls of the one under way.
#pragma once

#include "ui/operator.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace ui {

class Caption;

class MoveBar : public QWidget {
    Q_OBJECT

public:
    MoveBar(Workbench& bench, Operator& operations);

    void setSelection(const model::SlotSet& slots);

private:
    void applySpeed();
    void present();
    QString describeProgress(const jobs::MigrationProgress& progress) const;

    Workbench& bench_;
    Operator& operations_;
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
