// The keys of the slot that was clicked.
#pragma once

#include "state/cluster/slot_inspector.h"

#include <QWidget>

class QTreeWidget;

namespace ui {

class Caption;

class SlotKeys : public QWidget {
    Q_OBJECT

public:
    explicit SlotKeys(state::SlotInspector& inspector);

private:
    void present();
    void showListing(const model::SlotListing& listing, const QString& nodeName);

    const state::SlotInspector& inspector_;
    Caption* summary_;
    QTreeWidget* table_;
};

} // namespace ui
