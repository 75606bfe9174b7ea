#include "cli/output.h"
#include "cli/survey_command.h"
#include "model/base/document.h"

namespace cli {
namespace {

QJsonObject jsonOf(const model::Node& node) {
    const bool hasAddress = node.endpoint.isKnown();
    return {{u"id"_s, QString::fromStdString(node.id.text())},
            {u"name"_s, node.name},
            {u"host"_s, hasAddress ? QJsonValue(model::escapeBytes(node.endpoint.host)) : QJsonValue()},
            {u"port"_s, hasAddress ? QJsonValue(node.endpoint.port) : QJsonValue()},
            {u"hostname"_s, node.hostName.empty() ? QJsonValue() : model::escapeBytes(node.hostName)},
            {u"role"_s, node.isPrimary() ? u"primary"_s : u"replica"_s},
            {u"primary"_s, node.primary ? QJsonValue(QString::fromStdString(node.primary->text())) : QJsonValue()},
            {u"slots"_s, model::toJson(node.slots)}};
}

model::Table tableOf(const model::Snapshot& cluster) {
    using enum model::Table::Kind;
    model::Table table{{},
                       {},
                       {{Tr::tr("Node"), Text},
                        {Tr::tr("Address"), Text},
                        {Tr::tr("Id"), Text},
                        {Tr::tr("Role"), Text},
                        {Tr::tr("Slots"), Text}}};
    for (const model::Node& node : cluster.nodes) {
        const model::Node* primary = node.primary ? cluster.find(*node.primary) : nullptr;
        const QString role =
            node.isPrimary() ? Tr::tr("primary") : Tr::tr("replica of %1").arg(primary ? primary->name : u"?"_s);
        table.rows.push_back({{{node.name},
                               {node.endpoint.isKnown() ? node.endpoint.text() : Tr::tr("none")},
                               {QString::fromStdString(node.id.text()).left(8)},
                               {role},
                               {model::formatRanges(node.slots)}}});
    }
    return table;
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
    if (request.json) {
        QJsonArray nodes;
        std::ranges::transform(cluster.nodes, std::back_inserter(nodes), jsonOf);
        printJson({{u"nodes"_s, nodes}, {u"findings"_s, toJson(findings)}});
    } else {
        printTable(tableOf(cluster));
        printLine({});
        printFindings(findings);
    }
    const bool isHealthy = std::ranges::all_of(
        findings, [](const model::Finding& finding) { return finding.severity == model::Finding::Severity::Info; });
    return isHealthy ? done : foundProblems;
}

} // namespace cli
