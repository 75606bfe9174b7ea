#include "ui/cluster/slot_keys.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QTreeWidget>

namespace ui {

SlotKeys::SlotKeys(state::SlotInspector& inspector)
    : inspector_(inspector), summary_(new Caption("slotSummary", Tone::Plain)),
      table_(makeTable("slotKeys", {tr("Key"), tr("Type"), tr("Memory")})) {
    QPushButton* refresh = makeButton(tr("Refresh"), "refreshSlot");
    table_->setAccessibleName(tr("Keys of the slot"));
    QVBoxLayout* layout = column(this, 0, 2);
    layout->addLayout(row({summary_, refresh}));
    layout->addWidget(table_, 1);
    connect(refresh, &QPushButton::clicked, &inspector, &state::SlotInspector::refresh);
    follow(inspector, &state::SlotInspector::changed, this, &SlotKeys::present);
}

void SlotKeys::present() {
    const auto& request = inspector_.request();
    const auto& listing = inspector_.listing();
    table_->clear();
    if (!request) {
        summary_->setCaption(tr("Click a slot on a map to list its keys."));
    } else if (!listing) {
        summary_->setCaption(tr("Reading slot %1…").arg(model::formatSlot(request->slot)));
    } else if (*listing) {
        showListing(**listing, request->nodeName);
    } else {
        summary_->setCaption(model::reason(listing->failure()));
    }
}

void SlotKeys::showListing(const model::SlotListing& listing, const QString& nodeName) {
    const QString summary =
        tr("Slot %1 on %2: %3").arg(model::formatSlot(listing.slot), nodeName, model::countKeys(listing.keyCount));
    summary_->setCaption(listing.keys.size() < listing.keyCount
                             ? tr("%1, of which %2 are listed").arg(summary, model::formatCount(listing.keys.size()))
                             : summary);
    for (const model::SlotListing::Key& key : listing.keys) {
        auto* item = new QTreeWidgetItem(table_, {model::displayBytes(key.name), model::displayBytes(key.type),
                                                  model::orUnavailable(key.bytes, model::formatBytes)});
        item->setFont(0, widgets::codeFont());
    }
}

} // namespace ui
