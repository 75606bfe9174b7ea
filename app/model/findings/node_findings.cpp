// Findings on nodes that are down or out of reach, and on the network faults of a lab.
#include "model/findings/checks.h"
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
    if (!isOutOfReach(node)) {
        return node.isFailed() ? State::MarkedFailed : State::Suspected;
    }
    return node.cutOff ? State::CutOff : State::Silent;
}

/// Nodes without slots are reported together if they have no address, or are on the small side of a partition.
bool isReportedElsewhere(const Node& node, const Evidence& evidence) {
    const bool lacksAddress = evidence.isProduction && !node.endpoint.isKnown();
    const bool isInMinority = node.cutOff && node.answers() && !node.isolated;
    return node.slots.empty() && (lacksAddress || isInMinority);
}

Finding::Remedy remedyFor(const Node& node) {
    if (node.process != Process::Running) {
        return Finding::Remedy::Revive;
    }
    return node.cutOff ? Finding::Remedy::Heal : Finding::Remedy::None;
}

} // namespace

void findFailingNodes(const Evidence& evidence, Findings& findings) {
    for (const Node& node : evidence.snapshot.nodes) {
        const bool isFlagged = evidence.isProduction && (node.isFailed() || !node.suspectedBy.isEmpty());
        if ((!isOutOfReach(node) && !isFlagged) || isReportedElsewhere(node, evidence)) {
            continue;
        }
        facts::FailingNode failing{node.name, stateOf(node), !node.slots.empty(), node.causeOfDeath};
        if (failing.ownsSlots) {
            failing.failover = prognosisFor(node, evidence.snapshot).explanation;
        }
        if (evidence.isProduction) {
            const Note& error = node.report.error;
            failing.connection = error.isEmpty() ? Note::verbatim(node.endpoint.text()) : error;
            // A node that answers LOADING is reachable: it is reading its data from disk.
            failing.isOnlyUnreachableFromHere = !isFlagged && failing.ownsSlots && !error.text().startsWith(u"LOADING");
        }
        findings.push_back({"node-failing", failing.ownsSlots ? Error : Warning, failing, remedyFor(node), node.id});
    }
}

void findNetworkFaults(const Evidence& evidence, Findings& findings) {
    facts::NetworkFault fault;
    for (const Node& node : evidence.snapshot.nodes) {
        facts::NetworkFault::AffectedNode affected{.name = node.name, .delay = node.delay};
        const Node* primary = node.primary ? evidence.snapshot.find(*node.primary) : nullptr;
        if (primary && !primary->isolated && !node.isolated && !primary->reaches(node)) {
            affected.lostPrimary = primary->name;
        }
        if (affected.lostPrimary || affected.delay.count() > 0) {
            fault.nodes.push_back(affected);
        }
        if (node.cutOff && !node.isolated) {
            fault.cutOffFromMajority << node.name;
        }
        fault.hasCutLinks |= !node.cutTo.isEmpty();
    }
    if (fault.hasCutLinks || !fault.cutOffFromMajority.isEmpty() || !fault.nodes.empty()) {
        findings.push_back({"network-fault", Warning, fault, Finding::Remedy::Heal});
    }
}

} // namespace model::checks
