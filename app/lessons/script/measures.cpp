#include "lessons/script/measures.h"

#include "client/info.h"
#include "jobs/cluster/checked_commands.h"
#include "lessons/script/command_measures.h"
#include "lessons/script/verbs.h"
#include "model/findings/findings.h"
#include "model/planner/plan_with_baseline.h"

#include <QDir>

namespace lessons {
namespace {

using model::fail;
using model::Node;
using MeasureResult = model::Result<Measurement>;
using Arguments = const QStringList&;
using Source = Measure::Source;

Measurement bytes(double number) {
    return Measurement::of(number, model::formatBytes(static_cast<std::uint64_t>(number)));
}

Measurement percent(double share) {
    return Measurement::of(share * 100, model::formatPercent(share));
}

Measurement ratio(double number) {
    return Measurement::of(number, model::formatRatio(number));
}

Measurement word(const char* untranslated) {
    return {QString::fromLatin1(untranslated), {}, Tr::tr(untranslated)};
}

wire::Failure missingActFailure(const char* verb) {
    return fail(Tr::tr("No “%1” has come before this.").arg(QLatin1StringView(verb)));
}

model::Snapshot takeSnapshot(ScriptRunner& runner) {
    return runner.lab.pollNow(runner.session());
}

template <typename Read>
MeasureResult ofNode(ScriptRunner& runner, const QString& name, Read read) {
    const model::Snapshot now = takeSnapshot(runner);
    const Node* node = now.resolve(name);
    return node ? MeasureResult(read(*node, now)) : unknownNode(name);
}

model::Result<model::Reply> ask(ScriptRunner& runner, const QString& name, const model::Command& command) {
    const auto [session, endpoint] = TRY(runner.sessionFor(name));
    model::Reply reply = session->ask(endpoint, command);
    if (reply.failed()) {
        return jobs::refusal(name, command, reply);
    }
    return reply;
}

MeasureResult askCount(ScriptRunner& runner, const QString& name, const model::Command& command) {
    const model::Reply reply = TRY(ask(runner, name, command));
    return Measurement::count(static_cast<std::uint64_t>(reply.integer));
}

MeasureResult infoField(ScriptRunner& runner, const QString& name, const std::string& field) {
    const auto command = field.starts_with("cluster_") ? model::Command{"CLUSTER", "INFO"} : model::Command{"INFO"};
    const model::Reply reply = TRY(ask(runner, name, command));
    const client::Info info(reply);
    return info.number(field) ? Measurement::count(*info.number(field))
                              : Measurement{model::displayBytes(info.text(field))};
}

MeasureResult filesOf(ScriptRunner& runner, const QString& name, const QString& folder, const QString& pattern) {
    return ofNode(runner, name, [&](const Node& node, const model::Snapshot&) {
        double total = 0;
        for (const QFileInfo& file : QDir(runner.lab.supervisor().folder().nodeDir(node.name).filePath(folder))
                                         .entryInfoList({pattern}, QDir::Files)) {
            total += static_cast<double>(file.size());
        }
        return bytes(total);
    });
}

MeasureResult ofScheme(ScriptRunner& runner, const QString& name,
                       const std::function<Measurement(const model::Placement&)>& read) {
    const model::Scheme place = model::schemeNamed(name);
    if (!runner.views.schemes) {
        return missingActFailure("schemes");
    }
    return read(runner.schemeComparison().placements.at(static_cast<std::size_t>(place)));
}

MeasureResult ofGossip(ScriptRunner& runner, const QString& slots,
                       const std::function<Measurement(const model::HeartbeatCost&)>& read) {
    if (!runner.views.gossip) {
        return missingActFailure("heartbeats");
    }
    return read(model::heartbeatCost({runner.views.gossip->nodes, runner.views.gossip->nodeTimeout,
                                      static_cast<std::size_t>(*wholeNumber(slots, 1, INT_MAX))}));
}

Measurement traffic(double bytesPerSecond) {
    return Measurement::of(bytesPerSecond,
                           model::formatLoad(static_cast<std::uint64_t>(bytesPerSecond), model::Metric::Traffic));
}

MeasureResult tapTraffic(ScriptRunner& runner, Arguments /*none*/) {
    constexpr int seconds = 3;
    double total = 0;
    for (int second = 0; second < seconds; ++second) {
        jobs::sleepFor(std::chrono::seconds(1));
        total += static_cast<double>(runner.lab.bus().heartbeat().bytes);
    }
    return traffic(total / seconds);
}

MeasureResult state(ScriptRunner& runner, Arguments /*none*/) {
    const model::Snapshot now = takeSnapshot(runner);
    if (now.uncoveredSlots().none() && std::ranges::all_of(now.voters(), &Node::serves)) {
        return word(QT_TRANSLATE_NOOP("Tr", "ok"));
    }
    const bool isDown = std::ranges::any_of(
        now.nodes, [](const Node& node) { return node.answers() && node.isPrimary() && !node.report.clusterOk; });
    return word(isDown ? QT_TRANSLATE_NOOP("Tr", "down") : QT_TRANSLATE_NOOP("Tr", "dark"));
}

MeasureResult namesOfNodes(ScriptRunner& runner, Arguments /*none*/) {
    QStringList names;
    std::ranges::transform(takeSnapshot(runner).nodes, std::back_inserter(names), &Node::name);
    return Measurement{names.join(u", ")};
}

MeasureResult usedMemory(ScriptRunner& runner, Arguments of) {
    const Measurement used = TRY(infoField(runner, of[0], "used_memory"));
    return bytes(used.number.value_or(0));
}

MeasureResult requestRate(ScriptRunner& runner, Arguments of) {
    // A rate takes two polls, so only the watch has it.
    const model::SnapshotPtr now = runner.lab.snapshot();
    const Node* node = now->resolve(of[0]);
    if (!node) {
        return unknownNode(of[0]);
    }
    return Measurement::count(node->report.requestsPerSecond.value_or(0));
}

Measurement failureStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    if (node.isFailed()) {
        return word(QT_TRANSLATE_NOOP("Tr", "failed"));
    }
    return word(node.suspectedBy.isEmpty() ? QT_TRANSLATE_NOOP("Tr", "ok") : QT_TRANSLATE_NOOP("Tr", "suspected"));
}

Measurement processStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    return word(node.process == model::Process::Running ? QT_TRANSLATE_NOOP("Tr", "running")
                                                        : QT_TRANSLATE_NOOP("Tr", "stopped"));
}

