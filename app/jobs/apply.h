// Applies a plan to a cluster that may be production: alone, after every check, and on record.
#pragma once

#include "jobs/preflight.h"

namespace jobs {

struct ApplyOrder {
    model::Itinerary itinerary;
    QString journalPath;
    /// Sees what will happen before anything does. A failure ends the run there.
    std::function<model::Result<>(const Clearance&)> approve = [](const Clearance&) { return model::Result<>(); };
};

struct Applied : MigrationOutcome {
    /// What was done, what was at risk and what is left, in sentences.
    QString summary{};
};

inline QString journalOf(const QString& planPath) {
    return planPath + u".journal"_s;
}

/// A failure is a refusal, and has changed nothing.
model::Result<Applied> apply(Cluster& cluster, client::Session& session, const ApplyOrder& order,
                             const MigrationControl& control);

} // namespace jobs
