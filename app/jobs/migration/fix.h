// Finds the slots that any tool has left open, and closes them without dropping a key.
#pragma once

#include "jobs/migration/migration.h"
#include "model/repair.h"

namespace jobs {

struct Diagnosis {
    model::Snapshot cluster;
    model::Repair repair;
    QStringList warnings{};
};

inline constexpr std::chrono::seconds usualObservation{2};

/// Changes nothing. It watches the open slots for `observation`, and leaves alone those whose keys move meanwhile.
model::Result<Diagnosis> diagnose(Cluster& cluster, model::Clock::duration observation, const std::stop_token& stop);

/// Fails if it would touch a slot that the user was not shown.
model::Result<> checkWithin(const model::SlotSet& approved, const Diagnosis& diagnosis);

struct FixOptions {
    /// That of an earlier `apply`, which explains the copies that it left, or empty.
    QString journalPath{};
    /// Sees what will happen before anything does. A failure ends the run there.
    std::function<model::Result<>(const Diagnosis&)> approve = [](const Diagnosis&) { return model::Result<>(); };
    model::Clock::duration observation = usualObservation;
};

struct Fixed {
    model::SlotSet closed;
    /// Those that are still open, or were left alone.
    model::SlotSet left;
    QString summary;
};

/// A failure has changed nothing.
model::Result<Fixed> fix(Cluster& cluster, client::Session& session, const FixOptions& order, MigrationControl control);

} // namespace jobs
