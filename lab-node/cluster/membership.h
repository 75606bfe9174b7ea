// Membership: how nodes meet, hear of each other, change address and are forgotten.
#pragma once

#include "cluster/state.h"

namespace cluster {

NodeId randomId(Surroundings& node);

/// CLUSTER MEET. The node goes by a made-up id until its first pong gives the real one.
void meet(State& state, const wire::BusAddress& address);
void removeMember(State& state, Member& member);
/// Redials a member that is not connected, or gives up on a handshake, which removes the member.
/// Gives whether the member is a known node that can be watched.
bool keepInTouch(State& state, Member& member);

/// Handles a ping, pong or meet. `sender` is null for a stranger.
void receiveHeartbeat(State& state, wire::ConnectionId connection, Member* sender, const wire::BusMessage& message);

} // namespace cluster
