#include "cli/procedure_command.h"

#include "cli/common/migration_controls.h"
#include "jobs/procedures/remedies.h"
#include "jobs/procedures/routines.h"

namespace cli {
namespace {

QJsonObject procedureJson(const jobs::Procedure& procedure, const std::optional<QString>& outcome) {
    QJsonArray steps;
    for (const jobs::Procedure::Step& step : procedure.steps) {
        QJsonArray commands;
        for (const jobs::Procedure::NodeCommand& command : step.commands) {
            commands << jobs::describe(command);
        }
        steps << QJsonObject{{u"title"_s, step.title}, {u"commands"_s, commands}};
    }
    return {{u"summary"_s, procedure.summary},
            {u"steps"_s, steps},
            {u"risks"_s, QJsonArray::fromStringList(procedure.risks)},
            {u"loses_data"_s, procedure.losesData},
            {u"outcome"_s, outcome ? QJsonValue(*outcome) : QJsonValue()}};
}

void printProcedure(const jobs::Procedure& procedure, bool json) {
    printMessages(QStringList{procedure.summary} + procedure.describeSteps(), procedure.risks, json);
}

enum class Seed { WithItsCluster, Alone };

CommandResult confirmAndRun(const Request& request, const ChangeRequest& options, const jobs::ProcedureRequest& wanted,
                            Seed seed = Seed::WithItsCluster) {
    const client::Target target = TRY(request.source.resolveCluster());
    platform::InterruptHandler::blockSignals();
    MigrationControls controls(options);
    const std::stop_token& stop = controls.control.stop;
    jobs::Attachment cluster({}, jobs::Watch::PollRate::MembersOnly);
    TRY(seed == Seed::Alone ? cluster.openAlone(target, stop) : attach(cluster, target, stop));
    cluster.guard().setLocked(false);
    jobs::Procedure shown;
    std::optional<QString> outcome;
    const auto approve = [&](const jobs::Procedure& procedure) -> model::Result<> {
        shown = procedure;
        printProcedure(procedure, request.json);
        if (procedure.losesData && !options.acceptsLoss) {
            return model::fail(
                Tr::tr("Nothing was changed, because this can lose data. To do it anyway, add --accept-loss."));
        }
        if (procedure.steps.empty() || options.isConfirmed) {
            return {};
        }
        return confirm(Tr::tr("Do this on %1?").arg(target.seed.text()), stop);
    };
    const auto onStep = [&](const QString& step) {
        controls.line.clear();
        printMessages({step}, {}, request.json);
    };
    if (options.isDryRun) {
        shown = TRY(jobs::previewProcedure(cluster, wanted, controls.control));
        printProcedure(shown, request.json);
    } else {
        outcome = TRY(jobs::runProcedure(cluster, wanted, {approve, onStep}, controls.control));
        printMessages(shown.steps.empty() ? QStringList() : QStringList{*outcome}, {}, request.json);
    }
    if (request.json) {
        printJson(procedureJson(shown, outcome));
    }
    return exitSuccess;
}

} // namespace

CommandResult runRemedy(const Request& request, const ChangeRequest& options) {
    jobs::ProcedureRequest wanted = jobs::remedyRequest(options.finding.toStdString(), true);
    wanted.movedAddresses = options.movedNodes;
    return confirmAndRun(request, options, wanted);
}

CommandResult runCreate(Request request, const NodeRequest& nodes, const ChangeRequest& options) {
    request.source.names = nodes.nodes.first(1);
    return confirmAndRun(request, options, jobs::routines::create(nodes.nodes, nodes.replicasEach), Seed::Alone);
}

CommandResult runNode(const Request& request, const NodeRequest& nodes, const ChangeRequest& options) {
    using namespace jobs::routines;
    const QString node = nodes.nodes.value(0);
    const std::map<std::string_view, jobs::ProcedureRequest> requests{{"add", add(nodes.nodes, nodes.primary)},
                                                                      {"replicate", replicate(node, nodes.primary)},
                                                                      {"promote", promote(node)},
                                                                      {"retire", retire(node)},
                                                                      {"ready", makeReady(node)},
                                                                      {"restart", restartInTurn(nodes.nodes)}};
    return confirmAndRun(request, options, requests.at(nodes.verb));
}

} // namespace cli
