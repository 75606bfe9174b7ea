// Above the views: which of them is shown, whose beliefs and what time they show, and the export of pictures.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QMenu;
class QTabBar;

namespace ui {

class Caption;
class NodePicker;

class ViewBar : public QWidget {
    Q_OBJECT

public:
    /// In the order of their tabs.
    enum View { Slots, Network, Clients, Tables };

    explicit ViewBar(state::WindowState& state);

    /// The node whose beliefs are shown in place of the agreed picture, or null.
    const model::Node* observer() const;
    /// Choosing the present observer again returns to the agreed picture.
    void toggleObserver(const model::NodeId& node);
    void chooseView(View view);
    void offerExport(const QString& title, std::function<QWidget*()> picture);

Q_SIGNALS:
    void viewChosen(int index);
    void observerChanged();

private:
    void offerViews();
    void describe();
    void askToExport(QWidget& picture);

    state::WindowState& state_;
    QTabBar* tabs_;
    NodePicker* observer_;
    Caption* caption_;
    QMenu* exports_;
};

} // namespace ui
