#include "state/cluster/culprit_finder.h"

#include "jobs/survey/slot_listing.h"

namespace state {
namespace {

/// The hot slots and some of the heavy ones, each with its owner.
std::map<model::Slot, model::NodeId> slotsToName(const model::Snapshot& snapshot) {
    std::map<model::Slot, model::NodeId> hot;
    for (const model::Metric metric : model::storedMetrics) {
        for (const model::HotSlot& slot : model::hotSlots(snapshot, metric)) {
            hot[slot.slot] = slot.owner;
        }
        // Of a large cluster only the hot slots are named, so that naming costs it little.
        constexpr std::size_t maxNamedSlots = 12;
        const auto typical = model::typicalSlot(snapshot, metric);
        for (const model::Node& node : snapshot.nodes) {
            for (const model::HotSlot& slot : model::heavySlots(node, metric, typical)) {
                if (hot.size() < maxNamedSlots && node.owns(slot.slot)) {
                    hot[slot.slot] = slot.owner;
                }
            }
        }
    }
    return hot;
}

} // namespace

CulpritFinder::CulpritFinder(Services services) : services_(services) {
    connect(&services.source, &SourceController::clusterUpdated, this, &CulpritFinder::listHotSlots);
    connect(&services.source, &SourceController::opening, this, [this] { keysWhenListed_.clear(); });
}

void CulpritFinder::announce(model::Slot slot, std::optional<model::Culprit> culprit) const {
    services_.source.cluster()->watch().announce(
        {.kind = model::Event::Kind::CulpritNamed, .slots = {slot}, .culprit = std::move(culprit)});
}

void CulpritFinder::listHotSlots() {
    // Enough keys to tell a tag from a big key, and few enough to cost the node nothing.
    constexpr std::size_t sampleSize = 100;
    const model::SnapshotPtr snapshot = services_.source.cluster()->snapshot();
    // Finding the typical slot takes a pass over all of them, which an idle window should not make at every poll.
    if (snapshot->takenAt - lastCheckAt_ < std::chrono::milliseconds(500)) {
        return;
    }
    lastCheckAt_ = snapshot->takenAt;
    const std::map<model::Slot, model::NodeId> hot = slotsToName(*snapshot);
    for (const auto& [slot, keys] : keysWhenListed_) {
        if (!hot.contains(slot)) {
            announce(slot, std::nullopt);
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
        services_.jobs.run(
            this,
            [snapshot, slot, owner](const JobContext& job) {
                const auto session = job.cluster.session();
                session->stopOn(job.stop);
                return jobs::listSlot(*session, *snapshot, owner, slot, sampleSize);
            },
            [this, slot](const model::Result<model::SlotListing>& listing) {
                if (listing) {
                    announce(slot, model::culpritIn(*listing));
                }
            });
    }
}

} // namespace state
