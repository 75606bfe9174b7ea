// Finds out, changing nothing, whether a cluster is fit for a plan's moves.
#pragma once

#include "jobs/migration/migration.h"
#include "jobs/migration/preflight/compatibility.h"
#include "model/planner/plan_with_baseline.h"

namespace jobs {

/// That the ends take writes, and that each target can restore its source's keys and has room. Gives the warnings.
model::Result<QStringList> checkEnds(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

struct PreflightResult {
    model::Snapshot cluster;
    /// Between today's primaries.
    model::PlanWithBaseline planned;
    model::Plan left;
    std::uint64_t keysLeft = 0;
    std::chrono::milliseconds nodeTimeout{};
    /// For each move that is left, the command that starts it atomically, if it will go that way.
    std::vector<std::optional<model::Exchange>> atomicStarts;
    /// What those cost, a sentence for each source.
    QStringList forks;
    /// They are copied before any slot moves.
    std::vector<MissingLibrary> missingLibraries;
    LargeKeys largeKeys;
    QStringList warnings;
};

/// The move itself weighs every key before it opens the key's slot. Doing so here too is for a user who is to be asked.
enum class KeySizes { Weighed, LeftToTheMove };

/// All of that, and that the cluster is healthy and the one that the plan was made for. A failure is a refusal.
model::Result<PreflightResult> preflight(Cluster& cluster, const model::PlanWithBaseline& planned,
                                         const MigrationControl& control, KeySizes sizes);

} // namespace jobs
