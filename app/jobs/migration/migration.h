// Carries out a plan on any cluster: atomically where the engine can, and otherwise key by key, in the order that keeps
// every key reachable.
#pragma once

#include "jobs/cluster/cluster.h"
#include "jobs/migration/classic/large_keys.h"
#include "jobs/migration/conflicts.h"
#include "jobs/migration/journal.h"
#include "jobs/migration/pace.h"
#include "model/planner/plan.h"

namespace jobs {

enum class Step { Importing, Migrating, MoveKeys, TellTarget, TellSource, TellOthers };

struct MigrationProgress {
    model::Member from;
    model::Member to;
    std::vector<model::Slot> openSlots{};
    Step next = Step::Importing;
    std::size_t slotsMoved = 0;
    std::size_t slotsInPlan = 0;
    std::uint64_t keysMoved = 0;
    std::uint64_t keysInPlan = 0;
    /// The time so far, without the user's pauses.
    model::Clock::duration spent{};
    /// What the migration is waiting for, or empty.
    QString waitingFor{};

    /// From 0 to 1.
    double share() const;
};

/// "A → D · 512 of 4,096 slots · 9,300 keys · ≈ 12 s left".
QString describe(const MigrationProgress& progress);
/// The next step's command, and what it is for.
QString describeNextStep(const MigrationProgress& progress);

enum class Method { Auto, Classic, Atomic };

struct MigrationControl {
    static constexpr std::chrono::milliseconds defaultLatencyBudget{10};

    Pace& pace;
    /// The slots that are open are finished first: closing them half-way would strand the keys already moved.
    std::stop_token stop{};
    /// Called before each step, by one thread at a time.
    std::function<void(const MigrationProgress&)> onProgress = [](const MigrationProgress&) {};
    /// Auto is classic at any pace but full speed.
    Method method = Method::Auto;
    /// The longest that we may keep a node from its clients.
    std::chrono::milliseconds latencyBudget = defaultLatencyBudget;
    /// Moves a key even if that blocks its nodes for long enough to have them failed over.
    bool allowsStall = false;
    /// Reads each value just before MIGRATE moves it. That puts it back if the target fails before its replica has it,
    /// and tells a late copy of ours from a client's write.
    bool takesBackups = true;
    /// For a cluster that does not tell its cluster-node-timeout.
    std::optional<std::chrono::milliseconds> nodeTimeout{};
};

struct MigrationOutcome {
    model::Result<> result;
    std::size_t slotsMoved = 0;
    std::uint64_t keysMoved = 0;
    model::SlotSet left{};
    /// Those of them that are half moved.
    model::SlotSet open{};
    /// Those that were open when one of their two nodes failed.
    model::SlotSet atRisk{};
    Conflicts conflicts{};
    /// Their slots were not moved.
    LargeKeys largeKeys{};
};

/// If the user takes longer than this to approve, the cluster is checked again.
inline constexpr std::chrono::milliseconds maxPreflightAge{200};

/// The plan must be between the current primaries. A slot of it may be open already.
MigrationOutcome migrate(Cluster& cluster, client::Session& session, const model::Plan& plan,
                         const MigrationControl& control, Journal& journal);

} // namespace jobs
