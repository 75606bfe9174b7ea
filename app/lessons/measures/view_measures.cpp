// The measures of the Lessons page's two views: the partitioning schemes, and the cost of heartbeats.
#include "jobs/cluster/checked_commands.h"
#include "lessons/measures/tables.h"
#include "lessons/script/operands.h"

namespace lessons {
namespace {

using Source = Measure::Source;

model::Result<model::SchemeChange> schemeChangeOf(const ScriptRunner& runner) {
    if (!runner.views.schemes) {
        return missingActFailure("schemes");
    }
    return *runner.views.schemes;
}

model::Result<model::Gossip> gossipOf(const ScriptRunner& runner) {
    if (!runner.views.gossip) {
        return missingActFailure("heartbeats");
    }
    return *runner.views.gossip;
}

model::Result<const model::Placement*> placementOf(ScriptRunner& runner, const QString& scheme) {
    TRY(schemeChangeOf(runner));
    return &runner.schemeComparison().placements.at(static_cast<std::size_t>(model::schemeNamed(scheme)));
}

model::Result<model::HeartbeatCost> heartbeatCostOf(const ScriptRunner& runner, const QString& slots) {
    const model::Gossip gossip = TRY(gossipOf(runner));
    return model::heartbeatCost(
        {gossip.nodes, gossip.nodeTimeout, static_cast<std::size_t>(*wholeNumber(slots, 1, INT_MAX))});
}

Measurement byteRate(double bytesPerSecond) {
    return Measurement::of(bytesPerSecond,
                           model::formatLoad(static_cast<std::uint64_t>(bytesPerSecond), model::Metric::Traffic));
}

MeasureResult nodesBefore(ScriptRunner& runner, Arguments /*none*/) {
    const model::SchemeChange change = TRY(schemeChangeOf(runner));
    return Measurement::count(change.formerNodes);
}

MeasureResult nodesAfter(ScriptRunner& runner, Arguments /*none*/) {
    const model::SchemeChange change = TRY(schemeChangeOf(runner));
    return Measurement::count(change.nodes);
}

MeasureResult movedShare(ScriptRunner& runner, Arguments of) {
    const model::Placement* placement = TRY(placementOf(runner, of[0]));
    return Measurement::percent(placement->movedShare);
}

MeasureResult newestShare(ScriptRunner& runner, Arguments of) {
    const model::Placement* placement = TRY(placementOf(runner, of[0]));
    return Measurement::percent(placement->newestShare);
}

MeasureResult crc32OfKey(ScriptRunner& /*runner*/, Arguments of) {
    const auto checksum = model::crc32(of[0].toStdString());
    return Measurement{QString::number(checksum), checksum};
}

MeasureResult serverByModulo(ScriptRunner& /*runner*/, Arguments of) {
    const auto nodes = static_cast<unsigned>(*wholeNumber(of[1], 1, INT_MAX));
    return Measurement{model::serverName(model::crc32(of[0].toStdString()) % nodes)};
}

MeasureResult gossipingNodes(ScriptRunner& runner, Arguments /*none*/) {
    const model::Gossip gossip = TRY(gossipOf(runner));
    return Measurement::count(gossip.nodes);
}

MeasureResult bitmapSize(ScriptRunner& runner, Arguments of) {
    const model::HeartbeatCost cost = TRY(heartbeatCostOf(runner, of[0]));
    return Measurement::count(cost.bitmapBytes);
}

MeasureResult pingSize(ScriptRunner& runner, Arguments of) {
    const model::HeartbeatCost cost = TRY(heartbeatCostOf(runner, of[0]));
    return Measurement::count(cost.messageBytes);
}

MeasureResult modelledBandwidth(ScriptRunner& runner, Arguments of) {
    const model::HeartbeatCost cost = TRY(heartbeatCostOf(runner, of[0]));
    return byteRate(cost.bytesPerSecond);
}

/// The mean of a few seconds, as the tap has counted it.
MeasureResult measuredBandwidth(ScriptRunner& runner, Arguments /*none*/) {
    constexpr int seconds = 3;
    double total = 0;
    for (int second = 0; second < seconds; ++second) {
        jobs::sleepFor(std::chrono::seconds(1));
        total += static_cast<double>(runner.lab.bus().heartbeat().bytes);
    }
    return byteRate(total / seconds);
}

constexpr auto viewMeasureTable = std::to_array<Measure>({
    {u"former-servers", u"", QT_TRANSLATE_NOOP("Tr", "Nodes before"), Source::Views, nodesBefore},
    {u"servers", u"", QT_TRANSLATE_NOOP("Tr", "Nodes after"), Source::Views, nodesAfter},
    {u"moved", anyScheme, QT_TRANSLATE_NOOP("Tr", "%1: keys that move"), Source::Views, movedShare},
    {u"newest", anyScheme, QT_TRANSLATE_NOOP("Tr", "%1: the newest keys on one node"), Source::Views, newestShare},
    {u"crc32", u"KEY", QT_TRANSLATE_NOOP("Tr", "CRC-32 of %1"), Source::Script, crc32OfKey},
    {u"modulo", u"KEY NODES", QT_TRANSLATE_NOOP("Tr", "The server for %1, of %2"), Source::Script, serverByModulo},
    {u"gossiping", u"", QT_TRANSLATE_NOOP("Tr", "Nodes"), Source::Views, gossipingNodes},
    {u"bitmap", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Bytes in a bitmap of %1 slots"), Source::Views, bitmapSize},
    {u"message", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Bytes in a ping, with %1 slots"), Source::Views, pingSize},
    {u"bandwidth", u"COUNT", QT_TRANSLATE_NOOP("Tr", "Heartbeats by the model, with %1 slots"), Source::Views,
     modelledBandwidth},
    {u"tap", u"", QT_TRANSLATE_NOOP("Tr", "Heartbeats counted in this lab"), Source::Lab, measuredBandwidth},
});

} // namespace

std::span<const Measure> viewMeasures() {
    return viewMeasureTable;
}

} // namespace lessons
