// Findings on replicas that are missing, badly placed or out of sync.
#include "model/findings/checks.h"

#include <algorithm>
#include <set>

namespace model::checks {

using enum Finding::Severity;

void findUnprotectedPrimaries(const Evidence& evidence, Findings& findings) {
    const Snapshot& snapshot = evidence.snapshot;
    std::multimap<NodeId, const Node*> replicas;
    std::set<std::string> hosts;
    for (const Node& node : snapshot.nodes) {
        if (node.endpoint.isKnown()) {
            hosts.insert(node.endpoint.host);
            if (node.primary && !node.isFailed()) {
                replicas.emplace(*node.primary, &node);
            }
        }
    }
    const QStringList withoutReplica =
        namesOf(snapshot, [&](const Node& node) { return !node.slots.empty() && !replicas.contains(node.id); });
    if (!withoutReplica.isEmpty()) {
        findings.push_back({"no-replica", Warning, facts::NoReplica{withoutReplica}});
    }
    const QStringList sharingHost = namesOf(snapshot, [&](const Node& node) {
        const auto [first, last] = replicas.equal_range(node.id);
        return std::any_of(first, last,
                           [&](const auto& entry) { return entry.second->endpoint.host == node.endpoint.host; });
    });
    if (hosts.size() == 1 && !sharingHost.isEmpty()) {
        findings.push_back({"replica-on-primary-host", Info, facts::SingleHost{}});
    } else if (!sharingHost.isEmpty()) {
        findings.push_back({"replica-on-primary-host", Warning, facts::ReplicaOnPrimaryHost{sharingHost}});
    }
}

void findStaleReplicas(const Evidence& evidence, Findings& findings) {
    const QStringList names = namesOf(evidence.snapshot, [&](const Node& node) {
        if (!node.primary || !node.answers() || !node.report.knowsSync || node.report.inSync) {
            return false;
        }
        // If the primary is down, that is the finding, and the broken link only follows from it.
        const Node* primary = evidence.snapshot.find(*node.primary);
        return primary && primary->answers();
    });
    if (!names.isEmpty()) {
        findings.push_back({"replica-out-of-sync", Warning, facts::ReplicasOutOfSync{names}});
    }
}

} // namespace model::checks
