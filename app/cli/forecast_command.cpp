#include "cli/offscreen.h"
#include "cli/output.h"
#include "cli/plan_command.h"
#include "model/base/document.h"
#include "model/forecast/scenario_file.h"
#include "model/topology/roster.h"
#include "report/report.h"

#include <QFileInfo>

#include <cmath>

namespace cli {
namespace {

using model::Forecast;
using model::Result;
using model::Scenario;

Result<std::vector<Scenario>> scenariosOf(const Request& request) {
    std::vector<Scenario> scenarios;
    if (std::ranges::none_of(request.source.names, model::isScenario)) {
        const auto earlier = openEarlier(request);
        const auto survey = earlier ? takeSurvey(request) : earlier.failure();
        return survey ? Result<std::vector<Scenario>>({model::scenarioOf(*survey, earlier->get())}) : survey.failure();
    }
    if (request.masks || !request.earlier.isEmpty()) {
        return model::fail(Tr::tr("--mask and --compare work on a survey, and not on a scenario."));
    }
    for (const QString& path : request.source.names) {
        auto scenario = model::openScenario(path);
        if (!scenario) {
            return scenario.failure();
        }
        scenarios.push_back(std::move(*scenario));
    }
    return scenarios;
}

Result<> adjust(Scenario& scenario, const ForecastRequest& wishes) {
    Result<> done;
    const auto take = [&done]<typename Number>(const char* option, const QString& text, double least, double most,
                                               Number& field) {
        const auto amount = text.isEmpty() ? Result<double>(static_cast<double>(field)) : model::parseAmount(text);
        if (amount && *amount >= least && *amount <= most && static_cast<Number>(*amount) == *amount) {
            field = static_cast<Number>(*amount);
        } else {
            done = model::fail(u"%1: %2."_s.arg(QLatin1StringView(option), amount ? model::expectedNumber(least, most)
                                                                                  : model::reason(amount.failure())));
        }
    };
    take("--to", wishes.primaries, 1, Scenario::mostPrimaries, scenario.primaries);
    take("--replicas", wishes.replicas, 0, Scenario::mostReplicas, scenario.replicas);
    take("--hosts", wishes.hosts, 0, model::mostNodes, scenario.hosts);
    take("--memory", wishes.memory, Scenario::leastMemoryBytes, Scenario::mostMemoryBytes, scenario.memoryBytes);
    take("--headroom", wishes.headroom, 0, Scenario::mostHeadroomPercent, scenario.headroomPercent);
    take("--growth", wishes.growth, Scenario::leastGrowthPercent, Scenario::mostGrowthPercent, scenario.growthPercent);
    take("--months", wishes.months, 0, Scenario::mostMonths, scenario.months);
    scenario.isMemoryAssumed = scenario.isMemoryAssumed && wishes.memory.isEmpty();
    scenario.goal.by = wishes.by.value_or(scenario.goal.by);
    const auto months = wishes.until.isEmpty() ? scenario.months : model::monthsUntil(scenario.start, wishes.until);
    scenario.months = months ? *months : 0;
    return months ? done : months.failure();
}

QJsonArray jsonOf(const std::vector<model::Loss>& losses) {
    QJsonArray list;
    for (const model::Loss& loss : losses) {
        list << QJsonObject{{u"lost"_s, loss.what},
                            {u"majority"_s, loss.keepsMajority()},
                            {u"dark_slots"_s, static_cast<int>(loss.darkSlots)},
                            {u"lost_slots"_s, static_cast<int>(loss.lostSlots)}};
    }
    return list;
}

QJsonObject jsonOf(const Forecast::Layout& layout) {
    QJsonArray nodes;
    for (const model::Node* node : layout.cluster->primaries()) {
        nodes << QJsonObject{{u"id"_s, QString::fromStdString(node->id.text())},
                             {u"name"_s, node->name},
                             {u"keys"_s, figure(node->report.keys)},
                             {u"memory"_s, figure(node->report.memoryBytes)}};
    }
    const auto& full = layout.firstFull;
    return {{u"nodes"_s, nodes},
            {u"first_full"_s,
             full ? QJsonObject{{u"name"_s, full->node.name}, {u"date"_s, full->date.toString(Qt::ISODate)}}
                  : QJsonValue()},
            {u"node_losses"_s, jsonOf(layout.losses.ofPrimaries)},
            {u"host_losses"_s, jsonOf(layout.losses.ofHosts)},
            {u"heartbeat_bytes_per_second"_s, std::round(layout.heartbeat.bytesPerSecond)}};
}

QJsonObject jsonOf(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    QJsonValue wall;
    if (forecast.wall) {
        const auto& culprit = forecast.wall->culprit;
        const auto named = [&](model::Culprit::Kind kind) {
            return culprit && culprit->kind == kind ? model::escapeBytes(culprit->name) : QJsonValue();
        };
        wall = QJsonObject{{u"slot"_s, static_cast<int>(forecast.wall->slot.index())},
                           {u"tag"_s, named(model::Culprit::Kind::Tag)},
                           {u"key"_s, named(model::Culprit::Kind::Key)},
                           {u"memory"_s, std::round(forecast.wall->bytes)},
                           {u"date"_s, forecast.wall->date.toString(Qt::ISODate)}};
    }
    QJsonObject plan = cli::jsonOf(forecast.proposal);
    plan[u"seconds"] = forecast.moveTime.count();
    return {{u"name"_s, scenario.name},
            {u"date"_s, scenario.date().toString(Qt::ISODate)},
            {u"method"_s, model::methodOf(forecast)},
            {u"primaries_needed"_s, figure(forecast.primariesNeeded)},
            {u"nodes_needed"_s, forecast.primariesNeeded
                                    ? static_cast<int>(*forecast.primariesNeeded) * (1 + scenario.replicas)
                                    : QJsonValue()},
            {u"slot_too_large"_s, wall},
            {u"unchanged"_s, jsonOf(forecast.unchanged)},
            {u"changed"_s, jsonOf(forecast.changed)},
            {u"plan"_s, plan},
            {u"findings"_s, toJson(model::answersOf(forecast))}};
}

void print(const std::vector<model::ForecastPtr>& forecasts, bool json) {
    const Forecast& first = *forecasts.front();
    if (json) {
        QJsonObject object = jsonOf(first);
        QJsonArray others;
        std::transform(forecasts.begin() + 1, forecasts.end(), std::back_inserter(others),
                       [](const auto& each) { return jsonOf(*each); });
        object[u"compared"] = others;
        printJson(object);
    } else if (forecasts.size() > 1) {
        printTable(model::comparisonTable(forecasts));
    } else {
        printLine(model::methodOf(first) + u'\n');
        printFindings(model::answersOf(first));
        for (const model::Table& table : {model::familyTable(first.scenario), model::primaryTable(first)}) {
            printLine(u'\n' + table.title);
            table.rows.empty() ? printLine(table.ifEmpty) : printTable(table);
        }
    }
}

} // namespace

int runForecast(char* program, const Request& request, const ForecastRequest& wishes) {
    const Offscreen application(program, request.json ? u"en"_s : QString());
    Request saving = request;
    saving.output = wishes.saveAs;
    Result<> ready = request.output.isEmpty() ? Result<>() : report::checkName(request.output);
    ready = ready ? checkOutput(request) : ready;
    ready = ready ? checkOutput(saving) : ready;
    auto scenarios = ready ? scenariosOf(request) : ready.failure();
    if (!scenarios) {
        return giveUp(model::reason(scenarios.failure()));
    }
    if (!wishes.saveAs.isEmpty()) {
        scenarios->front().name = QFileInfo(wishes.saveAs).completeBaseName();
    }
    std::vector<model::ForecastPtr> forecasts;
    for (Scenario& scenario : *scenarios) {
        const auto adjusted = adjust(scenario, wishes);
        auto forecast = adjusted ? model::forecast(scenario) : adjusted.failure();
        if (!forecast) {
            return giveUp(model::reason(forecast.failure()));
        }
        forecasts.push_back(std::make_shared<const Forecast>(std::move(*forecast)));
    }
    Result<> saved = wishes.saveAs.isEmpty() ? Result<>() : model::saveScenario(scenarios->front(), wishes.saveAs);
    if (saved =
            saved && !request.output.isEmpty() ? report::save(report::contentsOf(forecasts), request.output) : saved;
        !saved) {
        return giveUp(model::reason(saved.failure()));
    }
    print(forecasts, request.json);
    return done;
}

} // namespace cli
