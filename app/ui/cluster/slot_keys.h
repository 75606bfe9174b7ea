// The keys of the slot that was clicked.
#pragma once

#include "model/topology/load.h"
#include "state/source/source_controller.h"

#include <QWidget>

class QTreeWidget;

namespace ui {

class Caption;

class SlotKeys : public QWidget {
    Q_OBJECT

public:
    explicit SlotKeys(SourceController& bench);

    void list(const model::NodeId& node, model::Slot slot);

private:
    void reset();
    void present(const model::SlotListing& listing, const QString& nodeName);

    SourceController& bench_;
    Caption* summary_;
    QTreeWidget* table_;
    std::optional<std::pair<model::NodeId, model::Slot>> wanted_;
};

} // namespace ui
