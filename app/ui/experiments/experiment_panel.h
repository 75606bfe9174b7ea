// The choice of experiments, and the one that is chosen.
#pragma once

#include "state/cluster/workload_controller.h"

#include <QFrame>

namespace ui {

class ExperimentPanel : public QFrame {
    Q_OBJECT

public:
    ExperimentPanel(SourceController& bench, WorkloadController& workloads);

Q_SIGNALS:
    void ran(const QString& title, const model::Exchanges& exchanges);
};

} // namespace ui
