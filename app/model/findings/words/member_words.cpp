// The words for findings on members, addresses, replicas and their places.
#include "model/findings/words/wording.h"

namespace model {

Wording wordingOf(const facts::TooFewPrimaries& /*found*/) {
    return {Tr::tr("Too few primaries to fail over"),
            Tr::tr("A failover needs the votes of a majority of the primaries. With fewer than three, one failure "
                   "leaves no majority.")};
}

Wording wordingOf(const facts::NodesWithoutAddress& found) {
    return {Tr::tr("No address for %1").arg(countNodes(static_cast<std::uint64_t>(found.labels.size()))),
            Tr::tr("The cluster still lists %1, but with no address. Such an entry stays when a node comes back under "
                   "a new id. It owns no slots, so every node can forget it.")
                .arg(someOf(found.labels))};
}

Wording wordingOf(const facts::ViewsDisagree& found) {
    QStringList sentences;
    if (!found.disputed.empty()) {
        sentences << Tr::tr("They do not agree on who owns slot %1.").arg(formatRanges(found.disputed));
    }
    if (!found.names.isEmpty()) {
        sentences
            << Tr::tr("Members, roles or slots are not the same for %1 as for the rest.").arg(someOf(found.names));
    }
    sentences << Tr::tr(
        "That passes within seconds of a change. If it stays, check the links between the nodes’ bus ports.");
    return {Tr::tr("The nodes’ views differ"), joinSentences(sentences)};
}

Wording wordingOf(const facts::DuplicateAddress& found) {
    return {
        Tr::tr("Several nodes have the address %1").arg(found.address),
        joinSentences({Tr::tr("%1 share it, and only one node can answer there.").arg(someOf(found.names)),
                       found.hasGhost ? Tr::tr("The one that has failed owns no slots, and can be forgotten.")
                                      : Tr::tr("Check their cluster-announce-ip and cluster-announce-port. If one has "
                                               "replaced the other, retire the old one.")})};
}

Wording wordingOf(const facts::LoopbackAddress& found) {
    return {
        Tr::tr("A loopback address for %1").arg(someOf(found.names)),
        Tr::tr(
            "The other nodes are on the network, so a client that is sent to this address connects to its own machine. "
            "Set cluster-announce-ip to the address at which clients reach the node.")};
}

Wording wordingOf(const facts::EmptyPrimaries& found) {
    return {Tr::tr("No slots on %1").arg(someOf(found.names)),
            Tr::tr("A primary without slots holds no keys, and the cluster never gives it any by itself. Move slots to "
                   "it, make "
                   "it a replica, or retire it.")};
}

Wording wordingOf(const facts::NoReplica& found) {
    return {Tr::tr("No replica for %1").arg(someOf(found.primaries)),
            found.spares.isEmpty()
                ? Tr::tr("If such a primary fails, nothing takes over its slots. Add a replica on another host.")
                : Tr::tr("If such a primary fails, nothing takes over its slots. Other shards can spare %1.")
                      .arg(someOf(found.spares))};
}

Wording wordingOf(const facts::FailoverDisabled& found) {
    return {Tr::tr("No replica is allowed to replace %1").arg(someOf(found.primaries)),
            Tr::tr("Every replica of such a primary has cluster-replica-no-failover set, so no election follows its "
                   "failure. Turn that off on one of them.")};
}

Wording wordingOf(const facts::SingleHost& /*found*/) {
    return {Tr::tr("The whole cluster is on one host"),
            Tr::tr("Its replicas cover a failed process, but not a failed machine.")};
}

Wording wordingOf(const facts::ReplicaOnPrimaryHost& found) {
    return {Tr::tr("A replica shares its primary’s host"),
            Tr::tr("This affects %1. If that host fails, both the primary and its replica are lost. Move the replica "
                   "to another host.")
                .arg(someOf(found.primaries))};
}

Wording wordingOf(const facts::ReplicasOutOfSync& found) {
    return {Tr::tr("Replication is down on %1").arg(someOf(found.replicas)),
            Tr::tr("Until it has synced, such a replica lacks its primary’s latest writes, and may not "
                   "stand for election. If that lasts, its log says why.")};
}

Wording wordingOf(const facts::ChainedReplicas& found) {
    return {
        Tr::tr("Replica of a replica: %1").arg(someOf(found.replicas)),
        Tr::tr(
            "Only a primary’s own replicas can replace it, so such a node protects nothing. Attach it to a primary.")};
}

Wording wordingOf(const facts::OrphanReplicas& found) {
    return {Tr::tr("No primary for the replica %1").arg(someOf(found.replicas)),
            found.mayHoldOnlyCopy ? Tr::tr("It may have the only copy of the slots that have no owner. Save its keys "
                                           "before you attach it elsewhere, "
                                           "which deletes them.")
                                  : Tr::tr("Its primary is unknown, or is gone and has no slots, so it protects "
                                           "nothing. Attach it to a shard.")};
}

Wording wordingOf(const facts::ResyncLoop& found) {
    return {
        Tr::tr("The sync never finishes on %1").arg(someOf(found.replicas)),
        Tr::tr("The primary %1 has begun %2 full copies, and replication is still down. Usually the writes that arrive "
               "during a copy "
               "overflow its buffer. If its log says so, and it has the memory, raise client-output-buffer-limit for "
               "replicas.")
            .arg(found.primary, formatCount(found.fullSyncs))};
}

Wording wordingOf(const facts::TooFewReplicasToWrite& found) {
    return {Tr::tr("%1 refuses writes for lack of replicas").arg(found.name),
            Tr::tr("Clients get NOREPLICAS: min-replicas-to-write is %1, and the number in sync is %2. Bring a replica "
                   "back. A lower "
                   "setting also ends it, but a failover can then lose more writes.")
                .arg(formatCount(found.required), formatCount(found.goodReplicas))};
}

Wording wordingOf(const facts::ZonesAtRisk& found) {
    QStringList zones;
    std::ranges::transform(found.losses, std::back_inserter(zones), &ZoneLoss::zone);
    QString advice = Tr::tr("Moving replicas or failing over can prevent that, with no new node.");
    if (found.obstacle) {
        advice = describe(*found.obstacle);
    } else if (!found.withoutZone.isEmpty()) {
        advice = Tr::tr("To find a remedy, slotlab needs the zone of %1.").arg(someOf(found.withoutZone));
    }
    return {Tr::tr("The cluster would not survive the loss of %1").arg(someOf(zones)),
            joinSentences({Tr::tr("If %1 is lost: %2").arg(zones.front(), describe(found.losses.front())), advice})};
}

} // namespace model
