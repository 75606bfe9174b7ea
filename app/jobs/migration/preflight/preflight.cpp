#include "jobs/migration/preflight/preflight.h"

#include "client/info.h"
#include "jobs/migration/atomic/atomic_dialect.h"
#include "jobs/migration/target_capacity.h"
#include "model/agreement.h"

#include <QVersionNumber>
#include <QtEndian>

#include <set>

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Command;
using model::Commands;
using model::fail;
using model::Move;
using model::Node;
using model::Plan;
using model::Result;
using model::Snapshot;

/// A node vets a command as it is queued, so none of these runs. Each would also do nothing, should MULTI be refused.
Commands trialsFor(const Node& node, bool isSource, bool isTarget) {
    const std::string key = "slotlab:no-such-key:" + node.id.text();
    Commands commands{{"MULTI"}, {"CLUSTER", "SETSLOT", "none", "STABLE"}};
    if (isSource) {
        commands.insert(commands.end(), {{"CLUSTER", "COUNTKEYSINSLOT", "0"},
                                         {"CLUSTER", "GETKEYSINSLOT", "0", "0"},
                                         {"SELECT", "0"},
                                         {"MIGRATE", "", "0", "", "0", "none", "KEYS", key}});
    }
    if (isTarget) {
        commands.insert(commands.end(), {{"SELECT", "0"}, {"RESTORE-ASKING", key, "none", ""}});
    }
    commands.push_back({"DISCARD"});
    return commands;
}

Result<> vetRights(client::Session& session, const Snapshot& now, const Plan& plan) {
    Orders trials;
    for (const Node* node : now.primaries()) {
        const bool isSource = std::ranges::count(plan, node->id, &Move::from) > 0;
        if (const bool isTarget = std::ranges::count(plan, node->id, &Move::to) > 0; isSource || isTarget) {
            trials[node->endpoint] = trialsFor(*node, isSource, isTarget);
        }
    }
    for (const auto& [endpoint, replies] : session.askEach(trials)) {
        for (std::size_t index = 1; index + 1 < replies.size(); ++index) {
            const model::Reply& reply = replies[index];
            const Command& command = trials[endpoint][index];
            if (reply.kind == model::Reply::Kind::Lost) {
                return refusal(now, {endpoint, command, reply});
            }
            if (reply.errorCode() == "NOPERM" || reply.says("unknown")) {
                const std::string name = command[0] == "CLUSTER" ? command[0] + ' ' + command[1] : command[0];
                return fail(
                    Tr::tr("The account lacks the right to %1 on %2, or the command is disabled there: %3")
                        .arg(QString::fromStdString(name), now.find(endpoint)->label(), model::displayReply(reply)));
            }
        }
    }
    return {};
}

struct Format {
    QString engine;
    std::optional<int> dumpVersion;
};

Format formatOf(client::Session& session, const Node& node) {
    constexpr std::size_t footerBytes = 10;
    const model::Replies replies = session.askMany(node.endpoint, {{"INFO", "server"}, {"FUNCTION", "DUMP"}});
    const client::Info info(replies[0]);
    Format format{info.engine(), {}};
    // A payload ends in its version and a checksum. Those of the engines that have no functions are known.
    if (const std::string& payload = replies[1].text; !replies[1].failed() && payload.size() >= footerBytes) {
        format.dumpVersion = qFromLittleEndian<quint16>(&payload[payload.size() - footerBytes]);
    } else if (const auto version = QVersionNumber::fromString(model::displayBytes(info.text("redis_version")));
               !version.isNull() && version < QVersionNumber(7, 1)) {
        format.dumpVersion = version.majorVersion() < 7 ? 9 : 10;
    }
    return format;
}

bool restores(int targetVersion, int sourceVersion) {
    // Valkey's own versions start at 80, and it takes none that Redis made after the two parted.
    constexpr int lastShared = 11;
    constexpr int firstOfValkey = 80;
    return sourceVersion <= targetVersion &&
           (targetVersion < firstOfValkey || sourceVersion <= lastShared || sourceVersion >= firstOfValkey);
}

