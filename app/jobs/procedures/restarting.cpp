// The procedures that make nodes safe to restart. slotlab restarts none: the user does.
#include "jobs/procedures/routines.h"
#include "jobs/procedures/steps.h"
#include "model/topology/agreement.h"
#include "model/topology/condition.h"

namespace jobs::routines {
namespace {

using model::fail;
using model::Node;
using model::NodeId;
using model::NodeList;
using model::Result;
using model::Snapshot;

/// One node at a time may be down, and only while nothing else is going on.
Result<> checkIsStable(const Snapshot& now) {
    for (const Node& node : now.nodes) {
        if (!model::isStaleEntry(node) && (!node.answers() || node.isFlagged())) {
            return fail(Tr::tr("%1 is down or suspected. Wait until it is back, or retire it.").arg(node.label()));
        }
        if (node.answers() && !node.report.clusterOk) {
            return fail(Tr::tr("%1 reports that the cluster is down.").arg(node.label()));
        }
    }
    if (model::openSlotsIn(now).any()) {
        return fail(Tr::tr("Slots are being moved, or were left half-moved. Finish that first."));
    }
    return {};
}

/// The replica that takes over from an owner of slots.
Result<const Node*> successorOf(const Node& primary, const Snapshot& now) {
    const NodeList replicas = model::workingReplicasOf(primary, now);
    if (replicas.empty() || !steps::mayBeInSync(*replicas.front())) {
        return fail(
            Tr::tr("%1 has no replica in sync, so a restart would take its slots down. Add one, or wait for its sync.")
                .arg(primary.label()));
    }
    TRY(checkCanSpareReplica(*replicas.front(), replicas.size()));
    return replicas.front();
}

Result<> checkIsReady(const NodeId& id, const Snapshot& now) {
    TRY(checkIsStable(now));
    const Node* node = now.find(id);
    if (!node || !node->slots.empty()) {
        return fail(Tr::tr("The roles have changed meanwhile, and the node is not safe to restart."));
    }
    if (const Node* primary = node->primary ? now.find(*node->primary) : nullptr) {
        TRY(checkCanSpareReplica(*primary, model::workingReplicasOf(*primary, now).size()));
    }
    return {};
}

void warnOfOnlyReplica(const Node& node, const Snapshot& now, Procedure& procedure) {
    const Node* primary = node.primary ? now.find(*node.primary) : &node;
    if (primary && !primary->slots.empty() && model::workingReplicasOf(*primary, now).size() == 1) {
        procedure.risks = {Tr::tr("This shard has only two nodes. While one restarts, the other has no replica.")};
    }
}

Result<> addHandover(const Node& from, const Node& to, Procedure& procedure) {
    procedure.steps.push_back(TRY(steps::failOver(to, from)));
    procedure.steps.push_back(steps::awaitSync({&from}));
    return {};
}

Result<Procedure> planReadiness(const QString& name, const Snapshot& now, NodeAccess& /*access*/) {
    const Node& node = *TRY(findNode(now, name));
    TRY(checkIsStable(now));
    const QString safeToRestart = Tr::tr("%1 owns no slots, and is safe to restart.").arg(node.label());
    Procedure procedure{safeToRestart, {}, safeToRestart};
    warnOfOnlyReplica(node, now, procedure);
    if (node.slots.empty()) {
        TRY(checkIsReady(node.id, now));
        return procedure;
    }
    const Node& successor = *TRY(successorOf(node, now));
    procedure.summary =
        Tr::tr("%1 hands its slots to %2 first. No write is lost.").arg(node.label(), successor.label());
    TRY(addHandover(node, successor, procedure));
    return procedure;
}

/// The first step passes once the node is safe, so that the user is not told to restart it before.
void addRestart(const Node& node, Procedure& procedure) {
    const auto check = std::bind_front(checkIsReady, node.id);
    procedure.steps.push_back({Tr::tr("Check that %1 is safe to restart.").arg(node.name),
                               {},
                               [check](const Snapshot& now) { return static_cast<bool>(check(now)); },
                               check});
    const auto isBack = [id = node.id, runId = node.report.vitals.runId](const Snapshot& now) {
        const Node* back = now.find(id);
        return back && back->serves() && back->report.vitals.runId != runId &&
               (back->isPrimary() || back->report.inSync) && !back->report.vitals.hasHeardNobody &&
               steps::allPeersSee(now, id, model::isInTouch);
    };
    procedure.steps.push_back(
        {Tr::tr("Restart %1 yourself now. slotlab waits until it is back and in sync.").arg(node.label()),
         {},
         isBack,
         {},
         std::chrono::hours(12)});
}

Result<Procedure> planRestarts(const QStringList& names, const Snapshot& now, NodeAccess& /*access*/) {
    TRY(checkIsStable(now));
    NodeList nodes = names.isEmpty() ? model::nodesWhere(now, &Node::answers) : NodeList();
    for (const QString& name : names) {
        if (const Node* node = TRY(findNode(now, name)); std::ranges::count(nodes, node) == 0) {
            nodes.push_back(node);
        }
    }
    // In an upgrade, a replica can load the data of an older primary, but not that of a newer one.
    std::ranges::stable_partition(nodes, [](const Node* node) { return node->slots.empty(); });
    Procedure procedure{
        Tr::tr("slotlab makes each node safe to restart, replicas first, and tells you when to restart it. "
               "Each primary gets its slots back afterwards."),
        {},
        Tr::tr("Restarted: %1.").arg(model::countNodes(nodes.size()))};
    for (const Node* node : nodes) {
        if (node->report.vitals.runId.isEmpty()) {
            return fail(Tr::tr("%1 does not allow INFO, so slotlab cannot see it restart.").arg(node->label()));
        }
        warnOfOnlyReplica(*node, now, procedure);
        if (node->slots.empty()) {
            TRY(checkIsReady(node->id, now));
            addRestart(*node, procedure);
            continue;
        }
        const Node& successor = *TRY(successorOf(*node, now));
        TRY(addHandover(*node, successor, procedure));
        addRestart(*node, procedure);
        TRY(addHandover(successor, *node, procedure));
    }
    return procedure;
}

} // namespace

ProcedureRequest makeReady(const QString& node) {
    return {std::bind_front(planReadiness, node)};
}

ProcedureRequest restartInTurn(const QStringList& nodes) {
    return {std::bind_front(planRestarts, nodes)};
}

} // namespace jobs::routines