Measurement primaryOf(const Node& node, const model::Snapshot& snapshot) {
    const Node* primary = node.primary ? snapshot.find(*node.primary) : nullptr;
    return primary ? Measurement{primary->name} : word(QT_TRANSLATE_NOOP("Tr", "none"));
}

MeasureResult fewestKeys(ScriptRunner& runner, Arguments /*none*/) {
    const model::Snapshot now = takeSnapshot(runner);
    std::optional<std::uint64_t> fewest;
    for (const Node* primary : now.primaries()) {
        fewest = std::min(fewest.value_or(UINT64_MAX), primary->report.keys.value_or(0));
    }
    return Measurement::count(fewest.value_or(0));
}

Measurement replicationStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    return word(!node.isPrimary() && node.report.inSync ? QT_TRANSLATE_NOOP("Tr", "ok")
                                                        : QT_TRANSLATE_NOOP("Tr", "stopped"));
}

model::Findings healthFindings(ScriptRunner& runner) {
    const model::Snapshot now = takeSnapshot(runner);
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
    return codes.isEmpty() ? word(QT_TRANSLATE_NOOP("Tr", "none"))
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
    const model::Traffic heard = TRY(runner.listen());
    if (heard.requestsSeen() == 0) {
        return missingActFailure("load");
    }
    model::Findings findings = model::findingsIn(heard);
    std::erase_if(findings, [](const model::Finding& each) { return each.severity == model::Finding::Severity::Info; });
    return codesOf(findings, runner);
}

MeasureResult warnings(ScriptRunner& runner, Arguments /*none*/) {
    const auto isWarning = [](const model::Finding& finding) {
        return finding.severity != model::Finding::Severity::Info;
    };
    return Measurement::count(static_cast<std::uint64_t>(std::ranges::count_if(healthFindings(runner), isWarning)));
}

MeasureResult replicaKeys(ScriptRunner& runner, Arguments /*none*/) {
    std::uint64_t keys = 0;
    for (const Node& node : takeSnapshot(runner).nodes) {
        keys += node.primary && node.report.inSync ? node.report.keys.value_or(0) : 0;
    }
    return Measurement::count(keys);
}

