#include "sim/network.h"

#include <algorithm>
#include <utility>

namespace sim {

using namespace std::chrono_literals;

Network::Network(EventQueue& eventQueue, std::size_t nodeCount, std::uint64_t seed, Quality quality, Receiver receiver)
    : eventQueue_(eventQueue), random_(seed), quality_(quality), receiver_(std::move(receiver)),
      hosts_(nodeCount + 1, HostState::Running), paths_(hosts_.size() * hosts_.size()) {}

void Network::setState(std::size_t host, HostState state) {
    const HostState before = std::exchange(hosts_[host], state);
    for (const Handle& socket : socketsOf(host)) {
        if (state == HostState::ProcessDead) {
            close(socket->end);
        } else if (state == HostState::Off) {
            release(socket);
            // Only data is dropped. A TCP handshake still completes, so that the peer has a dead connection and is not
            // left connecting for ever.
            socket.peer()->inbound.remove_if([](const Segment& segment) { return segment.kind == Kind::Data; });
        }
    }
    wakeStalled(before == HostState::Off ? quality_.maxRetransmissionDelay : quality_.maxDelay);
}

void Network::connect(SocketId caller, std::size_t callee, server::Port port) {
    const Handle socket{std::make_shared<Connection>(), 0};
    socket.connection->port = port;
    socket->end = caller;
    socket->open = true;
    open_[caller] = socket;
    // The clients' host listens on no port, so it stands for every address where there is nobody.
    socket.peer()->end = {std::min(callee, clientHost()), wire::ConnectionId{2 * acceptedCount_++ + 1}};
    transmit(socket.peer(), Kind::Syn);
}

void Network::send(SocketId from, std::string bytes) {
    const auto found = open_.find(from);
    if (found == open_.end()) {
        return;
    }
    const Handle to = found->second.peer();
    while (joinsNodes(to) && bytes.size() > 1 && random_.chance(quality_.splitPercent)) {
        const std::size_t size = 1 + random_.below(bytes.size() - 1);
        transmit(to, Kind::Data, bytes.substr(0, size));
        bytes.erase(0, size);
    }
    transmit(to, Kind::Data, std::move(bytes));
}

void Network::close(SocketId end) {
    if (const auto found = open_.find(end); found != open_.end()) {
        const Handle socket = found->second;
        release(socket);
        transmit(socket.peer(), Kind::Close);
    }
}

std::optional<std::size_t> Network::peerOf(SocketId end) const {
    const auto found = open_.find(end);
    return found == open_.end() ? std::nullopt : std::optional(found->second.peer()->end.host);
}

std::size_t Network::busConnectionCount(std::size_t host) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        socketsOf(host), [](const Handle& socket) { return socket.connection->port == server::Port::Bus; }));
}

void Network::restore(std::size_t from, std::size_t to) {
    std::size_t& cutCount = path(from, to).cutCount;
    cutCount -= cutCount > 0 ? 1 : 0;
    if (cutCount == 0) {
        wakeStalled(quality_.maxRetransmissionDelay);
    }
}

void Network::resetConnections(std::size_t host, std::size_t percent) {
    for (const Handle& socket : socketsOf(host)) {
        if (joinsNodes(socket) && random_.chance(percent)) {
            for (const Handle& side : {socket, socket.peer()}) {
                side->inbound.clear();
                transmit(side, Kind::Close);
            }
        }
    }
}

void Network::heal() {
    std::ranges::fill(paths_, Path());
    wakeStalled(quality_.maxRetransmissionDelay);
}

bool Network::joinsNodes(const Handle& socket) const {
    return std::ranges::none_of(socket.connection->sockets,
                                [this](const Socket& side) { return side.end.host == clientHost(); });
}

bool Network::isBlocked(const Handle& to) {
    const HostState state = hosts_[to->end.host];
    const bool needsProcess = to->inbound.empty() || to->inbound.front().kind != Kind::Syn;
    return path(to.peer()->end.host, to->end.host).cutCount > 0 || state == HostState::Off ||
           (state == HostState::Paused && needsProcess);
}

void Network::transmit(const Handle& to, Kind kind, std::string bytes) {
    const wire::Duration lag = path(to.peer()->end.host, to->end.host).maxLag;
    const wire::Duration delay = joinsNodes(to) ? random_.upTo(quality_.maxDelay + lag) : 0ms;
    to->inbound.push_back({kind, eventQueue_.now() + delay, std::move(bytes)});
    eventQueue_.after(delay, [this, to] { deliver(to); });
}

/// A segment that is due still waits for those before it, and arrives with the last of them.
void Network::deliver(const Handle& to) {
    std::list<Segment>& inbound = to->inbound;
    const auto isDue = [&] { return !inbound.empty() && inbound.front().due <= eventQueue_.now(); };
    while (isDue() && !to->stalled) {
        if (isBlocked(to)) {
            to->stalled = true;
            stalled_.push_back(to);
            return;
        }
        Segment segment = std::move(inbound.front());
        inbound.pop_front();
        while (segment.kind == Kind::Data && isDue() && inbound.front().kind == Kind::Data &&
               !random_.chance(quality_.splitPercent)) {
            segment.bytes += inbound.front().bytes;
            inbound.pop_front();
        }
        arrive(to, segment);
    }
}

void Network::arrive(const Handle& to, const Segment& segment) {
    const auto [host, connection] = to->end;
    if (segment.kind == Kind::Syn) {
        handleSyn(to);
    } else if (!to->open) {
        if (to.peer()->open) {
            transmit(to.peer(), Kind::Close);
        }
    } else if (segment.kind == Kind::SynAck) {
        receiver_(host, server::Connected{connection});
    } else if (segment.kind == Kind::Accept) {
        receiver_(host, server::Accepted{connection, to.connection->port, "127.0.0.1", "127.0.0.1"});
    } else if (segment.kind == Kind::Data) {
        receiver_(host, server::Received{connection, segment.bytes});
    } else {
        release(to);
        receiver_(host, server::Closed{connection});
    }
}

void Network::handleSyn(const Handle& callee) {
    if (!callee.peer()->open) {
        return;
    }
    if (hosts_[callee->end.host] == HostState::ProcessDead || callee->end.host == clientHost()) {
        transmit(callee.peer(), Kind::Close);
        return;
    }
    callee->open = true;
    open_[callee->end] = callee;
    callee->inbound.push_front({Kind::Accept, eventQueue_.now(), {}});
    transmit(callee.peer(), Kind::SynAck);
}

void Network::release(const Handle& socket) {
    socket->open = false;
    open_.erase(socket->end);
}

/// Each stream resumes after its own random delay, so what was sent first may arrive last.
void Network::wakeStalled(wire::Duration maxWait) {
    for (const Handle& to : std::exchange(stalled_, {})) {
        if (!to->open && !to.peer()->open) {
            continue;
        }
        if (isBlocked(to)) {
            stalled_.push_back(to);
            continue;
        }
        eventQueue_.after(random_.upTo(maxWait), [this, to] {
            to->stalled = false;
            deliver(to);
        });
    }
}

std::vector<Network::Handle> Network::socketsOf(std::size_t host) const {
    std::vector<Handle> sockets;
    for (auto item = open_.lower_bound({host}); item != open_.end() && item->first.host == host; ++item) {
        sockets.push_back(item->second);
    }
    return sockets;
}

} // namespace sim
