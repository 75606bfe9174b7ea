// Moves slots with SETSLOT and MIGRATE, many at a time. Every engine can do this.
#pragma once

#include "jobs/migration/context.h"

namespace jobs {

model::Command setSlot(model::Slot slot, const std::string& state, const model::NodeId& peer);

model::Result<> moveKeyByKey(MigrationContext& context, const model::Move& move);

/// Takes the slots through every step at once, from whatever step they were left at, also after a cancel.
model::Result<> closeSlots(MigrationContext& context, const model::Move& move);

/// Whether slots that `former` was importing are unsafe with `successor`, which has replaced it. A Valkey primary that
/// returns with such a mark, and finds that the source has given the slot up, claims it with a new epoch. That epoch
/// wins it the whole shard back, and its successor copies its old data.
bool wouldReclaim(client::Session& session, const model::Node& former, const model::Node& successor);
/// Undoes a finished move for that reason, also after a cancel. A source that has turned replica provokes no claim.
model::Result<> handBack(MigrationContext& context, const model::Move& finished);

/// Writes that do nothing. What follows them in a pipeline waits for a manual failover to end.
const model::Commands& failoverGate();

} // namespace jobs
