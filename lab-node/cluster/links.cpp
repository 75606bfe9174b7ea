#include "cluster/links.h"

namespace cluster {
namespace {

bool shouldGossipAbout(const Member& member) {
    return !member.is(NodeFlag::Myself) && !member.is(NodeFlag::Handshake) && !member.is(NodeFlag::NoAddress) &&
           (member.link || member.slotCount > 0 || member.isSuspectedOrFailed());
}

wire::Gossip gossipAbout(const Member& member) {
    return {member.id, member.pingSent, member.pongReceived, member.address, member.flags};
}

} // namespace

void openLink(State& state, Member& member) {
    member.link = state.node.connectTo({member.address.host, member.address.busPort});
    member.linkOpenedAt = state.now();
    state.links[*member.link] = {&member, member.address.host, {}, {}, state.now(), {}};
}

void closeLink(State& state, wire::ConnectionId connection) {
    const auto closed = state.links.extract(connection);
    if (closed.empty()) {
        return;
    }
    if (Member* member = closed.mapped().linkedMember) {
        member->link.reset();
        member->connected = false;
    }
    state.node.close(connection);
}

void closeLink(State& state, Member& member) {
    if (member.link) {
        closeLink(state, *member.link);
    }
}

void closeAbandonedLinks(State& state) {
    std::map<NodeId, Time> lastReceivedBySender;
    for (const auto& [connection, link] : state.links) {
        if (link.linkedMember == nullptr && link.sender) {
            Time& last = lastReceivedBySender[*link.sender];
            last = std::max(last, link.lastReceivedAt);
        }
    }
    // An idle link may still be in use, because gossip can make pings unnecessary. A peer pings when it connects,
    // though, so an idle link is abandoned if it never carried a frame, or if the peer has since used another link.
    std::vector<wire::ConnectionId> abandoned;
    for (const auto& [connection, link] : state.links) {
        if (link.linkedMember == nullptr && state.now() - link.lastReceivedAt > state.settings.nodeTimeout &&
            (!link.sender || link.lastReceivedAt < lastReceivedBySender[*link.sender])) {
            abandoned.push_back(connection);
        }
    }
    for (const wire::ConnectionId connection : abandoned) {
        closeLink(state, connection);
    }
}

wire::BusMessage buildMessage(const State& state, wire::BusType type) {
    const Member& myself = state.myself();
    const Member& shard = state.view.shardOf(myself);
    wire::BusMessage message;
    message.type = type;
    message.sender = myself.id;
    message.address = {state.settings.announced.host, myself.address.port, myself.address.busPort};
    message.flags = myself.flags;
    message.primary = myself.primary;
    message.currentEpoch = state.view.currentEpoch;
    message.claim = {shard.configEpoch, shard.slots};
    message.replicationOffset = state.node.replication().offset;
    message.clusterOk = state.ok;
    message.paused = state.manualFailover && state.manualFailover->replica;
    return message;
}

wire::BusMessage buildHeartbeat(State& state, wire::BusType type) {
    wire::BusMessage message = buildMessage(state, type);
    // Every suspected node is included, so that a majority learns of it within one round of pings.
    std::vector<const Member*> others;
    for (const Member* member : state.view.members()) {
        if (!shouldGossipAbout(*member)) {
            continue;
        }
        if (member->is(NodeFlag::Suspected)) {
            message.gossip.push_back(gossipAbout(*member));
        } else {
            others.push_back(member);
        }
    }
    // As in Redis, a heartbeat gossips about a tenth of the nodes, and at least three.
    const std::size_t wanted = std::max<std::size_t>(3, state.view.members().size() / 10);
    for (std::size_t count = 0; count < wanted && !others.empty(); ++count) {
        std::swap(others[state.node.random() % others.size()], others.back());
        message.gossip.push_back(gossipAbout(*others.back()));
        others.pop_back();
    }
    return message;
}

void send(State& state, wire::ConnectionId connection, const wire::BusMessage& message) {
    ++state.messages.sent[static_cast<std::size_t>(message.type)];
    state.node.send(connection, wire::encodeBusFrame(message));
}

void send(State& state, const Member& member, const wire::BusMessage& message) {
    if (member.connected) {
        send(state, *member.link, message);
    }
}

void broadcast(State& state, const wire::BusMessage& message) {
    for (const Member* member : state.view.members()) {
        send(state, *member, message);
    }
}

void ping(State& state, Member& member) {
    if (member.pingSent == never) {
        member.pingSent = state.now();
    }
    if (member.connected) {
        send(state, member,
             buildHeartbeat(state, member.is(NodeFlag::Meet) ? wire::BusType::Meet : wire::BusType::Ping));
    }
}

} // namespace cluster
