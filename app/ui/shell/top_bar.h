// The bar across the top of the window: its pages, which source this is, its health, and the actions on all of it.
#pragma once

#include "state/window_state.h"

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
    /// In the order of state::Page.
    static QStringList pageTitles() { return {tr("Cluster"), tr("Keys"), tr("Plan"), tr("Lessons")}; }

    TopBar(state::WindowState& state, QMenu* sourceMenu);

Q_SIGNALS:
    void connectionRequested();

private:
    void fillAddMenu();
    void updateControls();
    void showHealth();

    state::WindowState& state_;
    QTabBar* tabs_;
    QPushButton* source_;
    QPushButton* connect_;
    QPushButton* lock_;
    QLabel* health_;
    Caption* totals_;
    QPushButton* workload_;
    QPushButton* add_;
    QPushButton* rebalance_;
};

} // namespace ui
