// A drop-down list of the cluster's nodes, which follows them as they come and go.
#pragma once

#include "state/source/player.h"

#include <QComboBox>

namespace ui {

class NodePicker : public QComboBox {
    Q_OBJECT

public:
    /// The choice is stored in `chosen`, as a null id if it is no node. `noNode`, if given, is the first item of the
    /// list, and stands for that choice.
    NodePicker(const state::Player& player, model::NodeId& chosen, const char* name, QString noNode = {});

    std::optional<model::NodeId> node() const;
    void setNode(const model::NodeId& node);

private:
    void refill(const model::Snapshot& snapshot);

    model::NodeId& chosen_;
    QString noNode_;
    std::vector<model::NodeId> listed_;
};

} // namespace ui
