#include "cluster/view.h"

#include "wire/text.h"

#include <set>

namespace cluster {
namespace {

using Direction = wire::OpenSlot::Direction;

void restoreMember(View& view, const wire::NodeLine& line) {
    Member& member = line.id == view.myself().id ? view.myself() : view.add(line.id);
    member.address = {line.host, line.port, line.busPort};
    member.flags = line.flags;
    member.primary = line.primary;
    member.configEpoch = line.configEpoch;
    view.currentEpoch = std::max(view.currentEpoch, line.configEpoch);
    for (const wire::SlotRange& range : line.slots) {
        for (std::size_t index = range.first.index(); index <= range.last.index(); ++index) {
            view.assign(Slot(index), &member);
        }
    }
}

} // namespace

std::string Member::label() const {
    constexpr std::size_t shownDigits = 8;
    return wire::concat(id.view().substr(0, shownDigits), " (", clientAddress().text(), ")");
}

void Member::setRole(const std::optional<NodeId>& newPrimary) {
    primary = newPrimary;
    flags.set(NodeFlag::Primary, !primary);
    flags.set(NodeFlag::Replica, primary.has_value());
}

View::View(const NodeId& myId) {
    myself_ = &add(myId);
    myself_->flags.set(NodeFlag::Myself);
    myself_->setRole(std::nullopt);
}

wire::Result<View> View::restore(std::string_view text) {
    const auto parsed = TRY(wire::parseNodesText(text));
    const wire::NodeLine* mine = parsed.myself();
    if (mine == nullptr) {
        return wire::Failure{"has no line marked \"myself\""};
    }
    View view(mine->id);
    if (parsed.vars) {
        view.currentEpoch = parsed.vars->currentEpoch;
        view.lastVoteEpoch = parsed.vars->lastVoteEpoch;
    }
    std::set<NodeId> seen;
    for (const wire::NodeLine& line : parsed.nodes) {
        if (!seen.insert(line.id).second || (&line != mine && line.flags.has(NodeFlag::Myself))) {
            return wire::Failure{wire::concat("lists node ", line.id.view(), ", or \"myself\", twice")};
        }
        restoreMember(view, line);
    }
    for (const wire::OpenSlot& open : mine->openSlots) {
        const Member* peer = view.find(open.peer);
        if (peer == nullptr) {
            return wire::Failure{wire::concat("has slot ", open.slot.index(), " open to a node that it does not list")};
        }
        (open.direction == Direction::Migrating ? view.migratingTo : view.importingFrom)[open.slot] = peer;
    }
    return view;
}

const Member& View::shardOf(const Member& member) const {
    const Member* primary = member.primary ? find(*member.primary) : nullptr;
    return *(primary != nullptr ? primary : &member);
}

Member* View::find(const NodeId& id) const {
    const auto found = std::ranges::lower_bound(sorted_, id, {}, &Member::id);
    return found != sorted_.end() && (*found)->id == id ? *found : nullptr;
}

std::vector<Member*> View::replicasOf(const Member& primary) const {
    std::vector<Member*> replicas = sorted_;
    std::erase_if(replicas, [&primary](const Member* member) { return member->primary != primary.id; });
    return replicas;
}

std::size_t View::voterCount() const {
    return static_cast<std::size_t>(std::ranges::count_if(sorted_, &Member::isVoter));
}

Member& View::add(const NodeId& id) {
    Member& member = members_[id];
    member.id = id;
    sortMembers();
    return member;
}

void View::rename(Member& member, const NodeId& id) {
    auto handle = members_.extract(member.id);
    handle.key() = id;
    member.id = id;
    members_.insert(std::move(handle));
    sortMembers();
}

void View::remove(Member& member) {
    const NodeId id = member.id;
    transferSlots(member, nullptr);
    const auto isOpenToIt = [&member](const auto& open) { return open.second == &member; };
    std::erase_if(migratingTo, isOpenToIt);
    std::erase_if(importingFrom, isOpenToIt);
    members_.erase(id);
    sortMembers();
    for (Member* other : sorted_) {
        other->failureReports.erase(id);
        if (other->primary == id) {
            other->primary.reset();
        }
    }
}

void View::sortMembers() {
    sorted_.clear();
    for (auto& [id, member] : members_) {
        sorted_.push_back(&member);
    }
}

void View::assign(Slot slot, Member* newOwner) {
    if (Member* old = std::exchange(owners_[slot.index()], newOwner)) {
        old->slots.reset(slot.index());
        old->unclaimedSlots.reset(slot.index());
        --old->slotCount;
    }
    if (newOwner != nullptr) {
        newOwner->slots.set(slot.index());
        ++newOwner->slotCount;
    }
    ranges_.reset();
}

void View::transferSlots(const Member& from, Member* to) {
    for (std::size_t index = 0; index < wire::slotCount && from.slotCount > 0; ++index) {
        if (owners_[index] == &from) {
            assign(Slot(index), to);
        }
    }
}

const std::vector<OwnedRange>& View::ranges() const {
    if (!ranges_) {
        ranges_.emplace();
        for (std::size_t first = 0, end = 0; first < wire::slotCount; first = end) {
            while (end < wire::slotCount && owners_[end] == owners_[first]) {
                ++end;
            }
            if (owners_[first] != nullptr) {
                ranges_->push_back({{Slot(first), Slot(end - 1)}, owners_[first]});
            }
        }
    }
    return *ranges_;
}

const Member* View::newerOwner(const wire::Claim& claim) const {
    const auto found = std::ranges::find_if(sorted_, [&claim](const Member* member) {
        return member->slotCount > 0 && member->configEpoch > claim.epoch &&
               (member->claimedSlots() & claim.slots).any();
    });
    return found == sorted_.end() ? nullptr : *found;
}

wire::NodeLine View::describe(const Member& member) const {
    wire::NodeLine line;
    line.id = member.id;
    line.host = member.address.host;
    line.port = member.address.port;
    line.busPort = member.address.busPort;
    line.flags = member.flags;
    line.primary = member.primary;
    line.pingSentUnixMs = wire::unixMs(member.pingSent);
    line.pongReceivedUnixMs = wire::unixMs(member.pongReceived);
    line.configEpoch = shardOf(member).configEpoch;
    line.connected = member.connected || &member == myself_;
    for (const auto& [range, rangeOwner] : ranges()) {
        if (rangeOwner == &member) {
            line.slots.push_back(range);
        }
    }
    if (&member == myself_) {
        for (const auto& [slot, peer] : migratingTo) {
            line.openSlots.push_back({slot, Direction::Migrating, peer->id});
        }
        for (const auto& [slot, peer] : importingFrom) {
            line.openSlots.push_back({slot, Direction::Importing, peer->id});
        }
    }
    return line;
}

std::string View::nodesText() const {
    wire::NodesText text;
    for (const Member* member : sorted_) {
        text.nodes.push_back(describe(*member));
    }
    return wire::formatNodesText(text);
}

std::string View::savedText() const {
    wire::NodesText text{{}, {{currentEpoch, lastVoteEpoch}}};
    for (const Member* member : sorted_) {
        if (!member->is(NodeFlag::Handshake)) {
            text.nodes.push_back(describe(*member));
        }
    }
    return wire::formatNodesText(text);
}

} // namespace cluster
