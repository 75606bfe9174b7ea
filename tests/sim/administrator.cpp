#include "sim/administrator.h"

#include "sim/health_checks.h"

#include <set>

namespace sim {
namespace {

using namespace std::chrono_literals;
using support::Reply;
using wire::NodeLine;

bool owns(const NodeLine& node, wire::Slot slot) {
    return std::ranges::any_of(node.slots, [slot](const wire::SlotRange& range) { return range.contains(slot); });
}

std::vector<NodeLine> primariesIn(wire::NodesText view) {
    std::erase_if(view.nodes, [](const NodeLine& line) { return line.slots.empty(); });
    return std::move(view.nodes);
}

} // namespace

bool Administrator::move(wire::Slot slot) {
    std::vector<NodeLine> others = primariesIn(viewOf(lab_, random_.below(lab_.size())));
    const auto take = [&others](auto position) {
        NodeLine line = std::move(*position);
        others.erase(position);
        return line;
    };
    const auto owner = std::ranges::find_if(others, [slot](const NodeLine& line) { return owns(line, slot); });
    if (owner == others.end() || others.size() < 2) {
        return false;
    }
    const NodeLine source = take(owner);
    const NodeLine target = take(others.begin() + static_cast<std::ptrdiff_t>(random_.below(others.size())));
    const bool moved = migrateSlot(slot, source, target, others);
    trace_.count(moved ? "slot moved" : "move cut short");
    return moved;
}

bool Administrator::migrateSlot(wire::Slot slot, const NodeLine& source, const NodeLine& target,
                                const std::vector<NodeLine>& others) {
    if (!setSlot(target, slot, "IMPORTING", source) || !setSlot(source, slot, "MIGRATING", target)) {
        return false;
    }
    if (!skipsKeys_ && !moveKeys(slot, source, target)) {
        return false;
    }
    if (!setSlot(target, slot, "NODE", target) || !setSlot(source, slot, "NODE", target)) {
        return false;
    }
    return std::ranges::all_of(others, [&](const NodeLine& other) { return setSlot(other, slot, "NODE", target); });
}

void Administrator::fixSlot(wire::Slot slot) {
    const std::string number = std::to_string(slot.index());
    std::set<std::optional<wire::NodeId>> reportedOwners;
    std::optional<NodeLine> newOwner;
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        const wire::NodesText view = viewOf(lab_, node);
        const auto owner = std::ranges::find_if(view.nodes, [slot](const NodeLine& line) { return owns(line, slot); });
        reportedOwners.insert(owner == view.nodes.end() ? std::nullopt : std::optional(owner->id));
        const NodeLine& myself = *view.myself();
        if (std::ranges::count(myself.openSlots, slot, &wire::OpenSlot::slot) > 0) {
            trace_.count("open slot closed");
            sendCommand(myself, {"CLUSTER", "SETSLOT", number, "STABLE"});
        }
        if (isShardPrimary(myself) && (!newOwner || owns(myself, slot))) {
            newOwner = myself;
        }
    }
    if (newOwner && reportedOwners != std::set{std::optional(newOwner->id)}) {
        trace_.count("disputed slot assigned");
        setSlot(*newOwner, slot, "NODE", *newOwner);
        sendCommand(*newOwner, {"CLUSTER", "BUMPEPOCH"});
    }
}

void Administrator::reassignMisplacedNodes(std::size_t shardCount) {
    const wire::NodesText view = viewOf(lab_, 0);
    const std::size_t replicaCount = lab_.size() / shardCount - 1;
    std::vector<NodeLine> misplaced;
    std::vector<wire::NodeId> primariesLackingReplicas;
    for (const NodeLine& node : view.nodes) {
        std::vector<NodeLine> replicas = replicasOf(view, node);
        const std::size_t wanted = isShardPrimary(node) ? replicaCount : 0;
        for (; replicas.size() > wanted; replicas.pop_back()) {
            misplaced.push_back(replicas.back());
        }
        primariesLackingReplicas.insert(primariesLackingReplicas.end(), wanted - replicas.size(), node.id);
        if (!node.primary && node.slots.empty()) {
            misplaced.push_back(node);
        }
    }
    for (std::size_t index = 0; index < std::min(misplaced.size(), primariesLackingReplicas.size()); ++index) {
        trace_.count("stray node returned");
        if (!misplaced[index].primary) {
            sendCommand(misplaced[index], {"FLUSHALL"});
        }
        sendCommand(misplaced[index], {"CLUSTER", "REPLICATE", primariesLackingReplicas[index].text()});
    }
}

Reply Administrator::sendCommand(const NodeLine& node, const support::Words& command) {
    lab_.run(random_.upTo(30ms));
    const SocketId client = lab_.connect(indexOf(node));
    lab_.write(client, support::encode(command));
    std::vector<Reply> replies = lab_.takeReplies(client);
    for (const wire::Time end = lab_.now() + 3s; replies.empty() && lab_.isOpen(client) && lab_.now() < end;) {
        lab_.run(5ms);
        replies = lab_.takeReplies(client);
    }
    lab_.disconnect(client);
    replies.resize(1);
    std::string line;
    for (const std::string& word : command) {
        line += ' ' + word;
    }
    trace_.log("told node ", indexOf(node), line, ": ", replies[0].show().toStdString());
    return replies[0];
}

bool Administrator::setSlot(const NodeLine& node, wire::Slot slot, const std::string& step, const NodeLine& peer) {
    return sendCommand(node, {"CLUSTER", "SETSLOT", std::to_string(slot.index()), step, peer.id.text()}).type == '+';
}

bool Administrator::moveKeys(wire::Slot slot, const NodeLine& source, const NodeLine& target) {
    while (true) {
        const std::string batchSize = std::to_string(1 + random_.below(6));
        const Reply keys = sendCommand(source, {"CLUSTER", "GETKEYSINSLOT", std::to_string(slot.index()), batchSize});
        if (keys.elements.empty()) {
            return keys.type == '*';
        }
        support::Words migrate{"MIGRATE", target.host, std::to_string(target.port), "", "0", "1000", "KEYS"};
        for (const Reply& key : keys.elements) {
            migrate.push_back(key.text);
        }
        if (sendCommand(source, migrate).type != '+') {
            return false;
        }
    }
}

} // namespace sim
