// The remedies that tidy up the members of a cluster that serves its clients: ghosts, replicas and functions.
#include "jobs/cluster/checked_commands.h"
#include "jobs/procedures/remedies.h"
#include "jobs/procedures/steps.h"

namespace jobs::remedies {
namespace {

using model::fail;
using model::Node;
using model::NodeId;
using model::NodeList;
using model::Result;
using model::Snapshot;

/// The lower, the less likely the two are to fail together.
std::pair<bool, bool> closenessOf(const Node& one, const Node& other) {
    return {one.endpoint.host == other.endpoint.host, !one.zone().isEmpty() && one.zone() == other.zone()};
}

QString riskOfFullSync() {
    return Tr::tr(
        "A replica that changes its primary drops its keys and takes a full copy, for which that primary forks.");
}

/// Counts each shard's replicas as the steps of a placement are taken.
class ReplicaCounts {
public:
    explicit ReplicaCounts(const Snapshot& now) {
        for (const Node* primary : now.voters()) {
            for (const Node* replica : model::workingReplicasOf(*primary, now)) {
                primaryOf_[replica->id] = primary->id;
                ++counts_[primary->id];
            }
        }
    }

    void take(const model::PlacementPlan::Step& step) {
        if (step.kind == model::PlacementPlan::Step::Kind::MoveReplica) {
            --counts_[std::exchange(primaryOf_[step.replica], step.primary)];
            ++counts_[step.primary];
            return;
        }
        primaryOf_[step.primary] = step.primary;
        primaryOf_.erase(step.replica);
        for (auto& [replica, primary] : primaryOf_) {
            primary = primary == step.primary ? step.replica : primary;
        }
        counts_[step.replica] = counts_.extract(step.primary).mapped();
    }

