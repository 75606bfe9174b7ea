// Finds out, changing nothing, whether a cluster is fit for a plan's moves.
#pragma once

#include "jobs/migration/migration.h"
#include "model/itinerary.h"

namespace jobs {

/// The rights of the account, the ends' DUMP versions and databases, and the targets' room. Gives the warnings.
model::Result<QStringList> vetEnds(client::Session& session, const model::Snapshot& now, const model::Plan& plan);

struct PreflightResult {
    model::Snapshot cluster;
    /// Between today's primaries.
    model::Itinerary itinerary;
    model::Plan left;
    std::uint64_t keysLeft = 0;
    /// For each move that is left, the command that starts it atomically, if it will go that way.
    std::vector<std::optional<model::Exchange>> atomicStarts{};
    QStringList warnings{};
};

/// All of that, and that the cluster is healthy and the one that the plan was made for. A failure is a refusal.
model::Result<PreflightResult> preflight(Cluster& cluster, const model::Itinerary& itinerary, Method method,
                                         const std::stop_token& stop);

} // namespace jobs
