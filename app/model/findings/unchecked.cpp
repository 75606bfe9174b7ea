#include "model/findings/unchecked.h"

#include "model/base/text.h"
#include "model/topology/condition.h"
#include "model/topology/zones.h"

namespace model {

QString Unchecked::text() const {
    return Tr::tr("%1: %2").arg(subject, why);
}

std::vector<Unchecked> uncheckedIn(const Snapshot& snapshot) {
    const QStringList fromInfo =
        u"memory-full evicting fragmentation persistence-failing keys-lost replica-out-of-sync "
        "resync-loop mixed-versions"_s.split(u' ');
    const QStringList fromSettings{u"restart-wipes-shard"_s, u"too-few-replicas"_s, u"config-drift"_s};
    const QStringList fromFunctions{u"functions-differ"_s};
    const QString everything = Tr::tr("Memory, saving, replication and settings");
    std::vector<Unchecked> unchecked;
    const auto addFor = [&](const NodeList& nodes, const QStringList& codes, const QString& subject,
                            const QString& why) {
        if (!nodes.empty()) {
            unchecked.push_back({codes, subject, why.arg(someOf(namesOf(nodes)))});
        }
    };
    const auto answering = [&](auto lacks) {
        return nodesWhere(snapshot, [&](const Node& node) { return node.answers() && lacks(node.report.vitals); });
    };
    if (std::ranges::any_of(snapshot.nodes, [](const Node& node) { return node.report.isFromSavedView; }) ||
        std::ranges::all_of(snapshot.nodes, [](const Node& node) {
            return node.answers() && node.report.askedAt == Time() && !node.report.vitals.isKnown();
        })) {
        unchecked.push_back({fromInfo + fromSettings + fromFunctions + QStringList{u"cluster-down"_s}, everything,
                             Tr::tr("a saved view does not show them. Check the running cluster.")});
    } else {
        addFor(nodesWhere(snapshot, [](const Node& node) { return !node.answers() && !isStaleEntry(node); }),
               fromInfo + fromSettings + fromFunctions, everything, Tr::tr("no answer from %1."));
        addFor(answering([](const Vitals& vitals) { return !vitals.isKnown(); }), fromInfo + fromFunctions,
               Tr::tr("Memory, saving and replication"), Tr::tr("INFO is not allowed on %1."));
        addFor(answering([](const Vitals& vitals) { return vitals.settings.isEmpty(); }), fromSettings,
               Tr::tr("Settings"), Tr::tr("CONFIG GET is not allowed on %1."));
        addFor(answering([](const Vitals& vitals) { return vitals.isKnown() && !vitals.libraries; }), fromFunctions,
               Tr::tr("Functions"), Tr::tr("FUNCTION LIST is not allowed on %1."));
    }
    addFor(nodesWithoutZone(snapshot), {u"zone-loss"_s}, Tr::tr("The loss of a zone"),
           Tr::tr("no zone is known for %1."));
    return unchecked;
}

bool isAnyCheckRefused(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.nodes, [](const Node& node) {
        const Vitals& vitals = node.report.vitals;
        return node.answers() && (!vitals.isKnown() || vitals.settings.isEmpty() || !vitals.libraries);
    });
}

QString describe(const std::vector<Unchecked>& unchecked) {
    QStringList lines;
    std::ranges::transform(unchecked, std::back_inserter(lines),
                           [](const Unchecked& each) { return u"• "_s + each.text(); });
    return lines.isEmpty() ? QString() : Tr::tr("Not checked:") + u'\n' + lines.join(u'\n');
}

} // namespace model
