// The Cluster page: the three views with their timeline, the findings and charts, the experiments and the console.
#pragma once

#include "model/findings/findings.h"
#include "state/cluster/culprit_finder.h"
#include "state/cluster/lab_actions.h"
#include "state/lessons/lesson_controller.h"
#include "state/cluster/workload_controller.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace widgets {
class Stage;
}

namespace ui {

class ClientsView;
class Console;
class DraftView;
class LogView;
class MapBar;
class MessageList;
class MoveBar;
class NetworkView;
class SidePanel;
class SlotKeys;
class ViewBar;

class ClusterPage : public QWidget {
    Q_OBJECT

public:
    ClusterPage(SourceController& bench, LabActions& labActions, WorkloadController& workloads, LessonController& lessonController);

    /// Brings up the part that a lesson points at, and gives the way to find it.
    std::function<QWidget*()> reveal(const QStringList& pointer);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    QWidget* makeUpperHalf();
    QWidget* makeLowerHalf(WorkloadController& workloads);
    QWidget* makeRecordOfCommands(WorkloadController& workloads);
    void connectStage();
    void connectNetwork();
    void connectTeacher();
    void makeRoomForLesson(bool isInLesson);
    void present();
    void showFindings(const model::History& history);
    void select(const model::SlotSet& slots);
    void showSlot(const model::NodeId& node, model::Slot slot);
    void showMenu(const model::NodeId& id, QPoint position);
    void applyRemedy(const model::Finding& finding);

    SourceController& bench_;
    LabActions& labActions_;
    LessonController& lessonController_;
    bool isInLesson_ = false;
    QSplitter* upper_ = nullptr;
    QSplitter* lower_ = nullptr;
    QWidget* experiments_ = nullptr;
    QWidget* timeline_ = nullptr;
    ClientsView* clients_ = nullptr;
    CulpritFinder culpritFinder_;
    widgets::Stage* stage_;
    MapBar* mapBar_;
    MoveBar* moveBar_;
    SidePanel* sidePanel_;
    NetworkView* network_;
    ViewBar* viewBar_;
    QStackedWidget* views_;
    QTabWidget* tabs_;
    Console* console_;
    SlotKeys* slotKeys_;
    LogView* log_;
    MessageList* messages_;
    DraftView* draft_;
};

} // namespace ui
