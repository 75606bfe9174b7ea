// Slot ownership: of two claims to a slot, the one with the newer epoch wins.
#pragma once

#include "cluster/state.h"

namespace cluster {

/// Takes in the epochs and the replication offset, which every message carries.
void learnEpochs(State& state, Member& sender, const wire::BusMessage& message);
/// Takes in the role and the slots that a heartbeat's header gives for its sender.
void learnConfiguration(State& state, Member& sender, wire::ConnectionId connection, const wire::BusMessage& message);
/// Takes in a correction about a third node.
void learnUpdate(State& state, const wire::BusMessage& message);

void becomeReplicaOf(State& state, const Member& primary);
/// Takes a new epoch without a vote, unless this node's is the newest already. Gives whether it did.
bool bumpEpoch(State& state);

} // namespace cluster
