// Elections: a replica asks the primaries for leave to replace its own, after a failure or on request.
#pragma once

#include "cluster/state.h"

namespace cluster {

enum class FailoverMode {
    Orderly,  // the primary stops writes, and the replica catches up first
    Force,    // without the primary
    Takeover, // without a vote
};

/// Moves this replica's election, and any manual failover, as far as they can go now.
void advanceElection(State& state);
void considerVoteRequest(State& state, const Member& candidate, wire::ConnectionId connection,
                         const wire::BusMessage& request);
void countVote(State& state, const Member& voter, const wire::BusMessage& vote);

/// CLUSTER FAILOVER.
wire::Result<> startManualFailover(State& state, FailoverMode mode);
/// The primary's side of it.
void pauseForReplica(State& state, Member& replica);
void notePausedPrimary(State& state, const Member& sender, const wire::BusMessage& message);

} // namespace cluster
