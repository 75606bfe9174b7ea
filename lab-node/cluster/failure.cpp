#include "cluster/failure.h"

#include "cluster/links.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;

void markFailed(State& state, Member& member) {
    member.flags.set(NodeFlag::Suspected, false);
    member.flags.set(NodeFlag::Failed);
    member.failedAt = state.now();
    state.changed();
}

void markFailedIfMajority(State& state, Member& member) {
    if (!member.is(NodeFlag::Suspected)) {
        return;
    }
    const std::size_t reports = countFailureReports(state, member) + (state.myself().is(NodeFlag::Primary) ? 1 : 0);
    if (reports < state.view.majority()) {
        return;
    }
    state.log("Node ", member.label(), " has failed: ", reports, " primaries cannot reach it, and a majority is ",
              state.view.majority());
    markFailed(state, member);
    wire::BusMessage failMessage = buildMessage(state, wire::BusType::Fail);
    failMessage.subject = member.id;
    broadcast(state, failMessage);
}

} // namespace

void checkPingTimeouts(State& state, Member& member) {
    const Time now = state.now();
    const Duration timeout = state.settings.nodeTimeout;
    if (member.pingSent == never) {
        // In a manual failover, the replica reads the paused primary's offset from these pings.
        const bool awaitsOffset = state.manualFailover && state.manualFailover->replica == member.id;
        if (now - member.pongReceived > timeout / 2 || awaitsOffset) {
            ping(state, member);
        }
        return;
    }
    // Any frame shows that the member is alive. On a busy link a pong can wait behind other frames.
    const Duration silence = now - std::max(member.pingSent, member.dataReceived);
    // After a power cut, a member sends frames on its own new link, while this node's ping waits on a dead link. So the
    // age of the ping counts too.
    const bool overdue = silence > timeout / 2 || now - member.pingSent > timeout;
    if (overdue && now - member.linkOpenedAt > timeout) {
        // The connection may be at fault and not the member, so reconnect before the member is suspected.
        closeLink(state, member);
    }
    if (silence > timeout && !member.isSuspectedOrFailed()) {
        state.log("Suspecting ", member.label(), ": no answer for ", silence.count(), " ms");
        member.flags.set(NodeFlag::Suspected);
        state.needsRefresh = true;
    }
}

void pingRandomMember(State& state) {
    // Redis's clusterCron also picks five.
    constexpr int sampleCount = 5;
    const auto& members = state.view.members();
    Member* chosen = nullptr;
    for (int draw = 0; draw < sampleCount; ++draw) {
        Member* member = members[state.node.random() % members.size()];
        if (member->connected && member->pingSent == never &&
            (chosen == nullptr || member->pongReceived < chosen->pongReceived)) {
            chosen = member;
        }
    }
    if (chosen != nullptr) {
        ping(state, *chosen);
    }
}

void handlePong(State& state, Member& member) {
    member.pongReceived = state.now();
    member.pingSent = never;
    // A primary that still has its slots stays failed for two node timeouts (Redis's CLUSTER_FAIL_UNDO_TIME_MULT), so
    // that a running election can finish.
    const bool mayBeReplaced = member.isVoter() && state.now() - member.failedAt <= 2 * state.settings.nodeTimeout;
    if (member.is(NodeFlag::Suspected) || (member.is(NodeFlag::Failed) && !mayBeReplaced)) {
        state.log("Node ", member.label(), " answers again");
        member.flags.set(NodeFlag::Suspected, false);
        member.flags.set(NodeFlag::Failed, false);
        state.changed();
    }
}

void updateFailureReports(State& state, const Member& reporter, Member& subject, const wire::Gossip& gossip) {
    const bool reportedDown = gossip.flags.has(NodeFlag::Suspected) || gossip.flags.has(NodeFlag::Failed);
    if (reporter.is(NodeFlag::Primary)) {
        if (reportedDown) {
            subject.failureReports[reporter.id] = state.now();
            markFailedIfMajority(state, subject);
        } else {
            subject.failureReports.erase(reporter.id);
        }
    }
    // A pong that the reporter received counts as this node's own, which saves a ping. That does not apply if any node
    // suspects the subject, or if the reporter's clock is ahead by more than the 500 ms that Redis tolerates.
    if (!reportedDown && subject.pingSent == never && countFailureReports(state, subject) == 0 &&
        gossip.pongReceived <= state.now() + 500ms) {
        subject.pongReceived = std::max(subject.pongReceived, gossip.pongReceived);
    }
}

void handleFailMessage(State& state, const Member& reporter, const NodeId& subject) {
    Member* member = state.view.find(subject);
    if (member != nullptr && !member->is(NodeFlag::Myself) && !member->is(NodeFlag::Failed)) {
        state.log("Node ", member->label(), " has failed, says ", reporter.label());
        markFailed(state, *member);
    }
}

std::size_t countFailureReports(const State& state, Member& member) {
    // A report is valid for two node timeouts (Redis's CLUSTER_FAIL_REPORT_VALIDITY_MULT).
    const Time oldest = state.now() - 2 * state.settings.nodeTimeout;
    std::erase_if(member.failureReports, [oldest](const auto& report) { return report.second < oldest; });
    return member.failureReports.size();
}

void updateClusterState(State& state) {
    std::size_t servedSlots = 0;
    std::size_t reachableVoters = 0;
    for (const Member* member : state.view.members()) {
        servedSlots += member->is(NodeFlag::Failed) ? 0 : member->slotCount;
        reachableVoters += member->isVoter() && !member->isSuspectedOrFailed() ? 1U : 0U;
    }
    const bool inMinority = reachableVoters < state.view.majority();
    if (inMinority && state.view.voterCount() > 0) {
        // The majority may be replacing this node, so it stays down after the partition heals until it can have learnt
        // that. The bounds are Redis's CLUSTER_MIN_REJOIN_DELAY and CLUSTER_MAX_REJOIN_DELAY.
        state.downUntil = state.now() + std::clamp<Duration>(state.settings.nodeTimeout, 500ms, 5s);
    }
    const bool uncovered = state.settings.requireFullCoverage && servedSlots < wire::slotCount;
    const bool waiting = !state.ok && state.myself().is(NodeFlag::Primary) && state.now() < state.downUntil;
    const bool ok = !inMinority && !uncovered && !waiting;
    if (ok == std::exchange(state.ok, ok)) {
        return;
    }
    if (ok) {
        state.log("The cluster is up");
    } else if (uncovered) {
        state.log("The cluster is down: ", wire::slotCount - servedSlots, " slots have no working primary");
    } else {
        state.log("The cluster is down: this node cannot reach a majority of the primaries");
    }
}

} // namespace cluster
