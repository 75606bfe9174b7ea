// The measures of one node, which is their first argument.
#include "client/info.h"
#include "jobs/cluster/checked_commands.h"
#include "lessons/measures/tables.h"
#include "lessons/script/operands.h"
#include "model/topology/load.h"

#include <QDir>

namespace lessons {
namespace {

using model::Node;
using Source = Measure::Source;

template <typename Read>
MeasureResult ofNode(ScriptRunner& runner, const QString& name, Read read) {
    const model::Snapshot now = runner.pollNow();
    const Node* node = now.resolve(name);
    return node ? MeasureResult(read(*node, now)) : unknownNode(name);
}

/// Makes a measure of a function that reads one node of a fresh snapshot.
template <Measurement (*Read)(const Node&, const model::Snapshot&)>
MeasureResult fromSnapshot(ScriptRunner& runner, Arguments of) {
    return ofNode(runner, of[0], Read);
}

model::Result<model::Reply> askNode(ScriptRunner& runner, const QString& name, const model::Command& command) {
    const auto [session, endpoint] = TRY(runner.sessionFor(name));
    model::Reply reply = session->ask(endpoint, command);
    if (reply.failed()) {
        return jobs::refusal(name, command, reply);
    }
    return reply;
}

MeasureResult askCount(ScriptRunner& runner, const QString& name, const model::Command& command) {
    const model::Reply reply = TRY(askNode(runner, name, command));
    return Measurement::count(static_cast<std::uint64_t>(reply.integer));
}

MeasureResult infoField(ScriptRunner& runner, const QString& name, const std::string& field) {
    const auto command = field.starts_with("cluster_") ? model::Command{"CLUSTER", "INFO"} : model::Command{"INFO"};
    const model::Reply reply = TRY(askNode(runner, name, command));
    const client::Info info(reply);
    return info.number(field) ? Measurement::count(*info.number(field))
                              : Measurement{model::displayBytes(info.text(field))};
}

MeasureResult sizeOfFiles(ScriptRunner& runner, const QString& name, const QString& folder, const QString& pattern) {
    return ofNode(runner, name, [&](const Node& node, const model::Snapshot&) {
        double total = 0;
        for (const QFileInfo& file : QDir(runner.lab.supervisor().folder().nodeDir(node.name).filePath(folder))
                                         .entryInfoList({pattern}, QDir::Files)) {
            total += static_cast<double>(file.size());
        }
        return Measurement::bytes(total);
    });
}

MeasureResult anyInfoField(ScriptRunner& runner, Arguments of) {
    return infoField(runner, of[0], of[1].toStdString());
}

MeasureResult knownNodes(ScriptRunner& runner, Arguments of) {
    return infoField(runner, of[0], "cluster_known_nodes");
}

MeasureResult assignedSlots(ScriptRunner& runner, Arguments of) {
    return infoField(runner, of[0], "cluster_slots_assigned");
}

MeasureResult votesReceived(ScriptRunner& runner, Arguments of) {
    return infoField(runner, of[0], "cluster_stats_messages_auth-ack_received");
}

MeasureResult configEpoch(ScriptRunner& runner, Arguments of) {
    return infoField(runner, of[0], "cluster_my_epoch");
}

MeasureResult usedMemory(ScriptRunner& runner, Arguments of) {
    const Measurement used = TRY(infoField(runner, of[0], "used_memory"));
    return Measurement::bytes(used.number.value_or(0));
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

MeasureResult keysOnNode(ScriptRunner& runner, Arguments of) {
    return askCount(runner, of[0], {"DBSIZE"});
}

MeasureResult keysInSlot(ScriptRunner& runner, Arguments of) {
    return askCount(runner, of[0], {"CLUSTER", "COUNTKEYSINSLOT", std::to_string(*wholeNumber(of[1], 0, INT_MAX))});
}

MeasureResult rdbSize(ScriptRunner& runner, Arguments of) {
    return sizeOfFiles(runner, of[0], u"."_s, u"dump.rdb"_s);
}

MeasureResult aofSize(ScriptRunner& runner, Arguments of) {
    return sizeOfFiles(runner, of[0], u"appendonlydir"_s, u"*"_s);
}

Measurement shareOfKeys(const Node& node, const model::Snapshot& snapshot) {
    const auto total = static_cast<double>(model::totalLoad(snapshot, model::Metric::Keys).value_or(0));
    return Measurement::percent(static_cast<double>(node.report.keys.value_or(0)) / std::max(1.0, total));
}

Measurement ownedSlots(const Node& node, const model::Snapshot& /*snapshot*/) {
    return Measurement::count(node.slotCount());
}

Measurement nodeRole(const Node& node, const model::Snapshot& /*snapshot*/) {
    return Measurement::word(node.isPrimary() ? QT_TRANSLATE_NOOP("Tr", "primary")
                                              : QT_TRANSLATE_NOOP("Tr", "replica"));
}

Measurement primaryOf(const Node& node, const model::Snapshot& snapshot) {
    const Node* primary = node.primary ? snapshot.find(*node.primary) : nullptr;
    return primary ? Measurement{primary->name} : Measurement::word(QT_TRANSLATE_NOOP("Tr", "none"));
}

Measurement replicationStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    return Measurement::word(!node.isPrimary() && node.report.inSync ? QT_TRANSLATE_NOOP("Tr", "ok")
                                                                     : QT_TRANSLATE_NOOP("Tr", "stopped"));
}

Measurement failureStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    if (node.isFailed()) {
        return Measurement::word(QT_TRANSLATE_NOOP("Tr", "failed"));
    }
    return Measurement::word(node.suspectedBy.isEmpty() ? QT_TRANSLATE_NOOP("Tr", "ok")
                                                        : QT_TRANSLATE_NOOP("Tr", "suspected"));
}

Measurement processStatus(const Node& node, const model::Snapshot& /*snapshot*/) {
    return Measurement::word(node.process == model::Process::Running ? QT_TRANSLATE_NOOP("Tr", "running")
                                                                     : QT_TRANSLATE_NOOP("Tr", "stopped"));
}

constexpr auto nodeMeasureTable = std::to_array<Measure>({
    {u"info", u"NODE FIELD", QT_TRANSLATE_NOOP("Tr", "%2 on %1"), Source::Lab, anyInfoField},
    {u"known-nodes", u"NODE", QT_TRANSLATE_NOOP("Tr", "Nodes that %1 knows"), Source::Lab, knownNodes},
    {u"assigned-slots", u"NODE", QT_TRANSLATE_NOOP("Tr", "Slots with an owner, as %1 sees it"), Source::Lab,
     assignedSlots},
    {u"votes", u"NODE", QT_TRANSLATE_NOOP("Tr", "Votes for %1"), Source::Lab, votesReceived},
    {u"epoch", u"NODE", QT_TRANSLATE_NOOP("Tr", "The epoch of %1"), Source::Lab, configEpoch},
    {u"memory", u"NODE", QT_TRANSLATE_NOOP("Tr", "Memory of %1"), Source::Lab, usedMemory},
    {u"requests", u"NODE", QT_TRANSLATE_NOOP("Tr", "Requests a second on %1"), Source::Lab, requestRate},
    {u"keys", u"NODE", QT_TRANSLATE_NOOP("Tr", "Keys on %1"), Source::Lab, keysOnNode},
    {u"slot-keys", u"NODE SLOT", QT_TRANSLATE_NOOP("Tr", "Keys on %1 in slot %2"), Source::Lab, keysInSlot},
    {u"rdb", u"NODE", QT_TRANSLATE_NOOP("Tr", "The saved file of %1"), Source::Lab, rdbSize},
    {u"aof", u"NODE", QT_TRANSLATE_NOOP("Tr", "The AOF of %1"), Source::Lab, aofSize},
    {u"share", u"NODE", QT_TRANSLATE_NOOP("Tr", "Share of the keys on %1"), Source::Lab, fromSnapshot<shareOfKeys>},
    {u"slots", u"NODE", QT_TRANSLATE_NOOP("Tr", "Slots of %1"), Source::Lab, fromSnapshot<ownedSlots>},
    {u"role", u"NODE", QT_TRANSLATE_NOOP("Tr", "The role of %1"), Source::Lab, fromSnapshot<nodeRole>},
    {u"primary-of", u"NODE", QT_TRANSLATE_NOOP("Tr", "The primary of %1"), Source::Lab, fromSnapshot<primaryOf>},
    {u"replication", u"NODE", QT_TRANSLATE_NOOP("Tr", "Replication to %1"), Source::Lab,
     fromSnapshot<replicationStatus>},
    {u"status", u"NODE", QT_TRANSLATE_NOOP("Tr", "What the others think of %1"), Source::Lab,
     fromSnapshot<failureStatus>},
    {u"process", u"NODE", QT_TRANSLATE_NOOP("Tr", "The process of %1"), Source::Lab, fromSnapshot<processStatus>},
});

} // namespace

std::span<const Measure> nodeMeasures() {
    return nodeMeasureTable;
}

} // namespace lessons
