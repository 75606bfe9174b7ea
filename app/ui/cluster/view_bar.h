// Above the views: which of them is shown, whose beliefs and what time they show, and the export of pictures.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QMenu;
class QPushButton;
class QTabBar;

namespace ui {

class Caption;
class NodePicker;

class ViewBar : public QWidget {
    Q_OBJECT

public:
    /// In the order of their tabs.
    enum View { Slots, Network, Failover, OverTime, Clients, Tables, Zones };

    explicit ViewBar(state::WindowState& state);

    /// The node whose beliefs are shown in place of the agreed picture, or null.
    const model::Node* observer() const;
    /// Choosing the present observer again returns to the agreed picture.
    void toggleObserver(const model::NodeId& node);
    void chooseView(View view);
    void setExportMenu(QMenu* menu);

Q_SIGNALS:
    void viewChosen(int index);
    void observerChanged();

private:
    void updateTabs();
    void updateZonesTab();
    void updateCaption();

    state::WindowState& state_;
    QTabBar* tabs_;
    NodePicker* observer_;
    Caption* caption_;
    QPushButton* export_;
};

} // namespace ui
