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

void failIfAgreed(State& state, Member& member) {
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
    wire::BusMessage verdict = compose(state, wire::BusType::Fail);
    verdict.subject = member.id;
    broadcast(state, verdict);
}

} // namespace

void watch(State& state, Member& member) {
    const Time now = state.now();
    const Duration timeout = state.settings.nodeTimeout;
    if (member.pingSent == never) {
        // A replica in a manual failover learns from these pings where its primary stopped.
        const bool awaitsOffset = state.manualFailover && state.manualFailover->replica == member.id;
        if (now - member.pongReceived > timeout / 2 || awaitsOffset) {
            ping(state, member);
        }
        return;
    }
    // Any frame is a sign of life: a pong can be stuck behind others on a busy link.
    const Duration silence = now - std::max(member.pingSent, member.dataReceived);
    // A member that came back from a power cut is heard on its own new link, while the ping waits on a dead one.
    const bool overdue = silence > timeout / 2 || now - member.pingSent > timeout;
    if (overdue && now - member.linkOpened > timeout) {
        // The fault may be the connection's, so a new one gets its chance before the timeout.
        closeLink(state, member);
    }
    if (silence > timeout && !member.isDoubted()) {
        state.log("Suspecting ", member.label(), ": no answer for ", silence.count(), " ms");
        member.flags.set(NodeFlag::Suspected);
        state.stale = true;
    }
}

void pingSomeone(State& state) {
    constexpr int draws = 5;
    const auto& members = state.view.members();
    Member* chosen = nullptr;
    for (int draw = 0; draw < draws; ++draw) {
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

void notePong(State& state, Member& member) {
    member.pongReceived = state.now();
    member.pingSent = never;
    // A primary that still has its slots stays failed for a while, so that an election under way can finish.
    const bool mayBeReplaced = member.isVoter() && state.now() - member.failedAt <= 2 * state.settings.nodeTimeout;
    if (member.is(NodeFlag::Suspected) || (member.is(NodeFlag::Failed) && !mayBeReplaced)) {
        state.log("Node ", member.label(), " answers again");
        member.flags.set(NodeFlag::Suspected, false);
        member.flags.set(NodeFlag::Failed, false);
        state.changed();
    }
}

void noteGossip(State& state, const Member& reporter, Member& subject, const wire::Gossip& gossip) {
    const bool doubted = gossip.flags.has(NodeFlag::Suspected) || gossip.flags.has(NodeFlag::Failed);
    if (reporter.is(NodeFlag::Primary)) {
        if (doubted) {
            subject.failureReports[reporter.id] = state.now();
            failIfAgreed(state, subject);
        } else {
            subject.failureReports.erase(reporter.id);
        }
    }
    // Another node's recent pong saves a ping, unless anyone has doubts or its clock is ahead.
    if (!doubted && subject.pingSent == never && countFailureReports(state, subject) == 0 &&
        gossip.pongReceived <= state.now() + 500ms) {
        subject.pongReceived = std::max(subject.pongReceived, gossip.pongReceived);
    }
}

void noteFailure(State& state, const Member& reporter, const NodeId& subject) {
    Member* member = state.view.find(subject);
    if (member != nullptr && !member->is(NodeFlag::Myself) && !member->is(NodeFlag::Failed)) {
        state.log("Node ", member->label(), " has failed, says ", reporter.label());
        markFailed(state, *member);
    }
}

std::size_t countFailureReports(const State& state, Member& member) {
    const Time oldest = state.now() - 2 * state.settings.nodeTimeout;
    std::erase_if(member.failureReports, [oldest](const auto& report) { return report.second < oldest; });
    return member.failureReports.size();
}

void judgeCluster(State& state) {
    std::size_t servedSlots = 0;
    std::size_t reachableVoters = 0;
    for (const Member* member : state.view.members()) {
        servedSlots += member->is(NodeFlag::Failed) ? 0 : member->slotCount;
        reachableVoters += member->isVoter() && !member->isDoubted() ? 1U : 0U;
    }
    const bool inMinority = reachableVoters < state.view.majority();
    if (inMinority && state.view.voterCount() > 0) {
        // The majority may be replacing this node. After the partition heals, that news needs time to arrive.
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
