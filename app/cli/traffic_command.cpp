#include "cli/traffic_command.h"

#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "cli/common/spread_output.h"
#include "model/retag/tag_suggestion.h"
#include "model/survey/survey_tables.h"
#include "model/traffic/traffic_words.h"

namespace cli {
namespace {

using model::Traffic;

QJsonObject jsonOf(const model::RequestUsage& usage) {
    return {{u"requests_per_second"_s, jsonNumber(usage.requests)},
            {u"cpu_microseconds_per_second"_s, jsonNumber(usage.cpuMicroseconds)},
            {u"bytes_per_second"_s, jsonNumber(usage.bytes)}};
}

QJsonArray rankingJson(model::Consumers consumers, const QString& field, const Traffic& traffic, model::Metric metric) {
    constexpr std::size_t maxRows = 100;
    model::rankBy(metric, consumers);
    consumers.resize(std::min(consumers.size(), maxRows));
    QJsonArray rows;
    for (const model::Consumer& each : consumers) {
        QJsonObject row = jsonOf(each.usage);
        row[field] = model::escapeBytes(each.name);
        row[u"share"] = each.share;
        row[u"share_of"] = each.shareMetric == model::Metric::Cpu ? u"cpu"_s : u"requests"_s;
        row[u"share_margin"] = jsonNumber(each.shareMargin);
        if (each.slot) {
            const model::Node* owner = traffic.ownerOf(each);
            row[u"slot"] = static_cast<int>(each.slot->index());
            row[u"node"] = owner ? QJsonValue(owner->name) : QJsonValue();
            row[u"read_share"] = jsonNumber(each.readShare);
        }
        rows << row;
    }
    return rows;
}

QJsonArray slowLogJson(const Traffic& traffic) {
    QJsonArray rows;
    for (const model::SlowCommand& slow : traffic.slowCommands) {
        const auto node = std::ranges::find(traffic.nodes, slow.node, &model::NodeTraffic::id);
        rows << QJsonObject{{u"command"_s, model::escapeBytes(slow.command)},
                            {u"key"_s, slow.key ? QJsonValue(model::escapeBytes(*slow.key)) : QJsonValue()},
                            {u"node"_s, node->name},
                            {u"count"_s, static_cast<qint64>(slow.count)},
                            {u"longest_microseconds"_s, static_cast<qint64>(slow.longest.count())},
                            {u"seconds_ago"_s, static_cast<qint64>(slow.age.count())}};
    }
    return rows;
}

QJsonObject jsonOf(const Traffic& traffic, model::Metric metric) {
    QJsonArray nodes;
    for (const model::NodeTraffic& node : traffic.nodes) {
        QJsonObject row = jsonOf(node.usage);
        row[u"name"] = node.name;
        row[u"source"] = model::nameOf(node.source);
        nodes << row;
    }
    QJsonArray crossSlot;
    for (const model::CrossSlotCommand& each : traffic.crossSlot) {
        crossSlot << QJsonObject{{u"command"_s, model::escapeBytes(each.kind)},
                                 {u"example"_s, each.example},
                                 {u"count"_s, static_cast<qint64>(each.count)}};
    }
    QJsonArray databases;
    std::ranges::copy(traffic.databases, std::back_inserter(databases));
    return {{u"method"_s, model::methodOf(traffic)},
            {u"seconds"_s, traffic.span.count()},
            {u"requests_seen"_s, static_cast<qint64>(traffic.requestsSeen())},
            {u"nodes"_s, nodes},
            {u"top_keys"_s, rankingJson(traffic.keys, u"key"_s, traffic, metric)},
            {u"top_tags"_s, rankingJson(traffic.tags, u"tag"_s, traffic, metric)},
            {u"top_patterns"_s, rankingJson(traffic.patterns, u"pattern"_s, traffic, metric)},
            {u"top_commands"_s, rankingJson(traffic.commands, u"command"_s, traffic, metric)},
            {u"top_clients"_s, rankingJson(traffic.clients, u"client"_s, traffic, metric)},
            {u"slow_commands"_s, slowLogJson(traffic)},
            {u"cross_slot"_s, crossSlot},
            {u"databases"_s, databases}};
}

void printRankings(const Traffic& traffic, model::Metric metric) {
    constexpr std::size_t maxRows = 8;
    for (model::Table& table : model::tablesOf(traffic, metric)) {
        const bool isOfNodes = table.name == u"busy_nodes";
        table.rows.resize(isOfNodes ? table.rows.size() : std::min(table.rows.size(), maxRows));
        if (table.rows.size() > (isOfNodes ? 1 : 0)) {
            printLine(u'\n' + table.title);
            printTable(table);
        }
    }
}

} // namespace

CommandResult runTraffic(const Request& request, model::Metric rankedBy) {
    const SourceFacts facts = TRY(readSource(request, Wanted::Traffic));
    const Traffic& traffic = *facts.traffic;
    const model::Findings findings =
        facts.survey ? model::findingsIn(*facts.survey, true, nullptr, &traffic) : model::findingsIn(traffic);
    // For a real cluster, other hash tags are suggested only if a current tag is hot.
    const bool wantsTags =
        traffic.isTopologyAssumed || std::ranges::count(findings, "hot-tag", &model::Finding::code) > 0;
    const auto suggestions = wantsTags ? model::suggestTags(traffic) : std::vector<model::TagSuggestion>();
    const QString address = request.source.isCluster() && !traffic.isTopologyAssumed ? traffic.source : QString();
    if (request.json) {
        QJsonObject json = jsonOf(traffic, rankedBy);
        QJsonArray tags;
        for (const model::TagSuggestion& each : suggestions) {
            QJsonObject row = spreadJson(each.rewrites, model::spreadAfter(each.rewrites, facts.evidence()));
            row[u"message"] = each.describe();
            row[u"split"] = QJsonArray::fromStringList(each.commandsToSplit);
            tags << row;
        }
        json[u"suggested_tags"] = tags;
        json[u"findings"] = toJson(findings, address);
        printJson(json);
        return exitSuccess;
    }
    printLine(traffic.source + u": "_s + model::totalsOf(traffic));
    printLine(model::methodOf(traffic));
    if (facts.survey) {
        printLine(Tr::tr("Its keys: %1").arg(model::totalsOf(*facts.survey)));
    }
    printLine({});
    findings.empty() ? printLine(Tr::tr("No node, key or command stands out.")) : printFindings(findings, address);
    printRankings(traffic, rankedBy);
    for (const model::TagSuggestion& each : suggestions) {
        printLine(u'\n' + each.describe());
        printSpread(each.rewrites, model::spreadAfter(each.rewrites, facts.evidence()));
    }
    return exitSuccess;
}

} // namespace cli
