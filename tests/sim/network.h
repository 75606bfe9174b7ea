// TCP between simulated hosts. A stream can be late, stall, arrive in any pieces or break, but it never loses, repeats
// or reorders a byte in its middle.
#pragma once

#include "server/io.h"
#include "sim/event_queue.h"
#include "sim/random.h"

#include <array>
#include <list>
#include <memory>

namespace sim {

/// One end of a connection.
struct SocketId {
    std::size_t host = 0;
    wire::ConnectionId connection{};

    auto operator<=>(const SocketId&) const = default;
};

enum class HostState {
    Running,
    Paused,      // the kernel still accepts new connections, but the process reads nothing
    ProcessDead, // the process has died: its connections are closed, and new ones are refused
    Off,         // nothing answers, so a peer learns of it only by writing after the host is back
};

class Network {
public:
    using Receiver = std::function<void(std::size_t host, const server::Input&)>;

    /// By default everything arrives whole, and at once.
    struct Quality {
        wire::Duration maxDelay{};
        wire::Duration maxRetransmissionDelay{}; // how long a stream may stay stalled after its path is restored
        std::size_t splitPercent = 0;
    };

    /// Besides `nodeCount` hosts there is one for the clients, whose paths are perfect.
    Network(EventQueue& eventQueue, std::size_t nodeCount, std::uint64_t seed, Quality quality, Receiver receiver);

    std::size_t clientHost() const { return hosts_.size() - 1; }
    HostState state(std::size_t host) const { return hosts_[host]; }
    void setState(std::size_t host, HostState state);

    void connect(SocketId caller, std::size_t callee, server::Port port);
    void send(SocketId from, std::string bytes);
    void close(SocketId end);
    /// The host at the other end, while this end is open.
    std::optional<std::size_t> peerOf(SocketId end) const;
    std::size_t busConnectionCount(std::size_t host) const;

    /// Stalls one direction, until `restore` has been called as often as `cut`.
    void cut(std::size_t from, std::size_t to) { ++path(from, to).cutCount; }
    void restore(std::size_t from, std::size_t to);
    void setLag(std::size_t from, std::size_t to, wire::Duration maxLag) { path(from, to).maxLag = maxLag; }
    /// Resets about that share of the host's connections, and loses what was under way in them.
    void resetConnections(std::size_t host, std::size_t percent);
    /// Restores every path, and removes its lag.
    void heal();

private:
    enum class Kind { Syn, SynAck, Accept, Data, Close };

    struct Segment {
        Kind kind;
        wire::Time due;
        std::string bytes;
    };

    struct Socket {
        SocketId end;
        bool open = false;
        bool stalled = false;
        std::list<Segment> inbound;
    };

    struct Connection {
        server::Port port = server::Port::Clients;
        std::array<Socket, 2> sockets;
    };

    /// A socket, which keeps its connection alive.
    struct Handle {
        std::shared_ptr<Connection> connection;
        std::size_t side = 0;

        Socket* operator->() const { return &connection->sockets[side]; }
        Handle peer() const { return {connection, 1 - side}; }
    };

    struct Path {
        std::size_t cutCount = 0;
        wire::Duration maxLag{};
    };

    Path& path(std::size_t from, std::size_t to) { return paths_[from * hosts_.size() + to]; }
    bool joinsNodes(const Handle& socket) const;
    bool isBlocked(const Handle& to);
    void transmit(const Handle& to, Kind kind, std::string bytes = {});
    void deliver(const Handle& to);
    void arrive(const Handle& to, const Segment& segment);
    void handleSyn(const Handle& callee);
    void release(const Handle& socket);
    void wakeStalled(wire::Duration maxWait);
    std::vector<Handle> socketsOf(std::size_t host) const;

    EventQueue& eventQueue_;
    Random random_;
    Quality quality_;
    Receiver receiver_;
    std::vector<HostState> hosts_;
    std::vector<Path> paths_;
    std::map<SocketId, Handle> open_;
    std::vector<Handle> stalled_;
    std::uint64_t acceptedCount_ = 0;
};

} // namespace sim
