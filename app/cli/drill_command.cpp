#include "cli/drill_command.h"

#include "cli/common/interrupt_stop.h"
#include "cli/common/output.h"

namespace cli {
namespace {

using lab::DrillResult;
using model::ClientTotal;

QString nameOf(lab::DrillFault fault) {
    return model::displayBytes(lab::drillFaultNames.at(static_cast<std::size_t>(fault)));
}

std::chrono::milliseconds lengthOf(const model::ClientStall* stall) {
    return stall ? std::chrono::round<std::chrono::milliseconds>(stall->length()) : std::chrono::milliseconds();
}

/// A request that was sent just before a fault can be the first to wait.
std::chrono::milliseconds longestStallIn(const DrillResult::Round& round, const ClientTotal& client) {
    return lengthOf(client.longestStall(round.began - std::chrono::seconds(1), round.ended));
}

QJsonObject jsonOf(const DrillResult& result) {
    QJsonArray faults;
    for (const DrillResult::Round& round : result.rounds) {
        faults << QJsonObject{{u"fault"_s, nameOf(round.fault)}, {u"node"_s, round.node}};
    }
    QJsonArray clients;
    for (const ClientTotal& client : result.clients) {
        QJsonArray stalls;
        for (const DrillResult::Round& round : result.rounds) {
            stalls << qint64{longestStallIn(round, client).count()};
        }
        clients << QJsonObject{{u"name"_s, model::escapeBytes(client.name)},
                               {u"requests"_s, static_cast<qint64>(client.requests)},
                               {u"errors"_s, static_cast<qint64>(client.errors)},
                               {u"redirects"_s, static_cast<qint64>(client.redirects)},
                               {u"longest_stall_ms"_s, qint64{lengthOf(client.longestStall()).count()}},
                               {u"stalls_ms"_s, stalls},
                               {u"recovered"_s, result.hasRecovered(client)}};
    }
    return {{u"passed"_s, result.hasPassed()},
            {u"max_stall_ms"_s, qint64{result.maxStall.count()}},
            {u"program_ended_early"_s, !result.earlyEnding.isEmpty()},
            {u"faults"_s, faults},
            {u"clients"_s, clients},
            {u"findings"_s, toJson(result.findings)}};
}

model::Table tableOf(const DrillResult& result) {
    model::Table table{u"clients"_s,
                       {},
                       {{Tr::tr("Client"), model::Table::Kind::Name},
                        {Tr::tr("Requests")},
                        {Tr::tr("Redirects")},
                        {Tr::tr("Errors")}}};
    for (const DrillResult::Round& round : result.rounds) {
        table.columns.push_back({nameOf(round.fault) + u' ' + round.node});
    }
    for (const ClientTotal& client : result.clients) {
        model::Table::Row row{{{model::clientLabel(client.name)},
                               model::figureCell(client.requests, model::formatCount),
                               model::figureCell(client.redirects, model::formatCount),
                               model::figureCell(client.errors, model::formatCount)}};
        for (const DrillResult::Round& round : result.rounds) {
            const std::chrono::milliseconds stall = longestStallIn(round, client);
            row.cells.push_back({stall.count() > 0 ? model::formatSeconds(stall) : Tr::tr("no stall")});
        }
        table.rows.push_back(row);
    }
    return table;
}

QStringList verdictOf(const DrillResult& result) {
    const QString limit = model::formatSeconds(result.maxStall);
    if (result.hasPassed()) {
        return {Tr::tr("Passed: every client recovered, and none stalled for more than %1.").arg(limit)};
    }
    QStringList lines;
    if (!result.earlyEnding.isEmpty()) {
        lines << model::joinSentences({Tr::tr("Failed: the program ended before the drill did."), result.earlyEnding});
    }
    for (const ClientTotal& client : result.clients) {
        if (!result.hasRecovered(client)) {
            lines << Tr::tr("Failed: %1 never recovered.").arg(model::clientLabel(client.name));
        } else if (result.isTooSlow(client)) {
            lines << Tr::tr("Failed: %1 stalled for %2, and the limit is %3.")
                         .arg(model::clientLabel(client.name), model::formatSeconds(lengthOf(client.longestStall())),
                              limit);
        }
    }
    return lines;
}

void printDrillEvent(const model::Event& event) {
    using enum model::Event::Kind;
    if (event.kind == RecordingStopped) {
        printNotice(event.detail.text());
    } else if (event.isMilestone() && event.kind != Suspected && event.kind != Failed && event.kind != Promoted) {
        printNotice(model::describe(event));
    }
}

} // namespace

CommandResult runDrill(const lab::Options& options, const lab::DrillPlan& plan, bool json) {
    platform::InterruptHandler::blockSignals();
    const InterruptStop stop;
    const DrillResult result = TRY(lab::runDrill(options, plan, stop.token(), printDrillEvent));
    if (json) {
        printJson(jsonOf(result));
    } else {
        printLine(Tr::tr("Each client’s longest stall in each fault"));
        printTable(tableOf(result));
        printLine({});
        if (!result.findings.empty()) {
            printFindings(result.findings);
            printLine({});
        }
        printLine(verdictOf(result).join(u'\n'));
    }
    return result.hasPassed() ? exitSuccess : exitProblemsFound;
}

} // namespace cli
