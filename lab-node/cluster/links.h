// Opens and closes bus connections, and composes what is sent over them.
#pragma once

#include "cluster/state.h"

namespace cluster {

void openLink(State& state, Member& member);
void closeLink(State& state, wire::ConnectionId connection);
void closeLink(State& state, Member& member);
/// Closes the accepted connections that their callers have given up. A caller that lost power never says so, and this
/// node, which only answers on them, would never find out.
void closeAbandonedLinks(State& state);

/// A message whose header describes this node.
wire::BusMessage compose(const State& state, wire::BusType type);
/// The same, with gossip about some of the others.
wire::BusMessage composeHeartbeat(State& state, wire::BusType type);

void send(State& state, wire::ConnectionId connection, const wire::BusMessage& message);
/// Does nothing while the member is not connected.
void send(State& state, const Member& member, const wire::BusMessage& message);
void broadcast(State& state, const wire::BusMessage& message);
/// Starts the wait for a pong even if the member is not connected: being unreachable is a way of not answering.
void ping(State& state, Member& member);

} // namespace cluster
