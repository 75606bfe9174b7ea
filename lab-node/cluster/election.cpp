#include "cluster/election.h"

#include "cluster/links.h"
#include "cluster/ownership.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;

// Redis's values: CLUSTER_MF_TIMEOUT, and the delay that lets the replica with the most data ask for votes first.
constexpr Duration manualFailoverTimeout = 5s;
constexpr Duration delayPerRank = 1s;

/// How many of the primary's other replicas have more of its data.
std::size_t myRank(const State& state, const Member& primary) {
    const std::int64_t offset = state.node.replication().offset;
    return static_cast<std::size_t>(
        std::ranges::count_if(state.view.replicasOf(primary), [offset](const Member* other) {
            return !other->is(NodeFlag::Myself) && !other->is(NodeFlag::NeverFailsOver) &&
                   other->replicationOffset > offset;
        }));
}

bool hasRecentData(const State& state) {
    const auto replication = state.node.replication();
    const Duration timeout = state.settings.nodeTimeout;
    // Detecting any failure takes one node timeout, so that time does not count towards the age of the data.
    const Duration age = state.now() - replication.lastPrimaryContact - timeout;
    const std::int64_t factor = state.settings.replicaValidityFactor;
    return factor == 0 || age <= replication.pingPeriod + timeout * factor;
}

void replacePrimary(State& state, const Member& primary) {
    state.log("Now the primary of the ", primary.slotCount, " slots of ", primary.label(), ", at epoch ",
              state.myself().configEpoch.value);
    state.myself().setRole(std::nullopt);
    state.view.transferSlots(primary, &state.myself());
    state.election.reset();
    state.manualFailover.reset();
    state.downUntil = never;
    state.changed(Save::Durably);
    state.needsBroadcast = true;
}

void scheduleElection(State& state, const Member& primary, bool manual) {
    Election& election = state.election.emplace(Election{state.now(), 0, {}, 0, {}});
    if (manual) {
        return;
    }
    // The delays are Redis's. The fixed 500 ms let the FAIL message reach every voter, and the random part makes it
    // unlikely that two replicas ask at the same moment.
    election.rank = myRank(state, primary);
    election.start += 500ms + Duration(state.node.random() % 500) + delayPerRank * static_cast<int>(election.rank);
    state.log("Standing for election in ", (election.start - state.now()).count(), " ms, with ", election.rank,
              " replicas ahead of this one");
    for (const Member* sibling : state.view.replicasOf(primary)) {
        send(state, *sibling, buildHeartbeat(state, wire::BusType::Pong));
    }
}

void requestVotes(State& state, bool manual) {
    state.view.currentEpoch = state.view.currentEpoch.next();
    state.election->epoch = state.view.currentEpoch;
    // While a shard changes its primary, it briefly has no voter, which lowers the majority. The majority is therefore
    // recorded now. Otherwise two replicas that had split the votes could both win.
    state.election->votesNeeded = state.view.majority();
    state.changed(Save::Durably);
    state.log("Asking for votes in epoch ", state.view.currentEpoch.value, "; ", state.view.majority(), " are needed");
    wire::BusMessage request = buildMessage(state, wire::BusType::VoteRequest);
    request.forced = manual;
    broadcast(state, request);
}

void advanceManualFailover(State& state) {
    ManualFailover& failover = *state.manualFailover;
    const auto replication = state.node.replication();
    if (state.now() > failover.deadline) {
        state.log("The manual failover timed out");
        state.manualFailover.reset();
    } else if (!failover.canStartElection && replication.streaming && failover.primaryOffset == replication.offset) {
        state.log("Caught up with the paused primary at offset ", *failover.primaryOffset);
        failover.canStartElection = true;
    }
}

wire::Result<> mayVoteFor(const State& state, const Member& candidate, const wire::BusMessage& request) {
    const View& view = state.view;
    const Member& primary = view.shardOf(candidate);
    if (request.currentEpoch < view.currentEpoch) {
        return wire::Failure{"its epoch is over"};
    }
    if (view.lastVoteEpoch == view.currentEpoch) {
        return wire::Failure{"this node has voted in that epoch"};
    }
    if (&primary == &candidate) {
        return wire::Failure{"it is not the replica of a known primary"};
    }
    if (!primary.is(NodeFlag::Failed) && !request.forced) {
        return wire::Failure{"its primary has not failed"};
    }
    // The previous winner needs time to announce itself, or a second replica could replace it. Redis waits two node
    // timeouts too.
    if (state.now() - primary.replacementVotedAt < 2 * state.settings.nodeTimeout) {
        return wire::Failure{"this node has just voted to replace the same primary"};
    }
    if (view.newerOwner(request.claim) != nullptr) {
        return wire::Failure{"it claims slots that have a newer owner"};
    }
    return {};
}

} // namespace

