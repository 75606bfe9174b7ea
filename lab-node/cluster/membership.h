// Membership: handshakes, nodes discovered through gossip, changes of address, and removal.
#pragma once

#include "cluster/state.h"

namespace cluster {

NodeId randomId(NodeServices& node);

/// CLUSTER MEET. The node has a random temporary id until its first pong brings the real one.
void meet(State& state, const wire::BusAddress& address);
void removeMember(State& state, Member& member);
/// Reconnects to a member that has no link, or removes a member whose handshake has timed out. Returns whether failure
/// detection applies to the member. After false, `member` may no longer exist.
bool maintainLink(State& state, Member& member);

/// Handles a ping, pong or meet. `sender` is null if the sending node is unknown.
void handleHeartbeat(State& state, wire::ConnectionId connection, Member* sender, const wire::BusMessage& message);

} // namespace cluster
