#include "jobs/migration/preflight/preflight.h"

#include "client/info.h"
#include "jobs/migration/atomic/atomic_dialect.h"
#include "jobs/migration/classic/key_by_key.h"
#include "jobs/migration/context.h"
#include "jobs/migration/preflight/rights.h"

#include <set>

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::fail;
using model::Move;
using model::Node;
using model::Plan;
using model::Result;
using model::Snapshot;

/// `isTransient` is set for a problem that a healthy cluster gets over within seconds.
Result<> checkHealth(const Snapshot& now, bool& isTransient) {
    for (const Node& node : now.nodes) {
        if (!node.answers() || node.isFailed() || !node.suspectedBy.isEmpty() || node.cutOff) {
            isTransient = node.answers();
            return fail(Tr::tr("%1 is failing: %2. Bring it back, or have every node forget it.")
                            .arg(node.label(),
                                 node.answers() ? Tr::tr("other nodes cannot reach it") : node.report.error.text()));
        }
    }
    if (const model::SlotSet uncovered = now.uncoveredSlots(); uncovered.any()) {
        return fail(Tr::tr("Slots are uncovered: no primary owns %1.").arg(model::formatSlots(uncovered)));
    }
    isTransient = true;
    for (const Node& node : now.nodes) {
        if (!agreesOnClosedSlots(node, now)) {
            return fail(Tr::tr("The nodes disagree: %1 still has a different view of the members or the slots.")
                            .arg(node.label()));
        }
        // A node that has missed its source's failover is updated when the move resumes.
        if (node.isPrimary() && !node.report.clusterOk && importsWithStaleOwner(*node.report.view, now).empty()) {
            return fail(Tr::tr("%1 reports that the cluster is down.").arg(node.label()));
        }
    }
    return {};
}

Result<> chooseMethods(client::Session& session, PreflightResult& checked, Method method) {
    const model::SlotSet open = model::openSlotsIn(checked.cluster);
    auto support = findAtomicSupport(session, checked.cluster);
    for (const auto& [id, each] : support) {
        if (const model::SlotSet others = each.underWay & ~model::setOf(checked.planned.moves); others.any()) {
            return fail(
                Tr::tr("Someone else is moving slots %1, with an atomic migration.").arg(model::formatSlots(others)));
        }
    }
    for (const Move& move : checked.remainingMoves) {
        const AtomicDialect* dialect =
            support[move.from].dialect == support[move.to].dialect ? support[move.to].dialect : nullptr;
        if (method == Method::Atomic && !dialect) {
            return fail(Tr::tr("%1 and %2 have no atomic migration in common, or the account may not use it. It needs "
                               "Redis 8.4 or Valkey 9.")
                            .arg(checked.cluster.find(move.from)->label(), checked.cluster.find(move.to)->label()));
        }
        checked.atomicStarts.emplace_back();
        if (dialect && method != Method::Classic && !open[move.slots.front().index()]) {
            checked.atomicStarts.back() = {checked.cluster.find(dialect->asksTarget ? move.to : move.from)->endpoint,
                                           dialect->start(wire::toRanges(model::setOf(move.slots)), move.to),
                                           {}};
        }
    }
    return {};
}

QString describeFork(client::Session& session, const Node& source) {
    // Where the node has never forked: copying the page tables takes about 10 ms for each GB.
    constexpr std::uint64_t bytesPerMicrosecond = 100'000;
    const model::Replies replies = session.askMany(source.endpoint, {{"INFO", "memory"}, {"INFO", "stats"}});
    const std::uint64_t resident = client::Info(replies[0]).number("used_memory_rss").value_or(0);
    const std::chrono::microseconds pause(
        std::max(client::Info(replies[1]).number("latest_fork_usec").value_or(0), resident / bytesPerMicrosecond));
    return Tr::tr("Each atomic job forks %1. That pauses it for ≈ %2 ms, and takes more memory as its clients write, "
                  "up to ≈ %3.")
        .arg(
            source.name,
            model::formatCount(static_cast<std::uint64_t>(std::chrono::ceil<std::chrono::milliseconds>(pause).count())),
            model::formatBytes(resident));
}

