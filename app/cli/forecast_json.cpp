// A forecast as JSON. docs/command-line.md lists the fields.
#include "cli/common/output.h"
#include "cli/forecast_command.h"
#include "cli/plan_command.h"
#include "model/forecast/forecast_words.h"
#include "model/scenario/settings.h"

#include <cmath>

namespace cli {
namespace {

using model::Forecast;
using model::Scenario;

template <typename Enum, std::size_t size>
QString nameIn(const std::array<std::string_view, size>& names, Enum value) {
    return model::displayBytes(names.at(static_cast<std::size_t>(value)));
}

QJsonArray lossesJson(const std::vector<model::Loss>& losses) {
    QJsonArray list;
    for (const model::Loss& loss : losses) {
        list << QJsonObject{{u"lost"_s, loss.what},
                            {u"majority"_s, loss.keepsMajority()},
                            {u"dark_slots"_s, static_cast<int>(loss.unavailableSlots)},
                            {u"lost_slots"_s, static_cast<int>(loss.lostSlots)}};
    }
    return list;
}

QJsonObject layoutJson(const Forecast::Layout& layout) {
    QJsonArray nodes;
    for (const model::Node* node : layout.cluster->primaries()) {
        nodes << QJsonObject{{u"id"_s, QString::fromStdString(node->id.text())},
                             {u"name"_s, node->name},
                             {u"keys"_s, jsonNumber(node->report.keys)},
                             {u"memory"_s, jsonNumber(node->report.memoryBytes)}};
    }
    const auto& full = layout.firstFull;
    return {{u"nodes"_s, nodes},
            {u"first_full"_s,
             full ? QJsonObject{{u"name"_s, full->node.name}, {u"date"_s, full->date.toString(Qt::ISODate)}}
                  : QJsonValue()},
            {u"node_losses"_s, lossesJson(layout.losses.ofPrimaries)},
            {u"host_losses"_s, lossesJson(layout.losses.ofHosts)},
            {u"zone_losses"_s, lossesJson(layout.losses.ofZones)},
            {u"heartbeat_bytes_per_second"_s, std::round(layout.heartbeat.bytesPerSecond)}};
}

/// Null unless a slot is too much for a node by memory, or with `isMemory` false by another load.
QJsonValue oversizedJson(const Forecast& forecast, bool isMemory) {
    const auto& oversized = forecast.sizing.oversized;
    const model::Limit limit = forecast.sizing.best().need.tightest;
    if (!oversized || (limit == model::Limit::Memory) != isMemory) {
        return {};
    }
    const auto named = [&culprit = oversized->culprit](model::Culprit::Kind kind) {
        return culprit && culprit->kind == kind ? model::escapeBytes(culprit->name) : QJsonValue();
    };
    return QJsonObject{{u"slot"_s, static_cast<int>(oversized->slot.index())},
                       {u"tag"_s, named(model::Culprit::Kind::Tag)},
                       {u"key"_s, named(model::Culprit::Kind::Key)},
                       {u"load"_s, std::round(oversized->load)},
                       {nameIn(model::limitNames, limit), std::round(oversized->nodeLoad)},
                       {u"date"_s, oversized->date.toString(Qt::ISODate)}};
}

QJsonObject optionJson(const model::MachineOption& option) {
    const auto& [machine, memory, requests, network] = option.capacity;
    return {{u"name"_s, machine.name.isEmpty() ? QJsonValue() : machine.name},
            {u"primaries"_s, jsonNumber(option.need.primaries)},
            {u"nodes"_s, jsonNumber(option.nodes)},
            {u"limited_by"_s, nameIn(model::limitNames, option.need.limit)},
            {u"monthly_cost"_s, jsonNumber(option.monthlyCost)},
            {u"requests_per_node"_s, requests},
            {u"ram"_s, std::round(machine.ramBytes)},
            {u"maxmemory"_s, std::round(memory.maxMemoryBytes)},
            {u"allowances"_s, QJsonObject{{u"fork"_s, std::round(memory.forkBytes)},
                                          {u"fragmentation"_s, std::round(memory.fragmentationBytes)},
                                          {u"replication"_s, std::round(memory.replicationBytes)},
                                          {u"system"_s, std::round(memory.systemBytes)}}}};
}

QJsonArray scheduleJson(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    QJsonArray schedule;
    for (const auto& [first, end, primaries, cost] : forecast.sizing.schedule) {
        schedule << QJsonObject{{u"date"_s, scenario.start.addMonths(first).toString(Qt::ISODate)},
                                {u"until"_s, scenario.start.addMonths(end).toString(Qt::ISODate)},
                                {u"primaries"_s, jsonNumber(primaries.expected)},
                                {u"low"_s, jsonNumber(primaries.low)},
                                {u"high"_s, jsonNumber(primaries.high)},
                                {u"cost"_s, jsonNumber(cost.expected)},
                                {u"low_cost"_s, jsonNumber(cost.low)},
                                {u"high_cost"_s, jsonNumber(cost.high)}};
    }
    return schedule;
}

QJsonObject settingsJson(const Scenario& scenario) {
    QJsonObject settings;
    for (const model::Setting setting : model::settingsOf(scenario)) {
        settings[QLatin1StringView(model::specOf(setting).name)] =
            QJsonObject{{u"value"_s, model::specOf(setting).valueIn(scenario)},
                        {u"basis"_s, nameIn(model::originNames, scenario.originOf(setting))}};
    }
    return settings;
}

QJsonValue trendJson(const std::optional<model::Trend>& trend, QDate date) {
    if (!trend) {
        return {};
    }
    const auto days = static_cast<double>(trend->end.daysTo(date));
    return QJsonObject{{u"shape"_s, trend->shape == model::Trend::Shape::Linear ? u"linear"_s : u"compound"_s},
                       {u"latest"_s, std::round(trend->at(0))},
                       {u"expected"_s, std::round(trend->at(days))},
                       {u"low"_s, std::round(trend->at(days, model::Case::Low))},
                       {u"high"_s, std::round(trend->at(days, model::Case::High))}};
}

} // namespace

QJsonObject jsonOf(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    const model::MachineOption& best = forecast.sizing.best();
    QJsonObject plan = jsonOf(forecast.proposal);
    plan[u"seconds"] = forecast.moveTime.count();
    QJsonArray machines;
    std::ranges::transform(forecast.sizing.options, std::back_inserter(machines), optionJson);
    const Scenario::History& history = scenario.history;
    return {{u"name"_s, scenario.name},
            {u"date"_s, scenario.date().toString(Qt::ISODate)},
            {u"method"_s, model::premisesOf(scenario).join(u' ')},
            {u"primaries_needed"_s, jsonNumber(best.need.primaries)},
            {u"nodes_needed"_s, jsonNumber(best.nodes)},
            {u"limited_by"_s, nameIn(model::limitNames, best.need.limit)},
            {u"monthly_cost"_s, jsonNumber(best.monthlyCost)},
            {u"currency"_s, scenario.machines.currency},
            {u"machines"_s, machines},
            {u"schedule"_s, scheduleJson(forecast)},
            {u"trends"_s, QJsonObject{{history.dataUsage == model::Usage::Keys ? u"keys"_s : u"memory"_s,
                                       trendJson(history.data, scenario.date())},
                                      {u"requests"_s, trendJson(history.requests, scenario.date())}}},
            {u"assumptions"_s, QJsonArray::fromStringList(model::assumptionsOf(scenario))},
            {u"settings"_s, settingsJson(scenario)},
            {u"slot_too_large"_s, oversizedJson(forecast, true)},
            {u"slot_too_busy"_s, oversizedJson(forecast, false)},
            {u"unchanged"_s, scenario.hasToday() ? layoutJson(forecast.unchanged) : QJsonValue()},
            {u"changed"_s, layoutJson(forecast.changed)},
            {u"plan"_s, scenario.hasToday() ? plan : QJsonValue()},
            {u"findings"_s, toJson(model::answersOf(forecast))}};
}

} // namespace cli
