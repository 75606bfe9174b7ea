#include "model/base/text.h"
#include "model/findings/findings.h"

#include <QLocale>

namespace model {
namespace {

using Remedy = Finding::Remedy;
using enum Finding::Severity;

/// A primary with less than this times the mean load is no cause for alarm.
constexpr double tolerable = 1.2;

QString times(double ratio) {
    return QLocale().toString(ratio, 'f', 1);
}

QString shareOfAll(double share, Metric metric) {
    const std::array forms{Tr::tr("%1 of all keys"), Tr::tr("%1 of all data"), Tr::tr("%1 of all traffic")};
    return forms.at(static_cast<std::size_t>(metric)).arg(formatPercent(share));
}

QString loadText(std::uint64_t load, Metric metric, const Evidence& evidence) {
    return markEstimate(evidence.survey && evidence.survey->isEstimate(metric), formatLoad(load, metric));
}

/// Says whether moving slots can help, and sets the severity by how much harm the slot does.
void addOutlook(Finding& finding, const HotSlot& hot, Metric metric, const Snapshot& snapshot, const QString& advice) {
    QStringList missing;
    double owners = 0;
    for (const Node* primary : snapshot.primaries()) {
        primary->report.load[metric] ? void(++owners) : void(missing << primary->name);
    }
    const double floor = hot.share * owners;
    const double ownerLoad = floor * static_cast<double>(loadOf(*snapshot.find(hot.owner), metric).value_or(0)) /
                             static_cast<double>(hot.load);
    if (floor > 1.05) {
        finding.message +=
            u' ' + Tr::tr("A slot cannot be split, so no rebalance gets below %1× the mean.").arg(times(floor)) + u' ' +
            advice;
    } else if (ownerLoad > tolerable) {
        finding.message += u' ' + Tr::tr("That node has %1× the mean. Moving its other slots away would even this out; "
                                         "a rebalance by slot count will not.")
                                      .arg(times(ownerLoad));
    } else {
        finding.severity = Info;
        finding.message += u' ' + Tr::tr("The nodes are even all the same, but this slot can never be split.");
    }
    if (!missing.isEmpty()) {
        finding.message += u' ' + Tr::tr("The shares leave out %1.").arg(missing.join(u", "));
    }
}

Finding describeHotSlot(const HotSlot& hot, Metric metric, const Culprit* culprit, const Evidence& evidence) {
    const QString whole = shareOfAll(hot.share, metric);
    const QString load = loadText(hot.load, metric, evidence);
    const QString slot = formatSlot(hot.slot);
    const QString owner = evidence.snapshot.find(hot.owner)->name;
    Finding finding{"hot-slot",
                    Warning,
                    Tr::tr("One slot has %1").arg(whole),
                    Tr::tr("Slot %1 on %2 carries %3.").arg(slot, owner, load),
                    Remedy::ShowSlot,
                    hot.owner,
                    hot.slot};
    QString advice = Tr::tr("A deeper survey can name what fills it.");
    if (metric == Metric::Traffic) {
        finding.title = Tr::tr("One busy slot has %1").arg(whole);
        finding.message += culprit ? u' ' + Tr::tr("It holds %1.").arg(culprit->label()) : QString();
        advice = Tr::tr("Cache its keys in the clients, read them from replicas, or spread them over more keys.");
    } else if (culprit) {
        const bool isTag = culprit->kind == Culprit::Kind::Tag;
        finding.code = isTag ? "hot-tag" : "big-key";
        finding.title = (isTag ? Tr::tr("One hash tag has %1") : Tr::tr("One key has %1")).arg(whole);
        finding.message = Tr::tr("%1 puts %2 in slot %3 on %4.").arg(culprit->label(), load, slot, owner);
        finding.remedy =
            isTag && evidence.survey && !evidence.survey->sample.empty() ? Remedy::TryAnotherTag : Remedy::ShowSlot;
        advice = isTag ? Tr::tr("Tag by something finer.") : Tr::tr("Break the key into parts.");
    } else if (evidence.survey && evidence.survey->depth == Survey::Depth::Full) {
        advice = Tr::tr("No one tag or key fills it.");
    }
    addOutlook(finding, hot, metric, evidence.snapshot, advice);
    return finding;
}

/// The slot's biggest key, if that is most of it. The tag that has the slot's many keys may hide it.
std::optional<Culprit> bigKeyIn(const HotSlot& hot, const Evidence& evidence) {
    for (std::size_t rank = 0; evidence.survey && rank < evidence.survey->biggest.size(); ++rank) {
        if (const KeyGroup& key = evidence.survey->biggest[rank]; key.slot == hot.slot && key.bytes * 2 > hot.load) {
            return Culprit{Culprit::Kind::Key, key.name};
        }
    }
    return std::nullopt;
}

void findHotSlots(const Evidence& evidence, Findings& findings) {
    for (const Metric metric : allMetrics) {
        bool isHottest = true;
        for (const HotSlot& hot : hotSlots(evidence.snapshot, metric)) {
            const auto named = evidence.culprits.find(hot.slot);
            const auto bigKey = metric == Metric::Bytes ? bigKeyIn(hot, evidence) : std::nullopt;
            const Culprit* culprit = bigKey ? &*bigKey : named == evidence.culprits.end() ? nullptr : &named->second;
            Finding finding = describeHotSlot(hot, metric, culprit, evidence);
            const bool isTold = std::ranges::any_of(findings, [&](const Finding& other) {
                const bool isSameCause =
                    bigKey ? other.code == "big-key" : metric != Metric::Traffic || finding.severity == Info;
                return other.slot == hot.slot && isSameCause && other.severity <= finding.severity;
            });
            if ((std::exchange(isHottest, false) || finding.severity != Info) && !isTold) {
                std::erase_if(findings,
                              [&](const Finding& other) { return other.slot == hot.slot && other.severity == Info; });
                findings.push_back(std::move(finding));
            }
        }
    }
}

/// Even if the sample's whole error lay on the fullest node.
bool surelyUnevenInBytes(const Survey& survey) {
    const auto ratio = imbalance(*survey.cluster, Metric::Bytes);
    const auto margin = static_cast<double>(survey.bytesMargin * survey.cluster->primaries().size());
    return ratio && *ratio - margin / static_cast<double>(*totalLoad(*survey.cluster, Metric::Bytes)) > tolerable;
}

void findUnevenShares(const Evidence& evidence, Findings& findings) {
    const auto primaries = evidence.snapshot.primaries();
    if (primaries.empty() || evidence.reshaping) {
        return;
    }
    const bool isExplained = std::ranges::count(findings, Warning, &Finding::severity) > 0;
    // With few keys, chance alone makes the nodes uneven.
    const bool hasEnough = evidence.survey && !evidence.survey->isPartial &&
                           totalLoad(evidence.snapshot, Metric::Keys) >= 500 * primaries.size();
    const Metric metric = hasEnough && surelyUnevenInBytes(*evidence.survey) ? Metric::Bytes : Metric::Keys;
    const double ratio = hasEnough ? imbalance(evidence.snapshot, metric).value_or(1) : 1;
    const Node* fullest = std::ranges::max(primaries, {}, [metric](const Node* node) { return loadOf(*node, metric); });
    const auto [least, most] = std::ranges::minmax(primaries, {}, &Node::slotCount);
    if ((most->slotCount() - least->slotCount()) * 10 > most->slotCount()) {
        const bool isCause =
            ratio > tolerable && !isExplained && fullest->slotCount() * primaries.size() > wire::slotCount;
        findings.push_back(
            {"uneven-slots", isCause ? Warning : Info, Tr::tr("Slots are shared unevenly"),
             Tr::tr("%1 has %2, and %3 has %4. The cluster never moves slots by itself.")
                     .arg(most->name, countSlots(most->slotCount()), least->name, countSlots(least->slotCount())) +
                 (isCause ? u' ' + Tr::tr("That leaves %1 with %2× the mean load, which a rebalance would mend.")
                                       .arg(fullest->name, times(ratio))
                          : QString()),
             Remedy::Rebalance});
    } else if (ratio > tolerable && !isExplained) {
        findings.push_back({"uneven-load", Warning, Tr::tr("%1 has %2× the mean load").arg(fullest->name, times(ratio)),
                            Tr::tr("It holds %1, though the slot counts are even and no one slot is to blame. Moving "
                                   "some of its heavier slots would help; a rebalance by slot count will not.")
                                .arg(loadText(*loadOf(*fullest, metric), metric, evidence))});
    }
}

void findFaultyTags(const Survey& survey, Findings& findings) {
    const auto count = [&](const KeyGroup& group) {
        return markEstimate(survey.depth == Survey::Depth::Sample, countKeys(group.keys));
    };
    if (const KeyGroup& keys = survey.accidentalTags; keys.keys > 0) {
        findings.push_back(
            {"accidental-tag", Warning, Tr::tr("Braces make a tag by accident in %1").arg(count(keys)),
             Tr::tr("In %1, what looks like data or a placeholder is the hash tag, so all keys with the "
                    "same text there share slot %2. Moving slots cannot part them: encode that part of the key.")
                 .arg(displayBytes(keys.detail), formatSlot(*keys.slot))});
    }
    if (const KeyGroup& keys = survey.brokenTags; keys.keys > 0) {
        findings.push_back(
            {"broken-tag", Warning, Tr::tr("The braces make no tag in %1").arg(count(keys)),
             Tr::tr("In %1, the first braces are empty or never closed, so the whole key is hashed. Keys "
                    "that were meant to share a slot do not, and no move of slots changes that: mend the key names.")
                 .arg(displayBytes(keys.detail))});
    }
}

void findUnexplainedMemory(const Survey& survey, Findings& findings) {
    // An empty node has a megabyte or two of its own, and allocators round up.
    constexpr std::uint64_t leastGap = 4'000'000;
    for (const Node* node : survey.cluster->primaries()) {
        const auto found = loadOf(*node, Metric::Bytes);
        const auto held = node->report.datasetBytes;
        if (survey.depth == Survey::Depth::Sample && found && held > *found + std::max(leastGap, *found / 4)) {
            findings.push_back(
                {"unexplained-memory", Warning,
                 Tr::tr("The sample misses %1 on %2").arg(markEstimate(true, formatBytes(*held - *found)), node->name),
                 Tr::tr("The node holds %1 of data, and the sample accounts for %2. A few huge keys can do "
                        "that, and only a full survey will find them.")
                     .arg(formatBytes(*held), formatBytes(*found)),
                 Remedy::SurveyInFull, node->id});
        }
    }
}

} // namespace

Findings dataFindings(const Evidence& evidence) {
    Findings findings;
    findHotSlots(evidence, findings);
    findUnevenShares(evidence, findings);
    if (evidence.survey) {
        findUnexplainedMemory(*evidence.survey, findings);
        findFaultyTags(*evidence.survey, findings);
    }
    return findings;
}

} // namespace model
