// The incident: a slider renames a share of a shop's orders to carry one hash tag.
#pragma once

#include "state/cluster/workload_controller.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSlider;
class QSpinBox;

namespace ui {

class IncidentPanel : public QWidget {
    Q_OBJECT

public:
    IncidentPanel(SourceController& bench, WorkloadController& workloads);

    void run();

private:
    lab::Workload workload() const;
    void describe();

    SourceController& bench_;
    WorkloadController& workloads_;
    QSlider* share_;
    QLabel* shareText_;
    QLineEdit* pattern_;
    QSpinBox* count_;
    QLabel* outcome_;
};

} // namespace ui
