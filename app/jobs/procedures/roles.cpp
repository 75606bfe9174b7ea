// The procedures that give a member another role, or take it out of the cluster.
#include "jobs/procedures/routines.h"
#include "jobs/procedures/steps.h"
#include "model/topology/condition.h"

namespace jobs::routines {
namespace {

using model::fail;
using model::Node;
using model::NodeList;
using model::Result;
using model::Snapshot;

/// Adds a warning if the replica is its shard's only one. Fails if its primary cannot do without it.
Result<> checkLeavesShard(const Node& replica, const Snapshot& now, Procedure& procedure) {
    const Node* primary = replica.primary ? now.find(*replica.primary) : nullptr;
    if (!primary || primary->slots.empty() || model::isOutOfService(replica)) {
        return {};
    }
    if (!primary->answers()) {
        return fail(
            Tr::tr("%1 does not answer, so its replica may have the only copy of its keys.").arg(primary->label()));
    }
    const std::size_t replicas = model::workingReplicasOf(*primary, now).size();
    TRY(checkCanSpareReplica(*primary, replicas));
    if (replicas == 1) {
        procedure.risks << Tr::tr("%1 is the only replica of %2. If %2 fails meanwhile, nothing takes over its slots.")
                               .arg(replica.name, primary->name);
    }
    return {};
}

Result<Procedure> planReplication(const QString& replicaName, const QString& primaryName, const Snapshot& now,
                                  NodeAccess& /*access*/) {
    const Node& replica = *TRY(findNode(now, replicaName));
    const Node& primary = *TRY(findNode(now, primaryName));
    if (!primary.isPrimary() || !primary.answers() || &primary == &replica) {
        return fail(Tr::tr("Only a working primary can be given a replica."));
    }
    if (!replica.answers()) {
        return fail(Tr::tr("%1 does not answer").arg(replica.label()));
    }
    if (!replica.slots.empty() || !now.replicasOf(replica).empty()) {
        return fail(Tr::tr("%1 has slots or replicas of its own. Move those away first.").arg(replica.label()));
    }
    Procedure procedure{Tr::tr("%1 gets a new replica, and forks to send it a full copy.").arg(primary.label()),
                        {steps::replicate(replica, primary), steps::awaitSync({&replica})},
                        Tr::tr("The replicas are in sync.")};
    if (replica.primary != primary.id) {
        TRY(checkLeavesShard(replica, now, procedure));
    }
    return procedure;
}

Result<Procedure> planPromotion(const QString& name, const Snapshot& now, NodeAccess& /*access*/) {
    const Node& replica = *TRY(findNode(now, name));
    if (replica.isPrimary()) {
        return Procedure{Tr::tr("%1 is a primary already.").arg(replica.label())};
    }
    const Node* primary = now.find(*replica.primary);
    if (!primary || !primary->answers()) {
        return fail(
            Tr::tr("The primary of %1 is down, so it cannot hand over. The findings say whether an election will come, "
                   "and offer a remedy if not.")
                .arg(replica.label()));
    }
    if (primary->slots.empty()) {
        return fail(Tr::tr("%1 has no slots to hand over.").arg(primary->label()));
    }
    const steps::Step failover = TRY(steps::failOver(replica, *primary));
    return Procedure{
        Tr::tr("Its primary holds its clients’ writes until the replica has caught up, and then becomes a replica."),
        {failover},
        Tr::tr("%1 serves the slots now.").arg(replica.name)};
}

/// How many of the leaving primary's slots each other primary takes. Each slot goes to the one that has the fewest.
Result<std::map<const Node*, std::size_t>> sharesOfSlots(const Node& leaving, std::size_t slotCount,
                                                         const Snapshot& now) {
    std::map<const Node*, std::size_t> totals;
    for (const Node* primary : now.primaries()) {
        if (primary != &leaving) {
            totals[primary] = primary->slotCount();
        }
    }
    if (totals.empty()) {
        return fail(Tr::tr("No primary answers that could take the slots."));
    }
    std::map<const Node*, std::size_t> shares;
    for (std::size_t given = 0; given < slotCount; ++given) {
        const auto fewest = std::ranges::min_element(totals, {}, [](const auto& entry) { return entry.second; });
        ++fewest->second;
        ++shares[fewest->first];
    }
    return shares;
}

/// Gives the leaving primary's slots to the others, in ranges. No other slot moves.
Result<steps::Step> drain(const Node& leaving, const Snapshot& now) {
    const std::vector<model::Slot> slots = model::listOf(wire::toSet(leaving.slots));
    const auto shares = TRY(sharesOfSlots(leaving, slots.size(), now));
    model::Plan plan;
    NodeList targets;
    for (auto next = slots.begin(); const auto& [primary, share] : shares) {
        const auto first = std::exchange(next, next + static_cast<std::ptrdiff_t>(share));
        plan.push_back({leaving.id, primary->id, {first, next}});
        targets.push_back(primary);
    }
    steps::Step step{Tr::tr("Move the %1 of %2, with their keys, to %3.")
                         .arg(model::countSlots(slots.size()), leaving.name, model::someOf(model::namesOf(targets))),
                     {},
                     [id = leaving.id](const Snapshot& later) {
                         return steps::allPeersSee(later, id,
                                                   [](const wire::NodeLine& line) { return line.slots.empty(); });
                     }};
    step.moves = model::withBaseline(now, plan);
    return step;
}

/// A primary that still has keys refuses this, so it comes before any node forgets.
steps::Step reset(const Node& node) {
    const auto isAlone = [id = node.id](const Snapshot& now) {
        return !now.find(id) || (now.find(id)->answers() && now.find(id)->report.view->nodes.size() == 1);
    };
    const auto precondition = [id = node.id](const Snapshot& now) -> Result<> {
        // Someone else may have the node forgotten while this is waited for.
        const Node* member = now.find(id);
        if (!member || !member->slots.empty() || model::openSlotsIn(now).any()) {
            return fail(Tr::tr("Only a node without slots can be removed, and only while no slot is open."));
        }
        return {};
    };
    return {Tr::tr("Reset %1, which then runs alone and empty.").arg(node.label()),
            {{node, {"CLUSTER", "RESET", "SOFT"}}},
            isAlone,
            precondition};
}

Result<Procedure> planRetirement(const QString& name, const Snapshot& now, NodeAccess& /*access*/) {
    const Node& node = *TRY(findNode(now, name));
    NodeList leaving = now.replicasOf(node);
    leaving.push_back(&node);
    Procedure procedure{Tr::tr("This takes %1 out of the cluster.").arg(steps::labelsOf(leaving)),
                        {},
                        Tr::tr("No longer in the cluster, and safe to stop: %1.").arg(steps::labelsOf(leaving))};
    TRY(checkLeavesShard(node, now, procedure));
    if (!node.slots.empty()) {
        if (!node.answers()) {
            return fail(
                Tr::tr("%1 owns slots and does not answer. Fix that first: the findings say how.").arg(node.label()));
        }
        procedure.steps.push_back(TRY(drain(node, now)));
        procedure.risks
            << Tr::tr("The slots are shared out by count. To share them by load, first apply a plan that drains %1.")
                   .arg(node.name);
        if (std::ranges::count_if(now.primaries(), [&](const Node* primary) { return primary != &node; }) < 3) {
            procedure.risks << Tr::tr("Fewer than three primaries stay, so the cluster can no longer fail over.");
        }
    }
    for (const Node* each : leaving) {
        if (each->answers()) {
            procedure.steps.push_back(reset(*each));
        } else if (!model::isGone(*each) && !model::isStaleEntry(*each)) {
            return fail(Tr::tr("%1 cannot be reset, because it does not answer here. The other nodes still reach it.")
                            .arg(each->label()));
        }
    }
    procedure.steps.push_back(TRY(steps::forget(leaving, now)));
    return procedure;
}

} // namespace

Result<const Node*> findNode(const Snapshot& snapshot, const QString& name) {
    const Node* node = snapshot.resolve(name);
    if (!node) {
        return fail(Tr::tr("%1: no such node. Give a short name, an id, or HOST:PORT as the cluster lists it.")
                        .arg(model::excerptOf(name)));
    }
    const auto sharesAddress = [&](const Node& other) { return other.endpoint == node->endpoint; };
    if (name == node->endpoint.text() && std::ranges::count_if(snapshot.nodes, sharesAddress) > 1) {
        return fail(Tr::tr("Several nodes have the address %1").arg(name));
    }
    return node;
}

Result<> checkCanSpareReplica(const Node& primary, std::size_t replicas) {
    if (const uint required = primary.report.vitals.settings.value(u"min-replicas-to-write"_s).toUInt();
        replicas <= required) {
        return fail(
            Tr::tr(
                "%1 has min-replicas-to-write %2, and would refuse writes with one replica fewer. Add a replica first.")
                .arg(primary.label(), QString::number(required)));
    }
    return {};
}

ProcedureRequest replicate(const QString& replica, const QString& primary) {
    return {std::bind_front(planReplication, replica, primary)};
}

ProcedureRequest promote(const QString& replica) {
    return {std::bind_front(planPromotion, replica)};
}

ProcedureRequest retire(const QString& node) {
    return {std::bind_front(planRetirement, node)};
}

} // namespace jobs::routines