Result<> vetFormats(client::Session& session, const Snapshot& now, const Plan& plan, QStringList& warnings) {
    SlotReader reader(session);
    std::map<model::NodeId, Format> formats;
    for (const Move& move : plan) {
        const Node& source = *now.find(move.from);
        const Node& target = *now.find(move.to);
        for (const Node* end : {&source, &target}) {
            if (!formats.contains(end->id)) {
                formats[end->id] = formatOf(session, *end);
            }
        }
        const auto& [sourceEngine, dumps] = formats[move.from];
        const auto& [targetEngine, takes] = formats[move.to];
        if (dumps && takes && !restores(*takes, *dumps)) {
            return fail(Tr::tr("%1, on %2, cannot restore the DUMP version %3 of %4, on %5. Give the target the same "
                               "engine and version.")
                            .arg(target.label(), targetEngine, QString::number(*dumps), source.label(), sourceEngine));
        }
        if ((!dumps || !takes) && (sourceEngine.isEmpty() || sourceEngine != targetEngine)) {
            warnings << Tr::tr("The nodes do not tell their DUMP versions. If those differ, the first MIGRATE fails.");
        }
        const auto has = reader.databasesOf(target);
        const auto needs = has ? reader.databasesOf(source) : has;
        for (int database = has ? *has : 0; needs && database < *needs; ++database) {
            if (const auto counts = reader.countIn(source, database, move.slots); counts && counts->total() > 0) {
                return fail(Tr::tr("%1 has keys in database %2, which %3 lacks. Raise its cluster-databases.")
                                .arg(source.label(), QString::number(database), target.label()));
            }
        }
    }
    return {};
}

/// Goes through the moves in their order, so that what a node gives away first makes room.
Result<> vetRoom(client::Session& session, const Snapshot& now, const Plan& plan, QStringList& warnings) {
    SlotReader reader(session);
    std::map<model::NodeId, std::int64_t> gains;
    std::set<QString> unlimited;
    for (const Move& move : plan) {
        const Node& source = *now.find(move.from);
        const Node& target = *now.find(move.to);
        if (!target.report.maxMemoryBytes) {
            unlimited.insert(target.name);
        }
        if (!target.report.maxMemoryBytes && !source.report.maxMemoryBytes) {
            continue;
        }
        const auto bytes = reader.weigh(source, move.slots);
        if (!bytes) {
            return bytes.failure();
        }
        gains[move.from] -= static_cast<std::int64_t>(bytes->total());
        const auto needed = static_cast<std::uint64_t>(
            std::max<std::int64_t>(0, gains[move.to] += static_cast<std::int64_t>(bytes->total())));
        if (const auto limit = target.report.maxMemoryBytes;
            limit && needed > roomUnder(*limit, target.report.memoryBytes.value_or(0))) {
            return fail(describeLackOfRoom(target, needed, roomUnder(*limit, target.report.memoryBytes.value_or(0))));
        }
    }
    if (!unlimited.empty()) {
        warnings << Tr::tr("No memory limit is known for %1, so nothing checks that the keys fit there.")
                        .arg(model::someOf({unlimited.begin(), unlimited.end()}));
    }
    return {};
}

/// A node hears no gossip about a slot that it imports, so open slots are left out.
bool agreesOnClosedSlots(const Node& observer, const Snapshot& now) {
    const model::SlotSet closed = ~model::openSlotsIn(now);
    return observer.agrees || std::ranges::all_of(now.nodes, [&](const Node& node) {
               const wire::NodeLine* line = model::lineAbout(node.id, observer);
               return line && line->primary == node.primary &&
                      ((wire::toSet(line->slots) ^ wire::toSet(node.slots)) & closed).none();
           });
}

/// `mayPass` is set for a trouble that a healthy cluster gets over within seconds.
Result<> vetHealth(const Snapshot& now, bool& mayPass) {
    for (const Node& node : now.nodes) {
        if (!node.answers() || node.isFailed() || !node.suspectedBy.isEmpty() || node.cutOff) {
            mayPass = node.answers();
            return fail(
                Tr::tr("%1 is failing: %2. Bring it back, or have every node forget it.")
                    .arg(node.label(), node.answers() ? Tr::tr("other nodes cannot reach it") : node.report.trouble));
        }
    }
    if (const model::SlotSet uncovered = now.uncoveredSlots(); uncovered.any()) {
        return fail(Tr::tr("Slots are uncovered: no primary owns %1.").arg(model::formatSlots(uncovered)));
    }
    mayPass = true;
    for (const Node& node : now.nodes) {
        if (!agreesOnClosedSlots(node, now)) {
            return fail(
                Tr::tr("The nodes disagree: %1 has kept another view of the members or the slots.").arg(node.label()));
        }
        if (node.isPrimary() && !node.report.clusterOk) {
            return fail(Tr::tr("%1 reports that the cluster is down.").arg(node.label()));
        }
    }
    return {};
}

