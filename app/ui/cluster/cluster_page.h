// The Cluster page: the views with their timeline, the findings and charts, and the drawer. On a projector, outside a
// lesson, it shows only one scene, and hides its controls until they are needed.
#pragma once

#include "model/findings/findings.h"
#include "state/window_state.h"
#include "ui/scenes/scenes.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;

namespace widgets {
class ShardGrid;
}

namespace ui {

class ClientsView;
class Console;
class ControlRevealer;
class DraftView;
class Drawer;
class LogView;
class MapBar;
class MessageList;
class MoveBar;
class NetworkView;
class PastTint;
class RequestList;
class SidePanel;
class SlotKeys;
class TimeBar;
class ViewBar;

class ClusterPage : public QWidget {
    Q_OBJECT

public:
    explicit ClusterPage(state::WindowState& state);

    /// Shows the part that a lesson's step points at.
    void reveal(const QStringList& pointer, bool isForTask);
    /// That part as it is now. Null for the card of a node that is gone.
    QWidget* findPart(const QStringList& pointer) const;
    bool showsControls() const;

Q_SIGNALS:
    void controlsToggled();

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }
    void hideEvent(QHideEvent* /*event*/) override { state_.player.setShowsMessages(false); }
    void resizeEvent(QResizeEvent* event) override;

private:
    /// The splitters' sizes outside a lesson, in a window of 1280 × 720.
    static QList<int> defaultRowHeights() { return {495, 155}; }
    static QList<int> defaultColumnWidths() { return {966, 290}; }

    QWidget* makeUpperHalf();
    QWidget* makeLowerHalf();
    void addShortcuts();
    void connectGrid();
    void connectNetwork();
    void connectClients();
    void connectSource();
    void updateDrawerTabs();
    /// Shows or hides each part, to suit the source, the lesson and the projector.
    void updateVisibleParts();
    void placeSidePanel();
    bool isProjected() const { return state_.view.isPresenting && !isInLesson_; }
    /// In the order of their views.
    std::array<Scene*, 5> scenes() const;
    /// Null if the current view is not a scene.
    Scene* currentScene() const;
    Scene::Input sceneInput() const;
    void showPins();
    /// The keys of an outside client's CROSSSLOT error, for some seconds after it.
    std::vector<std::string> crossSlotKeys() const;
    void present();
    void showFindings();
    void select(const model::SlotSet& slots);
    void showSlot(const model::NodeId& node, model::Slot slot);
    void showMenu(const model::NodeId& id, QPoint position);
    void applyRemedy(const model::Finding& finding);

    state::WindowState& state_;
    std::vector<std::string> pinnedForClients_;
    bool isInLesson_ = false;
    QSplitter* upper_ = nullptr;
    QWidget* lower_ = nullptr;
    /// The names of the hot slots of a survey of files.
    model::History historyOfFiles_;
    SlotsScene* slots_;
    widgets::ShardGrid* grid_;
    MapBar* mapBar_;
    MoveBar* moveBar_;
    SidePanel* sidePanel_;
    NetworkView* network_;
    FailoverScene* failover_;
    ActivityScene* activity_;
    ClientsView* clients_;
    ViewBar* viewBar_;
    QStackedWidget* views_;
    TimeBar* timeBar_;
    QWidget* experiments_;
    Drawer* drawer_;
    Console* console_;
    SlotKeys* slotKeys_;
    LogView* log_;
    MessageList* messages_;
    RequestList* requests_;
    DraftView* draft_;
    QWidget* commandLog_;
    ControlRevealer* revealer_;
    PastTint* tint_;
    /// The files whose findings are shown.
    model::SurveyPtr findingsSurvey_;
};

} // namespace ui
