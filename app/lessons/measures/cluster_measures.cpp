// The measures of the whole cluster: its members and slots, its findings, and what its clients have seen.
#include "lessons/measures/tables.h"
#include "lessons/script/operands.h"
#include "model/findings/findings.h"
#include "model/planner/plan_with_baseline.h"
#include "model/topology/load.h"

namespace lessons {
namespace {

using model::Node;
using Source = Measure::Source;

MeasureResult clusterState(ScriptRunner& runner, Arguments /*none*/) {
    const model::Snapshot now = runner.pollNow();
    if (now.uncoveredSlots().none() && std::ranges::all_of(now.voters(), &Node::serves)) {
        return Measurement::word(QT_TRANSLATE_NOOP("Tr", "ok"));
    }
    const bool isDown = std::ranges::any_of(
        now.nodes, [](const Node& node) { return node.answers() && node.isPrimary() && !node.report.clusterOk; });
    return Measurement::word(isDown ? QT_TRANSLATE_NOOP("Tr", "down") : QT_TRANSLATE_NOOP("Tr", "dark"));
}

MeasureResult nodeCount(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(runner.pollNow().nodes.size());
}

MeasureResult namesOfNodes(ScriptRunner& runner, Arguments /*none*/) {
    QStringList names;
    std::ranges::transform(runner.pollNow().nodes, std::back_inserter(names), &Node::name);
    return Measurement{names.join(u", ")};
}

MeasureResult primaryCount(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(runner.pollNow().primaries().size());
}

MeasureResult slotOwner(ScriptRunner& runner, Arguments of) {
    const model::Snapshot now = runner.pollNow();
    const Node* owner = now.ownerOf(model::Slot(static_cast<std::size_t>(*wholeNumber(of[0], 0, INT_MAX))));
    return owner ? Measurement{owner->name} : Measurement::word(QT_TRANSLATE_NOOP("Tr", "none"));
}

MeasureResult openSlotCount(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(model::openSlotsIn(runner.pollNow()).count());
}

MeasureResult totalKeys(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(model::totalLoad(runner.pollNow(), model::Metric::Keys).value_or(0));
}

MeasureResult fewestKeys(ScriptRunner& runner, Arguments /*none*/) {
    const model::Snapshot now = runner.pollNow();
    std::optional<std::uint64_t> fewest;
    for (const Node* primary : now.primaries()) {
        fewest = std::min(fewest.value_or(UINT64_MAX), primary->report.keys.value_or(0));
    }
    return Measurement::count(fewest.value_or(0));
}

MeasureResult replicaKeys(ScriptRunner& runner, Arguments /*none*/) {
    std::uint64_t keys = 0;
    for (const Node& node : runner.pollNow().nodes) {
        keys += node.primary && node.report.inSync ? node.report.keys.value_or(0) : 0;
    }
    return Measurement::count(keys);
}

MeasureResult keyImbalance(ScriptRunner& runner, Arguments /*none*/) {
    const double ratio = model::imbalance(runner.pollNow(), model::Metric::Keys).value_or(1);
    return Measurement::of(ratio, model::formatRatio(ratio));
}

model::Findings healthFindings(ScriptRunner& runner) {
    const model::Snapshot now = runner.pollNow();
    return model::topologyFindings({now, {}});
}

/// The codes are compared, and the titles shown.
Measurement codesOf(const model::Findings& findings, const ScriptRunner& runner) {
    QStringList codes;
    QStringList titles;
    for (const model::Finding& finding : findings) {
        codes << finding.codeText();
        titles << finding.title();
    }
    return codes.isEmpty() ? Measurement::word(QT_TRANSLATE_NOOP("Tr", "none"))
                           : Measurement{codes.join(u", "),
                                         {},
                                         runner.hidesFindings ? Tr::tr("%1, which this lesson hides").arg(codes.size())
                                                              : model::someOf(titles)};
}

MeasureResult firstFinding(ScriptRunner& runner, Arguments /*none*/) {
    const model::Findings findings = healthFindings(runner);
    return codesOf({findings.begin(), findings.begin() + (findings.empty() ? 0 : 1)}, runner);
}

MeasureResult allFindings(ScriptRunner& runner, Arguments /*none*/) {
    model::Findings findings = healthFindings(runner);
    // Only the watch has counted the keys of each slot.
    std::ranges::copy(model::dataFindings({*runner.lab.snapshot(), {}}), std::back_inserter(findings));
    return codesOf(findings, runner);
}

MeasureResult trafficFindings(ScriptRunner& runner, Arguments /*none*/) {
    const model::Traffic traffic = TRY(runner.measureTraffic());
    if (traffic.requestsSeen() == 0) {
        return missingActFailure("load");
    }
    model::Findings findings = model::findingsIn(traffic);
    std::erase_if(findings, [](const model::Finding& each) { return each.severity == model::Finding::Severity::Info; });
    return codesOf(findings, runner);
}

MeasureResult warningCount(ScriptRunner& runner, Arguments /*none*/) {
    const auto isWarning = [](const model::Finding& finding) {
        return finding.severity != model::Finding::Severity::Info;
    };
    return Measurement::count(static_cast<std::uint64_t>(std::ranges::count_if(healthFindings(runner), isWarning)));
}

MeasureResult keysWritten(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(static_cast<std::uint64_t>(runner.loadProgress().written));
}

MeasureResult clientErrors(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(runner.loadProgress().failures);
}

MeasureResult clientRedirects(ScriptRunner& runner, Arguments /*none*/) {
    return Measurement::count(runner.loadProgress().redirects);
}

MeasureResult missingKeys(ScriptRunner& runner, Arguments /*none*/) {
    if (!runner.misses) {
        return missingActFailure("find");
    }
    return Measurement::count(*runner.misses);
}

MeasureResult lostWrites(ScriptRunner& runner, Arguments /*none*/) {
    if (!runner.trial) {
        return missingActFailure("trial");
    }
    return Measurement::count(runner.trial->count(model::ShardTrial::Outcome::Lost));
}

constexpr auto clusterMeasureTable = std::to_array<Measure>({
    {u"state", u"", QT_TRANSLATE_NOOP("Tr", "The cluster"), Source::Lab, clusterState},
    {u"nodes", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Lab, nodeCount},
    {u"names", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Lab, namesOfNodes},
    {u"primaries", u"", QT_TRANSLATE_NOOP("Tr", "Primaries"), Source::Lab, primaryCount},
    {u"owner", u"SLOT", QT_TRANSLATE_NOOP("Tr", "The owner of slot %1"), Source::Lab, slotOwner},
    {u"open", u"", QT_TRANSLATE_NOOP("Tr", "Open slots"), Source::Lab, openSlotCount},
    {u"all-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys in the cluster"), Source::Lab, totalKeys},
    {u"fewest-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys on the emptiest primary"), Source::Lab, fewestKeys},
    {u"replica-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys on the replicas"), Source::Lab, replicaKeys},
    {u"imbalance", u"", QT_TRANSLATE_NOOP("Tr", "Imbalance by keys"), Source::Lab, keyImbalance},
    {u"finding", u"", QT_TRANSLATE_NOOP("Tr", "The first finding"), Source::Lab, firstFinding},
    {u"findings", u"", QT_TRANSLATE_NOOP("Tr", "Findings"), Source::Lab, allFindings},
    {u"traffic", u"", QT_TRANSLATE_NOOP("Tr", "Warnings on the traffic"), Source::Lab, trafficFindings},
    {u"warnings", u"", QT_TRANSLATE_NOOP("Tr", "Errors and warnings"), Source::Lab, warningCount},
    {u"written", u"", QT_TRANSLATE_NOOP("Tr", "Keys that the client has written"), Source::Lab, keysWritten},
    {u"errors", u"", QT_TRANSLATE_NOOP("Tr", "The client’s errors"), Source::Lab, clientErrors},
    {u"redirects", u"", QT_TRANSLATE_NOOP("Tr", "Redirects that the client followed"), Source::Lab, clientRedirects},
    {u"misses", u"", QT_TRANSLATE_NOOP("Tr", "Keys that lack the expected value"), Source::Script, missingKeys},
    {u"lost", u"", QT_TRANSLATE_NOOP("Tr", "Acknowledged writes that were lost"), Source::Script, lostWrites},
});

} // namespace

std::span<const Measure> clusterMeasures() {
    return clusterMeasureTable;
}

} // namespace lessons
