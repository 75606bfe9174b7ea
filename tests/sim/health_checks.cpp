#include "sim/health_checks.h"

#include "wire/text.h"

#include <set>

namespace sim {
namespace {

using wire::concat;
using wire::Failure;
using wire::NodeFlag;
using wire::NodeLine;

/// A node's role and slots as text, which must be the same in every view.
std::string summary(const NodeLine& line, const wire::SlotSet& ignoredSlots) {
    if (line.primary) {
        return concat("a replica of ", line.primary->view().substr(0, 8));
    }
    std::string text = "the primary of";
    for (const auto& [first, last] :
         ignoredSlots.none() ? line.slots : wire::toRanges(wire::toSet(line.slots) & ~ignoredSlots)) {
        text += concat(" ", first.index(), "-", last.index());
    }
    return text;
}

wire::Result<> checkShards(const wire::NodesText& view, std::size_t shardCount) {
    std::set<wire::Epoch> epochs;
    for (const NodeLine& line : view.nodes) {
        if (line.primary) {
            continue;
        }
        if (!isShardPrimary(line)) {
            return Failure{concat("node ", indexOf(line), " is a primary without a shard")};
        }
        if (!epochs.insert(line.configEpoch).second) {
            return Failure{concat("two primaries have epoch ", line.configEpoch.value)};
        }
        if (const std::size_t count = replicasOf(view, line).size(); (count + 1) * shardCount != view.nodes.size()) {
            return Failure{concat("node ", indexOf(line), " has ", count, " replicas")};
        }
    }
    if (epochs.size() != shardCount) {
        return Failure{concat("there are ", epochs.size(), " primaries")};
    }
    return {};
}

/// After READONLY, a replica serves its primary's slots. For a key in any other slot, both nodes give the same
/// redirect.
std::map<std::string, QString> contentsOf(Simulation& lab, std::size_t node) {
    std::map<std::string, QString> contents;
    const SocketId client = lab.connect(node);
    lab.ask(client, "READONLY");
    for (const support::Reply& key : lab.ask(node, "KEYS *").elements) {
        contents[key.text] = lab.ask(client, QString::fromStdString("GET " + key.text));
    }
    lab.disconnect(client);
    return contents;
}

wire::Result<> checkReplica(Simulation& lab, std::size_t node) {
    const support::Reply info = lab.ask(node, "INFO replication");
    if (info.field("master_link_status") != "up") {
        return Failure{concat("node ", node, " has no link to its primary")};
    }
    const std::size_t primary = info.field("master_port").toULong() - Simulation::firstPort;
    if (contentsOf(lab, node) != contentsOf(lab, primary)) {
        return Failure{concat("node ", node, " does not hold what its primary, node ", primary, ", holds")};
    }
    return {};
}

} // namespace

wire::NodesText viewOf(Simulation& lab, std::size_t node) {
    auto view = wire::parseNodesText(lab.ask(node, "CLUSTER NODES").text);
    return view ? std::move(*view) : wire::NodesText();
}

bool isShardPrimary(const NodeLine& node) {
    constexpr std::size_t maxMovedSlots = 10;
    return std::ranges::any_of(node.slots, [](const wire::SlotRange& range) { return range.size() > maxMovedSlots; });
}

std::vector<NodeLine> replicasOf(wire::NodesText view, const NodeLine& primary) {
    std::erase_if(view.nodes, [&primary](const NodeLine& line) { return line.primary != primary.id; });
    return std::move(view.nodes);
}

wire::Result<> checkViews(Simulation& lab, const wire::SlotSet& ignoredSlots) {
    std::map<wire::NodeId, std::string> summaries;
    for (std::size_t node = 0; node < lab.size(); ++node) {
        const wire::NodesText view = viewOf(lab, node);
        if (view.nodes.size() != lab.size()) {
            return Failure{concat("node ", node, " knows ", view.nodes.size(), " of ", lab.size(), " nodes")};
        }
        for (const NodeLine& line : view.nodes) {
            if (!line.connected || line.flags.has(NodeFlag::Suspected) || line.flags.has(NodeFlag::Failed)) {
                return Failure{concat("node ", node, " doubts, or has no link to, node ", indexOf(line))};
            }
            const std::string said = summary(line, ignoredSlots);
            if (const std::string& first = summaries.emplace(line.id, said).first->second; first != said) {
                return Failure{
                    concat("node ", indexOf(line), " is ", first, " to node 0, but ", said, " to node ", node)};
            }
        }
    }
    return {};
}

wire::Result<> checkHealth(Simulation& lab, std::size_t shardCount) {
    TRY(checkViews(lab));
    TRY(checkShards(viewOf(lab, 0), shardCount));
    for (std::size_t node = 0; node < lab.size(); ++node) {
        const support::Reply info = lab.ask(node, "CLUSTER INFO");
        if (info.field("cluster_state") != "ok" || info.field("cluster_slots_ok") != "16384") {
            return Failure{concat("node ", node, " finds the cluster down, or a slot without an owner")};
        }
        if (const std::size_t count = lab.network().busConnectionCount(node); count != 2 * (lab.size() - 1)) {
            return Failure{concat("node ", node, " holds ", count, " bus connections, not two for each other node")};
        }
        const wire::NodesText view = viewOf(lab, node);
        if (const auto& open = view.myself()->openSlots; !open.empty()) {
            return Failure{concat("node ", node, " has slot ", open.front().slot.index(), " open")};
        }
        if (view.myself()->primary) {
            TRY(checkReplica(lab, node));
        }
    }
    return {};
}

} // namespace sim
