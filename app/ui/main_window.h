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
    MainWindow(model::OpenedRecording opened, const QString& path);

    Workbench& workbench() { return bench_; }

private:
    MainWindow();

    QMenu* makeLabMenu();
    QWidget* makeComplaintLine();
    QWidget* makeWaitingRoom();
    QString fateOfPresentLab() const;
    void askForNewLab();
    void askForKeptLab();
    void askToReset();
    void openRecording(const QString& path);
    void saveRecording(const QString& path);

    Workbench bench_;
    Operator operations_{bench_};
    WorkloadDriver workloads_{bench_};
    /// Reads and writes recordings. The window waits for it before it goes.
    QThreadPool files_;
};

} // namespace ui