Result<Snapshot> awaitHealth(Cluster& cluster, client::Session& session, const model::Itinerary& itinerary,
                             const std::stop_token& stop) {
    for (const model::Time began = model::Clock::now(); !stop.stop_requested(); rest(100ms, stop)) {
        Snapshot now = cluster.look(session);
        if (const auto same = model::checkSameCluster(itinerary, now); !same) {
            return same.failure();
        }
        bool mayPass = false;
        if (const auto healthy = vetHealth(now, mayPass); healthy || !mayPass || model::Clock::now() - began > 6s) {
            return healthy ? Result<Snapshot>(std::move(now)) : healthy.failure();
        }
    }
    return cancelled();
}

Result<> chooseMethods(client::Session& session, PreflightResult& checked, Method method) {
    const model::SlotSet open = model::openSlotsIn(checked.cluster);
    auto support = findAtomicSupport(session, checked.cluster);
    for (const auto& [id, each] : support) {
        if (const model::SlotSet others = each.underWay & ~model::setOf(checked.itinerary.moves); others.any()) {
            return fail(
                Tr::tr("Someone else is moving slots %1, with an atomic migration.").arg(model::formatSlots(others)));
        }
    }
    for (const Move& move : checked.left) {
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

} // namespace

Result<QStringList> vetEnds(client::Session& session, const Snapshot& now, const Plan& plan) {
    QStringList warnings;
    Result<> fit = vetRights(session, now, plan);
    fit = fit ? vetFormats(session, now, plan, warnings) : fit;
    fit = fit ? vetRoom(session, now, plan, warnings) : fit;
    std::set<QString> alone;
    for (const Move& move : plan) {
        for (const model::NodeId& end : {move.from, move.to}) {
            if (std::ranges::none_of(now.nodes,
                                     [&](const Node& node) { return node.primary == end && node.answers(); })) {
                alone.insert(now.find(end)->name);
            } else if (!now.find(end)->report.knowsSync) {
                warnings << Tr::tr("The account may not ask for INFO, so nothing waits for replicas that lag.");
            }
        }
    }
    if (!alone.empty()) {
        warnings << Tr::tr("No replica for %1: if such a primary fails, nothing takes over its slots.")
                        .arg(model::someOf({alone.begin(), alone.end()}));
    }
    warnings.removeDuplicates();
    return fit ? Result<QStringList>(warnings) : fit.failure();
}

Result<PreflightResult> preflight(Cluster& cluster, const model::Itinerary& itinerary, Method method,
                                  const std::stop_token& stop) {
    const auto session = cluster.session();
    auto now = awaitHealth(cluster, *session, itinerary, stop);
    auto rebased = now ? model::rebase(itinerary, *now) : now.failure();
    if (!rebased) {
        return rebased.failure();
    }
    if (const model::SlotSet outside = model::openSlotsOutside(rebased->moves, *now); outside.any()) {
        return fail(Tr::tr("Slots %1 are open for a move outside this plan. Close them first, with slotlab fix.")
                        .arg(model::formatSlots(outside)));
    }
    Plan left = model::leftOf(rebased->moves, *now);
    PreflightResult checked{std::move(*now), std::move(*rebased), std::move(left)};
    const auto chosen = chooseMethods(*session, checked, method);
    const auto warnings = chosen ? vetEnds(*session, checked.cluster, checked.left) : chosen.failure();
    if (!warnings) {
        return warnings.failure();
    }
    checked.warnings = *warnings;
    SlotReader reader(*session);
    for (const Move& move : checked.left) {
        const auto counts = reader.count(*checked.cluster.find(move.from), move.slots);
        checked.keysLeft += counts ? counts->total() : 0;
    }
    return checked;
}

} // namespace jobs
