#include "ui/cluster/tables_view.h"

#include "model/recording/live_tables.h"
#include "ui/common/binding.h"
#include "ui/common/table_view.h"

namespace ui {

TablesView::TablesView(const state::Player& player, int& tab) : player_(player) {
    addTab(new TableView("memberTable"), tr("Nodes"));
    addTab(new TableView("sampleTable"), tr("The last minute"));
    addTab(new TableView("eventTable"), tr("Events"));
    storeIn(this, tab);
    // Updating at every snapshot would be too fast for a person or a screen reader.
    refreshDelay_.setSingleShot(true);
    refreshDelay_.setInterval(700);
    refreshDelay_.callOnTimeout(this, &TablesView::present);
    connect(this, &QTabWidget::currentChanged, this, &TablesView::present);
    connect(&player, &state::Player::snapshotChanged, this, [this] {
        if (isVisible() && !refreshDelay_.isActive()) {
            refreshDelay_.start();
        }
    });
}

void TablesView::present() {
    static_cast<TableView*>(currentWidget())->refresh(currentTable());
}

model::Table TablesView::currentTable() const {
    switch (currentIndex()) {
    case 0:
        return model::memberTable(*player_.snapshot());
    case 1:
        return model::sampleTable(player_.history(), *player_.snapshot());
    default:
        return model::eventTable(player_.recording(), player_.time());
    }
}

} // namespace ui
