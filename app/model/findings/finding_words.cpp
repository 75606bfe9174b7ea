// The title and the message of each kind of finding, in the order of facts.h.
#include "model/base/text.h"
#include "model/findings/findings.h"
#include "model/topology/basis.h"

#include <QLocale>

namespace model {
namespace {

struct Wording {
    QString title;
    QString message;
};

QString formatTimes(double ratio) {
    return QLocale().toString(ratio, 'f', 1);
}

QString textOf(const facts::Load& load) {
    return markEstimate(load.isEstimate, formatLoad(load.amount, load.metric));
}

QString countSlotsIn(const std::vector<SlotRange>& ranges) {
    return countSlots(wire::toSet(ranges).count());
}

// Nodes and the network.

QString titleOf(const facts::FailingNode& node) {
    using enum facts::FailingNode::State;
    switch (node.state) {
    case Died:
        return Tr::tr("%1 died").arg(node.name);
    case Killed:
        return Tr::tr("%1 was killed").arg(node.name);
    case Frozen:
        return Tr::tr("%1 is frozen").arg(node.name);
    case MarkedFailed:
        return Tr::tr("%1 is marked failed").arg(node.name);
    case Suspected:
        return Tr::tr("%1 is suspected").arg(node.name);
    case CutOff:
        return Tr::tr("%1 is cut off").arg(node.name);
    case Silent:
        break;
    }
    return Tr::tr("%1 does not answer").arg(node.name);
}

Wording wordingOf(const facts::FailingNode& node) {
    using enum facts::FailingNode::State;
    QStringList sentences{node.causeOfDeath.text()};
    if (node.connection) {
        sentences << node.connection->text() + u'.';
    }
    if (node.isOnlyUnreachableFromHere) {
        sentences << Tr::tr("No other node suspects it yet. If only this machine cannot reach it, map its address.");
    } else if (node.ownsSlots) {
        sentences << node.failover.text();
    } else {
        sentences << Tr::tr("It owns no slots, so clients do not miss it.");
    }
    if (node.ownsSlots && (node.state == Killed || node.state == Died)) {
        sentences << Tr::tr(
            "If it restarts before a replica replaces it, it has only the keys that it had saved to disk.");
    }
    return {titleOf(node), sentences.join(u' ').trimmed()};
}

Wording wordingOf(const facts::NetworkFault& fault) {
    constexpr qsizetype maxEffects = 4;
    QStringList effects;
    if (!fault.cutOffFromMajority.isEmpty()) {
        effects << Tr::tr("Cut off from the majority: %1.").arg(fault.cutOffFromMajority.join(u", "));
    }
    for (const facts::NetworkFault::AffectedNode& node : fault.nodes) {
        if (node.lostPrimary) {
            effects << Tr::tr("%1 gets none of %2’s writes.").arg(node.name, *node.lostPrimary);
        }
        if (node.delay.count() > 0) {
            effects
                << Tr::tr("%1’s traffic with the other nodes is %2 ms late.").arg(node.name).arg(node.delay.count());
        }
    }
    if (effects.isEmpty()) {
        effects << Tr::tr("Nodes that cannot hear each other grow suspicious, but only a majority of the primaries can "
                          "declare a failure.");
    }
    return {fault.hasCutLinks ? Tr::tr("The network is cut") : Tr::tr("The network is slow"),
            effects.mid(0, maxEffects).join(u' ')};
}

// Slots.

Wording wordingOf(const facts::UncoveredSlots& uncovered) {
    return {Tr::tr("No owner for %1").arg(countSlotsIn(uncovered.ranges)),
            Tr::tr("No primary claims %1. Assign them with CLUSTER ADDSLOTS.").arg(formatRanges(uncovered.ranges))};
}

Wording wordingOf(const facts::OpenSlots& open) {
    return {
        Tr::tr("%1 left half-moved").arg(countSlotsIn(open.ranges)),
        Tr::tr("The keys of slots %1 may lie on two nodes until the move is finished.").arg(formatRanges(open.ranges))};
}

// Membership.

Wording wordingOf(const facts::TooFewPrimaries&) {
    return {Tr::tr("Too few primaries to fail over"),
            Tr::tr("With fewer than three, those that survive a failure are no majority.")};
}

Wording wordingOf(const facts::NodesWithoutAddress& nodes) {
    return {Tr::tr("No address for %1").arg(countNodes(static_cast<std::uint64_t>(nodes.labels.size()))),
            Tr::tr("The cluster remembers %1, but not where. If they are gone, send CLUSTER FORGET to every node "
                   "within a minute.")
                .arg(someOf(nodes.labels))};
}

Wording wordingOf(const facts::ViewsDisagree& nodes) {
    return {Tr::tr("The nodes’ views differ"),
            Tr::tr("Members, roles or slots are not the same for %1 as for the rest. That passes within "
                   "seconds of a change. If it stays, check the links between the nodes’ bus ports.")
                .arg(someOf(nodes.names))};
}

// Replicas.

Wording wordingOf(const facts::NoReplica& found) {
    return {Tr::tr("No replica for %1").arg(someOf(found.primaries)),
            Tr::tr("If such a primary fails, nothing takes over its slots. Add a replica on another host.")};
}

Wording wordingOf(const facts::SingleHost&) {
    return {Tr::tr("The whole cluster is on one host"),
            Tr::tr("Its replicas cover a failed process, but not a failed machine.")};
}

Wording wordingOf(const facts::ReplicaOnPrimaryHost& found) {
    return {Tr::tr("A replica shares its primary’s host"),
            Tr::tr("That is so for %1. One failed machine takes both: move the replica to another.")
                .arg(someOf(found.primaries))};
}

Wording wordingOf(const facts::ReplicasOutOfSync& found) {
    return {Tr::tr("Replication is down on %1").arg(someOf(found.replicas)),
            Tr::tr("Until it has synced, such a replica lacks its primary’s latest writes, and may not "
                   "stand for election. If that lasts, its log says why.")};
}

// Load.

QString titleOf(const facts::SlotIsHot& hot) {
    const std::array forms{Tr::tr("%1 of all keys"), Tr::tr("%1 of all data"), Tr::tr("%1 of all traffic")};
    const QString share = forms.at(static_cast<std::size_t>(hot.load.metric)).arg(formatPercent(hot.share));
    if (hot.load.metric == Metric::Traffic) {
        return Tr::tr("One busy slot has %1").arg(share);
    }
    if (!hot.culprit) {
        return Tr::tr("One slot has %1").arg(share);
    }
    const bool isTag = hot.culprit->kind == Culprit::Kind::Tag;
    return (isTag ? Tr::tr("One hash tag has %1") : Tr::tr("One key has %1")).arg(share);
}

QString causeOf(const facts::SlotIsHot& hot) {
    const QString slot = formatSlot(hot.slot);
    if (hot.culprit && hot.load.metric != Metric::Traffic) {
        return Tr::tr("%1 puts %2 in slot %3 on %4.").arg(hot.culprit->label(), textOf(hot.load), slot, hot.owner);
    }
    const QString carries = Tr::tr("Slot %1 on %2 carries %3.").arg(slot, hot.owner, textOf(hot.load));
    return hot.culprit ? carries + u' ' + Tr::tr("It holds %1.").arg(hot.culprit->label()) : carries;
}

QString adviceOn(const facts::SlotIsHot& hot) {
    if (hot.load.metric == Metric::Traffic) {
        return Tr::tr("Cache its keys in the clients, read them from replicas, or spread them over more keys.");
    }
    if (hot.culprit) {
        return hot.culprit->kind == Culprit::Kind::Tag ? Tr::tr("Use a tag with many values, such as an id.")
                                                       : Tr::tr("Break the key into parts.");
    }
    return hot.wasFullySurveyed ? Tr::tr("No one tag or key fills it.")
                                : Tr::tr("A deeper survey can name what fills it.");
}

Wording wordingOf(const facts::SlotIsHot& hot) {
    using enum facts::SlotIsHot::Impact;
    QStringList sentences{causeOf(hot)};
    switch (hot.impact) {
    case LimitsBalance:
        sentences << Tr::tr("A slot cannot be split, so no rebalance gets below %1× the mean.")
                         .arg(formatTimes(hot.timesMean))
                  << adviceOn(hot);
        break;
    case OverloadsOwner:
        sentences << Tr::tr("That node has %1× the mean. Moving its other slots away would even this out; "
                            "a rebalance by slot count will not.")
                         .arg(formatTimes(hot.timesMean));
        break;
    case Harmless:
        sentences << Tr::tr("The nodes are even all the same, but this slot can never be split.");
        break;
    }
    if (!hot.uncounted.isEmpty()) {
        sentences << Tr::tr("The shares leave out %1.").arg(hot.uncounted.join(u", "));
    }
    return {titleOf(hot), sentences.join(u' ')};
}

Wording wordingOf(const facts::UnevenSlots& uneven) {
    QString message =
        Tr::tr("%1 has %2, and %3 has %4. The cluster never moves slots by itself.")
            .arg(uneven.withMost, countSlots(uneven.maxSlots), uneven.withFewest, countSlots(uneven.minSlots));
    if (uneven.overloaded) {
        message += u' ' + Tr::tr("That leaves %1 with %2× the mean load, which a rebalance would mend.")
                              .arg(*uneven.overloaded, formatTimes(uneven.timesMean));
    }
    return {Tr::tr("Slots are shared unevenly"), message};
}

Wording wordingOf(const facts::UnevenLoad& uneven) {
    return {Tr::tr("%1 has %2× the mean load").arg(uneven.name, formatTimes(uneven.timesMean)),
            Tr::tr("It holds %1, though the slot counts are even and no one slot is to blame. Moving "
                   "some of its heavier slots would help; a rebalance by slot count will not.")
                .arg(textOf(uneven.load))};
}

// Surveyed keys.

Wording wordingOf(const facts::AccidentalTags& tags) {
    return {Tr::tr("Braces make a tag by accident in %1").arg(textOf(tags.keys)),
            Tr::tr("In %1, what looks like data or a placeholder is the hash tag, so all keys with the "
                   "same text there share slot %2. Moving slots cannot part them: encode that part of the key.")
                .arg(displayBytes(tags.exampleKey), formatSlot(tags.slot))};
}

Wording wordingOf(const facts::BrokenTags& tags) {
    return {Tr::tr("The braces make no tag in %1").arg(textOf(tags.keys)),
            Tr::tr("In %1, the first braces are empty or never closed, so the whole key is hashed. Keys "
                   "that were meant to share a slot do not, and no move of slots changes that: mend the key names.")
                .arg(displayBytes(tags.exampleKey))};
}

Wording wordingOf(const facts::UnexplainedMemory& memory) {
    const QString missed = markEstimate(true, formatBytes(memory.heldBytes - memory.sampledBytes));
    return {Tr::tr("The sample misses %1 on %2").arg(missed, memory.name),
            Tr::tr("The node holds %1 of data, and the sample accounts for %2. A few huge keys can do "
                   "that, and only a full survey will find them.")
                .arg(formatBytes(memory.heldBytes), formatBytes(memory.sampledBytes))};
}

// Plans.

Wording wordingOf(const facts::PlanLacksRoom&) {
    return {Tr::tr("The memory limits hold the plan back"),
            Tr::tr("It leaves slots where they are, because no target has room for them under its "
                   "maxmemory. Raise the limits, or add a primary.")};
}

Wording wordingOf(const facts::PlanMissesTarget& plan) {
    return {Tr::tr("The plan misses its aim"),
            Tr::tr("It reaches %1 in place of %2, because a few heavy slots cannot be shared out more evenly.")
                .arg(formatRatio(plan.imbalance), formatRatio(plan.target))};
}

Wording wordingOf(const facts::PlanLimitedBySlot& limit) {
    const QString share = formatPercent(limit.share);
    const QString slot = formatSlot(limit.slot);
    const QString cause = limit.culprit
                              ? Tr::tr("%1 puts %2 of the load in slot %3.").arg(limit.culprit->label(), share, slot)
                              : Tr::tr("Slot %1 has %2 of the load.").arg(slot, share);
    return {Tr::tr("One slot keeps the cluster uneven"),
            cause + u' ' +
                Tr::tr("A slot cannot be split, so no plan gets below %1× the mean, and more nodes will not help.")
                    .arg(formatRatio(limit.minImbalance))};
}

Wording wordingOf(const facts::PlanUsesOtherMetric& plan) {
    return {Tr::tr("Balanced %1").arg(describe(plan.used)),
            Tr::tr("The source has no figures to balance %1.").arg(describe(plan.requested))};
}

Wording wordingOf(const facts::ForecastAnswer& answer) {
    return {answer.title, answer.message};
}

Wording wordingOfAny(const facts::Any& any) {
    return std::visit([](const auto& each) { return wordingOf(each); }, any);
}

} // namespace

QString Finding::title() const {
    return wordingOfAny(facts).title;
}

QString Finding::message() const {
    return wordingOfAny(facts).message;
}

} // namespace model
