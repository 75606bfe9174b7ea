#include "cli/plan_command.h"

#include "cli/common/output.h"
#include "cli/common/source_reader.h"
#include "jobs/migration/plan_file.h"
#include "model/base/document.h"
#include "model/planner/rebalance.h"
#include "model/topology/names.h"
#include "model/traffic/traffic_words.h"

namespace cli {
namespace {

using model::Metric;
using model::Result;

Result<model::Goal> goalOf(const PlanRequest& options, const model::Snapshot& cluster) {
    model::Goal goal{options.by,
                     options.tolerancePercent / 100,
                     {},
                     static_cast<std::size_t>(options.added),
                     options.maxBytesImbalance};
    QStringList weights = options.weights;
    for (const QString& name : options.drained) {
        weights << name + u"=0"_s;
    }
    for (const QString& entry : weights) {
        const QString name = entry.section(u'=', 0, 0).trimmed();
        const model::Node* node = cluster.resolve(name);
        // A letter such as A means the shard's current primary, which is another node after a failover.
        if (node && node->slots.empty() && name.toUpper() == model::nodeName(node->family, 1)) {
            const auto owners = model::nodesWhere(
                cluster, [&](const model::Node& each) { return each.family == node->family && !each.slots.empty(); });
            node = owners.size() == 1 ? owners.front() : node;
        }
        const auto weight = model::parseAmount(entry.section(u'=', 1));
        if (!node || !node->isPrimary()) {
            return model::fail(Tr::tr("%1: no such primary. Give a short name, an id or HOST:PORT.")
                                   .arg(model::displayBytes(name.toStdString())));
        }
        if (!weight || *weight < 0 || *weight > model::maxWeight) {
            return model::fail(Tr::tr("%1: write a weight from 0 to 100 as NODE=WEIGHT, such as A=2.")
                                   .arg(model::displayBytes(entry.toStdString())));
        }
        goal.weights[node->id] = *weight;
    }
    return goal;
}

Result<> save(const Request& request, const model::Proposal& proposal) {
    client::Target cluster = request.source.target;
    if (request.source.isCluster()) {
        TRY(cluster.setAddress(request.source.address()));
    }
    return jobs::savePlan({cluster, model::withBaseline(proposal.before, proposal.moves)}, request.output);
}

} // namespace

QJsonObject jsonOf(const model::Proposal& proposal) {
    QJsonArray nodes;
    for (const model::Node* node : proposal.before.primaries()) {
        nodes << QJsonObject{{u"id"_s, QString::fromStdString(node->id.text())},
                             {u"name"_s, node->name},
                             {u"new"_s, model::isPlanned(node->id)}};
    }
    const auto& [before, after, floor] = proposal.imbalance;
    const auto moved = [&proposal](Metric metric) {
        return model::totalLoad(proposal.before, metric)
                   ? jsonNumber(model::loadMoved(proposal.moves, proposal.before, metric))
                   : QJsonValue();
    };
    return {{u"by"_s, model::nameOf(proposal.by)},
            {u"nodes"_s, nodes},
            {u"moves"_s, jobs::toJson(proposal.moves)},
            {u"moved"_s, QJsonObject{{u"slots"_s, static_cast<int>(model::slotsIn(proposal.moves))},
                                     {u"keys"_s, moved(Metric::Keys)},
                                     {u"bytes"_s, moved(Metric::Bytes)}}},
            {u"imbalance"_s, QJsonObject{{u"before"_s, before}, {u"after"_s, after}, {u"floor"_s, floor}}},
            {u"findings"_s, toJson(proposal.findings)}};
}

CommandResult runPlan(const Request& request, const PlanRequest& options) {
    TRY(checkOutput(request));
    const bool listens = options.by == Metric::Requests || options.by == Metric::Cpu;
    if (options.by == Metric::Requests && request.source.isCluster() && request.source.names.size() == 1 &&
        !request.traffic.mayMonitor) {
        return model::fail(Tr::tr("Only MONITOR counts requests by slot. To allow it for this run, add --monitor."));
    }
    const SourceFacts facts = TRY(readSource(request, listens ? Wanted::SurveyAndTraffic : Wanted::Survey));
    const model::Survey& survey = *facts.survey;
    const bool isByRate = options.by && model::isRate(*options.by);
    const model::Goal goal = TRY(goalOf(options, *survey.cluster));
    const model::Rebalance rebalance =
        TRY(model::planRebalance(std::make_shared<const model::Survey>(survey), facts.evidence().traffic, goal));
    model::Proposal proposal = rebalance.proposal;
    if (!request.output.isEmpty()) {
        TRY(save(request, proposal));
    }
    if (!survey.isTopologyAssumed) {
        std::ranges::copy_if(
            model::topologyFindings({*survey.cluster, {}, false, true}), std::back_inserter(proposal.findings),
            [](const model::Finding& finding) { return finding.severity != model::Finding::Severity::Info; });
    }
    if (request.json) {
        QJsonObject json = jsonOf(proposal);
        json[u"method"] =
            model::joinSentences({survey.method(), facts.traffic ? model::methodOf(*facts.traffic) : QString()});
        printJson(json);
        return exitSuccess;
    }
    printLine(model::summaryOf(proposal, survey.isEstimate(Metric::Bytes)));
    if (!survey.caveats.isEmpty() || survey.standalone) {
        printLine(survey.method());
    }
    if (!proposal.moves.empty()) {
        printLine({});
        printTable(model::moveTable(proposal.moves, proposal.before, survey.isEstimate(Metric::Bytes)));
        printLine({});
        if (isByRate) {
            printTable(model::beforeAndAfter(proposal.before, model::afterMoves(proposal.before, proposal.moves)));
            printLine({});
        }
        for (const model::Node* node : proposal.before.primaries()) {
            if (node->endpoint.isKnown()) {
                printLine(node->name + u"  "_s + node->endpoint.text());
            }
        }
    }
    if (!proposal.findings.empty()) {
        printLine({});
        printFindings(proposal.findings);
    }
    return exitSuccess;
}

} // namespace cli