/// Counts the keys, and says what moving them will cost.
Result<> measureMoves(client::Session& session, PreflightResult& checked, const MigrationControl& control,
                      KeySizes sizes) {
    SlotReader reader(session, control.latencyBudget);
    for (std::size_t index = 0; index < checked.remainingMoves.size(); ++index) {
        const Move& move = checked.remainingMoves[index];
        const Node& source = *checked.cluster.find(move.from);
        checked.keysLeft += TRY(reader.count(source, move.slots)).total();
        if (checked.atomicStarts[index]) {
            checked.forkCosts << describeFork(session, source);
        } else if (sizes == KeySizes::MeasuredNow) {
            const LargeKeys large = TRY(findLargeKeys(reader, source, move.slots, checked.nodeTimeout, control.stop));
            checked.largeKeys.insert(checked.largeKeys.end(), large.begin(), large.end());
        }
    }
    checked.forkCosts.removeDuplicates();
    checked.warnings << describeLargeKeys(checked.largeKeys, checked.nodeTimeout, control.allowsStall);
    return {};
}

} // namespace

Result<Snapshot> awaitHealth(Cluster& cluster, client::Session& session, const MigrationControl& control,
                             const model::PlanWithBaseline* planned) {
    const std::stop_token& stop = control.stop;
    for (const model::Time began = model::Clock::now(); !stop.stop_requested(); sleepFor(100ms, stop)) {
        Snapshot now = cluster.pollNow(session);
        TRY(planned ? model::checkSameCluster(*planned, now) : Result<>());
        bool isTransient = false;
        const Result<> healthy = checkHealth(now, isTransient);
        if (healthy) {
            return now;
        }
        // Within half of the node timeout, every node has heard from or of each of the others.
        const auto nodeTimeout = readNodeTimeout(session, now, control.nodeTimeout);
        if (!isTransient || model::Clock::now() - began > 5s + (nodeTimeout ? *nodeTimeout / 2 : 0s)) {
            return fail(
                model::joinSentences({model::reason(healthy.failure()), adviseOnOpenSlots(model::openSlotsIn(now))}));
        }
    }
    return cancelled();
}

Result<QStringList> checkSourcesAndTargets(client::Session& session, const Snapshot& now, const Plan& plan) {
    std::set<model::NodeId> ends;
    for (const Move& move : plan) {
        ends.insert({move.from, move.to});
    }
    std::set<QString> alone;
    for (const model::NodeId& end : ends) {
        TRY(checkTakesWrites(session, *now.find(end)));
        if (std::ranges::none_of(now.nodes, [&](const Node& node) { return node.primary == end && node.answers(); })) {
            alone.insert(now.find(end)->name);
        }
    }
    QStringList warnings = TRY(checkFormats(session, now, plan));
    TRY(checkDatabases(session, now, plan));
    warnings << TRY(checkRoom(session, now, plan));
    if (!alone.empty()) {
        warnings << Tr::tr("No replica for %1: if such a primary fails, nothing takes over its slots.")
                        .arg(model::someOf({alone.begin(), alone.end()}));
    }
    warnings.removeDuplicates();
    return warnings;
}

Result<PreflightResult> preflight(Cluster& cluster, const model::PlanWithBaseline& planned,
                                  const MigrationControl& control, KeySizes sizes) {
    const auto session = cluster.session();
    PreflightResult checked;
    checked.cluster = TRY(awaitHealth(cluster, *session, control, &planned));
    const Snapshot& now = checked.cluster;
    checked.planned = TRY(model::rebase(planned, now));
    if (const model::SlotSet outside = model::openSlotsOutside(checked.planned.moves, now); outside.any()) {
        return fail(Tr::tr("Slots %1 are open for a move outside this plan. Close them first: slotlab fix finishes "
                           "their move, and slotlab fix --roll-back returns them to their source.")
                        .arg(model::formatSlots(outside)));
    }
    checked.remainingMoves = model::remainderOf(checked.planned.moves, now);
    TRY(checkRights(*session, now, checked.remainingMoves));
    checked.nodeTimeout = TRY(readNodeTimeout(*session, now, control.nodeTimeout));
    TRY(chooseMethods(*session, checked, control.method));
    const auto warnings = checkSourcesAndTargets(*session, now, checked.remainingMoves);
    if (!warnings) {
        return fail(
            model::joinSentences({model::reason(warnings.failure()), adviseOnOpenSlots(model::openSlotsIn(now))}));
    }
    checked.warnings = *warnings + findOneWayMoves(*session, now, checked.remainingMoves);
    checked.missingLibraries = TRY(findMissingLibraries(*session, now, checked.remainingMoves));
    TRY(measureMoves(*session, checked, control, sizes));
    checked.warnings.removeAll(QString());
    return checked;
}

} // namespace jobs
