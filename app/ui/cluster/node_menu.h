// Everything that can be done to one node.
#pragma once

#include "state/cluster/lab_actions.h"

#include <QMenu>

namespace ui {

/// Deletes itself when it closes.
class NodeMenu : public QMenu {
    Q_OBJECT

public:
    NodeMenu(const model::Node& node, LabActions& labActions, QWidget* parent);

Q_SIGNALS:
    void logRequested(const model::NodeId& node);
};

} // namespace ui
