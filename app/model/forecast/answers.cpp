// Words the answers of a forecast as findings, for `answersOf`.
#include "model/forecast/forecast_words.h"
#include "model/scenario/settings.h"

namespace model {
namespace {

using enum Finding::Severity;

Finding onNodesNeeded(const Forecast& forecast) {
    const ForecastVerdict verdict = verdictOf(forecast);
    const auto& oversized = forecast.sizing.oversized;
    const bool isMemory = forecast.sizing.best().need.tightest == Limit::Memory;
    const std::string_view slotCode = isMemory ? "slot-too-large" : "slot-too-busy";
    return {oversized ? slotCode : "nodes-needed",
            verdict.severity,
            facts::ForecastAnswer{verdict.headline, joinSentences({verdict.size, verdict.reason, verdict.cost})},
            Finding::Remedy::None,
            std::nullopt,
            oversized ? std::optional(oversized->slot) : std::nullopt};
}

QString whenFull(const Forecast::Layout& layout, const Scenario& scenario) {
    if (!layout.firstFull) {
        return Tr::tr("no node fills within ten years");
    }
    const auto& [node, date, limit] = *layout.firstFull;
    return date == scenario.start ? Tr::tr("%1 is full already").arg(node.name)
                                  : Tr::tr("%1 fills first, in %2").arg(node.name, formatMonth(date));
}

Finding onFilling(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    const auto& overload = forecast.changed.firstOverload;
    const bool lasts = !overload || overload->date > scenario.date();
    QStringList sentences;
    if (!forecast.proposal.moves.empty()) {
        sentences << (scenario.hasChosenSize() ? Tr::tr("After the change, %1.") : Tr::tr("After a rebalance, %1."))
                         .arg(whenFull(forecast.changed, scenario));
    }
    sentences << Tr::tr("A node counts as full at %1, so that the headroom stays free.")
                     .arg(formatLoad(scenario.usableBytes(), Limit::Memory));
    if (!lasts && overload->limit != Limit::Memory) {
        sentences << Tr::tr("In %1, %2 is past another limit: %3.")
                         .arg(formatMonth(overload->date), overload->node.name, describe(overload->limit));
    }
    return {"fills-first", lasts ? Info : Warning,
            facts::ForecastAnswer{Tr::tr("If nothing changes, %1").arg(whenFull(forecast.unchanged, scenario)),
                                  joinSentences(sentences)}};
}

Finding onMoves(const Forecast& forecast) {
    const Proposal& proposal = forecast.proposal;
    const QString bytes = formatBytes(loadMoved(proposal.moves, proposal.before, Metric::Bytes).value_or(0));
    const QString title = forecast.scenario.hasChosenSize() ? Tr::tr("The change moves ≈ %1, in ≈ %2")
                                                            : Tr::tr("A rebalance today moves ≈ %1, in ≈ %2");
    // The engines of this family differ in how they move slots.
    const QString caveat = forecast.scenario.engine == EngineFamily::Redis8 && !proposal.moves.empty()
                               ? Tr::tr("The time is that of atomic moves, which need Redis 8.4 or later.")
                               : QString();
    return {"move-cost", Info,
            facts::ForecastAnswer{proposal.moves.empty() ? Tr::tr("Nothing needs to move today")
                                                         : title.arg(bytes, formatSpan(forecast.moveTime)),
                                  joinSentences({summaryOf(proposal, true), caveat})}};
}

/// The cluster that the answers about failures and heartbeats describe: the one that the user asks about, or else the
/// recommended one.
struct Subject {
    const Losses& losses;
    std::size_t nodes = 0;
};

Subject subjectOf(const Forecast& forecast) {
    const auto recommended = forecast.sizing.best().nodes;
    return forecast.scenario.hasChosenSize() || !recommended
               ? Subject{forecast.changed.losses, forecast.changed.cluster->nodes.size()}
               : Subject{forecast.losses, *recommended};
}

/// The answers about the loss of one node, one host or one zone. The first two take a count of nodes.
struct LossWords {
    std::string_view code;
    std::vector<Loss> Losses::* list;
    QString survives;
    QString stops;
    QString stopsToday;
};

std::optional<Finding> onLoss(const Forecast& forecast, const LossWords& words) {
    const auto worstOf = [](const std::vector<Loss>& list) {
        return Tr::tr("Without %1: %2").arg(list.front().what, list.front().outcome());
    };
    const Subject subject = subjectOf(forecast);
    const std::vector<Loss>& today = forecast.unchanged.losses.*words.list;
    const std::vector<Loss>& planned = subject.losses.*words.list;
    const QString nodes = countNodes(subject.nodes);
    // A plan spreads its nodes, and gives every primary the same number of replicas. A real cluster may do neither.
    if (forecast.scenario.cluster && canStopCluster(today) && !canStopCluster(planned)) {
        return Finding{
            words.code, Warning,
            facts::ForecastAnswer{
                words.stopsToday,
                joinSentences(
                    {worstOf(today), Tr::tr("A cluster of %1, spread as planned, would keep working.").arg(nodes)})}};
    }
    if (planned.empty()) {
        return std::nullopt;
    }
    return Finding{
        words.code, canStopCluster(planned) ? Warning : Info,
        facts::ForecastAnswer{(canStopCluster(planned) ? words.stops : words.survives).arg(nodes), worstOf(planned)}};
}

Finding onHeartbeats(const Forecast& forecast) {
    const std::size_t nodes = subjectOf(forecast).nodes;
    const HeartbeatCost cost = heartbeatCost({nodes, forecast.scenario.nodeTimeout});
    return {
        "heartbeats", Info,
        facts::ForecastAnswer{
            Tr::tr("Heartbeats cost %1").arg(markEstimate(true, formatLoad(cost.bytesPerSecond, Limit::Network))),
            Tr::tr("That is for %1 in all, at %2 bytes a message and a node timeout of %3.")
                .arg(countNodes(nodes), formatCount(cost.messageBytes), formatSeconds(forecast.scenario.nodeTimeout))}};
}

} // namespace

Findings answersOf(const Forecast& forecast) {
    const Scenario& scenario = forecast.scenario;
    Findings answers{onNodesNeeded(forecast)};
    if (scenario.hasToday()) {
        answers.insert(answers.end(), {onFilling(forecast), onMoves(forecast)});
        // The answer about an oversized slot already covers the heaviest slot.
        std::ranges::copy_if(forecast.proposal.findings, std::back_inserter(answers), [&](const Finding& finding) {
            return !forecast.sizing.oversized || finding.slot != forecast.sizing.oversized->slot;
        });
    }
    std::ranges::copy(scenario.warnings, std::back_inserter(answers));
    for (const Family& family : scenario.families) {
        for (const QString& sentence : contradictionsIn(family)) {
            answers.push_back({"figures-contradict", Warning,
                               facts::ForecastAnswer{Tr::tr("Two figures contradict each other"), sentence}});
        }
    }
    for (const LossWords& words :
         {LossWords{"node-loss", &Losses::ofPrimaries, Tr::tr("A cluster of %1 survives the loss of any one node"),
                    Tr::tr("One lost node can stop a cluster of %1"),
                    Tr::tr("Today, losing one node can stop the cluster")},
          LossWords{"host-loss", &Losses::ofHosts, Tr::tr("A cluster of %1 survives the loss of any one host"),
                    Tr::tr("One lost host can stop a cluster of %1"),
                    Tr::tr("Today, losing one host can stop the cluster")},
          LossWords{"zone-loss", &Losses::ofZones, Tr::tr("A cluster of %1 survives the loss of any one zone"),
                    Tr::tr("One lost zone can stop a cluster of %1"),
                    Tr::tr("Today, losing one zone can stop the cluster")}}) {
        if (const auto answer = onLoss(forecast, words)) {
            answers.push_back(*answer);
        }
    }
    answers.push_back(onHeartbeats(forecast));
    for (Finding& answer : answers) {
        answer.remedy = Finding::Remedy::None;
    }
    return answers;
}

} // namespace model
