// Failover elections: a replica asks the primaries for votes to replace its primary, after a failure or on CLUSTER
// FAILOVER.
#pragma once

#include "cluster/state.h"

namespace cluster {

enum class FailoverMode {
    Default,  // the primary stops writes, and the replica catches up first
    Force,    // without the primary
    Takeover, // without a vote
};

/// Moves this replica's election, and any manual failover, as far as they can go now.
void advanceElection(State& state);
void handleVoteRequest(State& state, const Member& candidate, wire::ConnectionId connection,
                       const wire::BusMessage& request);
void handleVote(State& state, const Member& voter, const wire::BusMessage& vote);

/// CLUSTER FAILOVER.
wire::Result<> startManualFailover(State& state, FailoverMode mode);
/// The primary's side of a manual failover: pauses writes so that `replica` can catch up.
void pauseForReplica(State& state, Member& replica);
/// The replica's side: records the offset at which its primary paused.
void recordPausedOffset(State& state, const Member& sender, const wire::BusMessage& message);

} // namespace cluster
