// Finds the slots that any tool has left open, and works out how each can be closed.
#pragma once

#include "jobs/migration/migration.h"
#include "model/planner/repair.h"

namespace jobs {

struct Diagnosis {
    model::Snapshot cluster;
    model::Repair repair;
    QStringList warnings{};
    std::chrono::milliseconds nodeTimeout{};
    /// Some move cannot be finished as things are, so rolling it back may be the way out.
    bool isBlockedForward = false;
    /// The names of the sources on which a MIGRATE has timed out since they started.
    QStringList withTimeouts{};
};

inline constexpr std::chrono::seconds defaultObservation{2};

/// What becomes of a slot that is half moved.
enum class FixDirection { Finish, RollBack };

/// Changes nothing. It watches the open slots for `observation`, and leaves alone those whose keys move meanwhile.
model::Result<Diagnosis> diagnose(Cluster& cluster, FixDirection direction, model::Clock::duration observation,
                                  const MigrationControl& control);

/// Fails if it would touch a slot that the user was not shown.
model::Result<> checkWithin(const model::SlotSet& approved, const Diagnosis& diagnosis);

} // namespace jobs
