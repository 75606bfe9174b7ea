#include "ui/cluster/slot_keys.h"

#include "jobs/survey/slot_listing.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QTreeWidget>

namespace ui {

SlotKeys::SlotKeys(SourceController& bench)
    : bench_(bench), summary_(new Caption("slotSummary", Tone::Plain)),
      table_(makeTable("slotKeys", {tr("Key"), tr("Type"), tr("Memory")})) {
    QPushButton* refresh = makeButton(tr("Refresh"), "refreshSlot");
    table_->setAccessibleName(tr("Keys of the slot"));
    QVBoxLayout* layout = column(this, 0, 2);
    layout->addLayout(row({summary_, refresh}));
    layout->addWidget(table_, 1);
    connect(refresh, &QPushButton::clicked, this, [this] {
        if (const model::Node* owner = wanted_ ? bench_.snapshot()->ownerOf(wanted_->second) : nullptr) {
            list(owner->id, wanted_->second);
        }
    });
    connect(&bench, &SourceController::opening, this, &SlotKeys::reset);
}

void SlotKeys::reset() {
    wanted_.reset();
    table_->clear();
    summary_->setCaption(tr("Click a slot on a map to list its keys."));
}

void SlotKeys::list(const model::NodeId& node, model::Slot slot) {
    constexpr std::size_t maxListed = 200;
    const model::SnapshotPtr snapshot = bench_.snapshot();
    wanted_ = {node, slot};
    table_->clear();
    summary_->setCaption(tr("Reading slot %1…").arg(model::formatSlot(slot)));
    bench_.run(
        [snapshot, node, slot](const Task& task) {
            const auto session = task.cluster.session(task.observer);
            session->stopOn(task.stop);
            return jobs::listSlot(*session, *snapshot, node, slot, maxListed);
        },
        [this, snapshot, asked = wanted_](const model::Result<model::SlotListing>& listing) {
            if (asked == wanted_) {
                listing ? present(*listing, snapshot->find(asked->first)->name)
                        : summary_->setCaption(model::reason(listing.failure()));
            }
        });
}

void SlotKeys::present(const model::SlotListing& listing, const QString& nodeName) {
    const QString summary =
        tr("Slot %1 on %2: %3").arg(model::formatSlot(listing.slot), nodeName, model::countKeys(listing.keyCount));
    summary_->setCaption(listing.keys.size() < listing.keyCount
                             ? tr("%1, of which %2 are listed").arg(summary, model::formatCount(listing.keys.size()))
                             : summary);
    table_->clear();
    for (const model::SlotListing::Key& key : listing.keys) {
        auto* item = new QTreeWidgetItem(table_, {model::displayBytes(key.name), model::displayBytes(key.type),
                                                  model::orUnavailable(key.bytes, model::formatBytes)});
        item->setFont(0, widgets::codeFont());
    }
}

} // namespace ui
