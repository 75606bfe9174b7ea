// The Cluster page: the four views with their timeline, the findings and charts, the experiments and the console.
#pragma once

#include "model/findings/findings.h"
#include "state/window_state.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace widgets {
class ShardGrid;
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
class TimeBar;
class ViewBar;

class ClusterPage : public QWidget {
    Q_OBJECT

public:
    explicit ClusterPage(state::WindowState& state);

    /// Shows the part that a lesson's step points at.
    void reveal(const QStringList& pointer);
    /// That part as it is now. Null for the card of a node that is gone.
    QWidget* findPart(const QStringList& pointer) const;

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    QWidget* makeUpperHalf();
    QWidget* makeLowerHalf();
    void connectGrid();
    void connectNetwork();
    void connectSource();
    /// Shows only the parts that have a use with this source, and in a lesson only those that it points at.
    void showRelevantParts();
    void placeSidePanel();
    void present();
    void select(const model::SlotSet& slots);
    void showSlot(const model::NodeId& node, model::Slot slot);
    void showMenu(const model::NodeId& id, QPoint position);
    void applyRemedy(const model::Finding& finding);

    state::WindowState& state_;
    bool isInLesson_ = false;
    QSplitter* upper_ = nullptr;
    QSplitter* lower_ = nullptr;
    widgets::ShardGrid* grid_;
    MapBar* mapBar_;
    MoveBar* moveBar_;
    SidePanel* sidePanel_;
    NetworkView* network_;
    ClientsView* clients_;
    ViewBar* viewBar_;
    QStackedWidget* views_;
    TimeBar* timeBar_;
    QWidget* experiments_;
    QTabWidget* tabs_;
    Console* console_;
    SlotKeys* slotKeys_;
    LogView* log_;
    MessageList* messages_;
    DraftView* draft_;
};

} // namespace ui
