// Findings on replicas that are missing, attached to the wrong node or out of sync.
#include "model/findings/checks/checks.h"

namespace model::checks {

using enum Finding::Severity;

void findUnprotectedPrimaries(const Evidence& evidence, Findings& findings) {
    const NodeList unprotected = unprotectedPrimaries(evidence.snapshot);
    if (unprotected.empty() || evidence.reshaping) {
        return;
    }
    const NodeList spares = spareReplicas(evidence.snapshot);
    // A lab has the replicas that the user asked for, so only an uneven share of them is worth a finding.
    if (evidence.isProduction || !spares.empty()) {
        addAbout(unprotected,
                 {"no-replica", Warning, facts::NoReplica{namesOf(unprotected), namesOf(spares)},
                  spares.empty() ? Remedy::AddReplica : Remedy::GiveReplicas},
                 findings);
    }
}

void findDisabledFailover(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    const auto neverStands = [](const Node* replica) {
        return replica->report.candidacy && replica->report.candidacy->neverFailsOver;
    };
    const NodeList barred = nodesWhere(snapshot, [&](const Node& node) {
        const NodeList replicas = node.slots.empty() || !isUp(node) ? NodeList() : workingReplicasOf(node, snapshot);
        return !replicas.empty() && std::ranges::all_of(replicas, neverStands);
    });
    // On every shard it is a choice: another program fails over.
    addAbout(barred,
             {"failover-disabled", barred.size() == snapshot.voters().size() ? Info : Warning,
              facts::FailoverDisabled{namesOf(barred)}},
             findings);
}

void findStaleReplicas(const Evidence& evidence, Findings& findings) {
    // A primary sends one full copy for each replica that joins it, and one more when that replica restarts.
    constexpr std::uint64_t minExtraSyncsOfLoop = 3;
    const Snapshot& snapshot = evidence.snapshot;
    NodeList others;
    bool isAnyMisdirected = false;
    for (const auto& [primary, replicas] : replicasOutOfSync(snapshot)) {
        const Counters& counters = primary->report.counters;
        // Those that a long-lived primary has sent now and then, about one a week, do not count.
        const std::uint64_t usual = snapshot.replicasOf(*primary).size() + counters.uptimeSeconds.value_or(0) / 604'800;
        if (counters.fullSyncs >= usual + minExtraSyncsOfLoop) {
            addAbout(replicas,
                     {"resync-loop", Warning, facts::ResyncLoop{primary->name, namesOf(replicas), *counters.fullSyncs}},
                     findings);
            continue;
        }
        for (const Node* replica : replicas) {
            others.push_back(replica);
            isAnyMisdirected |= isMisdirected(*replica, *primary);
        }
    }
    if (!evidence.reshaping) {
        addAbout(others,
                 {"replica-out-of-sync", Warning, facts::ReplicasOutOfSync{namesOf(others)},
                  isAnyMisdirected ? Remedy::RestartReplication : Remedy::None},
                 findings);
    }
}

void findMisattachedReplicas(const Evidence& evidence, Findings& findings) {
    if (evidence.reshaping) {
        return;
    }
    const NodeList chained = chainedReplicas(evidence.snapshot);
    addAbout(chained, {"chained-replica", Warning, facts::ChainedReplicas{namesOf(chained)}, Remedy::ReattachReplicas},
             findings);
    const NodeList orphans = orphanReplicas(evidence.snapshot);
    if (orphans.empty()) {
        return;
    }
    const bool mayHoldOnlyCopy = evidence.snapshot.uncoveredSlots().any();
    addAbout(orphans,
             {"orphan-replica", Warning, facts::OrphanReplicas{namesOf(orphans), mayHoldOnlyCopy},
              mayHoldOnlyCopy ? Remedy::None : Remedy::ReattachReplicas},
             findings);
    std::ranges::transform(orphans, std::back_inserter(findings.back().involved),
                           [](const Node* node) { return *node->primary; });
}

void findTooFewReplicasToWrite(const Evidence& evidence, Findings& findings) {
    for (const Node& node : evidence.snapshot.nodes) {
        if (writeRefusalOf(node) == WriteRefusal::TooFewReplicas) {
            const facts::TooFewReplicasToWrite few{
                node.name, *node.report.counters.goodReplicas,
                node.report.vitals.settings.value(u"min-replicas-to-write"_s).toULongLong()};
            findings.push_back(
                {"too-few-replicas", Error, few, Remedy::None, node.id, {}, idsOf(evidence.snapshot.replicasOf(node))});
        }
    }
}

} // namespace model::checks
