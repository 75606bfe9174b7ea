// Runs nodes through their step function, with simulated disks, clocks and network. Node N listens on port 7000 + N.
#pragma once

#include "server/node.h"
#include "sim/network.h"
#include "support/reply.h"

namespace sim {

/// By default there are no delays, and all clocks agree and tick together.
struct Conditions {
    Network::Quality network;
    wire::Duration maxClockOffset{};
    wire::Duration maxTickLag{};
    std::function<void(server::Settings&)> configure;
};

class Simulation {
public:
    /// Sees each step before its effects are carried out.
    using Observer = std::function<void(std::size_t node, const server::Effects&)>;

    static constexpr wire::Duration nodeTimeout{2000};
    static constexpr std::size_t firstPort = 7000;

    explicit Simulation(std::size_t nodeCount, std::uint64_t seed = 1, Conditions conditions = {});
    Simulation(const Simulation&) = delete;
    Simulation& operator=(const Simulation&) = delete;

    std::size_t size() const { return machines_.size(); }
    EventQueue& eventQueue() { return eventQueue_; }
    Network& network() { return network_; }
    void observe(Observer observer) { observers_.push_back(std::move(observer)); }

    /// The first nodes share the slots evenly, and the others replicate them in turn. With the default conditions no
    /// time passes.
    void form(std::size_t primaryCount);
    wire::Time now() const { return eventQueue_.now(); }
    void run(wire::Duration duration) { eventQueue_.run(duration); }
    /// Gives false if the condition does not come to hold within a minute.
    bool runUntil(const std::function<bool()>& condition);

    bool isRunning(std::size_t node) const { return network_.state(node) == HostState::Running; }
    void kill(std::size_t node);
    /// Unlike a kill, it tells no peer, and loses the nodes.conf that was not saved durably.
    void cutPower(std::size_t node);
    /// Starts it from the files on its disk.
    void restart(std::size_t node);
    void pause(std::size_t node);
    void resume(std::size_t node);
    /// From now on the disk only pretends to save durably.
    void ignoreFlushes(std::size_t node) { machines_[node].disk.ignoresFlushes = true; }

    /// What travels between the two is held up, as TCP would hold it, until `heal`.
    void cut(std::size_t one, std::size_t other);
    void isolate(std::size_t node);
    void heal();

    SocketId connect(std::size_t node, server::Port port = server::Port::Clients);
    void disconnect(SocketId client);
    bool isOpen(SocketId client) const { return network_.peerOf(client).has_value(); }
    void write(SocketId client, const std::string& bytes);
    /// The replies that have come since the last time.
    std::vector<support::Reply> takeReplies(SocketId client);
    /// The same, as text.
    QString read(SocketId client);
    QString ask(SocketId client, const QString& line);
    /// On a connection of its own.
    support::Reply ask(std::size_t node, const QString& line);
    QString operator()(std::size_t node, const QString& line) { return ask(node, line).show(); }

    QString id(std::size_t node) { return QString::fromStdString(ask(node, "CLUSTER MYID").text); }
    bool isPrimary(std::size_t node) { return ask(node, "INFO replication").field("role") == "master"; }
    bool isUp(std::size_t node) { return ask(node, "CLUSTER INFO").field("cluster_state") == "ok"; }
    /// The flags of `subject` in the CLUSTER NODES of `node`.
    QString flags(std::size_t node, std::size_t subject);

private:
    struct Disk {
        std::optional<std::string> view;
        std::optional<std::string> durableView;
        std::optional<std::string> snapshot;
        bool ignoresFlushes = false;
    };

    struct Machine {
        std::optional<server::Node> node;
        Disk disk;
        wire::Duration clockOffset{};
        std::uint64_t timer = 0; // incremented to cancel the scheduled tick
    };

    void stop(std::size_t node, HostState state);
    void scheduleTick(std::size_t node, wire::Duration delay);
    void receive(std::size_t host, const server::Input& input);
    void step(std::size_t node, const server::Input& input);

    Conditions conditions_;
    Random random_;
    EventQueue eventQueue_;
    Network network_;
    std::vector<Machine> machines_;
    std::vector<Observer> observers_;
    std::map<wire::ConnectionId, std::string> inboxes_;
    std::uint64_t clientCount_ = 0;
    server::Effects effects_;
};

} // namespace sim