    /// Whether a shard that had a replica has none now.
    bool isAnyShardEmptied() const {
        return std::ranges::any_of(counts_, [](const auto& entry) { return entry.second == 0; });
    }

private:
    std::map<NodeId, NodeId> primaryOf_;
    std::map<NodeId, int> counts_;
};

} // namespace

Result<Procedure> forgetNodes(const model::Finding& finding, const Snapshot& now) {
    NodeList leaving;
    for (const NodeId& id : finding.node ? std::vector{*finding.node} : finding.involved) {
        const Node& node = *now.find(id);
        if (!node.slots.empty() || node.answers() || !(model::isGone(node) || model::isStaleEntry(node))) {
            continue;
        }
        if (const NodeList replicas = model::workingReplicasOf(node, now); !replicas.empty()) {
            return fail(Tr::tr("%2 cannot be forgotten while it has replicas. Attach %1 to a shard first.")
                            .arg(steps::labelsOf(replicas), node.name));
        }
        leaving.push_back(&node);
    }
    const QString labels = steps::labelsOf(leaving);
    const steps::Step forgetting = TRY(steps::forget(leaving, now));
    return Procedure{
        Tr::tr("%1 owns no slots and does not answer.").arg(labels),
        {forgetting},
        Tr::tr("Every node has forgotten %1.").arg(labels),
        {Tr::tr("A forgotten node that starts again does not rejoin by itself. Reset it, and add it as a new node.")}};
}

Result<Procedure> reattachReplicas(const NodeList& replicas, const Snapshot& now) {
    std::map<const Node*, std::size_t> counts;
    for (const Node* primary : now.voters()) {
        if (primary->answers()) {
            counts[primary] = model::workingReplicasOf(*primary, now).size();
        }
    }
    Procedure procedure{Tr::tr("Each replica goes to the shard that has the fewest."),
                        {},
                        Tr::tr("The replicas are in sync."),
                        {riskOfFullSync()}};
    NodeList ghosts;
    for (const Node* replica : replicas) {
        if (!replica->answers() || counts.empty()) {
            return fail(
                Tr::tr("%1 does not answer").arg(counts.empty() ? steps::labelsOf(now.voters()) : replica->label()));
        }
        const auto withFewest = std::ranges::min_element(counts, {}, [&](const auto& entry) {
            return std::pair(entry.second, closenessOf(*entry.first, *replica));
        });
        ++withFewest->second;
        procedure.steps.push_back(steps::replicate(*replica, *withFewest->first));
        const Node* former = now.find(*replica->primary);
        // A chained replica's keys are a copy of a shard's. An orphan's may be the last of their kind.
        if ((!former || former->isPrimary()) && replica->report.keys != 0) {
            procedure.losesData = true;
            procedure.risks << Tr::tr("%1 has %2 that might be on no other node. They are deleted.")
                                   .arg(replica->label(), model::orUnavailable(replica->report.keys, model::countKeys));
        }
        if (former && model::isStaleEntry(*former) && std::ranges::count(ghosts, former) == 0) {
            ghosts.push_back(former);
        }
    }
    procedure.steps.push_back(steps::awaitSync(replicas));
    if (!ghosts.empty()) {
        procedure.steps.push_back(TRY(steps::forget(ghosts, now)));
    }
    return procedure;
}

Result<Procedure> giveReplicas(const Snapshot& now) {
    Procedure procedure{Tr::tr("Shards that have more than one replica give one to those that have none."),
                        {},
                        Tr::tr("The replicas are in sync."),
                        {riskOfFullSync()}};
    NodeList spares = model::spareReplicas(now);
    NodeList moved;
    for (const Node* primary : model::unprotectedPrimaries(now)) {
        const auto spare =
            std::ranges::min_element(spares, {}, [&](const Node* node) { return closenessOf(*node, *primary); });
        if (spare != spares.end()) {
            procedure.steps.push_back(steps::replicate(**spare, *primary));
            moved.push_back(*spare);
            spares.erase(spare);
        }
    }
    procedure.steps.push_back(steps::awaitSync(moved));
    return procedure;
}

Result<Procedure> spread(model::FaultDomain domain, const Snapshot& now) {
    const std::optional<model::PlacementPlan> placement = model::planPlacement(domain, now);
    if (!placement) {
        return fail(Tr::tr("No better placement was found."));
    }
    Procedure procedure{
        placement->isFewest ? Tr::tr("This is the smallest number of replica moves and failovers that is enough.")
                            : Tr::tr("These replica moves and failovers are enough. Fewer might be enough too."),
        {},
        domain == model::FaultDomain::Zone ? Tr::tr("The cluster now survives the loss of any one zone.")
                                           : Tr::tr("Every shard is now on at least two hosts.")};
    ReplicaCounts counts(now);
    NodeList unsynced;
    const auto awaitUnsynced = [&] {
        if (!unsynced.empty()) {
            procedure.steps.push_back(steps::awaitSync(std::exchange(unsynced, {})));
        }
    };
    for (const model::PlacementPlan::Step& step : placement->steps) {
        const Node& replica = *now.find(step.replica);
        const Node& primary = *now.find(step.primary);
        counts.take(step);
        if (step.kind == model::PlacementPlan::Step::Kind::Failover) {
            awaitUnsynced();
            procedure.steps.push_back(TRY(steps::failOver(replica, primary)));
            procedure.risks << Tr::tr("A failover holds its shard’s writes for a moment, and loses none.");
            unsynced = {&primary};
        } else {
            procedure.steps.push_back(steps::replicate(replica, primary));
            procedure.risks << riskOfFullSync();
            unsynced.push_back(&replica);
        }
        // Five seconds after a shard has lost its last replica, the cluster gives it one of its own choice. So the step
        // that gives it one follows at once.
        if (counts.isAnyShardEmptied()) {
            procedure.risks << Tr::tr("While two shards exchange replicas, neither has one that is in sync.");
        } else {
            awaitUnsynced();
        }
    }
    awaitUnsynced();
    procedure.risks.removeDuplicates();
    return procedure;
}

Result<Procedure> copyFunctions(const Snapshot& now, NodeAccess& access) {
    const model::Command list{"FUNCTION", "LIST", "WITHCODE"};
    NodeList primaries = now.voters();
    std::erase_if(primaries, [](const Node* node) { return !node->answers() || !node->report.vitals.libraries; });
    std::map<QString, std::string> codes;
    for (const Node* primary : primaries) {
        const model::Reply reply =
            primary->report.vitals.libraries->isEmpty() ? model::Reply() : access.ask(*primary, {list}).front();
        if (reply.failed()) {
            return refusal(primary->label(), list, reply);
        }
        for (const model::Reply& library : reply.items) {
            codes[model::displayBytes(library.field("library_name").text)] = library.field("library_code").text;
        }
    }
    Procedure procedure{Tr::tr("Each library is loaded on the primaries that lack it. None is replaced."),
                        {},
                        Tr::tr("Every primary has the same functions.")};
    for (const Node* primary : primaries) {
        for (const auto& [name, code] : codes) {
            const auto isLoaded = [id = primary->id, name](const Snapshot& later) {
                return later.find(id) &&
                       later.find(id)->report.vitals.libraries.value_or(QMap<QString, QString>()).contains(name);
            };
            if (!isLoaded(now)) {
                procedure.steps.push_back({Tr::tr("Load %1 on %2.").arg(name, primary->label()),
                                           {{*primary, {"FUNCTION", "LOAD", code}}},
                                           isLoaded});
            }
        }
    }
    return procedure;
}

} // namespace jobs::remedies
