// The button for a replica or a former primary, at the bottom of its shard's card. While it is checked, the card shows
// that node's map.
#pragma once

#include "widgets/common/node_status.h"

#include <QAbstractButton>

namespace widgets {

class NodeButton : public QAbstractButton {
    Q_OBJECT

public:
    NodeButton(const model::NodeId& node, QWidget* parent);

    const model::NodeId& node() const { return node_; }
    void present(const model::Node& node);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    model::NodeId node_;
    QString port_;
    NodeStatus status_;
};

} // namespace widgets
