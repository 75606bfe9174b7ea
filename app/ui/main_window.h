// The window: the top bar, a line for complaints, and the page, or in its place why there is no lab.
#pragma once

#include "ui/operator.h"
#include "ui/workload_driver.h"

#include <QWidget>

class QMenu;

namespace ui {

class MainWindow : public QWidget {
    Q_OBJECT

public:
    explicit MainWindow(const lab::Options& options);

    Workbench& workbench() { return bench_; }

private:
    QMenu* makeLabMenu();
    QWidget* makeComplaintLine();
    QWidget* makeWaitingRoom();
    QString fateOfPresentLab() const;
    void askForNewLab();
    void askForKeptLab();
    void askToReset();

    Workbench bench_;
    Operator operations_{bench_};
    WorkloadDriver workloads_{bench_};
};

} // namespace ui
