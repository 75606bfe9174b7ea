#include "model/topology/zones.h"

#include "model/base/text.h"
#include "model/topology/condition.h"

#include <map>

namespace model {

std::vector<ZoneLoss> zoneLosses(const Snapshot& snapshot) {
    const NodeList voters = snapshot.voters();
    std::map<QString, ZoneLoss> byZone;
    for (const Node& node : snapshot.nodes) {
        if (!node.zone().isEmpty()) {
            byZone.try_emplace(node.zone(), ZoneLoss{node.zone(), 0, voters.size()});
        }
    }
    for (const Node* voter : voters) {
        if (voter->zone().isEmpty()) {
            continue;
        }
        ZoneLoss& loss = byZone.at(voter->zone());
        ++loss.voters;
        if (std::ranges::all_of(workingReplicasOf(*voter, snapshot),
                                [&](const Node* replica) { return replica->zone() == loss.zone; })) {
            loss.lostShards << voter->name;
        }
    }
    std::vector<ZoneLoss> losses;
    std::ranges::transform(byZone, std::back_inserter(losses), [](const auto& entry) { return entry.second; });
    return losses;
}

NodeList nodesWithoutZone(const Snapshot& snapshot) {
    return nodesWhere(snapshot, [](const Node& node) {
        return node.zone().isEmpty() && !isOutOfService(node) && !isStaleEntry(node);
    });
}

QString describe(const ZoneLoss& loss) {
    if (loss.isSurvived()) {
        return loss.voters == 0 ? Tr::tr("The cluster carries on: no primary is there.")
                                : Tr::tr("The cluster carries on, after replicas in other zones take over.");
    }
    QStringList sentences;
    if (loss.losesMajority()) {
        sentences << Tr::tr("The cluster stops: only %1 of %2 primaries would be left, too few to elect a replica.")
                         .arg(formatCount(loss.allVoters - loss.voters), formatCount(loss.allVoters));
    }
    if (!loss.lostShards.isEmpty()) {
        sentences << Tr::tr("Every copy of the keys of %1 is lost.").arg(someOf(loss.lostShards));
    }
    return joinSentences(sentences);
}

} // namespace model
