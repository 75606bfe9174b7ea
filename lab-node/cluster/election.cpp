#include "cluster/election.h"

#include "cluster/links.h"
#include "cluster/ownership.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;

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
    // The first timeout of silence is what it takes to notice any failure, so it does not count.
    const Duration age = state.now() - replication.lastHeardFromPrimary - timeout;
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
    state.hasNews = true;
}

void scheduleElection(State& state, const Member& primary, bool manual) {
    Election& election = state.election.emplace(Election{state.now(), 0, {}, 0, {}});
    if (manual) {
        return;
    }
    // The fixed part lets the failure reach every voter, and the random part keeps two replicas from tying.
    election.rank = myRank(state, primary);
    election.start += 500ms + Duration(state.node.random() % 500) + delayPerRank * static_cast<int>(election.rank);
    state.log("Standing for election in ", (election.start - state.now()).count(), " ms, with ", election.rank,
              " replicas ahead of this one");
    for (const Member* sibling : state.view.replicasOf(primary)) {
        send(state, *sibling, composeHeartbeat(state, wire::BusType::Pong));
    }
}

void askForVotes(State& state, bool manual) {
    state.view.currentEpoch = state.view.currentEpoch.next();
    state.election->epoch = state.view.currentEpoch;
    // A shard that changes its primary drops out of the count for a moment. If that lowered the bar, two replicas
    // that had split the votes would both win.
    state.election->votesNeeded = state.view.majority();
    state.changed(Save::Durably);
    state.log("Asking for votes in epoch ", state.view.currentEpoch.value, "; ", state.view.majority(), " are needed");
    wire::BusMessage request = compose(state, wire::BusType::VoteRequest);
    request.forced = manual;
    broadcast(state, request);
}

void advanceManualFailover(State& state) {
    ManualFailover& failover = *state.manualFailover;
    const auto replication = state.node.replication();
    if (state.now() > failover.deadline) {
        state.log("The manual failover timed out");
        state.manualFailover.reset();
    } else if (!failover.mayStand && replication.streaming && failover.primaryOffset == replication.offset) {
        state.log("Caught up with the paused primary at offset ", *failover.primaryOffset);
        failover.mayStand = true;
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
    // The last winner needs time to make itself known, before a second replica can undo its work.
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
    const bool manual = state.manualFailover && state.manualFailover->mayStand;
    if (!manual && (!primary->is(NodeFlag::Failed) || state.settings.replicaNeverFailsOver || !hasRecentData(state))) {
        return;
    }
    const Duration lifetime = std::max<Duration>(2 * state.settings.nodeTimeout, 2s);
    if (!state.election || state.now() - state.election->start > 2 * lifetime) {
        scheduleElection(state, *primary, manual);
    }
    Election& election = *state.election;
    if (const std::size_t rank = myRank(state, *primary); !manual && !election.epoch && rank > election.rank) {
        election.start += delayPerRank * static_cast<int>(rank - std::exchange(election.rank, rank));
    }
    if (state.now() < election.start || state.now() - election.start > lifetime) {
        return;
    }
    if (!election.epoch) {
        askForVotes(state, manual);
    } else if (election.votes.size() >= std::max(election.votesNeeded, state.view.majority())) {
        state.log("Won the election of epoch ", election.epoch->value, " with ", election.votes.size(), " votes");
        state.myself().configEpoch = std::max(state.myself().configEpoch, *election.epoch);
        replacePrimary(state, *primary);
    }
}

void considerVoteRequest(State& state, const Member& candidate, wire::ConnectionId connection,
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
    // The vote is spent either way, so it goes back as the request came if this node's own link is not up yet.
    send(state, candidate.connected ? *candidate.link : connection, compose(state, wire::BusType::Vote));
}

void countVote(State& state, const Member& voter, const wire::BusMessage& vote) {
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
    if (mode == FailoverMode::Orderly && (primary->is(NodeFlag::Failed) || !primary->connected)) {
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
    if (mode == FailoverMode::Orderly) {
        send(state, *primary, compose(state, wire::BusType::StartManualFailover));
    }
    return {};
}

void pauseForReplica(State& state, Member& replica) {
    if (replica.primary != state.myself().id) {
        return;
    }
    // The pause outlasts the replica's attempt, so that no write slips in while the news of a late win travels.
    state.manualFailover = {state.now() + 2 * manualFailoverTimeout, replica.id, {}, false};
    state.log("Pausing writes, so that ", replica.label(), " can catch up and take over");
    ping(state, replica);
}

void notePausedPrimary(State& state, const Member& sender, const wire::BusMessage& message) {
    auto& failover = state.manualFailover;
    if (message.paused && failover && !failover->primaryOffset && state.myself().primary == sender.id) {
        failover->primaryOffset = message.replicationOffset;
    }
}

} // namespace cluster
