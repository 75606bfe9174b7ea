#include "model/topology/member_list.h"

#include "model/base/text.h"
#include "model/topology/names.h"

namespace model {

using wire::NodeFlag;
using wire::NodeLine;

namespace {

/// A sort key. Unknown addresses come last, and comparing the host's length puts 10.0.0.9 before 10.0.0.10.
using AddressOrder = std::tuple<bool, std::uint16_t, std::size_t, std::string_view>;

AddressOrder addressOrderOf(const NodeLine& line) {
    return {line.port == 0, line.port, line.host.size(), line.host};
}

} // namespace

MemberList::MemberList(const std::vector<Member>& known) {
    for (const Member& member : known) {
        // A planned node's letter is left free for the real node that replaces it.
        if (isPlanned(member.id)) {
            continue;
        }
        members_[member.id] = {member.id, member.name, member.family, {}};
        ranks_.resize(std::max(ranks_.size(), static_cast<std::size_t>(member.family) + 1));
        ranks_[static_cast<std::size_t>(member.family)] =
            std::max(1, member.name.sliced(nodeName(member.family, 1).size()).toInt());
    }
}

bool MemberList::update(const std::vector<const wire::NodesText*>& views) {
    std::map<NodeId, const NodeLine*> lines;
    for (const wire::NodesText* view : views) {
        for (const NodeLine& line : view->nodes) {
            // A node in handshake is not a member yet, and its id is a random placeholder.
            if (!line.flags.has(NodeFlag::Handshake) && (lines.size() < maxNodes || lines.contains(line.id))) {
                const NodeLine*& best = lines.try_emplace(line.id, &line).first->second;
                // A node learns its own address from the others, so they know it better.
                const bool isBetter =
                    best->host.empty() || best->flags.has(NodeFlag::Myself) || (line.connected && !best->connected);
                if (isBetter && !line.host.empty()) {
                    best = &line;
                }
            }
        }
    }
    bool changed = std::erase_if(members_, [&](const auto& entry) { return !lines.contains(entry.first); }) > 0;
    std::vector<const NodeLine*> newLines;
    for (const auto& [id, line] : lines) {
        if (!members_.contains(id)) {
            newLines.push_back(line);
        }
    }
    // Letters follow each shard's lowest address, which no resharding or failover changes. A replica is named after
    // its primary.
    std::map<NodeId, AddressOrder> lowest;
    for (const auto& [id, line] : lines) {
        AddressOrder& place = lowest.try_emplace(line->primary.value_or(id), addressOrderOf(*line)).first->second;
        place = std::min(place, addressOrderOf(*line));
    }
    std::ranges::sort(newLines, {}, [&lowest](const NodeLine* line) {
        return std::tuple(line->primary.has_value(), line->slots.empty(),
                          line->primary ? addressOrderOf(*line) : lowest.at(line->id),
                          line->slots.empty() ? 0 : line->slots.front().first.index());
    });
    for (const NodeLine* line : newLines) {
        addMember(*line);
    }
    for (const auto& [id, line] : lines) {
        const Endpoint endpoint = line->flags.has(NodeFlag::NoAddress) ? Endpoint() : Endpoint{line->host, line->port};
        changed |= std::exchange(members_[id].endpoint, endpoint) != endpoint;
        changed |= std::exchange(members_[id].hostName, line->hostName) != line->hostName;
    }
    return changed || !newLines.empty();
}

void MemberList::addMember(const NodeLine& line) {
    const auto primary = line.primary ? members_.find(*line.primary) : members_.end();
    const int family = primary == members_.end() ? static_cast<int>(ranks_.size()) : primary->second.family;
    ranks_.resize(std::max(ranks_.size(), static_cast<std::size_t>(family) + 1));
    members_[line.id] = {line.id, nodeName(family, ++ranks_[static_cast<std::size_t>(family)]), family, {}};
}

std::vector<Member> MemberList::members() const {
    std::vector<Member> members;
    members.reserve(members_.size());
    for (const auto& [id, member] : members_) {
        members.push_back(member);
    }
    return members;
}

Snapshot snapshotOf(wire::NodesText view) {
    const auto shared = std::make_shared<const wire::NodesText>(std::move(view));
    MemberList memberList;
    memberList.update({shared.get()});
    std::map<NodeId, const NodeLine*> lines;
    for (const NodeLine& line : shared->nodes) {
        lines[line.id] = &line;
    }
    const QStringList reporter{Tr::tr("the saved view")};
    Snapshot snapshot;
    for (const Member& member : memberList.members()) {
        const NodeLine& line = *lines[member.id];
        Node& node = snapshot.nodes.emplace_back(Node{member});
        node.report.view = shared;
        node.report.clusterOk = node.agrees = true;
        node.primary = line.primary;
        node.configEpoch = line.configEpoch;
        node.slots = wire::toRanges(wire::toSet(line.slots));
        node.openSlots = line.openSlots;
        node.failedBy = line.flags.has(NodeFlag::Failed) ? reporter : QStringList();
        node.suspectedBy = line.flags.has(NodeFlag::Suspected) ? reporter : QStringList();
    }
    std::ranges::sort(snapshot.nodes, {}, [](const Node& node) { return std::tie(node.family, node.name); });
    return snapshot;
}

wire::NodesText viewOf(const Snapshot& snapshot) {
    wire::NodesText view;
    for (const Node& node : snapshot.nodes) {
        NodeLine& line = view.nodes.emplace_back();
        line.id = node.id;
        line.host = node.endpoint.host;
        line.port = node.endpoint.port;
        line.hostName = node.hostName;
        line.flags.set(node.isPrimary() ? NodeFlag::Primary : NodeFlag::Replica);
        line.flags.set(NodeFlag::Failed, node.isFailed());
        line.flags.set(NodeFlag::Suspected, !node.suspectedBy.isEmpty());
        line.primary = node.primary;
        line.configEpoch = node.configEpoch;
        line.slots = node.slots;
        line.openSlots = node.openSlots;
    }
    return view;
}

std::vector<SlotRange> evenRanges(std::size_t count) {
    // Rounding to the nearest slot gives the ranges that redis-cli gives, and that tutorials print.
    const auto start = [count](std::size_t index) { return (index * wire::slotCount + count / 2) / count; };
    std::vector<SlotRange> ranges;
    ranges.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        ranges.push_back({Slot(start(index)), Slot(start(index + 1) - 1)});
    }
    return ranges;
}

Snapshot evenCluster(std::size_t primaries) {
    wire::NodesText view;
    for (const SlotRange& range : evenRanges(primaries)) {
        NodeLine& line = view.nodes.emplace_back();
        line.id = *NodeId::parse(
            QByteArray::number(qulonglong{view.nodes.size()}).rightJustified(NodeId::length, '0').toStdString());
        line.slots = {range};
    }
    return snapshotOf(std::move(view));
}

} // namespace model
