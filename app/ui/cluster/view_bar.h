// Above the views: which of them is up, whose beliefs and what time they show, and the export of pictures.
#pragma once

#include "state/source/source_controller.h"

#include <QWidget>

class QMenu;
class QTabBar;

namespace ui {

class Caption;
class NodePicker;

class ViewBar : public QWidget {
    Q_OBJECT

public:
    ViewBar(SourceController& bench, const QStringList& views);

    /// The node whose beliefs are shown in place of the agreed picture, or null.
    const model::Node* observer() const;
    /// Choosing the present observer again returns to the agreed picture.
    void toggleObserver(const model::NodeId& node);
    void chooseView(int index);
    /// Only the first few of the views are offered, and the last.
    void offerViews(int count);
    void offerExport(const QString& title, std::function<QWidget*()> picture);

Q_SIGNALS:
    void viewChosen(int index);
    void observerChanged();

private:
    void describe();
    void askToExport(QWidget& picture);

    SourceController& bench_;
    QTabBar* tabs_;
    NodePicker* observer_;
    Caption* caption_;
    QMenu* exports_;
};

} // namespace ui
