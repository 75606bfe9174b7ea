// Opens and closes cluster bus connections, and builds and sends the messages on them.
#pragma once

#include "cluster/state.h"

namespace cluster {

void openLink(State& state, Member& member);
void closeLink(State& state, wire::ConnectionId connection);
void closeLink(State& state, Member& member);
/// Closes inbound connections that the peer no longer uses. A peer that lost power does not close them, and this node
/// would never notice, because it writes on them only to answer.
void closeAbandonedLinks(State& state);

/// A message whose header describes this node.
wire::BusMessage buildMessage(const State& state, wire::BusType type);
/// The same, with gossip entries about some of the other nodes.
wire::BusMessage buildHeartbeat(State& state, wire::BusType type);

void send(State& state, wire::ConnectionId connection, const wire::BusMessage& message);
/// Does nothing while the member is not connected.
void send(State& state, const Member& member, const wire::BusMessage& message);
void broadcast(State& state, const wire::BusMessage& message);
/// Starts the wait for a pong even if the member is not connected, so that an unreachable member times out too.
void ping(State& state, Member& member);

} // namespace cluster
