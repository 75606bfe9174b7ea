#include "cluster/membership.h"

#include "cluster/failure.h"
#include "cluster/links.h"
#include "cluster/ownership.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;
using wire::BusType;

bool isHandshakeInProgress(const State& state, const wire::BusAddress& address) {
    return std::ranges::any_of(state.view.members(), [&address](const Member* member) {
        return member->is(NodeFlag::Handshake) && member->address == address;
    });
}

Member& addMember(State& state, const NodeId& id, const wire::BusAddress& address) {
    Member& member = state.view.add(id);
    member.address = address;
    member.addedAt = state.now();
    openLink(state, member);
    return member;
}

void startHandshake(State& state, const wire::BusAddress& address, bool sendMeet) {
    if (!isHandshakeInProgress(state, address)) {
        Member& member = addMember(state, randomId(state.node), address);
        member.flags.set(NodeFlag::Handshake);
        member.flags.set(NodeFlag::Meet, sendMeet);
    }
}

void updateAddress(State& state, Member& member, const wire::BusAddress& address) {
    if (member.address == address || member.is(NodeFlag::Myself)) {
        return;
    }
    closeLink(state, member);
    member.address = address;
    member.flags.set(NodeFlag::NoAddress, false);
    state.log("Node ", member.label(), " has a new address");
    state.changed();
}

void addMemberFromGossip(State& state, const wire::Gossip& gossip) {
    const auto blacklistEntry = state.blacklistedUntil.find(gossip.id);
    const bool blacklisted = blacklistEntry != state.blacklistedUntil.end() && state.now() < blacklistEntry->second;
    if (blacklisted || gossip.flags.has(NodeFlag::NoAddress) || gossip.address.host.empty() ||
        isHandshakeInProgress(state, gossip.address)) {
        return;
    }
    // The node is added under its gossiped id, with no handshake. A handshake would accept whichever node has that
    // address now, and it may belong to another cluster.
    Member& member = addMember(state, gossip.id, gossip.address);
    member.flags.set(gossip.flags.has(NodeFlag::Replica) ? NodeFlag::Replica : NodeFlag::Primary);
    state.changed();
}

void processGossip(State& state, const Member& sender, const std::vector<wire::Gossip>& entries) {
    for (const wire::Gossip& gossip : entries) {
        Member* subject = state.view.find(gossip.id);
        if (subject == nullptr) {
            addMemberFromGossip(state, gossip);
        } else if (!subject->is(NodeFlag::Myself)) {
            updateFailureReports(state, sender, *subject, gossip);
            const bool reachedBySender = !gossip.flags.has(NodeFlag::NoAddress) &&
                                         !gossip.flags.has(NodeFlag::Suspected) && !gossip.flags.has(NodeFlag::Failed);
            if (subject->isSuspectedOrFailed() && reachedBySender) {
                updateAddress(state, *subject, gossip.address);
            }
        }
    }
}

/// A node learns its own IP address from the local address of a connection that another node made to it.
void updateMyHost(State& state, const Link& link, BusType type) {
    std::string& host = state.myself().address.host;
    if (state.settings.announced.host.empty() && (type == BusType::Meet || host.empty()) && !link.localHost.empty() &&
        host != link.localHost) {
        host = link.localHost;
        state.changed();
    }
}

/// Checks which node answered on the outbound link to `linkedMember`. Returns the sender, or null if the link had to be
/// closed.
Member* verifyPeer(State& state, Member& linkedMember, Member* known, const wire::BusAddress& address,
                   const NodeId& id) {
    if (!linkedMember.is(NodeFlag::Handshake)) {
        if (known == &linkedMember) {
            return known;
        }
        state.log("Another node answers at the address of ", linkedMember.label());
        closeLink(state, linkedMember);
        linkedMember.address = {};
        linkedMember.flags.set(NodeFlag::NoAddress);
        state.changed();
        return nullptr;
    }
    if (state.view.find(id) != nullptr) {
        removeMember(state, linkedMember);
        if (known != nullptr) {
            updateAddress(state, *known, address);
        }
        return nullptr;
    }
    state.view.rename(linkedMember, id);
    linkedMember.flags = {};
    state.log("Met ", linkedMember.label());
    state.changed();
    return &linkedMember;
}

} // namespace

NodeId randomId(NodeServices& node) {
    const auto draw = [&node] { return node.random(); };
    return NodeId::random(draw);
}

void meet(State& state, const wire::BusAddress& address) {
    startHandshake(state, address, true);
}

void removeMember(State& state, Member& member) {
    closeLink(state, member);
    if (!member.is(NodeFlag::Handshake)) {
        state.changed(Save::Now);
    }
    state.view.remove(member);
}

bool maintainLink(State& state, Member& member) {
    if (member.is(NodeFlag::Myself) || member.is(NodeFlag::NoAddress)) {
        return false;
    }
    const bool inHandshake = member.is(NodeFlag::Handshake);
    // As in Redis, a handshake times out after the node timeout, but not in less than 1 s.
    if (inHandshake && state.now() - member.addedAt > std::max<Duration>(state.settings.nodeTimeout, 1s)) {
        state.log("Nobody answered at ", member.clientAddress().text());
        removeMember(state, member);
        return false;
    }
    if (!member.link) {
        openLink(state, member);
    }
    return !inHandshake;
}

void handleHeartbeat(State& state, wire::ConnectionId connection, Member* sender, const wire::BusMessage& message) {
    const Link& link = state.links.at(connection);
    Member* linkedMember = link.linkedMember;
    wire::BusAddress address = message.address;
    if (address.host.empty()) {
        address.host = link.peerHost;
    }
    if (message.type != BusType::Pong) {
        updateMyHost(state, link, message.type);
        // A ping from an unknown node is answered. Only a meet, which comes from an administrator's CLUSTER MEET, adds
        // the node to the cluster.
        if (sender == nullptr && message.type == BusType::Meet) {
            startHandshake(state, address, false);
        }
        send(state, connection, buildHeartbeat(state, BusType::Pong));
    }
    if (linkedMember != nullptr) {
        sender = verifyPeer(state, *linkedMember, sender, address, message.sender);
    }
    if (sender == nullptr || sender->is(NodeFlag::Myself)) {
        return;
    }
    updateEpochs(state, *sender, message);
    sender->flags.set(NodeFlag::NeverFailsOver, message.flags.has(NodeFlag::NeverFailsOver));
    if (linkedMember == nullptr && message.type == BusType::Ping) {
        updateAddress(state, *sender, address);
    }
    if (linkedMember != nullptr && message.type == BusType::Pong) {
        handlePong(state, *sender);
    }
    updateRoleAndSlots(state, *sender, connection, message);
    processGossip(state, *sender, message.gossip);
}

} // namespace cluster
