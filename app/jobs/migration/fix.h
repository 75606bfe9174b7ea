// Closes the slots that any tool has left open, without dropping a key.
#pragma once

#include "jobs/migration/diagnosis.h"

namespace jobs {

struct FixOptions {
    /// That of an earlier `apply`, which explains the copies that it left, or empty.
    QString journalPath{};
    /// Sees what will happen before anything does. A failure ends the run there.
    std::function<model::Result<>(const Diagnosis&)> approve = [](const Diagnosis&) { return model::Result<>(); };
    model::Clock::duration observation = defaultObservation;
    FixDirection direction = FixDirection::Finish;
};

struct Fixed {
    model::SlotSet closed;
    /// Those that are still open, or were left alone.
    model::SlotSet left;
    /// Those that were open when one of their two nodes failed.
    model::SlotSet atRisk;
    Conflicts conflicts;
    QString summary;
};

/// A failure has changed nothing.
model::Result<Fixed> fix(Cluster& cluster, client::Session& session, const FixOptions& options,
                         const MigrationControl& control);

} // namespace jobs
