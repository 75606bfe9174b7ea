#include "model/topology/outlook.h"

#include "model/base/text.h"

#include <algorithm>

namespace model {
namespace {

using enum Outlook::Obstacle;

bool isUp(const Node& node) {
    const bool isFailedInSavedView = node.isFailed() && node.report.askedAt == Time();
    return !node.report.silentSince && node.process == Process::Running && !isFailedInSavedView;
}

Outlook chancesOf(const Node& replica, const Node& primary, const Snapshot& snapshot) {
    const auto voters = snapshot.voters();
    // A voter that still hears the primary has no reason to replace it.
    const auto votes = static_cast<std::size_t>(std::ranges::count_if(voters, [&](const Node* voter) {
        return voter != &primary && isUp(*voter) && voter->isInTouchWith(replica) &&
               !(isUp(primary) && voter->isInTouchWith(primary));
    }));
    if (votes * 2 <= voters.size()) {
        return {NoMajority,
                Tr::tr("No replica can take over: that takes the votes of more than half of the primaries, and only "
                       "%1 of %2 can vote for %3.")
                    .arg(formatCount(votes), formatCount(voters.size()), replica.name)};
    }
    const Candidacy candidacy = replica.report.candidacy.value_or(Candidacy());
    if (candidacy.barred) {
        return {Barred,
                Tr::tr("%1 will not stand for election: it has cluster-replica-no-failover set.").arg(replica.name)};
    }
    if (candidacy.isTooFarBehind()) {
        const QString why = candidacy.dataAge ? Tr::tr("it last heard from %1 %2 s ago, and its settings allow %3 s")
                                                    .arg(primary.name)
                                                    .arg(candidacy.dataAge->count())
                                                    .arg(candidacy.oldestFitData->count())
                                              : Tr::tr("it has never been in sync with %1").arg(primary.name);
        return {TooFarBehind,
                Tr::tr("%1 is too far behind to stand for election: %2. CLUSTER FAILOVER FORCE overrules that.")
                    .arg(replica.name, why)};
    }
    return {None, Tr::tr("Once most primaries agree that it has failed, they can elect its replica.")};
}

} // namespace

bool isOutOfReach(const Node& node) {
    return !isUp(node) || node.cutOff;
}

Outlook outlookFor(const Node& primary, const Snapshot& snapshot) {
    Outlook best{
        NoReplica,
        Tr::tr("It has no working replica, so nobody can take over its %1.").arg(countSlots(primary.slotCount()))};
    for (const Node& replica : snapshot.nodes) {
        if (replica.primary == primary.id && isUp(replica)) {
            // The obstacles are listed from the first that a replica meets to the last.
            Outlook chances = chancesOf(replica, primary, snapshot);
            if (chances.obstacle == None) {
                return chances;
            }
            best = chances.obstacle > best.obstacle ? chances : best;
        }
    }
    return best;
}

QStringList failureReports(const Node& node, const Snapshot& snapshot) {
    QStringList names;
    for (const Node* voter : snapshot.voters()) {
        if (node.suspectedBy.contains(voter->name) || node.failedBy.contains(voter->name)) {
            names << voter->name;
        }
    }
    return names;
}

} // namespace model
