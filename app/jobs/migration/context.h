// What one thread of a migration works with: its connections, its latest snapshot, and its current move.
#pragma once

#include "jobs/cluster/checked_commands.h"
#include "jobs/migration/node_settings.h"
#include "jobs/migration/run.h"

namespace jobs {

inline constexpr double stepsPerSlot = 6;

class MigrationContext {
public:
    MigrationContext(MigrationRun& run, model::Snapshot now);

    void pollNow() { snapshot = run.cluster.pollNow(*probeSession); }
    /// False if the condition never came to hold.
    bool pollUntil(const Watch::Condition& condition, model::Clock::duration timeout, const std::stop_token& stop = {});
    /// The next plan, and the next target's epoch, must start from what this one left.
    void awaitAgreement();
    /// One node's view, as of now.
    model::Result<wire::NodesText> viewOf(const model::Member& node);
    /// The replicas that answered the last poll, and those that were silent but had not failed.
    std::vector<model::Member> replicasOf(const model::NodeId& primary) const;

    /// Makes these two the source and the target. Fails unless they are two working primaries.
    model::Result<> setSourceAndTarget(const model::Move& move);
    /// The same, once both serve keys and know each other's epoch.
    model::Result<> awaitSourceAndTarget(const model::Move& move);

    /// Sends commands that change the cluster, once the journal has them. If it cannot take them, they are Lost.
    model::Replies send(const model::Member& to, const model::Commands& commands);

    /// Marks a failure as one that a retry would not fix.
    wire::Failure giveUp(const QString& why);
    bool hasGivenUp() const { return hasGivenUp_; }

    /// Reports the step, and waits until the pace lets it through.
    void awaitStep(Step step, double slots);
    /// Between batches: waits while the user has paused, and fails if they have cancelled.
    model::Result<> proceed();
    void reportWaiting(const QString& what);
    void report();
    void announce(model::Event::Kind kind, std::vector<model::Slot> slots, const model::Note& detail = {});

    MigrationRun& run;
    const MigrationControl& control;
    Journal& journal;
    /// How long a node may take to answer a command. One that takes longer is about to be failed over.
    const std::chrono::milliseconds replyTimeout;
    /// Only commands that change the cluster are shown to the user.
    const std::unique_ptr<client::Session> commandSession;
    const std::unique_ptr<client::Session> querySession;
    /// Probes time out quickly, so that a dead node is noticed.
    const std::unique_ptr<client::Session> probeSession;
    SlotReader reader;
    model::Snapshot snapshot;
    model::Member source;
    model::Member target;
    NodeSettings sourceSettings;
    NodeSettings targetSettings;
    /// Sorted.
    std::vector<model::Slot> openSlots;

private:
    Step next_ = Step::Importing;
    QString waitingFor_;
    bool hasGivenUp_ = false;
};

/// It answers, and is a primary that no node flags as failed.
bool isWorkingPrimary(const model::Node* node);
/// A node hears no gossip about a slot that it imports, so open slots are left out. So is whom a replica follows: a
/// node learns that only from the replica itself, and gossip can put off its next ping to it for many seconds.
bool agreesOnClosedSlots(const model::Node& observer, const model::Snapshot& now);

} // namespace jobs
