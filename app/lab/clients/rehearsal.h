// Tries a plan on a lab that has the same slots as a real cluster, and a scaled-down copy of its load in synthetic
// keys.
#pragma once

#include "jobs/migration/migration.h"
#include "lab/lab.h"
#include "model/planner/plan_with_baseline.h"

namespace lab {

/// The options for a lab with this cluster's primaries and slots, in the same order. Replicas are left out where there
/// would be too many nodes.
model::Result<Options> optionsLike(const model::Snapshot& cluster);

struct RehearsalOutcome {
    std::uint64_t keys = 0;
    std::uint64_t reads = 0;
    /// Reads that failed, or did not find their key.
    std::uint64_t misses = 0;
};

/// Fills a lab that was started with `optionsLike`, and plays the plan while a client reads the slots in proportion to
/// the cluster's traffic.
model::Result<RehearsalOutcome> rehearse(Lab& lab, client::Session& session, const model::Snapshot& cluster,
                                         const model::Plan& plan, const jobs::MigrationControl& control);

/// Plays a plan that was made for this lab, and adds the primaries that it needs first.
model::Result<> play(Lab& lab, client::Session& session, const model::PlanWithBaseline& planned,
                     const jobs::MigrationControl& control);

} // namespace lab
