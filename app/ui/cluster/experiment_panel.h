// The choice of experiments, and the one that is chosen.
#pragma once

#include "ui/workload_driver.h"

#include <QFrame>

namespace ui {

class ExperimentPanel : public QFrame {
    Q_OBJECT

public:
    ExperimentPanel(Workbench& bench, WorkloadDriver& workloads);

Q_SIGNALS:
    void ran(const QString& title, const model::Exchanges& exchanges);
};

} // namespace ui
