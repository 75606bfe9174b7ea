// What the parts of one migration share: the connections, the latest look at the cluster, the progress and the journal.
#pragma once

#include "jobs/migration/migration.h"
#include "jobs/migration/slot_reader.h"
#include "jobs/orders.h"

namespace jobs {

inline constexpr double stepsPerSlot = 6;

class MigrationContext {
public:
    MigrationContext(Cluster& cluster, client::Session& session, const MigrationControl& control, Journal& journal);

    void look() { snapshot = cluster.look(*probeSession); }
    /// False if the condition never came to hold.
    bool lookUntil(const Watch::Condition& condition, model::Clock::duration patience,
                   const std::stop_token& stop = {});

    /// The next plan, and the next target's epoch, must start from what this one left.
    void awaitAgreement();

    /// Makes these two the ends of the progress. Fails unless both are working primaries.
    model::Result<> takeEnds(const model::Move& move);
    /// The same, once both serve keys and know each other's epoch.
    model::Result<> awaitEnds(const model::Move& move);
    /// Adds the move's keys to those of the plan.
    model::Result<> count(const model::Move& move);
    std::uint64_t keysIn(model::Slot slot) const { return keys_[slot.index()]; }

    /// Sends commands that change the cluster, once the journal has them. If it cannot take them, they are Lost.
    model::Replies send(const model::Member& to, const model::Commands& commands);
    /// The same, where all must succeed, or fail with words that are `harmless`.
    model::Result<> order(const model::Member& to, const model::Commands& commands, std::string_view harmless = {});

    /// Reports the step, and waits until the pace lets it through.
    void await(Step step, double slots);
    /// Between batches: waits while the user has paused, and fails if they have cancelled.
    model::Result<> proceed();
    void sayWaiting(const QString& what);
    void report();
    void announce(model::Event::Kind kind, std::vector<model::Slot> slots, const QString& detail = {});

    Cluster& cluster;
    client::Session& session;
    /// Questions stay off the record of what was sent. The eyes give up on a silent node soon, and the ears do not.
    const std::unique_ptr<client::Session> probeSession;
    const std::unique_ptr<client::Session> querySession;
    SlotReader reader{*querySession};
    const MigrationControl& control;
    Journal& journal;
    model::Snapshot snapshot;
    MigrationProgress progress;

private:
    model::PerSlot keys_;
    model::Time began_ = model::Clock::now();
};

} // namespace jobs
