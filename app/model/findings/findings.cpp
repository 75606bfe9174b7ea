#include "model/findings/findings.h"

#include "model/base/text.h"
#include "model/topology/outlook.h"

#include <algorithm>
#include <set>

namespace model {
namespace {

using Remedy = Finding::Remedy;
using enum Finding::Severity;

QString troubleWith(const Node& node) {
    switch (node.process) {
    case Process::Died:
        return Tr::tr("%1 died").arg(node.name);
    case Process::Killed:
        return Tr::tr("%1 was killed").arg(node.name);
    case Process::Frozen:
        return Tr::tr("%1 is frozen").arg(node.name);
    case Process::Running:
        break;
    }
    if (!isOutOfReach(node)) {
        return node.isFailed() ? Tr::tr("%1 is marked failed").arg(node.name)
                               : Tr::tr("%1 is suspected").arg(node.name);
    }
    return node.cutOff ? Tr::tr("%1 is cut off").arg(node.name) : Tr::tr("%1 does not answer").arg(node.name);
}

void findFailingNodes(const Evidence& evidence, Findings& findings) {
    for (const Node& node : evidence.snapshot.nodes) {
        // One finding tells of all the replicas on the small side of a split.
        const bool isFlagged = evidence.isProduction && (node.isFailed() || !node.suspectedBy.isEmpty());
        if (!(isOutOfReach(node) || isFlagged) ||
            (!node.endpoint.isKnown() && evidence.isProduction && node.slots.empty()) ||
            (node.cutOff && node.answers() && !node.isolated && node.slots.empty())) {
            continue;
        }
        QString effect = node.slots.empty() ? Tr::tr("It owns no slots, so clients do not miss it.")
                                            : outlookFor(node, evidence.snapshot).explanation;
        if (evidence.isProduction) {
            const bool onlyForUs =
                !isFlagged && !node.slots.empty() && !node.report.trouble.text().startsWith(u"LOADING");
            effect =
                (node.report.trouble.isEmpty() ? node.endpoint.text() : node.report.trouble.text()) + u". "_s +
                (onlyForUs
                     ? Tr::tr("No other node suspects it yet. If only this machine cannot reach it, map its address.")
                     : effect);
        }
        if (!node.slots.empty() && (node.process == Process::Killed || node.process == Process::Died)) {
            effect += u' ' + Tr::tr("Revived as the owner, it lacks all keys that it had not saved to disk.");
        }
        const Remedy ifRunning = node.cutOff ? Remedy::Heal : Remedy::None;
        findings.push_back({"node-failing", node.slots.empty() ? Warning : Error, troubleWith(node),
                            (node.causeOfDeath.text() + u' ' + effect).trimmed(),
                            node.process == Process::Running ? ifRunning : Remedy::Revive, node.id});
    }
}

void findNetworkFaults(const Evidence& evidence, Findings& findings) {
    QStringList effects;
    QStringList cutOff;
    std::size_t cutLinks = 0;
    for (const Node& node : evidence.snapshot.nodes) {
        const Node* primary = node.primary ? evidence.snapshot.find(*node.primary) : nullptr;
        if (primary && !primary->isolated && !node.isolated && !primary->reaches(node)) {
            effects << Tr::tr("%1 gets none of %2’s writes.").arg(node.name, primary->name);
        }
        if (node.delay.count() > 0) {
            effects
                << Tr::tr("%1’s traffic with the other nodes is %2 ms late.").arg(node.name).arg(node.delay.count());
        }
        if (node.cutOff && !node.isolated) {
            cutOff << node.name;
        }
        cutLinks += static_cast<std::size_t>(node.cutTo.size());
    }
    if (!cutOff.isEmpty()) {
        effects.prepend(Tr::tr("Cut off from the majority: %1.").arg(cutOff.join(u", ")));
    }
    if (cutLinks > 0 && effects.isEmpty()) {
        effects << Tr::tr("Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can "
                          "declare a failure.");
    }
    if (!effects.isEmpty()) {
        findings.push_back({"network-fault", Warning,
                            cutLinks > 0 ? Tr::tr("The network is cut") : Tr::tr("The network is slow"),
                            effects.mid(0, 4).join(u' '), Remedy::Heal});
    }
}

void findUncoveredSlots(const Evidence& evidence, Findings& findings) {
    const SlotSet uncovered = evidence.snapshot.uncoveredSlots();
    if (uncovered.any() && !evidence.reshaping) {
        findings.push_back({"uncovered-slots", Error, Tr::tr("No owner for %1").arg(countSlots(uncovered.count())),
                            Tr::tr("No primary claims %1. Assign them with CLUSTER ADDSLOTS.")
                                .arg(formatRanges(wire::toRanges(uncovered)))});
    }
}

void findOpenSlots(const Evidence& evidence, Findings& findings) {
    SlotSet open;
    for (const Node& node : evidence.snapshot.nodes) {
        for (const wire::OpenSlot& slot : node.openSlots) {
            open[slot.slot.index()] = open[slot.slot.index()] || node.answers();
        }
    }
    if (open.any() && !evidence.reshaping) {
        findings.push_back({"open-slot", Warning, Tr::tr("%1 left half-moved").arg(countSlots(open.count())),
                            Tr::tr("The keys of slots %1 may lie on two nodes until the move is finished.")
                                .arg(formatRanges(wire::toRanges(open))),
                            Remedy::FinishMove});
    }
}

void findTooFewPrimaries(const Evidence& evidence, Findings& findings) {
    if (evidence.snapshot.voters().size() < 3 && !evidence.reshaping) {
        findings.push_back({"too-few-primaries", Info, Tr::tr("Too few primaries to fail over"),
                            Tr::tr("With fewer than three, those that survive a failure are no majority.")});
    }
}

template <typename Predicate>
QStringList namesOf(const Snapshot& snapshot, Predicate matches) {
    QStringList names;
    for (const Node& node : snapshot.nodes) {
        if (matches(node)) {
            names << node.name;
        }
    }
    return names;
}

void findGhosts(const Evidence& evidence, Findings& findings) {
    QStringList ghosts;
    for (const Node& node : evidence.snapshot.nodes) {
        if (!node.endpoint.isKnown()) {
            ghosts << u"%1 (%2…)"_s.arg(node.name, QString::fromStdString(node.id.text()).left(8));
        }
    }
    if (!ghosts.isEmpty()) {
        findings.push_back({"node-without-address", Warning,
                            Tr::tr("No address for %1").arg(countNodes(static_cast<std::uint64_t>(ghosts.size()))),
                            Tr::tr("The cluster remembers %1, but not where. If they are gone, send CLUSTER FORGET to "
                                   "every node within a minute.")
                                .arg(someOf(ghosts))});
    }
}

void findDisagreement(const Evidence& evidence, Findings& findings) {
    const QStringList names =
        namesOf(evidence.snapshot, [](const Node& node) { return node.answers() && !node.agrees; });
    if (!names.isEmpty()) {
        findings.push_back(
            {"views-disagree", Warning, Tr::tr("The nodes’ views differ"),
             Tr::tr("Members, roles or slots are not the same for %1 as for the rest. That passes within "
                    "seconds of a change. If it stays, check the links between the nodes’ bus ports.")
                 .arg(someOf(names))});
    }
}

void findWeakReplicas(const Evidence& evidence, Findings& findings) {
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
    const QStringList alone =
        namesOf(snapshot, [&](const Node& node) { return !node.slots.empty() && !replicas.contains(node.id); });
    if (!alone.isEmpty()) {
        findings.push_back(
            {"no-replica", Warning, Tr::tr("No replica for %1").arg(someOf(alone)),
             Tr::tr("If such a primary fails, nothing takes over its slots. Add a replica on another host.")});
    }
    const QStringList together = namesOf(snapshot, [&](const Node& node) {
        const auto [first, last] = replicas.equal_range(node.id);
        return std::any_of(first, last,
                           [&](const auto& entry) { return entry.second->endpoint.host == node.endpoint.host; });
    });
    if (hosts.size() == 1 && !together.isEmpty()) {
        findings.push_back({"replica-on-primary-host", Info, Tr::tr("The whole cluster is on one host"),
                            Tr::tr("Its replicas cover a failed process, but not a failed machine.")});
    } else if (!together.isEmpty()) {
        findings.push_back({"replica-on-primary-host", Warning, Tr::tr("A replica shares its primary’s host"),
                            Tr::tr("That is so for %1. One failed machine takes both: move the replica to another.")
                                .arg(someOf(together))});
    }
}

void findStaleReplicas(const Evidence& evidence, Findings& findings) {
    const QStringList names = namesOf(evidence.snapshot, [&](const Node& node) {
        const Node* primary = node.primary && node.report.knowsSync && !node.report.inSync
                                  ? evidence.snapshot.find(*node.primary)
                                  : nullptr;
        return primary && primary->answers() && node.answers();
    });
    if (!names.isEmpty()) {
        findings.push_back({"replica-out-of-sync", Warning, Tr::tr("Replication is down on %1").arg(someOf(names)),
                            Tr::tr("Until it has synced, such a replica lacks its primary’s latest writes, and may not "
                                   "stand for election. If that lasts, its log says why.")});
    }
}

constexpr std::array checks{findFailingNodes, findNetworkFaults, findUncoveredSlots, findOpenSlots,
                            findTooFewPrimaries};
/// A lab is on one host, has the replicas that the user asked for, and is being changed all the time.
constexpr std::array productionChecks{findGhosts, findDisagreement, findWeakReplicas, findStaleReplicas};

} // namespace

Findings topologyFindings(const Evidence& evidence) {
    Findings findings;
    for (const auto check : checks) {
        check(evidence, findings);
    }
    for (const auto check : productionChecks) {
        if (evidence.isProduction) {
            check(evidence, findings);
        }
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

Findings findingsIn(const Evidence& evidence) {
    Findings findings = dataFindings(evidence);
    if (!evidence.survey || !evidence.survey->isTopologyAssumed) {
        const Findings others = topologyFindings(evidence);
        findings.insert(findings.begin(), others.begin(), others.end());
    }
    // Of equally grave ones, the cause of a skew comes before standing weaknesses.
    std::ranges::stable_sort(findings, {}, [](const Finding& finding) {
        return std::pair(finding.severity, finding.code == "no-replica" || finding.code == "replica-on-primary-host");
    });
    return findings;
}

Findings findingsIn(const Survey& survey, bool isProduction) {
    return findingsIn({*survey.cluster, survey.culprits(), false, isProduction, &survey});
}

} // namespace model
