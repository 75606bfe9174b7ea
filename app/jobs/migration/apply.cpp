#include "jobs/migration/apply.h"

#include "jobs/cluster_lock.h"

namespace jobs {

using model::Result;

Result<Applied> apply(Cluster& cluster, client::Session& session, const ApplyOptions& order,
                      const MigrationControl& control) {
    auto checked = preflight(cluster, order.itinerary, control.method, control.stop);
    // Another run's open slots or moves would be refused as a stranger's, so it is named first.
    const auto lock = ClusterLock::take(*cluster.snapshot());
    const model::Time clearedAt = model::Clock::now();
    const auto approved = !lock ? lock.failure() : checked ? order.approve(*checked) : checked.failure();
    if (!approved) {
        return approved.failure();
    }
    if (model::Clock::now() - clearedAt > std::chrono::milliseconds(200)) {
        checked = preflight(cluster, order.itinerary, control.method, control.stop);
    }
    Journal journal;
    if (const auto opened = !checked                ? checked.failure()
                            : checked->left.empty() ? Result<>()
                                                    : journal.open(order.journalPath);
        !opened) {
        return opened.failure();
    }
    Applied applied{migrate(cluster, session, checked->itinerary.moves, control, journal)};
    QStringList sentences{
        Tr::tr("Moved %1 with %2.").arg(model::countSlots(applied.slotsMoved), model::countKeys(applied.keysMoved))};
    sentences << journal.describeKeptAside();
    if (applied.left.any()) {
        sentences << Tr::tr("Left to move: %1 (%2). Apply the plan again to go on.")
                         .arg(model::countSlots(applied.left.count()), model::formatSlots(applied.left));
    }
    applied.summary = model::joinSentences(sentences);
    return applied;
}

} // namespace jobs
