// The incident: a slider renames a share of a shop's orders to carry one hash tag.
#pragma once

#include "ui/workload_driver.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace ui {

class IncidentBench : public QWidget {
    Q_OBJECT

public:
    IncidentBench(Workbench& bench, WorkloadDriver& workloads);

    void run();

private:
    lab::Workload workload() const;
    void describe();

    Workbench& bench_;
    WorkloadDriver& workloads_;
    QSlider* share_;
    QLabel* shareText_;
    QLineEdit* pattern_;
    QSpinBox* count_;
    QLabel* outcome_;
};

} // namespace ui
