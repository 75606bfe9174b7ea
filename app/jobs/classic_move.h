// Moves slots with SETSLOT and MIGRATE, many at a time. Every engine can do this.
#pragma once

#include "jobs/haul.h"

namespace jobs {

model::Command setSlot(model::Slot slot, const std::string& state, const model::NodeId& peer);

model::Result<> moveKeyByKey(Haul& haul, const model::Move& move);

/// Takes the slots through every step at once, from whatever step they were left at, also after a cancel.
model::Result<> closeSlots(Haul& haul, const model::Move& move);

/// Writes that do nothing. What follows them in a pipeline waits for a manual failover to end.
const model::Commands& failoverGate();

} // namespace jobs
