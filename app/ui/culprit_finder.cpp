#include "ui/culprit_finder.h"

#include "jobs/slot_listing.h"

namespace ui {

CulpritFinder::CulpritFinder(Workbench& bench, QObject* parent) : QObject(parent), bench_(bench) {
    connect(&bench, &Workbench::snapshotChanged, this, &CulpritFinder::look);
}

void CulpritFinder::look() {
    constexpr std::size_t sampleSize = 100;
    const model::SnapshotPtr snapshot = bench_.snapshot();
    std::map<model::Slot, model::NodeId> hot;
    for (const model::Metric metric : model::allMetrics) {
        for (const model::HotSlot& slot : model::hotSlots(*snapshot, metric)) {
            hot[slot.slot] = slot.owner;
        }
    }
    const auto hasCooled = [&](const auto& entry) { return !hot.contains(entry.first); };
    std::erase_if(culprits_, hasCooled);
    std::erase_if(keysWhenListed_, hasCooled);
    for (const auto& [slot, owner] : hot) {
        const model::Node& node = *snapshot->find(owner);
        const std::uint64_t keys = (*node.report.load[model::Metric::Keys])[slot.index()];
        const auto listed = keysWhenListed_.find(slot);
        if (!node.serves() ||
            (listed != keysWhenListed_.end() && keys <= listed->second * 2 && keys * 2 >= listed->second)) {
            continue;
        }
        keysWhenListed_[slot] = keys;
        bench_.run(
            [snapshot, slot, owner](const Task& task) {
                return jobs::listSlot(*task.lab.session(), *snapshot, owner, slot, sampleSize);
            },
            [this, slot](const model::Result<model::SlotListing>& listing) {
                culprits_.erase(slot);
                if (const auto culprit = listing ? model::culpritIn(*listing) : std::nullopt) {
                    culprits_[slot] = *culprit;
                }
            });
    }
}

} // namespace ui
