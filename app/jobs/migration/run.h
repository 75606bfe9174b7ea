// What all the threads of one migration share: the user's choices, the journal, the progress and the outcome so far.
#pragma once

#include "jobs/migration/migration.h"

#include <shared_mutex>

namespace jobs {

class MigrationRun {
public:
    /// The observer sees the commands that change the cluster.
    MigrationRun(Cluster& cluster, client::Observer observer, const MigrationControl& control, Journal& journal,
                 std::chrono::milliseconds nodeTimeout)
        : cluster(cluster), observer(std::move(observer)), control(control), journal(journal),
          nodeTimeout(nodeTimeout) {}

    void addToPlan(std::size_t slots, std::uint64_t keys);
    void addMoved(std::size_t slots, std::uint64_t keys);
    /// Time that the user took, which does not count as time spent.
    void addPause(model::Clock::duration pause);
    /// Adds the totals to what one move is doing, and tells the user.
    void report(MigrationProgress progress);

    /// A source or target has failed or been replaced while these slots were open. The run then begins no more slots.
    void noteFailover(const wire::Failure& cause, const model::SlotSet& openSlots);
    /// A target came back under its own id, with whatever it had saved.
    void noteRestart(const model::Member& target);
    /// These slots cannot move, but the others go on.
    void skip(const model::SlotSet& slots, const QString& why);
    void skipSlotsOf(const LargeKeys& keys);
    model::SlotSet skipped() const;

    /// Everything but the slots that are left. It is a failure if `result` is, if slots were skipped, or if there was a
    /// failover.
    MigrationOutcome outcome(const model::Result<>& result, const model::Snapshot& now) const;

    Cluster& cluster;
    const client::Observer observer;
    const MigrationControl& control;
    Journal& journal;
    const std::chrono::milliseconds nodeTimeout;
    /// Shared by each MIGRATE, and held alone while a target's MIGRATE connections are closed.
    std::shared_mutex migrateMutex;
    /// One move has failed, so the others begin no more slots.
    std::atomic<bool> isEnding = false;

private:
    QString describeFailover(const model::Snapshot& now) const;

    mutable std::mutex mutex_;
    model::Time began_ = model::Clock::now();
    MigrationProgress totals_;
    MigrationOutcome outcome_;
    model::SlotSet skipped_;
    QStringList reasonsForSkips_;
    QStringList restartedTargets_;
    std::optional<wire::Failure> firstSignOfFailover_;
};

} // namespace jobs
