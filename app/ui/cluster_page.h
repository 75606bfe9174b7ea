// The Cluster page: the stage with its bars, the findings and charts, the experiments and the console.
#pragma once

#include "model/findings.h"
#include "ui/culprit_finder.h"
#include "ui/operator.h"
#include "ui/workload_driver.h"

#include <QWidget>

class QTabWidget;

namespace widgets {
class EventStrip;
class Stage;
} // namespace widgets

namespace ui {

class Console;
class LogView;
class MapBar;
class MoveBar;
class SidePanel;
class SlotKeys;

class ClusterPage : public QWidget {
    Q_OBJECT

public:
    ClusterPage(Workbench& bench, Operator& operations, WorkloadDriver& workloads);

private:
    QWidget* makeUpperHalf();
    QWidget* makeLowerHalf(WorkloadDriver& workloads);
    QWidget* makeRecordOfCommands(WorkloadDriver& workloads);
    void connectStage();
    void present();
    void select(const model::SlotSet& slots);
    void showSlot(const model::NodeId& node, model::Slot slot);
    void showMenu(const model::NodeId& id, QPoint position);
    void applyRemedy(const model::Finding& finding);

    Workbench& bench_;
    Operator& operations_;
    CulpritFinder culpritFinder_;
    widgets::Stage* stage_;
    MapBar* mapBar_;
    MoveBar* moveBar_;
    SidePanel* sidePanel_;
    widgets::EventStrip* events_;
    QTabWidget* tabs_;
    Console* console_;
    SlotKeys* slotKeys_;
    LogView* log_;
};

} // namespace ui