MeasureResult lostWrites(ScriptRunner& runner, Arguments /*none*/) {
    return runner.trial ? MeasureResult(Measurement::count(runner.trial->count(model::ShardTrial::Outcome::Lost)))
                        : missingActFailure("trial");
}

constexpr QStringView anyScheme = u"range|modulo|presharding|ring|slots";

constexpr auto measures = std::to_array<Measure>({
    {u"reply", u"", QT_TRANSLATE_NOOP("Tr", "The reply"), Source::LastCommand, lastReply},
    {u"replies", u"", QT_TRANSLATE_NOOP("Tr", "The replies"), Source::LastCommand, allReplies},
    {u"command", u"", QT_TRANSLATE_NOOP("Tr", "The command"), Source::LastCommand, commandName},
    {u"sent", u"", QT_TRANSLATE_NOOP("Tr", "Sent"), Source::LastCommand, commandText},
    {u"command-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys in the command"), Source::LastCommand, keysInCommand},
    {u"asked", u"", QT_TRANSLATE_NOOP("Tr", "The node that was asked"), Source::LastCommand, nodeAsked},
    {u"value", u"KEY", QT_TRANSLATE_NOOP("Tr", "The value of %1"), Source::Lab, valueOfKey},
    {u"matching", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Keys named %1"), Source::Lab, matchingKeys},
    {u"slots-of", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Different slots of %1"), Source::Lab, slotsOfMatchingKeys},
    {u"sharing", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Keys named %1 in one slot"), Source::Lab, mostMatchingKeysInSlot},
    {u"primaries", u"", QT_TRANSLATE_NOOP("Tr", "Primaries"), Source::Lab, [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(takeSnapshot(runner).primaries().size())); }},
    {u"fewest-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys on the emptiest primary"), Source::Lab, fewestKeys},
    {u"process", u"NODE", QT_TRANSLATE_NOOP("Tr", "The process of %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return ofNode(runner, of[0], processStatus); }},
    {u"primary-of", u"NODE", QT_TRANSLATE_NOOP("Tr", "The primary of %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return ofNode(runner, of[0], primaryOf); }},
    {u"nodes-of", u"PATTERN...", QT_TRANSLATE_NOOP("Tr", "Primaries that hold %1"), Source::Lab, nodesOfMatchingKeys},
    {u"known-nodes", u"NODE", QT_TRANSLATE_NOOP("Tr", "Nodes that %1 knows"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return infoField(runner, of[0], "cluster_known_nodes"); }},
    {u"assigned-slots", u"NODE", QT_TRANSLATE_NOOP("Tr", "Slots with an owner, as %1 sees it"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return infoField(runner, of[0], "cluster_slots_assigned"); }},
    {u"requests", u"NODE", QT_TRANSLATE_NOOP("Tr", "Requests a second on %1"), Source::Lab, requestRate},
    {u"votes", u"NODE", QT_TRANSLATE_NOOP("Tr", "Votes for %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return infoField(runner, of[0], "cluster_stats_messages_auth-ack_received"); }},
    {u"epoch", u"NODE", QT_TRANSLATE_NOOP("Tr", "The epoch of %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return infoField(runner, of[0], "cluster_my_epoch"); }},
    {u"replication", u"NODE", QT_TRANSLATE_NOOP("Tr", "Replication to %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) { return ofNode(runner, of[0], replicationStatus); }},
    {u"servers", u"", QT_TRANSLATE_NOOP("Tr", "Nodes after"), Source::Views,
     [](ScriptRunner& runner, Arguments) { return runner.views.schemes ? MeasureResult(Measurement::count(runner.views.schemes->nodes)) : missingActFailure("schemes"); }},
    {u"former-servers", u"", QT_TRANSLATE_NOOP("Tr", "Nodes before"), Source::Views,
     [](ScriptRunner& runner, Arguments) { return runner.views.schemes ? MeasureResult(Measurement::count(runner.views.schemes->formerNodes)) : missingActFailure("schemes"); }},
    {u"gossiping", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Views,
     [](ScriptRunner& runner, Arguments) { return runner.views.gossip ? MeasureResult(Measurement::count(runner.views.gossip->nodes)) : missingActFailure("heartbeats"); }},
    {u"keys", u"NODE", QT_TRANSLATE_NOOP("Tr", "Keys on %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return askCount(runner, of[0], {"DBSIZE"}); }},
    {u"all-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys in the cluster"), Source::Lab,
     [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(model::totalLoad(takeSnapshot(runner), model::Metric::Keys).value_or(0))); }},
    {u"slot-keys", u"NODE SLOT", QT_TRANSLATE_NOOP("Tr", "Keys on %1 in slot %2"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) { return askCount(runner, of[0], {"CLUSTER", "COUNTKEYSINSLOT", std::to_string(*wholeNumber(of[1], 0, INT_MAX))}); }},
    {u"share", u"NODE", QT_TRANSLATE_NOOP("Tr", "Share of the keys on %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) {
         return ofNode(runner, of[0], [](const Node& node, const model::Snapshot& now) {
             return percent(static_cast<double>(node.report.keys.value_or(0)) / std::max(1.0, static_cast<double>(model::totalLoad(now, model::Metric::Keys).value_or(0))));
         });
     }},
    {u"imbalance", u"", QT_TRANSLATE_NOOP("Tr", "Imbalance by keys"), Source::Lab,
     [](ScriptRunner& runner, Arguments) { return MeasureResult(ratio(model::imbalance(takeSnapshot(runner), model::Metric::Keys).value_or(1))); }},
    {u"slots", u"NODE", QT_TRANSLATE_NOOP("Tr", "Slots of %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) { return ofNode(runner, of[0], [](const Node& node, const auto&) { return Measurement::count(node.slotCount()); }); }},
    {u"owner", u"SLOT", QT_TRANSLATE_NOOP("Tr", "The owner of slot %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) {
         const model::Snapshot now = takeSnapshot(runner);
         const Node* owner = now.ownerOf(model::Slot(static_cast<std::size_t>(*wholeNumber(of[0], 0, INT_MAX))));
         return MeasureResult(owner ? Measurement{owner->name} : word(QT_TRANSLATE_NOOP("Tr", "none")));
     }},
    {u"open", u"", QT_TRANSLATE_NOOP("Tr", "Open slots"), Source::Lab, [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(model::openSlotsIn(takeSnapshot(runner)).count())); }},
    {u"memory", u"NODE", QT_TRANSLATE_NOOP("Tr", "Memory of %1"), Source::Lab,
     usedMemory},
    {u"rdb", u"NODE", QT_TRANSLATE_NOOP("Tr", "The saved file of %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return filesOf(runner, of[0], u"."_s, u"dump.rdb"_s); }},
    {u"aof", u"NODE", QT_TRANSLATE_NOOP("Tr", "The AOF of %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return filesOf(runner, of[0], u"appendonlydir"_s, u"*"_s); }},
    {u"info", u"NODE FIELD", QT_TRANSLATE_NOOP("Tr", "%2 on %1"), Source::Lab, [](ScriptRunner& runner, Arguments of) { return infoField(runner, of[0], of[1].toStdString()); }},
    {u"state", u"", QT_TRANSLATE_NOOP("Tr", "The cluster"), Source::Lab, state},
    {u"finding", u"", QT_TRANSLATE_NOOP("Tr", "The first finding"), Source::Lab, firstFinding},
    {u"findings", u"", QT_TRANSLATE_NOOP("Tr", "Findings"), Source::Lab, allFindings},
    {u"warnings", u"", QT_TRANSLATE_NOOP("Tr", "Errors and warnings"), Source::Lab, warnings},
    {u"replica-keys", u"", QT_TRANSLATE_NOOP("Tr", "Keys on the replicas"), Source::Lab, replicaKeys},
    {u"nodes", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Lab, [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(takeSnapshot(runner).nodes.size())); }},
    {u"names", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Lab, namesOfNodes},
    {u"role", u"NODE", QT_TRANSLATE_NOOP("Tr", "The role of %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) {
         return ofNode(runner, of[0], [](const Node& node, const auto&) { return word(node.isPrimary() ? QT_TRANSLATE_NOOP("Tr", "primary") : QT_TRANSLATE_NOOP("Tr", "replica")); });
     }},
    {u"status", u"NODE", QT_TRANSLATE_NOOP("Tr", "What the others think of %1"), Source::Lab,
     [](ScriptRunner& runner, Arguments of) {
         return ofNode(runner, of[0], failureStatus);
     }},
    {u"written", u"", QT_TRANSLATE_NOOP("Tr", "Keys that the client has written"), Source::Lab,
     [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(static_cast<std::uint64_t>(runner.loadProgress().written))); }},
    {u"errors", u"", QT_TRANSLATE_NOOP("Tr", "The client’s errors"), Source::Lab, [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(runner.loadProgress().failures)); }},
    {u"redirects", u"", QT_TRANSLATE_NOOP("Tr", "Redirects that the client followed"), Source::Lab, [](ScriptRunner& runner, Arguments) { return MeasureResult(Measurement::count(runner.loadProgress().redirects)); }},
    {u"misses", u"", QT_TRANSLATE_NOOP("Tr", "Keys that lack the expected value"), Source::Script, [](ScriptRunner& runner, Arguments) { return runner.misses ? MeasureResult(Measurement::count(*runner.misses)) : missingActFailure("find"); }},
    {u"lost", u"", QT_TRANSLATE_NOOP("Tr", "Acknowledged writes that were lost"), Source::Script, lostWrites},
    {u"crc32", u"KEY", QT_TRANSLATE_NOOP("Tr", "CRC-32 of %1"), Source::Script,
     [](ScriptRunner&, Arguments of) { return MeasureResult(Measurement{QString::number(model::crc32(of[0].toStdString())), model::crc32(of[0].toStdString())}); }},
    {u"modulo", u"KEY NODES", QT_TRANSLATE_NOOP("Tr", "The server for %1, of %2"), Source::Script,
     [](ScriptRunner&, Arguments of) { return MeasureResult(Measurement{model::serverName(model::crc32(of[0].toStdString()) % static_cast<unsigned>(*wholeNumber(of[1], 1, INT_MAX)))}); }},
    {u"moved", anyScheme, QT_TRANSLATE_NOOP("Tr", "%1: keys that move"), Source::Views,
     [](ScriptRunner& runner, Arguments of) { return ofScheme(runner, of[0], [](const model::Placement& each) { return percent(each.movedShare); }); }},
    {u"newest", anyScheme, QT_TRANSLATE_NOOP("Tr", "%1: the newest keys on one node"), Source::Views,
     [](ScriptRunner& runner, Arguments of) { return ofScheme(runner, of[0], [](const model::Placement& each) { return percent(each.newestShare); }); }},
    {u"bitmap", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Bytes in a bitmap of %1 slots"), Source::Views,
     [](ScriptRunner& runner, Arguments of) { return ofGossip(runner, of[0], [](const model::HeartbeatCost& cost) { return Measurement::count(cost.bitmapBytes); }); }},
    {u"message", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Bytes in a ping, with %1 slots"), Source::Views,
     [](ScriptRunner& runner, Arguments of) { return ofGossip(runner, of[0], [](const model::HeartbeatCost& cost) { return Measurement::count(cost.messageBytes); }); }},
    {u"bandwidth", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Heartbeats by the model, with %1 slots"), Source::Views,
     [](ScriptRunner& runner, Arguments of) { return ofGossip(runner, of[0], [](const model::HeartbeatCost& cost) { return traffic(cost.bytesPerSecond); }); }},
    {u"traffic", u"", QT_TRANSLATE_NOOP("Tr", "Warnings on the traffic"), Source::Lab, trafficFindings},
    {u"tap", u"", QT_TRANSLATE_NOOP("Tr", "Heartbeats counted in this lab"), Source::Lab, tapTraffic},
});

} // namespace

std::span<const Measure> allMeasures() {
    return measures;
}

const Measure* findMeasure(const QString& name) {
    const auto* found = std::ranges::find(measures, name.toLower(), &Measure::name);
    return found == measures.end() ? nullptr : found;
}

QString labelOf(const Check::Reading& reading) {
    QString label = Tr::tr(reading.measure->label);
    if (reading.measure->usage.endsWith(u"...")) {
        return label.arg(reading.arguments.join(u", "));
    }
    for (qsizetype index = 0; index < reading.arguments.size(); ++index) {
        QString argument = reading.arguments[index];
        if (reading.measure->usage == anyScheme) {
            argument = model::titleOf(model::schemeNamed(argument));
        }
        label.replace(u'%' + QString::number(index + 1), argument);
    }
    return label;
}

} // namespace lessons
