// Findings on shards that one failed host or zone would take down.
#include "model/findings/checks/checks.h"

#include <set>

namespace model::checks {

using enum Finding::Severity;

void findSharedHosts(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    std::set<std::string> hosts;
    for (const Node* node : nodesWhere(snapshot, [](const Node& node) { return node.endpoint.isKnown(); })) {
        hosts.insert(node->endpoint.host);
    }
    NodeList sharing;
    bool isAnyOnOneHost = false;
    for (const Node* primary : snapshot.voters()) {
        const NodeList replicas = workingReplicasOf(*primary, snapshot);
        const auto beside = std::ranges::count_if(replicas, [&](const Node* replica) {
            return replica->endpoint.isKnown() && replica->endpoint.host == primary->endpoint.host;
        });
        if (beside > 0) {
            sharing.push_back(primary);
            isAnyOnOneHost |= beside == std::ssize(replicas);
        }
    }
    if (hosts.size() == 1) {
        addAbout(sharing, {"replica-on-primary-host", Info, facts::SingleHost{}}, findings);
        return;
    }
    const bool canSpread = isAnyOnOneHost && !obstacleTo(FaultDomain::Host, snapshot);
    addAbout(sharing,
             {"replica-on-primary-host", Warning, facts::ReplicaOnPrimaryHost{namesOf(sharing)},
              canSpread ? Remedy::SpreadOverHosts : Remedy::None},
             findings);
}

void findZonesAtRisk(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    // During an outage, the roles are about to change anyway.
    if (evidence.reshaping || !std::ranges::all_of(snapshot.voters(), [](const Node* voter) { return isUp(*voter); })) {
        return;
    }
    std::vector<ZoneLoss> losses = zoneLosses(snapshot);
    const std::size_t zones = losses.size();
    std::erase_if(losses, std::mem_fn(&ZoneLoss::isSurvived));
    if (losses.empty()) {
        return;
    }
    // These losses hold wherever the other nodes are, but a remedy needs every node's zone.
    const QStringList withoutZone = namesOf(nodesWithoutZone(snapshot));
    const auto obstacle = withoutZone.isEmpty() ? obstacleTo(FaultDomain::Zone, snapshot) : std::nullopt;
    const bool losesKeys = std::ranges::any_of(losses, [](const ZoneLoss& loss) { return !loss.lostShards.isEmpty(); });
    // One zone is a choice, and so are two that each have a copy of every key.
    const bool isByChoice = zones == 1 || (!losesKeys && (obstacle || (zones == 2 && !withoutZone.isEmpty())));
    findings.push_back({"zone-loss", isByChoice ? Info : Warning, facts::ZonesAtRisk{losses, obstacle, withoutZone},
                        obstacle || !withoutZone.isEmpty() ? Remedy::None : Remedy::SpreadOverZones});
    findings.back().involved = idsOf(unprotectedPrimaries(snapshot));
}

} // namespace model::checks
