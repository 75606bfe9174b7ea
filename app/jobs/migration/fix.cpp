#include "jobs/migration/fix.h"

#include "client/info.h"
#include "jobs/cluster_lock.h"
#include "jobs/migration/atomic/atomic_dialect.h"
#include "jobs/migration/classic/classic_move.h"
#include "jobs/migration/classic/key_transfer.h"
#include "jobs/migration/preflight/preflight.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::Move;
using model::Node;
using model::NodeId;
using model::Result;
using model::Slot;
using model::Snapshot;

struct Reading {
    Snapshot cluster;
    /// Each primary's keys in the open slots, and in those that it does not own.
    std::map<NodeId, model::PerSlot> keys{};
    std::map<NodeId, std::optional<std::uint64_t>> migrateCalls{};
};

Result<Reading> read(Cluster& cluster, client::Session& session) {
    Reading reading{cluster.look(session)};
    const model::SlotSet open = model::openSlotsIn(reading.cluster);
    const auto atomic = findAtomicSupport(session, reading.cluster);
    SlotReader reader(session);
    for (const Node* node : reading.cluster.primaries()) {
        if (!node->answers()) {
            continue;
        }
        // An atomic migration fills slots that the node does not own yet, and sees to them itself.
        const model::SlotSet busy = atomic.contains(node->id) ? atomic.at(node->id).underWay : model::SlotSet();
        auto keys = reader.count(*node, model::listOf((open | ~wire::toSet(node->slots)) & ~busy));
        if (!keys) {
            return keys.failure();
        }
        reading.keys[node->id] = std::move(*keys);
        const model::Reply stats = session.ask(node->endpoint, {"INFO", "commandstats"});
        auto& calls = reading.migrateCalls[node->id] = stats.failed() ? std::nullopt : std::optional<std::uint64_t>(0);
        for (const auto& [name, count] : client::Info(stats).calls()) {
            calls = name == "migrate" ? count : calls;
        }
    }
    return reading;
}

/// Clients delete keys too, so fewer keys mean a move only if the node has also run MIGRATE.
model::SlotSet movingBetween(const Reading& before, const Reading& after) {
    model::SlotSet moving = model::openSlotsIn(after.cluster) & ~model::openSlotsIn(before.cluster);
    for (const auto& [id, keys] : before.keys) {
        if (after.keys.contains(id) &&
            (!before.migrateCalls.at(id) || after.migrateCalls.at(id) != before.migrateCalls.at(id))) {
            keys.forEach([&, &now = after.keys.at(id)](std::size_t slot, std::uint64_t count) {
                moving[slot] = moving[slot] || now[slot] < count;
            });
        }
    }
    return moving;
}

/// From Redis 7.2 on, a failed primary stays listed in its shard.
std::map<NodeId, NodeId> leadersOf(client::Session& session, const Snapshot& now) {
    std::map<NodeId, NodeId> leaders;
    const auto asked = std::ranges::find_if(now.nodes, &Node::answers);
    for (const model::Reply& shard :
         asked == now.nodes.end() ? model::Replies() : session.ask(asked->endpoint, {"CLUSTER", "SHARDS"}).items) {
        std::vector<const Node*> members;
        for (const model::Reply& member : shard.field("nodes").items) {
            members.push_back(now.find(NodeId::parse(member.field("id").text).value_or(NodeId())));
        }
        std::erase(members, nullptr);
        if (const auto leader = std::ranges::find_if(members, &Node::slotCount); leader != members.end()) {
            for (const Node* member : members) {
                leaders[member->id] = (*leader)->id;
            }
        }
    }
    return leaders;
}

model::Holdings holdingsIn(const Reading& reading) {
    model::Holdings holdings;
    for (const auto& [id, keys] : reading.keys) {
        keys.forEach([&, holder = reading.cluster.find(id)](std::size_t slot, std::uint64_t count) {
            if (!holder->owns(Slot(slot))) {
                holdings.awayFromOwner[Slot(slot)][holder->id] = count;
            }
        });
    }
    return holdings;
}

/// NODE also tells a node that has been deaf to gossip about these slots who owns them.
Result<> unmark(MigrationContext& context, const Move& move) {
    model::Commands commands;
    for (const Slot slot : move.slots) {
        commands.push_back(setSlot(slot, "NODE", move.to));
        commands.push_back({"CLUSTER", "SETSLOT", std::to_string(slot.index()), "STABLE"});
    }
    const Node* marked = context.snapshot.find(move.from);
    return marked ? context.order(*marked, commands, "only with") : Result<>();
}

/// A node runs MIGRATE for a slot that it does not own only while it imports that slot.
Result<> gather(MigrationContext& context, const Move& move) {
    if (auto taken = context.takeEnds(move); !taken) {
        return taken;
    }
    model::Commands importing;
    for (const Slot slot : move.slots) {
        importing.push_back(setSlot(slot, "IMPORTING", move.to));
    }
    context.progress.openSlots = move.slots;
    TargetCapacity capacity(context, context.progress.to);
    KeyTransfer transfer(context, capacity);
    Result<> done = context.order(context.progress.from, importing, "already the owner");
    done = done ? transfer.empty(move.slots) : done;
    done = done ? unmark(context, {move.from, move.to, model::listOf(model::setOf(move.slots) & ~transfer.stuck())})
                : done;
    return done && transfer.stuck().any() ? transfer.explainStuck() : done;
}

