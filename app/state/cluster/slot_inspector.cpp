#include "state/cluster/slot_inspector.h"

#include "jobs/survey/slot_listing.h"

namespace state {

SlotInspector::SlotInspector(Services services) : services_(services) {
    connect(&services.source, &SourceController::opening, this, [this] {
        request_.reset();
        listing_.reset();
        Q_EMIT changed();
    });
}

void SlotInspector::list(const model::NodeId& node, model::Slot slot) {
    // Each key costs the node two more commands, and nobody reads a longer list.
    constexpr std::size_t maxListed = 200;
    const model::SnapshotPtr snapshot = services_.player.snapshot();
    const model::Node* asked = snapshot->find(node);
    if (!asked) {
        return;
    }
    request_ = {node, asked->name, slot};
    listing_.reset();
    const auto work = [snapshot, node, slot](const JobContext& job) {
        const auto session = job.cluster.session(job.observer);
        session->stopOn(job.stop);
        return jobs::listSlot(*session, *snapshot, node, slot, maxListed);
    };
    services_.jobs.run(this, work, [this, request = request_](const model::Result<model::SlotListing>& listing) {
        if (request == request_) {
            listing_ = listing;
            Q_EMIT changed();
        }
    });
    Q_EMIT changed();
}

void SlotInspector::refresh() {
    if (const model::Node* owner = request_ ? services_.player.snapshot()->ownerOf(request_->slot) : nullptr) {
        list(owner->id, request_->slot);
    }
}

} // namespace state
