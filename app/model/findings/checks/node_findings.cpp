// Findings on nodes that are down or out of reach, and on the network faults of a lab.
#include "model/findings/checks/checks.h"
#include "model/topology/failover_prognosis.h"

namespace model::checks {
namespace {

using enum Finding::Severity;

facts::FailingNode::State stateOf(const Node& node) {
    using State = facts::FailingNode::State;
    switch (node.process) {
    case Process::Died:
        return State::Died;
    case Process::Killed:
        return State::Killed;
    case Process::Frozen:
        return State::Frozen;
    case Process::Running:
        break;
    }
    if (!isOutOfReach(node) || node.report.isFromSavedView) {
        return node.isFailed() ? State::MarkedFailed : State::Suspected;
    }
    return node.cutOff ? State::CutOff : State::Silent;
}

/// Nodes without slots are reported together if they have no address, or are on the small side of a partition.
bool isReportedElsewhere(const Node& node) {
    const bool isInMinority = node.cutOff && node.answers() && !node.isolated;
    return isStaleEntry(node) || (node.slots.empty() && isInMinority);
}

Remedy remedyFor(const Node& node) {
    if (node.process != Process::Running) {
        return Remedy::Revive;
    }
    return node.cutOff ? Remedy::Heal : Remedy::None;
}

void addPrognosis(const Node& owner, const Evidence& evidence, facts::FailingNode& failing, Finding& finding) {
    using enum FailoverPrognosis::Obstacle;
    const Snapshot& snapshot = evidence.snapshot;
    const FailoverPrognosis prognosis = prognosisFor(owner, snapshot);
    failing.failover = prognosis.explanation;
    finding.involved = idsOf(snapshot.replicasOf(owner));
    const NodeList voters = snapshot.voters();
    const auto votes = static_cast<std::size_t>(
        std::ranges::count_if(voters, [&](const Node* voter) { return voter != &owner && isUp(*voter); }));
    // Outside a lab the links are unknown, so a flagged node that answers us may still be out of the voters' reach.
    const bool mayBeElected =
        prognosis.obstacle == None || (prognosis.obstacle == NoMajority && votes * 2 > voters.size());
    if (evidence.isProduction && mayBeElected) {
        failing.failover = Note(Note::Kind::FailoverPossible);
        failing.votes = {votes, voters.size()};
    }
    if ((prognosis.obstacle == NoFailover || prognosis.obstacle == TooFarBehind) && isGone(owner)) {
        finding.remedy = Remedy::ForceFailover;
    }
}

/// The primaries that have no replica because this node, which owns no slots, is down.
NodeList unprotectedWithout(const Node& node, const Snapshot& snapshot) {
    NodeList primaries = unprotectedPrimaries(snapshot);
    // A primary that was replaced no longer shows its shard. Its successor took a later epoch to replace it.
    const bool isKnownFamily = std::ranges::count(snapshot.voters(), node.family, &Node::family) > 0;
    std::erase_if(primaries, [&](const Node* primary) {
        if (node.primary) {
            return node.primary != primary->id;
        }
        return isKnownFamily ? primary->family != node.family : primary->configEpoch <= node.configEpoch;
    });
    return primaries;
}

} // namespace

void findFailingNodes(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    for (const Node& node : snapshot.nodes) {
        const bool isFlagged = evidence.isProduction && node.isFlagged();
        if ((!isOutOfReach(node) && !isFlagged) || isReportedElsewhere(node)) {
            continue;
        }
        facts::FailingNode failing{node.name, stateOf(node), !node.slots.empty(), node.causeOfDeath};
        Finding finding{"node-failing", failing.ownsSlots ? Error : Warning, {}, remedyFor(node), node.id};
        if (failing.ownsSlots) {
            addPrognosis(node, evidence, failing, finding);
        } else {
            NodeList unprotected = unprotectedWithout(node, snapshot);
            // A shard that has no other replica needs it back.
            failing.canBeForgotten = evidence.isProduction && isGone(node) && node.isFailed() && unprotected.empty();
            // It belonged to one shard at most.
            if (unprotected.size() > 1) {
                unprotected.clear();
            }
            failing.unprotected = namesOf(unprotected);
            finding.involved = idsOf(unprotected);
            finding.remedy = failing.canBeForgotten ? Remedy::ForgetNodes : finding.remedy;
        }
        if (evidence.isProduction && node.endpoint.port != 0) {
            const Note& error = node.report.error;
            failing.connection = error.isEmpty() ? Note::verbatim(node.endpoint.text()) : error;
            failing.isOnlyUnreachableFromHere = !isFlagged && failing.ownsSlots && !answersWithError(node);
            failing.answersWithError = answersWithError(node) && !isLoading(node);
        }
        finding.facts = failing;
        findings.push_back(std::move(finding));
    }
    if (const QStringList& addresses = snapshot.remarks.unreachableAddresses; !addresses.isEmpty()) {
        findings.push_back(
            {"node-failing", snapshot.uncoveredSlots().any() ? Error : Warning, facts::UnreachedAddresses{addresses}});
    }
}

void findNetworkFaults(const Evidence& evidence, Findings& findings) {
    facts::NetworkFault fault;
    for (const Node& node : evidence.snapshot.nodes) {
        facts::NetworkFault::AffectedNode affected{node.name, {}, node.delay, node.clientDelay, node.isSilentToClients};
        const Node* primary = node.primary ? evidence.snapshot.find(*node.primary) : nullptr;
        if (primary && !primary->isolated && !node.isolated && !primary->reaches(node)) {
            affected.lostPrimary = primary->name;
        }
        if (affected.lostPrimary || node.delay.count() > 0 || node.clientDelay.count() > 0 || node.isSilentToClients) {
            fault.nodes.push_back(affected);
        }
        if (node.cutOff && !node.isolated) {
            fault.cutOffFromMajority << node.name;
        }
        fault.hasCutLinks |= !node.cutTo.isEmpty();
    }
    if (fault.hasCutLinks || !fault.cutOffFromMajority.isEmpty() || !fault.nodes.empty()) {
        findings.push_back({"network-fault", Warning, fault, Remedy::Heal});
        findings.back().involved =
            idsOf(nodesWhere(evidence.snapshot, [](const Node& node) { return !node.cutTo.isEmpty(); }));
    }
}

} // namespace model::checks