Result<> mend(Cluster& cluster, client::Session& session, const model::Repair& repair, const MigrationControl& control,
              Journal& journal) {
    Result<> done;
    // A conflict in one move is no reason to leave the others open.
    const auto note = [&done](const Result<>& step) { done = done ? step : done; };
    model::SlotSet unfinished;
    for (const Move& move : repair.finish) {
        const MigrationOutcome outcome = migrate(cluster, session, {move}, control, journal);
        unfinished |= outcome.result ? model::SlotSet() : outcome.left;
        note(outcome.result);
    }
    MigrationContext context(cluster, session, control, journal);
    for (const auto& [plan, step] : {std::pair(&repair.gather, &gather), std::pair(&repair.unmark, &unmark)}) {
        for (const Move& move : *plan) {
            note(step(context, {move.from, move.to, model::listOf(model::setOf(move.slots) & ~unfinished)}));
        }
    }
    for (const Move& move : repair.handBack) {
        if (const std::vector<Slot> finished = model::listOf(model::setOf(move.slots) & ~unfinished);
            !finished.empty()) {
            note(handBack(context, {move.from, move.to, finished}));
        }
    }
    context.awaitAgreement();
    return done;
}

} // namespace

Result<Diagnosis> diagnose(Cluster& cluster, model::Clock::duration observation, const std::stop_token& stop) {
    const auto session = cluster.session();
    const auto before = read(cluster, *session);
    const bool isSound =
        before && model::openSlotsIn(before->cluster).none() && holdingsIn(*before).awayFromOwner.empty();
    rest(before && !isSound ? observation : 0s, stop);
    auto after = before && !isSound ? read(cluster, *session) : before;
    if (!after || stop.stop_requested()) {
        return after ? cancelled() : after.failure();
    }
    model::Holdings holdings = holdingsIn(*after);
    holdings.leaders = leadersOf(*session, after->cluster);
    Diagnosis diagnosis{after->cluster, model::planRepair(after->cluster, holdings, movingBetween(*before, *after))};
    const Snapshot& now = diagnosis.cluster;
    std::ranges::copy_if(diagnosis.repair.finish, std::back_inserter(diagnosis.repair.handBack), [&](const Move& move) {
        return std::ranges::any_of(holdings.leaders, [&](const auto& led) {
            return led.second == move.to && wouldReclaim(*session, *now.find(led.first), *now.find(move.to));
        });
    });
    model::Plan moves = diagnosis.repair.finish;
    moves.insert(moves.end(), diagnosis.repair.gather.begin(), diagnosis.repair.gather.end());
    const auto warnings = vetEnds(*session, now, moves);
    if (!warnings) {
        return warnings.failure();
    }
    diagnosis.warnings = *warnings;
    for (const Node* primary : now.voters()) {
        if (!primary->answers()) {
            diagnosis.repair.leftAlone[Tr::tr("their owner %1 does not answer").arg(primary->name)] |=
                wire::toSet(primary->slots);
        }
    }
    return diagnosis;
}

Result<> checkWithin(const model::SlotSet& approved, const Diagnosis& diagnosis) {
    const model::SlotSet others = diagnosis.repair.slots() & ~approved;
    return others.none()
               ? Result<>()
               : model::fail(
                     Tr::tr("Slots %1 have been opened since you were asked, so nothing was changed. Try again.")
                         .arg(model::formatSlots(others)));
}

Result<Fixed> fix(Cluster& cluster, client::Session& session, const FixOptions& order, MigrationControl control) {
    const auto lock = ClusterLock::take(cluster.look(session));
    auto diagnosis = lock ? diagnose(cluster, order.observation, control.stop) : lock.failure();
    const model::Time diagnosedAt = model::Clock::now();
    if (const auto approved = diagnosis ? order.approve(*diagnosis) : diagnosis.failure(); !approved) {
        return approved.failure();
    }
    if (const model::SlotSet approved = diagnosis->repair.slots(); model::Clock::now() - diagnosedAt > 200ms) {
        diagnosis = diagnose(cluster, order.observation, control.stop);
        if (const auto same = diagnosis ? checkWithin(approved, *diagnosis) : Result<>(); !same) {
            return same.failure();
        }
    }
    Journal journal;
    if (const auto opened = !diagnosis                    ? diagnosis.failure()
                            : order.journalPath.isEmpty() ? Result<>()
                                                          : journal.open(order.journalPath);
        !opened) {
        return opened.failure();
    }
    const model::Repair& repair = diagnosis->repair;
    control.method = Method::Classic;
    const Result<> mended = repair.isEmpty() ? Result<>() : mend(cluster, session, repair, control, journal);
    Fixed fixed{repair.slots(), {}, {}};
    if (!mended) {
        const model::SlotSet open = fixed.closed & model::openSlotsIn(cluster.look(session));
        fixed.left = open.any() ? open : fixed.closed;
        fixed.closed &= ~fixed.left;
    }
    QStringList sentences{mended ? QString() : model::reason(mended.failure()), journal.describeKeptAside()};
    if (fixed.closed.any() || (mended && repair.leftAlone.empty())) {
        sentences << (fixed.closed.any() ? Tr::tr("Closed %1.").arg(model::countSlots(fixed.closed.count()))
                                         : Tr::tr("No slot is open."));
    }
    for (const auto& [why, slots] : repair.leftAlone) {
        fixed.left |= slots;
    }
    sentences << model::describe({{}, {}, {}, repair.leftAlone}, diagnosis->cluster);
    fixed.summary = model::joinSentences(sentences);
    return fixed;
}

} // namespace jobs
