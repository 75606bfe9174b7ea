// Slot ownership: of two claims to a slot, the one with the newer epoch wins.
#pragma once

#include "cluster/state.h"

namespace cluster {

/// Applies the epochs and the replication offset, which every message carries.
void updateEpochs(State& state, Member& sender, const wire::BusMessage& message);
/// Applies the sender's role and slots from the header of a heartbeat.
void updateRoleAndSlots(State& state, Member& sender, wire::ConnectionId connection, const wire::BusMessage& message);
/// Handles an UPDATE message, which corrects this node's view of a third node's slots.
void handleUpdateMessage(State& state, const wire::BusMessage& message);

void becomeReplicaOf(State& state, const Member& primary);
/// Takes a new config epoch without a vote, unless this node already has the highest. Returns whether it did.
bool bumpEpoch(State& state);

} // namespace cluster
