// The window: the top bar, a line for complaints, and the pages, or in their place why the source is not open.
#pragma once

#include "ui/operator.h"
#include "ui/surveyor.h"
#include "ui/workload_driver.h"

#include <QWidget>

class QMenu;
class QTabBar;

namespace ui {

class PlanPage;

class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();

    void replay(model::OpenedRecording opened, const QString& path);

    void openScenario(const QString& path);

    Workbench& workbench() { return bench_; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QMenu* makeSourceMenu();
    QWidget* makeComplaintLine();
    QString fateOfPresentLab() const;
    void askForNewLab();
    void askForKeptLab();
    void askToReset();
    void askToConnect();
    void askForFiles();
    /// This one, unless that would close a cluster that is running.
    MainWindow& windowForNewSource();
    static MainWindow& newWindow();
    void rehearse(const model::Proposal& proposal);
    void openFiles(const QStringList& paths);
    void openRecording(const QString& path);
    void saveRecording(const QString& path);

    Workbench bench_;
    Operator operations_{bench_, this};
    Surveyor surveyor_{bench_};
    WorkloadDriver workloads_{bench_};
    QTabBar* tabs_ = nullptr;
    PlanPage* planPage_ = nullptr;
    /// The page to show once the source is open, if it is not the usual one.
    std::optional<int> firstPage_;
};

} // namespace ui
