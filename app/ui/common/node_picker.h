// A drop-down list of the lab's nodes, which follows them as they come and go.
#pragma once

#include "state/source/source_controller.h"

#include <QComboBox>

namespace ui {

class NodePicker : public QComboBox {
    Q_OBJECT

public:
    /// `noNode`, if given, heads the list as the choice of no node in particular.
    NodePicker(const SourceController& bench, const char* name, QString noNode = {});

    std::optional<model::NodeId> node() const;
    void setNode(const model::NodeId& node);

private:
    void refill(const model::Snapshot& snapshot);

    QString noNode_;
    std::vector<model::NodeId> listed_;
};

} // namespace ui
