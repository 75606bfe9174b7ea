// Everything that can be done to one node.
#pragma once

#include "ui/operator.h"

#include <QMenu>

namespace ui {

/// Deletes itself when it closes.
class NodeMenu : public QMenu {
    Q_OBJECT

public:
    NodeMenu(const model::Node& node, Operator& operations, QWidget* parent);

Q_SIGNALS:
    void logRequested(const model::NodeId& node);
};

} // namespace ui
