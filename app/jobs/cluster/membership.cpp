#include "jobs/cluster/membership.h"

#include "client/info.h"
#include "jobs/cluster/checked_commands.h"
#include "jobs/cluster/cluster_lock.h"
#include "model/planner/plan_with_baseline.h"
#include "model/topology/agreement.h"

namespace jobs {
namespace {

using namespace std::chrono_literals;
using model::fail;
using model::Node;
using model::NodeId;
using model::Result;
using model::Snapshot;

wire::Failure gone() {
    return fail(Tr::tr("That node has been removed."));
}

/// Asked directly, because a recent figure is not enough here.
Result<> checkHasNoKeys(client::Session& session, const Node& node) {
    const model::Replies replies = session.askMany(node.endpoint, {{"DBSIZE"}, {"INFO", "keyspace"}});
    if (replies[0].failed()) {
        return refusal(node.name, {"DBSIZE"}, replies[0]);
    }
    if (replies[0].integer > 0 || client::Info(replies[1]).hasOtherDatabases()) {
        return fail(Tr::tr("%1 holds keys.").arg(node.endpoint.text()));
    }
    return {};
}

/// A primary that has not heard of the replica's role ignores it, and one whose replica is not in sync holds its
/// clients' writes for nothing. If the primary is down, the replica has a refusal of its own.
bool mayAskToTakeOver(const NodeId& id, const Snapshot& now) {
    const Node* replica = now.find(id);
    const Node* primary = replica && replica->primary ? now.find(*replica->primary) : nullptr;
    if (!primary || !primary->answers() || !replica->answers()) {
        return true;
    }
    const auto knows = [&](const Node* voter) {
        const wire::NodeLine* line = model::lineAbout(id, *voter);
        return line && line->primary == primary->id;
    };
    const std::vector<const Node*> voters = now.voters();
    return (replica->report.inSync || !replica->report.knowsSync) && knows(primary) &&
           2 * std::ranges::count_if(voters, knows) > std::ssize(voters);
}

} // namespace

Result<> addNode(Attachment& cluster, client::Session& session, const QString& address, std::optional<NodeId> primary,
                 const std::stop_token& stop) {
    client::Target target = cluster.target();
    Attachment newcomer({}, Watch::PollRate::MembersOnly);
    TRY(session.checkAllowed({"CLUSTER", "MEET"}));
    const ClusterLock lock = TRY(ClusterLock::take(*cluster.awaitMembers()));
    TRY(target.setAddress(address));
    TRY(newcomer.openAlone(target, stop));
    const auto own = newcomer.session();
    const Snapshot alone = newcomer.pollNow(*own);
    const Node& node = alone.nodes.at(0);
    const Snapshot now = cluster.pollNow(session);
    const auto host = std::ranges::find_if(now.nodes, &Node::answers);
    if (host == now.nodes.end()) {
        return fail(Tr::tr("No node of the cluster answers."));
    }
    TRY(checkHasNoKeys(*own, node));
    newcomer.guard().setLocked(false);
    const std::string busPort = std::to_string(host->report.view->myself()->busPort);
    const model::Command meet{"CLUSTER", "MEET", host->endpoint.host, std::to_string(host->endpoint.port), busPort};
    TRY(sendChecked(*own, alone, {{node.endpoint, {meet}}}));
    const auto hasJoined = [&](const Snapshot& seen) {
        const Node* joined = seen.find(node.id);
        return joined && joined->answers() &&
               std::ranges::all_of(seen.nodes, [](const Node& each) { return each.agrees || !each.answers(); });
    };
    // Gossip reaches every node within a node timeout, which is 15 seconds by default.
    const model::SnapshotPtr joined = cluster.watch().waitUntil(hasJoined, 30s, stop);
    if (!joined) {
        return fail(Tr::tr("%1 was told to meet the cluster, and has not joined yet. Check that the nodes reach each "
                           "other’s bus ports.")
                        .arg(target.seed.text()));
    }
    if (primary) {
        TRY(sendChecked(session, *joined,
                        {{joined->find(node.id)->endpoint, {{"CLUSTER", "REPLICATE", primary->text()}}}}));
    }
    return {};
}

Result<> removeNode(Cluster& cluster, client::Session& session, const NodeId& id) {
    const ClusterLock lock = TRY(ClusterLock::take(*cluster.awaitMembers()));
    const Snapshot now = cluster.pollNow(session);
    const Node* node = now.find(id);
    if (!node) {
        return gone();
    }
    if (!node->slots.empty() || model::openSlotsIn(now).any() ||
        std::ranges::count(now.nodes, id, &Node::primary) > 0) {
        return fail(Tr::tr("Only a node without slots and replicas can be removed, and only while no slot is open."));
    }
    CommandsByNode commandsByNode;
    for (const Node& other : now.nodes) {
        if (other.id != id && other.answers()) {
            commandsByNode[other.endpoint] = {{"CLUSTER", "FORGET", id.text()}};
        } else if (other.id != id && !other.isFailed()) {
            return fail(
                Tr::tr("%1 does not answer, and every node must be told to forget a removed one.").arg(other.label()));
        }
    }
    if (node->isPrimary() && node->answers()) {
        TRY(checkHasNoKeys(session, *node));
    }
    for (const auto& [endpoint, replies] : session.askEach(commandsByNode)) {
        // Newer engines pass a FORGET on, so a node may already have forgotten and call the id unknown.
        if (replies[0].failed() && !replies[0].says("Unknown node")) {
            return refusal(now, {endpoint, commandsByNode[endpoint][0], replies[0]});
        }
    }
    // Otherwise it would introduce itself again.
    if (node->answers()) {
        TRY(sendChecked(session, now, {{node->endpoint, {{"CLUSTER", "RESET", "SOFT"}}}}));
    }
    return {};
}

Result<> failOver(Cluster& cluster, client::Session& session, const NodeId& replica, const std::stop_token& stop) {
    const model::SnapshotPtr snapshot = cluster.snapshot();
    const ClusterLock lock = TRY(ClusterLock::take(*snapshot));
    const Node* node = snapshot->find(replica);
    if (!node) {
        return gone();
    }
    // At the usual node timeout, a ping can be 7.5 seconds away.
    if (!cluster.watch().waitUntil(std::bind_front(mayAskToTakeOver, replica), 10s, stop)) {
        if (stop.stop_requested()) {
            return cancelled();
        }
        return fail(Tr::tr("%1 is not in sync yet, or the primaries do not know it as a replica, so nothing "
                           "was sent. Try again in a moment.")
                        .arg(node->name));
    }
    TRY(sendChecked(session, *snapshot, {{node->endpoint, {{"CLUSTER", "FAILOVER"}}}}));
    const auto promoted = [&](const Snapshot& now) { return now.find(replica) && now.find(replica)->isPrimary(); };
    // The replica gives up after five seconds.
    if (!cluster.watch().waitUntil(promoted, 6s, stop)) {
        return fail(Tr::tr("%1 did not take over. Its log may say why.").arg(node->name));
    }
    return {};
}

} // namespace jobs
