#include "model/findings.h"

#include "model/outlook.h"
#include "model/text.h"

#include <QLocale>

#include <algorithm>

namespace model {
namespace {

using Findings = std::vector<Finding>;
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
    return node.cutOff ? Tr::tr("%1 is cut off").arg(node.name) : Tr::tr("%1 does not answer").arg(node.name);
}

void findFailingNodes(const Evidence& evidence, Findings& findings) {
    for (const Node& node : evidence.snapshot.nodes) {
        // One finding tells of all the replicas on the small side of a split.
        if (!isOutOfReach(node) || (node.cutOff && node.answers() && !node.isolated && node.slots.empty())) {
            continue;
        }
        QString effect = node.slots.empty() ? Tr::tr("It owns no slots, so clients do not miss it.")
                                            : outlookFor(node, evidence.snapshot).explanation;
        if (!node.slots.empty() && (node.process == Process::Killed || node.process == Process::Died)) {
            effect += u' ' + Tr::tr("Revived as the owner, it lacks all keys that it had not saved to disk.");
        }
        const Remedy ifRunning = node.cutOff ? Remedy::Heal : Remedy::None;
        findings.push_back({"node-failing", node.slots.empty() ? Warning : Error, troubleWith(node),
                            (node.causeOfDeath + u' ' + effect).trimmed(),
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
                            Tr::tr("The keys of %1 may lie on two nodes until the move is finished.")
                                .arg(formatRanges(wire::toRanges(open))),
                            Remedy::FinishMove});
    }
}

Finding describeHotSlot(const HotSlot& hot, Metric metric, const Evidence& evidence) {
    const QString share = formatPercent(hot.share);
    const QString whole = metric == Metric::Keys    ? Tr::tr("%1 of all keys").arg(share)
                          : metric == Metric::Bytes ? Tr::tr("%1 of all data").arg(share)
                                                    : Tr::tr("%1 of all traffic").arg(share);
    const QString load = formatLoad(hot.load, metric);
    const QString slot = formatSlot(hot.slot);
    const QString owner = evidence.snapshot.find(hot.owner)->name;
    Finding finding{"hot-slot",
                    Warning,
                    Tr::tr("One slot has %1").arg(whole),
                    Tr::tr("Slot %1 on %2 carries %3.").arg(slot, owner, load),
                    Remedy::ShowSlot,
                    hot.owner,
                    hot.slot};
    QString advice;
    if (const auto culprit = evidence.culprits.find(hot.slot); culprit != evidence.culprits.end()) {
        const bool isTag = culprit->second.kind == Culprit::Kind::Tag;
        finding.code = isTag ? "hot-tag" : "big-key";
        finding.title = (isTag ? Tr::tr("One hash tag has %1") : Tr::tr("One key has %1")).arg(whole);
        finding.message = Tr::tr("%1 puts %2 in slot %3 on %4.").arg(culprit->second.label(), load, slot, owner);
        advice = u' ' + (isTag ? Tr::tr("Tag by something finer.") : Tr::tr("Break the key into parts."));
    }
    const double floor = hot.share * static_cast<double>(evidence.snapshot.primaries().size());
    if (floor > 1.05) {
        finding.message += u' ' +
                           Tr::tr("A slot cannot be split, so no rebalance gets below %1× the mean.")
                               .arg(QLocale().toString(floor, 'f', 1)) +
                           advice;
    } else {
        finding.severity = Info;
    }
    return finding;
}

void findHotSlots(const Evidence& evidence, Findings& findings) {
    SlotSet named;
    for (const Metric metric : allMetrics) {
        const auto hot = hotSlots(evidence.snapshot, metric);
        if (!hot.empty() && !named[hot.front().slot.index()]) {
            named.set(hot.front().slot.index());
            findings.push_back(describeHotSlot(hot.front(), metric, evidence));
        }
    }
}

void findUnevenSlots(const Evidence& evidence, Findings& findings) {
    const auto primaries = evidence.snapshot.primaries();
    if (primaries.empty() || evidence.reshaping) {
        return;
    }
    const auto [least, most] = std::ranges::minmax(primaries, {}, &Node::slotCount);
    if ((most->slotCount() - least->slotCount()) * 10 > most->slotCount()) {
        findings.push_back(
            {"uneven-slots", Info, Tr::tr("Slots are shared unevenly"),
             Tr::tr("%1 has %2, and %3 has %4. The cluster never moves slots by itself.")
                 .arg(most->name, countSlots(most->slotCount()), least->name, countSlots(least->slotCount())),
             Remedy::Rebalance});
    }
}

void findTooFewPrimaries(const Evidence& evidence, Findings& findings) {
    if (evidence.snapshot.voters().size() < 3 && !evidence.reshaping) {
        findings.push_back({"too-few-primaries", Info, Tr::tr("Too few primaries to fail over"),
                            Tr::tr("With fewer than three, those that survive a failure are no majority.")});
    }
}

constexpr std::array checks{findFailingNodes, findNetworkFaults, findUncoveredSlots, findOpenSlots,
                            findHotSlots,     findUnevenSlots,   findTooFewPrimaries};

} // namespace

Findings findingsIn(const Evidence& evidence) {
    Findings findings;
    for (const auto check : checks) {
        check(evidence, findings);
    }
    std::ranges::stable_sort(findings, {}, &Finding::severity);
    return findings;
}

} // namespace model
