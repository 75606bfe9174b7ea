#include "jobs/procedures/steps.h"

#include "model/topology/agreement.h"
#include "model/topology/condition.h"

namespace jobs::steps {
namespace {

using model::Node;
using model::NodeId;
using model::NodeList;
using model::Result;
using model::Snapshot;

bool isInSync(const Node& replica) {
    return replica.answers() && replica.primary && mayBeInSync(replica);
}

/// A primary that has not heard of the replica's role ignores it, and one whose replica is not in sync holds its
/// clients' writes for nothing.
bool mayAskToTakeOver(const NodeId& replicaId, const NodeId& primaryId, const Snapshot& now) {
    const Node* replica = now.find(replicaId);
    const Node* primary = now.find(primaryId);
    if (!replica || !primary || !primary->answers() || replica->primary != primaryId) {
        return false;
    }
    const auto knows = [&](const Node* voter) {
        const wire::NodeLine* line = model::lineAbout(replicaId, *voter);
        return line && line->primary == primaryId;
    };
    const NodeList voters = now.voters();
    return isInSync(*replica) && knows(primary) && 2 * std::ranges::count_if(voters, knows) > std::ssize(voters);
}

} // namespace

NodeList peersIn(const Snapshot& snapshot) {
    return model::nodesWhere(snapshot, [&](const Node& node) {
        return node.answers() && (node.report.view->nodes.size() > 1 || !node.slots.empty());
    });
}

bool allPeersSee(const Snapshot& snapshot, const NodeId& id, const std::function<bool(const wire::NodeLine&)>& holds) {
    const NodeList peers = peersIn(snapshot);
    return !peers.empty() && std::ranges::all_of(peers, [&](const Node* peer) {
        const wire::NodeLine* line = model::lineAbout(id, *peer);
        return line && !line->flags.has(wire::NodeFlag::Handshake) && holds(*line);
    });
}

bool mayBeInSync(const Node& replica) {
    return replica.report.inSync || !replica.report.knowsSync;
}

QString labelsOf(const NodeList& nodes) {
    QStringList labels;
    std::ranges::transform(nodes, std::back_inserter(labels), &Node::label);
    return model::someOf(labels);
}

model::Command withSlots(model::Command command, const model::SlotSet& slots) {
    for (const model::Slot slot : model::listOf(slots)) {
        command.push_back(std::to_string(slot.index()));
    }
    return command;
}

model::Command meetCommand(const Node& node, const std::string& ipAddress) {
    const wire::NodeLine& own = *node.report.view->myself();
    return {"CLUSTER", "MEET", ipAddress, std::to_string(own.port), std::to_string(own.busPort)};
}

Step replicate(const Node& replica, const Node& primary) {
    const auto isDone = [id = replica.id, primaryId = primary.id](const Snapshot& now) {
        return now.find(id) && now.find(id)->answers() && now.find(id)->primary == primaryId;
    };
    const auto precondition = [replica = model::Member(replica),
                               primary = model::Member(primary)](const Snapshot& now) -> Result<> {
        const Node* node = now.find(replica.id);
        const wire::NodeLine* line = node && node->answers() ? model::lineAbout(primary.id, *node) : nullptr;
        if (!line || !line->flags.has(wire::NodeFlag::Primary) || !model::isInTouch(*line)) {
            return model::fail(
                Tr::tr("%1 does not see %2 as a working primary.").arg(replica.label(), primary.label()));
        }
        return {};
    };
    return {Tr::tr("Make %1 a replica of %2.").arg(replica.label(), primary.label()),
            {{replica, {"CLUSTER", "REPLICATE", primary.id.text()}}},
            isDone,
            precondition};
}

Step awaitSync(const NodeList& replicas) {
    const auto isDone = [ids = model::idsOf(replicas)](const Snapshot& now) {
        return std::ranges::all_of(ids, [&](const NodeId& id) {
            const Node* node = now.find(id);
            return node && isInSync(*node) &&
                   allPeersSee(now, id, [node](const wire::NodeLine& line) { return line.primary == node->primary; });
        });
    };
    // A full copy of tens of gigabytes takes many minutes, while a replica that cannot log in never starts one.
    const auto isCopying = [ids = model::idsOf(replicas)](const Snapshot& now) {
        return std::ranges::any_of(ids, [&](const NodeId& id) {
            const Node* node = now.find(id);
            return node && (model::isLoading(*node) || (node->answers() && node->report.vitals.isSyncing));
        });
    };
    return {.title = Tr::tr("Wait for the sync of %1.").arg(labelsOf(replicas)),
            .commands = {},
            .isDone = isDone,
            .isProgressing = isCopying,
            .adviceOnTimeout =
                Tr::tr("Check the replica’s masterauth, and that it reaches its primary’s client port.")};
}

Result<Step> failOver(const Node& replica, const Node& primary) {
    const std::uint64_t limit = replica.report.maxMemoryBytes.value_or(UINT64_MAX);
    if (primary.report.memoryBytes > limit && primary.report.maxMemoryBytes.value_or(UINT64_MAX) > limit) {
        return model::fail(Tr::tr("As a primary, %1 would evict keys or refuse writes: the shard does not fit its "
                                  "maxmemory. Raise that first.")
                               .arg(replica.label()));
    }
    Node promoted = replica;
    promoted.slots = primary.slots;
    if (model::writeRefusalOf(promoted) == model::WriteRefusal::SaveFailed &&
        model::writeRefusalOf(primary) == model::WriteRefusal::None) {
        return model::fail(Tr::tr("As a primary, %1 would refuse writes: it cannot save to disk. Fix that first.")
                               .arg(replica.label()));
    }
    const auto isDone = [id = replica.id, primaryId = primary.id](const Snapshot& now) {
        return now.find(id) && now.find(id)->isPrimary() && now.find(primaryId) && now.find(primaryId)->primary == id;
    };
    const auto precondition = [id = replica.id, primaryId = primary.id,
                               label = replica.label()](const Snapshot& now) -> Result<> {
        if (!mayAskToTakeOver(id, primaryId, now)) {
            return model::fail(Tr::tr("%1 is not in sync yet, or the primaries do not know it as a replica, so nothing "
                                      "was sent. Try again in a moment.")
                                   .arg(label));
        }
        return {};
    };
    // The replica gives up after five seconds.
    return Step{Tr::tr("Let %1 take over from %2.").arg(replica.label(), primary.label()),
                {{replica, {"CLUSTER", "FAILOVER"}}},
                isDone,
                precondition,
                std::chrono::seconds(8)};
}

Result<Step> forget(const NodeList& leaving, const Snapshot& snapshot) {
    Step step{Tr::tr("Have every node forget %1.").arg(labelsOf(leaving)), {}, {}};
    step.forgotten = model::idsOf(leaving);
    const auto isLeaving = [ids = step.forgotten](const Node& node) { return std::ranges::count(ids, node.id) > 0; };
    for (const Node& node : snapshot.nodes) {
        if (isLeaving(node)) {
            continue;
        }
        // Its gossip would bring them back after a minute.
        if (!node.answers() && !model::isGone(node) && !model::isStaleEntry(node)) {
            return model::fail(
                Tr::tr("%1 does not answer, and every node must be told to forget a removed one.").arg(node.label()));
        }
        for (const Node* gone : leaving) {
            if (node.answers() && model::lineAbout(gone->id, node)) {
                step.commands.push_back({node, {"CLUSTER", "FORGET", gone->id.text()}});
            }
        }
    }
    step.isDone = [ids = step.forgotten, isLeaving](const Snapshot& now) {
        return std::ranges::all_of(now.nodes, [&](const Node& node) {
            return !node.answers() || isLeaving(node) ||
                   std::ranges::none_of(ids, [&](const NodeId& id) { return model::lineAbout(id, node); });
        });
    };
    return step;
}

Step awaitClusterOk() {
    const auto isDone = [](const Snapshot& now) {
        const NodeList peers = peersIn(now);
        return !peers.empty() && std::ranges::all_of(peers, [](const Node* node) { return node->report.clusterOk; });
    };
    // A primary's FAIL flag stays for two node timeouts after it answers again.
    return {Tr::tr("Wait until every node reports that the cluster is ok."), {}, isDone, {}, std::chrono::seconds(90)};
}

} // namespace jobs::steps
