// The incident: a slider renames a share of a shop's orders to carry one hash tag.
#pragma once

#include "state/cluster/experiment_controller.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace ui {

class IncidentPanel : public QWidget {
    Q_OBJECT

public:
    IncidentPanel(state::ExperimentController& experiments, const state::Player& player);

private:
    void storeEdits();
    void describe();

    state::ExperimentController& experiments_;
    const state::Player& player_;
    QSlider* share_;
    QLabel* shareText_;
    QLineEdit* pattern_;
    QSpinBox* count_;
    QLabel* outcome_;
};

} // namespace ui