void advanceElection(State& state) {
    if (state.manualFailover) {
        advanceManualFailover(state);
    }
    const Member* primary = state.view.myPrimary();
    if (primary == nullptr || primary->slotCount == 0) {
        return;
    }
    const bool manual = state.manualFailover && state.manualFailover->canStartElection;
    if (!manual && (!primary->is(NodeFlag::Failed) || state.settings.replicaNoFailover || !hasRecentData(state))) {
        return;
    }
    // As in Redis, an election lasts two node timeouts but at least 2 s, and is retried after twice that time.
    const Duration electionTimeout = std::max<Duration>(2 * state.settings.nodeTimeout, 2s);
    if (!state.election || state.now() - state.election->start > 2 * electionTimeout) {
        scheduleElection(state, *primary, manual);
    }
    Election& election = *state.election;
    if (const std::size_t rank = myRank(state, *primary); !manual && !election.epoch && rank > election.rank) {
        election.start += delayPerRank * static_cast<int>(rank - std::exchange(election.rank, rank));
    }
    if (state.now() < election.start || state.now() - election.start > electionTimeout) {
        return;
    }
    if (!election.epoch) {
        requestVotes(state, manual);
    } else if (election.votes.size() >= std::max(election.votesNeeded, state.view.majority())) {
        state.log("Won the election of epoch ", election.epoch->value, " with ", election.votes.size(), " votes");
        state.myself().configEpoch = std::max(state.myself().configEpoch, *election.epoch);
        replacePrimary(state, *primary);
    }
}

void handleVoteRequest(State& state, const Member& candidate, wire::ConnectionId connection,
                       const wire::BusMessage& request) {
    if (!state.myself().isVoter()) {
        return;
    }
    const std::uint64_t epoch = request.currentEpoch.value;
    if (const auto allowed = mayVoteFor(state, candidate, request); !allowed) {
        state.log("No vote for ", candidate.label(), " in epoch ", epoch, ": ", allowed.failure().message);
        return;
    }
    state.view.lastVoteEpoch = state.view.currentEpoch;
    state.view.find(*candidate.primary)->replacementVotedAt = state.now();
    state.changed(Save::Durably);
    state.log("Voting for ", candidate.label(), " in epoch ", epoch);
    // The vote is already recorded and cannot be given again. If this node's outbound link is not up yet, the vote goes
    // back on the connection of the request.
    send(state, candidate.connected ? *candidate.link : connection, buildMessage(state, wire::BusType::Vote));
}

void handleVote(State& state, const Member& voter, const wire::BusMessage& vote) {
    auto& election = state.election;
    if (election && election->epoch && vote.currentEpoch >= *election->epoch && voter.isVoter() &&
        election->votes.insert(voter.id).second) {
        state.log("Vote ", election->votes.size(), " came from ", voter.label());
    }
}

wire::Result<> startManualFailover(State& state, FailoverMode mode) {
    const Member* primary = state.view.myPrimary();
    if (state.myself().is(NodeFlag::Primary)) {
        return wire::Failure{"You should send CLUSTER FAILOVER to a replica"};
    }
    if (primary == nullptr) {
        return wire::Failure{"I'm a replica but my master is unknown to me"};
    }
    if (mode == FailoverMode::Default && (primary->is(NodeFlag::Failed) || !primary->connected)) {
        return wire::Failure{"Master is down or failed, please use CLUSTER FAILOVER FORCE"};
    }
    state.log("A manual failover was requested");
    if (mode == FailoverMode::Takeover) {
        bumpEpoch(state);
        replacePrimary(state, *primary);
        return {};
    }
    state.election.reset();
    state.manualFailover = {state.now() + manualFailoverTimeout, {}, {}, mode == FailoverMode::Force};
    if (mode == FailoverMode::Default) {
        send(state, *primary, buildMessage(state, wire::BusType::StartManualFailover));
    }
    return {};
}

void pauseForReplica(State& state, Member& replica) {
    if (replica.primary != state.myself().id) {
        return;
    }
    // The pause is twice as long as the replica's attempt (Redis's CLUSTER_MF_PAUSE_MULT). If the replica wins at the
    // last moment, this node must accept no write before it learns of that.
    state.manualFailover = {state.now() + 2 * manualFailoverTimeout, replica.id, {}, false};
    state.log("Pausing writes, so that ", replica.label(), " can catch up and take over");
    ping(state, replica);
}

void recordPausedOffset(State& state, const Member& sender, const wire::BusMessage& message) {
    auto& failover = state.manualFailover;
    if (message.paused && failover && !failover->primaryOffset && state.myself().primary == sender.id) {
        failover->primaryOffset = message.replicationOffset;
    }
}

} // namespace cluster
