#include "ui/cluster/tables_view.h"

#include "model/recording/live_tables.h"
#include "ui/common/table_view.h"

namespace ui {

TablesView::TablesView(SourceController& bench) : bench_(bench) {
    addTab(new TableView("memberTable"), tr("Nodes"));
    addTab(new TableView("sampleTable"), tr("The last minute"));
    addTab(new TableView("eventTable"), tr("Events"));
    pause_.setSingleShot(true);
    pause_.setInterval(700);
    pause_.callOnTimeout(this, &TablesView::present);
    connect(this, &QTabWidget::currentChanged, this, &TablesView::present);
    connect(&bench, &SourceController::snapshotChanged, this, [this] {
        if (isVisible() && !pause_.isActive()) {
            pause_.start();
        }
    });
}

void TablesView::present() {
    const model::Snapshot& snapshot = *bench_.snapshot();
    static_cast<TableView*>(currentWidget())
        ->refresh(currentIndex() == 0   ? model::memberTable(snapshot)
                  : currentIndex() == 1 ? model::sampleTable(bench_.history(), snapshot)
                                        : model::eventTable(bench_.player().recording(), bench_.player().time()));
}

} // namespace ui
