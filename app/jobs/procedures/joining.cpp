// The procedures in which new nodes join a cluster, or form one.
#include "client/info.h"
#include "jobs/cluster/addresses.h"
#include "jobs/cluster/checked_commands.h"
#include "jobs/procedures/routines.h"
#include "jobs/procedures/steps.h"
#include "model/topology/agreement.h"

#include <span>

namespace jobs::routines {
namespace {

using model::fail;
using model::Node;
using model::NodeId;
using model::NodeList;
using model::Result;
using model::Snapshot;

wire::Failure refuseUsedNode(const Node& node) {
    return fail(Tr::tr("%1 owns slots or knows other nodes, and meeting it would merge two clusters. Add only a "
                       "new, empty node.")
                    .arg(node.endpoint.text()));
}

/// Asked directly, because the report counts only database 0.
Result<> checkHasNoKeys(const Node& node, NodeAccess& access) {
    const model::Replies replies = access.ask(node, {{"DBSIZE"}, {"INFO", "keyspace"}});
    if (replies[0].failed()) {
        return refusal(node.label(), {"DBSIZE"}, replies[0]);
    }
    if (replies[0].integer > 0 || client::Info(replies[1]).hasOtherDatabases()) {
        return fail(Tr::tr("%1 holds keys.").arg(node.endpoint.text()));
    }
    return {};
}

/// They may know each other and the members, as they do after an interrupted run, and nobody else.
Result<NodeList> newNodesIn(const Snapshot& now, const NodeAccess& access) {
    NodeList nodes;
    for (const NodeId& id : access.newIds()) {
        const Node& node = *nodes.emplace_back(now.find(id));
        if (!node.answers()) {
            return fail(node.report.error);
        }
        const auto isStranger = [&](const wire::NodeLine& line) {
            return !line.flags.has(wire::NodeFlag::Handshake) && !now.find(line.id);
        };
        if (std::ranges::any_of(node.report.view->nodes, isStranger)) {
            return refuseUsedNode(node);
        }
    }
    return nodes;
}

/// A node that is already a replica of `primary` has that primary's keys by right.
Result<> checkFitsRole(const Node& node, const Node* primary, NodeAccess& access) {
    if (primary && node.primary == primary->id) {
        return {};
    }
    if (node.primary) {
        return refuseUsedNode(node);
    }
    return checkHasNoKeys(node, access);
}

/// Each new node meets the first few hosts. Gossip tells the rest.
Result<steps::Step> meet(const NodeList& newNodes, const NodeList& hosts, NodeAccess& access) {
    constexpr std::size_t maxHosts = 6;
    steps::Step step{Tr::tr("Introduce %1 to the other nodes.").arg(steps::labelsOf(newNodes)), {}, {}};
    std::vector<std::pair<const Node*, model::Command>> meetings;
    for (const Node* host : std::span(hosts).first(std::min(hosts.size(), maxHosts))) {
        const std::string address =
            TRY(meetingAddressOf(access.ask(*host, {askAnnouncedIp}).front(), host->endpoint.host));
        meetings.emplace_back(host, steps::meetCommand(*host, address));
    }
    for (const Node* node : newNodes) {
        for (auto meeting = meetings.begin(); meeting != meetings.end() && meeting->first != node; ++meeting) {
            step.commands.push_back({*node, meeting->second});
        }
    }
    std::vector<NodeId> ids = model::idsOf(newNodes);
    std::ranges::copy(model::idsOf(hosts), std::back_inserter(ids));
    step.isDone = [ids](const Snapshot& now) {
        return std::ranges::all_of(ids, [&](const NodeId& id) {
            const Node* node = now.find(id);
            return node && node->answers() && node->report.view->nodes.size() > 1 &&
                   steps::allPeersSee(now, id, [](const wire::NodeLine&) { return true; });
        });
    };
    step.adviceOnTimeout = Tr::tr("Check that the nodes reach each other’s bus ports.");
    return step;
}

QString placeOf(const Node& node) {
    return node.zone().isEmpty() ? QString::fromStdString(node.endpoint.host) : node.zone();
}

/// The nodes in their order, but taking one from each zone or host in turn.
NodeList interleaveByPlace(NodeList nodes) {
    std::map<QString, int> seen;
    std::map<const Node*, int> turns;
    for (const Node* node : nodes) {
        turns[node] = seen[placeOf(*node)]++;
    }
    std::ranges::stable_sort(nodes, {}, [&](const Node* node) { return turns[node]; });
    return nodes;
}

/// The primary of each replica, in their order. Shards get one in turn, from another place than their own where
/// possible.
NodeList assignPrimaries(const NodeList& primaries, const NodeList& replicas) {
    NodeList assigned;
    for (std::size_t index = 0; index < replicas.size(); ++index) {
        assigned.push_back(primaries[index % primaries.size()]);
    }
    const auto sharesPlace = [&](std::size_t replica, std::size_t with) {
        return placeOf(*replicas[replica]) == placeOf(*assigned[with]);
    };
    for (std::size_t one = 0; one < replicas.size(); ++one) {
        for (std::size_t other = 0; other < replicas.size() && sharesPlace(one, one); ++other) {
            if (!sharesPlace(one, other) && !sharesPlace(other, one)) {
                std::swap(assigned[one], assigned[other]);
            }
        }
    }
    return assigned;
}

steps::Step takeRange(const Node& primary, const model::SlotRange& range, std::size_t epoch) {
    const model::Command addSlots = steps::withSlots({"CLUSTER", "ADDSLOTS"}, wire::toSet(std::vector{range}));
    const auto isUnmet = [id = primary.id](const Snapshot& now) {
        return now.find(id)->answers() && now.find(id)->report.view->nodes.size() == 1 &&
               now.find(id)->configEpoch.value == 0;
    };
    // With distinct config epochs, the nodes need not resolve epoch collisions one by one.
    return {Tr::tr("Give slots %1 to %2.").arg(model::formatRanges({range}), primary.label()),
            {{primary, {"CLUSTER", "SET-CONFIG-EPOCH", std::to_string(epoch)}, isUnmet}, {primary, addSlots}},
            [id = primary.id](const Snapshot& now) { return !now.find(id)->slots.empty(); }};
}

Result<Procedure> planCreation(int replicasEach, const Snapshot& now, NodeAccess& access) {
    const NodeList nodes = interleaveByPlace(TRY(newNodesIn(now, access)));
    const std::size_t shards = nodes.size() / static_cast<std::size_t>(replicasEach + 1);
    // With fewer, those that survive a failure are no majority.
    if (constexpr std::size_t minShards = 3; shards < minShards) {
        return fail(Tr::tr("A cluster needs three primaries. With --replicas %1, that takes %2.")
                        .arg(QString::number(replicasEach),
                             model::countNodes(minShards * static_cast<std::size_t>(replicasEach + 1))));
    }
    const NodeList primaries(nodes.begin(), nodes.begin() + static_cast<std::ptrdiff_t>(shards));
    const NodeList replicas(nodes.begin() + static_cast<std::ptrdiff_t>(shards), nodes.end());
    const NodeList assigned = assignPrimaries(primaries, replicas);
    const std::vector<model::SlotRange> ranges = model::evenRanges(shards);
    Procedure procedure{Tr::tr("This forms a cluster of %1, in %2 shards.")
                            .arg(model::countNodes(nodes.size()), model::formatCount(shards)),
                        {},
                        Tr::tr("The cluster is ready.")};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        const std::vector<model::SlotRange>& own = nodes[index]->report.view->myself()->slots;
        if (!own.empty() && (index >= shards || own != std::vector{ranges[index]})) {
            return refuseUsedNode(*nodes[index]);
        }
        TRY(checkFitsRole(*nodes[index], index < shards ? nullptr : assigned[index - shards], access));
        if (index < shards) {
            procedure.steps.push_back(takeRange(*nodes[index], ranges[index], index + 1));
        }
    }
    procedure.steps.push_back(TRY(meet(nodes, nodes, access)));
    for (std::size_t index = 0; index < replicas.size(); ++index) {
        procedure.steps.push_back(steps::replicate(*replicas[index], *assigned[index]));
        if (placeOf(*replicas[index]) == placeOf(*assigned[index])) {
            procedure.risks = {
                Tr::tr("Some replicas share a host or a zone with their primary, so one failure can take both.")};
        }
    }
    if (!replicas.empty()) {
        procedure.steps.push_back(steps::awaitSync(replicas));
    }
    procedure.steps.push_back(steps::awaitClusterOk());
    return procedure;
}

Result<Procedure> planAddition(const QString& primaryName, const Snapshot& now, NodeAccess& access) {
    const NodeList nodes = TRY(newNodesIn(now, access));
    const bool isNewShard = primaryName.isEmpty();
    const Node* primary = isNewShard ? nodes.front() : TRY(findNode(now, primaryName));
    if (!primary->isPrimary() || !primary->answers() || (!isNewShard && std::ranges::count(nodes, primary) > 0)) {
        return fail(Tr::tr("Only a working primary can be given a replica."));
    }
    for (const Node* node : nodes) {
        if (!node->report.view->myself()->slots.empty()) {
            return refuseUsedNode(*node);
        }
        TRY(checkFitsRole(*node, node == primary ? nullptr : primary, access));
    }
    NodeList hosts = model::nodesWhere(
        now, [&](const Node& node) { return node.answers() && std::ranges::count(nodes, &node) == 0; });
    if (hosts.empty()) {
        return fail(Tr::tr("No node of the cluster answers."));
    }
    std::ranges::stable_partition(hosts, [&](const Node* node) { return node == primary; });
    const NodeList replicas(nodes.begin() + (isNewShard ? 1 : 0), nodes.end());
    const steps::Step meeting = TRY(meet(nodes, hosts, access));
    Procedure procedure{
        isNewShard ? Tr::tr("%1 joins as a primary with no slots.").arg(primary->label())
                   : Tr::tr("%1 gets a new replica, and forks to send it a full copy.").arg(primary->label()),
        {meeting},
        isNewShard ? Tr::tr("The shard has joined. It has no slots until you plan a rebalance and apply it.")
                   : Tr::tr("The replicas are in sync.")};
    for (const Node* replica : replicas) {
        procedure.steps.push_back(steps::replicate(*replica, *primary));
    }
    if (!replicas.empty()) {
        procedure.steps.push_back(steps::awaitSync(replicas));
    }
    return procedure;
}

} // namespace

ProcedureRequest create(const QStringList& addresses, int replicasEach) {
    return {std::bind_front(planCreation, replicasEach), addresses};
}

ProcedureRequest add(const QStringList& addresses, const QString& primary) {
    return {std::bind_front(planAddition, primary), addresses};
}

} // namespace jobs::routines
