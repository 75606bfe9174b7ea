// Failure detection. A node that does not answer is suspected (PFAIL), and is marked as failed (FAIL) once a majority
// of the primaries suspect it.
#pragma once

#include "cluster/state.h"

namespace cluster {

/// Pings the member when that is due, and suspects it when the answer is overdue.
void checkPingTimeouts(State& state, Member& member);
/// Picks a few members at random, and pings the one whose last pong is the oldest.
void pingRandomMember(State& state);

void handlePong(State& state, Member& member);
/// Adds or removes the failure report of `reporter` about `subject`, according to a gossip entry.
void updateFailureReports(State& state, const Member& reporter, Member& subject, const wire::Gossip& gossip);
void handleFailMessage(State& state, const Member& reporter, const NodeId& subject);
/// Also drops the reports that have expired.
std::size_t countFailureReports(const State& state, Member& member);

/// Recomputes `cluster_state`, which decides whether this node may serve keys.
void updateClusterState(State& state);

} // namespace cluster
