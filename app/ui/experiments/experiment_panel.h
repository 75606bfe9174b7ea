// The choice of experiments, and the one that is chosen.
#pragma once

#include "state/cluster/experiment_controller.h"

#include <QWidget>

namespace ui {

class ExperimentPanel : public QWidget {
    Q_OBJECT

public:
    ExperimentPanel(state::ExperimentController& experiments, const state::Player& player);
};

} // namespace ui
