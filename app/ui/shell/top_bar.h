// The bar across the top of the window: its pages, which source this is, how it is, and the actions on the whole of it.
#pragma once

#include "state/cluster/lab_actions.h"
#include "state/cluster/workload_controller.h"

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

    TopBar(SourceController& bench, LabActions& labActions, WorkloadController& workloads, QMenu* sourceMenu);

    QTabBar* pages() const { return pages_; }

private:
    void fillAddMenu();
    void showControls();
    void showHealth();
    void showWorkload();

    SourceController& bench_;
    LabActions& labActions_;
    WorkloadController& workloads_;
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
