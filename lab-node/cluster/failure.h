// Failure detection: a silent node is suspected, and fails once a majority of the primaries suspect it.
#pragma once

#include "cluster/state.h"

namespace cluster {

/// Pings the member when that is due, and suspects it when the answer is overdue.
void watch(State& state, Member& member);
/// Pings the longest unheard of a few members chosen at random.
void pingSomeone(State& state);

void notePong(State& state, Member& member);
/// What `reporter` gossips about the health of `subject`.
void noteGossip(State& state, const Member& reporter, Member& subject, const wire::Gossip& gossip);
void noteFailure(State& state, const Member& reporter, const NodeId& subject);
std::size_t countFailureReports(const State& state, Member& member);

/// Works out whether this node may serve keys.
void judgeCluster(State& state);

} // namespace cluster
