// The bar across the top of the window: which lab this is, how it is, and the actions on the whole of it.
#pragma once

#include "ui/operator.h"
#include "ui/workload_driver.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace ui {

class Caption;

class TopBar : public QFrame {
    Q_OBJECT

public:
    TopBar(Workbench& bench, Operator& operations, WorkloadDriver& workloads, QMenu* labMenu);

private:
    void fillAddMenu();
    void showHealth();
    void showWorkload();

    Workbench& bench_;
    Operator& operations_;
    WorkloadDriver& workloads_;
    QPushButton* lab_;
    QLabel* health_;
    Caption* figures_;
    QPushButton* workload_;
    QPushButton* add_;
    QPushButton* rebalance_;
};

} // namespace ui
