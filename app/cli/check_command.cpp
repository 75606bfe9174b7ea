#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "cli/survey_command.h"
#include "model/base/document.h"
#include "model/recording/live_tables.h"

namespace cli {
namespace {

QJsonObject jsonOf(const model::Node& node) {
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? QJsonValue() : text; };
    const bool hasPrimary = node.primary.value_or(model::NodeId()) != model::NodeId();
    return {{u"id"_s, QString::fromStdString(node.id.text())},
            {u"name"_s, node.name},
            {u"host"_s, textOrNull(model::escapeBytes(node.endpoint.host))},
            {u"port"_s, node.endpoint.port != 0 ? QJsonValue(node.endpoint.port) : QJsonValue()},
            {u"hostname"_s, textOrNull(model::escapeBytes(node.hostName))},
            {u"role"_s, node.isPrimary() ? u"primary"_s : u"replica"_s},
            {u"primary"_s, hasPrimary ? QJsonValue(QString::fromStdString(node.primary->text())) : QJsonValue()},
            {u"zone"_s, textOrNull(node.zone())},
            {u"version"_s, textOrNull(node.report.vitals.engine)},
            {u"keys"_s, jsonNumber(node.report.keys)},
            {u"memory"_s, jsonNumber(node.report.memoryBytes)},
            {u"memory_limit"_s, jsonNumber(node.report.maxMemoryBytes)},
            {u"slots"_s, model::toJson(node.slots)}};
}

/// A column for which no node has a value is left out.
model::Table tableOf(const model::Snapshot& cluster) {
    using enum model::Table::Kind;
    using Cell = model::Table::Cell;
    using Node = const model::Node&;
    model::Table table{{}, {}, {}, std::vector<model::Table::Row>(cluster.nodes.size())};
    const auto add = [&](const QString& title, model::Table::Kind kind, const auto& cellOf) {
        table.columns.push_back({title, kind});
        for (std::size_t index = 0; index < cluster.nodes.size(); ++index) {
            table.rows[index].cells.push_back(cellOf(cluster.nodes[index]));
        }
    };
    add(Tr::tr("Node"), Text, [](Node node) { return Cell{node.name}; });
    add(Tr::tr("Address"), Text, [](Node node) { return Cell{model::describeAddress(node)}; });
    add(Tr::tr("Id"), Text, [](Node node) { return Cell{QString::fromStdString(node.id.text()).left(8)}; });
    add(Tr::tr("Role"), Text, [&](Node node) { return Cell{model::describeRole(node, cluster)}; });
    if (std::ranges::any_of(cluster.nodes, [](Node node) { return !node.zone().isEmpty(); })) {
        add(Tr::tr("Zone"), Text, [](Node node) { return Cell{node.zone()}; });
    }
    if (std::ranges::any_of(cluster.nodes, [](Node node) { return node.report.keys.has_value(); })) {
        add(Tr::tr("Keys"), Figure, [](Node node) { return model::figureCell(node.report.keys, model::formatCount); });
    }
    if (std::ranges::any_of(cluster.nodes, [](Node node) { return node.report.vitals.isKnown(); })) {
        add(Tr::tr("Memory"), Figure,
            [](Node node) { return model::figureCell(node.report.memoryBytes, model::formatBytes); });
        add(Tr::tr("Limit"), Figure, model::memoryLimitCell);
        add(Tr::tr("Version"), Text, [](Node node) { return Cell{model::describeVersion(node)}; });
    }
    add(Tr::tr("Slots"), Text, [](Node node) { return Cell{model::formatRanges(node.slots)}; });
    return table;
}

/// Empty if any node has no zone, because the effect of losing a zone is then unknown.
std::vector<model::ZoneLoss> knownZoneLosses(const model::Snapshot& cluster) {
    return model::nodesWithoutZone(cluster).empty() ? model::zoneLosses(cluster) : std::vector<model::ZoneLoss>();
}

QJsonArray zonesJson(const model::Snapshot& cluster) {
    QJsonArray zones;
    for (const model::ZoneLoss& loss : knownZoneLosses(cluster)) {
        zones << QJsonObject{{u"zone"_s, loss.zone},
                             {u"survived"_s, loss.isSurvived()},
                             {u"loses_majority"_s, loss.losesMajority()},
                             {u"lost_shards"_s, QJsonArray::fromStringList(loss.lostShards)}};
    }
    return zones;
}

void printZones(const model::Snapshot& cluster) {
    const std::vector<model::ZoneLoss> losses = knownZoneLosses(cluster);
    for (const model::ZoneLoss& loss : losses) {
        printLine(Tr::tr("If %1 is lost: %2").arg(loss.zone, model::describe(loss)));
    }
    if (!losses.empty()) {
        printLine({});
    }
}

} // namespace

CommandResult runCheck(Request request) {
    request.depth = model::Survey::Depth::Topology;
    const model::Survey survey = TRY(takeSurvey(request));
    if (survey.isTopologyAssumed) {
        return model::fail(
            Tr::tr("%1: there is no topology to check here. Give an address, or the text of CLUSTER NODES.")
                .arg(survey.source));
    }
    const model::Snapshot& cluster = *survey.cluster;
    const model::Findings findings = model::topologyFindings({cluster, {}, false, true});
    const QString address = request.source.isCluster() ? survey.source : QString();
    if (request.json) {
        QJsonArray nodes;
        std::ranges::transform(cluster.nodes, std::back_inserter(nodes), jsonOf);
        printJson({{u"nodes"_s, nodes},
                   {u"zones"_s, zonesJson(cluster)},
                   {u"findings"_s, toJson(findings, address)},
                   {u"not_checked"_s, uncheckedJson(cluster)}});
    } else {
        printTable(tableOf(cluster));
        printLine({});
        printZones(cluster);
        printFindings(findings, address);
        printUnchecked(cluster);
    }
    const bool isHealthy = std::ranges::all_of(
        findings, [](const model::Finding& finding) { return finding.severity == model::Finding::Severity::Info; });
    return isHealthy ? exitSuccess : exitProblemsFound;
}

} // namespace cli
