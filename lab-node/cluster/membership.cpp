#include "cluster/membership.h"

#include "cluster/failure.h"
#include "cluster/links.h"
#include "cluster/ownership.h"

namespace cluster {
namespace {

using namespace std::chrono_literals;
using wire::BusType;

bool isShakingHands(const State& state, const wire::BusAddress& address) {
    return std::ranges::any_of(state.view.members(), [&address](const Member* member) {
        return member->is(NodeFlag::Handshake) && member->address == address;
    });
}

Member& addMember(State& state, const NodeId& id, const wire::BusAddress& address) {
    Member& member = state.view.add(id);
    member.address = address;
    member.added = state.now();
    openLink(state, member);
    return member;
}

void startHandshake(State& state, const wire::BusAddress& address, bool introduce) {
    if (!isShakingHands(state, address)) {
        Member& member = addMember(state, randomId(state.node), address);
        member.flags.set(NodeFlag::Handshake);
        member.flags.set(NodeFlag::Meet, introduce);
    }
}

void moveTo(State& state, Member& member, const wire::BusAddress& address) {
    if (member.address == address || member.is(NodeFlag::Myself)) {
        return;
    }
    closeLink(state, member);
    member.address = address;
    member.flags.set(NodeFlag::NoAddress, false);
    state.log("Node ", member.label(), " has a new address");
    state.changed();
}

void learnOfStranger(State& state, const wire::Gossip& gossip) {
    const auto ban = state.forgottenUntil.find(gossip.id);
    const bool banned = ban != state.forgottenUntil.end() && state.now() < ban->second;
    if (banned || gossip.flags.has(NodeFlag::NoAddress) || gossip.address.host.empty() ||
        isShakingHands(state, gossip.address)) {
        return;
    }
    // A handshake would accept whoever has that address by now, which may be a node of another cluster.
    Member& member = addMember(state, gossip.id, gossip.address);
    member.flags.set(gossip.flags.has(NodeFlag::Replica) ? NodeFlag::Replica : NodeFlag::Primary);
    state.changed();
}

void learnGossip(State& state, const Member& sender, const std::vector<wire::Gossip>& entries) {
    for (const wire::Gossip& gossip : entries) {
        Member* subject = state.view.find(gossip.id);
        if (subject == nullptr) {
            learnOfStranger(state, gossip);
        } else if (!subject->is(NodeFlag::Myself)) {
            noteGossip(state, sender, *subject, gossip);
            const bool reachedBySender = !gossip.flags.has(NodeFlag::NoAddress) &&
                                         !gossip.flags.has(NodeFlag::Suspected) && !gossip.flags.has(NodeFlag::Failed);
            if (subject->isDoubted() && reachedBySender) {
                moveTo(state, *subject, gossip.address);
            }
        }
    }
}

/// A node cannot know by which address the others reach it until one of them has.
void learnMyHost(State& state, const Link& link, BusType type) {
    std::string& host = state.myself().address.host;
    if (state.settings.announced.host.empty() && (type == BusType::Meet || host.empty()) && !link.localHost.empty() &&
        host != link.localHost) {
        host = link.localHost;
        state.changed();
    }
}

/// Checks who answered on the link to `dialled`. Gives the sender, or null if the link had to be closed.
Member* identify(State& state, Member& dialled, Member* known, const wire::BusAddress& address, const NodeId& id) {
    if (!dialled.is(NodeFlag::Handshake)) {
        if (known == &dialled) {
            return known;
        }
        state.log("Another node answers at the address of ", dialled.label());
        closeLink(state, dialled);
        dialled.address = {};
        dialled.flags.set(NodeFlag::NoAddress);
        state.changed();
        return nullptr;
    }
    if (state.view.find(id) != nullptr) {
        removeMember(state, dialled);
        if (known != nullptr) {
            moveTo(state, *known, address);
        }
        return nullptr;
    }
    state.view.rename(dialled, id);
    dialled.flags = {};
    state.log("Met ", dialled.label());
    state.changed();
    return &dialled;
}

} // namespace

NodeId randomId(Surroundings& node) {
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

bool keepInTouch(State& state, Member& member) {
    if (member.is(NodeFlag::Myself) || member.is(NodeFlag::NoAddress)) {
        return false;
    }
    const bool shakingHands = member.is(NodeFlag::Handshake);
    if (shakingHands && state.now() - member.added > std::max<Duration>(state.settings.nodeTimeout, 1s)) {
        state.log("Nobody answered at ", member.clientAddress().text());
        removeMember(state, member);
        return false;
    }
    if (!member.link) {
        openLink(state, member);
    }
    return !shakingHands;
}

void receiveHeartbeat(State& state, wire::ConnectionId connection, Member* sender, const wire::BusMessage& message) {
    const Link& link = state.links.at(connection);
    Member* dialled = link.dialled;
    wire::BusAddress address = message.address;
    if (address.host.empty()) {
        address.host = link.peerHost;
    }
    if (message.type != BusType::Pong) {
        learnMyHost(state, link, message.type);
        // A stranger's ping is answered, but only a meet, which an administrator asked for, makes it a member.
        if (sender == nullptr && message.type == BusType::Meet) {
            startHandshake(state, address, false);
        }
        send(state, connection, composeHeartbeat(state, BusType::Pong));
    }
    if (dialled != nullptr) {
        sender = identify(state, *dialled, sender, address, message.sender);
    }
    if (sender == nullptr || sender->is(NodeFlag::Myself)) {
        return;
    }
    learnEpochs(state, *sender, message);
    sender->flags.set(NodeFlag::NeverFailsOver, message.flags.has(NodeFlag::NeverFailsOver));
    if (dialled == nullptr && message.type == BusType::Ping) {
        moveTo(state, *sender, address);
    }
    if (dialled != nullptr && message.type == BusType::Pong) {
        notePong(state, *sender);
    }
    learnConfiguration(state, *sender, connection, message);
    learnGossip(state, *sender, message.gossip);
}

} // namespace cluster
