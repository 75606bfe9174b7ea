// Picks a workload, lets its figures be edited, and starts or stops it.
#pragma once

#include "state/cluster/workload_controller.h"

#include <QFrame>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace ui {

class WorkloadPopup : public QFrame {
    Q_OBJECT

public:
    WorkloadPopup(state::WorkloadController& workloads, QWidget* parent);

private:
    void showForm();
    void storeEdits();
    void preview();

    state::WorkloadController::Form& edits_;
    QFormLayout* form_;
    QComboBox* kind_;
    QLineEdit* pattern_;
    QSpinBox* tagged_;
    QSpinBox* count_;
    QSpinBox* valueBytes_;
    QSpinBox* rate_;
    QLabel* preview_;
    QPushButton* start_;
};

} // namespace ui
