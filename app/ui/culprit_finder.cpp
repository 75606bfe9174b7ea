#include "ui/culprit_finder.h"

#include "jobs/survey/slot_listing.h"

namespace ui {

CulpritFinder::CulpritFinder(Workbench& bench, QObject* parent) : QObject(parent), bench_(bench) {
    connect(&bench, &Workbench::clusterChanged, this, &CulpritFinder::look);
    connect(&bench, &Workbench::opening, this, [this] { keysWhenListed_.clear(); });
}

void CulpritFinder::name(model::Slot slot, std::optional<model::Culprit> culprit) {
    bench_.cluster()->watch().announce(
        {.kind = model::Event::Kind::CulpritNamed, .slots = {slot}, .culprit = std::move(culprit)});
}

void CulpritFinder::look() {
    constexpr std::size_t sampleSize = 100;
    const model::SnapshotPtr snapshot = bench_.cluster()->snapshot();
    std::map<model::Slot, model::NodeId> hot;
    for (const model::Metric metric : model::allMetrics) {
        for (const model::HotSlot& slot : model::hotSlots(*snapshot, metric)) {
            hot[slot.slot] = slot.owner;
        }
    }
    for (const auto& [slot, keys] : keysWhenListed_) {
        if (!hot.contains(slot)) {
            name(slot, std::nullopt);
        }
    }
    std::erase_if(keysWhenListed_, [&](const auto& entry) { return !hot.contains(entry.first); });
    for (const auto& [slot, owner] : hot) {
        const model::Node& node = *snapshot->find(owner);
        // A slot that is half moved can be hot by its target's figures alone, while its owner has never answered.
        const model::SlotFigures& counts = node.report.load[model::Metric::Keys];
        if (!node.serves() || !counts) {
            continue;
        }
        const std::uint64_t keys = (*counts)[slot.index()];
        const auto listed = keysWhenListed_.find(slot);
        if (listed != keysWhenListed_.end() && keys <= listed->second * 2 && keys * 2 >= listed->second) {
            continue;
        }
        keysWhenListed_[slot] = keys;
        bench_.run(
            [snapshot, slot, owner](const Task& task) {
                const auto session = task.cluster.session();
                session->stopOn(task.stop);
                return jobs::listSlot(*session, *snapshot, owner, slot, sampleSize);
            },
            [this, slot](const model::Result<model::SlotListing>& listing) {
                if (listing) {
                    name(slot, model::culpritIn(*listing));
                }
            });
    }
}

} // namespace ui
