// Moves slots between primaries with SETSLOT and MIGRATE, in the order that keeps every key reachable.
#pragma once

#include "jobs/pace.h"
#include "jobs/watch.h"
#include "model/plan.h"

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
};

/// The next step's command, and what it is for.
QString describeNextStep(const MigrationProgress& progress);

struct MigrationControl {
    Pace& pace;
    /// The slots that are open are finished first: closing them half-way would strand the keys already moved.
    std::stop_token stop{};
    /// Called before each step.
    std::function<void(const MigrationProgress&)> onProgress = [](const MigrationProgress&) {};
};

model::Result<> migrate(client::Session& session, Watch& watch, const model::Plan& plan,
                        const MigrationControl& control);

} // namespace jobs
