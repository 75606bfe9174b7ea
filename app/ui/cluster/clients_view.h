// The Clients view: a lane for each outside client of the lab, a menu of faults to test them with, and the trials.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QStackedWidget;
class QTabBar;

namespace ui {

class ClientsScene;

class ClientsView : public QWidget {
    Q_OBJECT

public:
    explicit ClientsView(state::WindowState& state);

    ClientsScene* scene() const { return scene_; }
    bool showsScene() const;
    void showTrials();
    void setShowsControls(bool showsControls);

Q_SIGNALS:
    void pageChanged();
    /// The moment is in the view state.
    void momentChosen();

private:
    void fillFaultMenu(QMenu* menu);
    void updateControls();
    void healAndRevive();

    state::WindowState& state_;
    ClientsScene* scene_;
    QWidget* bar_;
    QTabBar* tabs_;
    QStackedWidget* pages_;
    QPushButton* faults_;
    QPushButton* heal_;
};

} // namespace ui
