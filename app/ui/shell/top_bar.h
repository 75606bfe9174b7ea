// The bar across the top of the window: its pages, which source this is, how it is, and the actions on the whole of it.
#pragma once

#include "ui/operator.h"
#include "ui/workload_driver.h"

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;
class QTabBar;

namespace ui {

class Caption;

class TopBar : public QFrame {
    Q_OBJECT

public:
    /// In the order of their tabs.
    enum Page { Cluster, Keys, Plan, Lessons };
    static QStringList pageTitles() { return {tr("Cluster"), tr("Keys"), tr("Plan"), tr("Lessons")}; }

    TopBar(Workbench& bench, Operator& operations, WorkloadDriver& workloads, QMenu* sourceMenu);

    QTabBar* pages() const { return pages_; }

private:
    void fillAddMenu();
    void showControls();
    void showHealth();
    void showWorkload();

    Workbench& bench_;
    Operator& operations_;
    WorkloadDriver& workloads_;
    QTabBar* pages_;
    QPushButton* source_;
    QPushButton* lock_;
    QLabel* health_;
    Caption* figures_;
    QPushButton* workload_;
    QPushButton* add_;
    QPushButton* rebalance_;
};

} // namespace ui
