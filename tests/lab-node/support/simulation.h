// Nodes driven through their step function, over an imaginary network and clock. Node N listens on port 7000 + N.
#pragma once

#include "server/node.h"
#include "support/reply.h"

#include <deque>
#include <map>
#include <set>

namespace support {

class Simulation {
public:
    using Observer = std::function<void(std::size_t node, const server::Effects&)>;

    /// One end of a connection.
    struct End {
        std::size_t node;
        wire::ConnectionId connection;

        auto operator<=>(const End&) const = default;
    };

    static constexpr wire::Duration nodeTimeout{2000};

    explicit Simulation(std::size_t nodeCount, std::uint64_t seed = 1, Observer observer = {});

    /// The first nodes share the slots evenly, and the others replicate them in turn. No time passes.
    void form(std::size_t primaryCount);
    wire::Time now() const { return now_; }
    void run(wire::Duration duration);
    /// Gives false if the condition does not come to hold within a minute.
    bool runUntil(const std::function<bool()>& condition);

    void kill(std::size_t node);
    /// Starts it from the nodes.conf that it last saved.
    void restart(std::size_t node);
    /// What travels between the two is held up, as TCP would hold it, until `heal`.
    void cut(std::size_t one, std::size_t other);
    void isolate(std::size_t node);
    void heal();

    End connect(std::size_t node, server::Port port = server::Port::Clients);
    bool isOpen(End client) const { return inboxes_.contains(client) && !hungUp_.contains(client); }
    void write(End client, const std::string& bytes);
    /// The replies that have come since the last time, as text.
    QString read(End client);
    QString ask(End client, const QString& line);
    /// On a connection of its own.
    Reply ask(std::size_t node, const QString& line);
    QString operator()(std::size_t node, const QString& line) { return ask(node, line).show(); }

    QString id(std::size_t node) { return QString::fromStdString(ask(node, "CLUSTER MYID").text); }
    bool isPrimary(std::size_t node) { return ask(node, "INFO replication").field("role") == "master"; }
    bool isUp(std::size_t node) { return ask(node, "CLUSTER INFO").field("cluster_state") == "ok"; }
    /// The flags of `subject` in the CLUSTER NODES of `node`.
    QString flags(std::size_t node, std::size_t subject);

private:
    struct Machine {
        std::optional<server::Node> node;
        std::optional<std::string> savedView;
    };

    struct Delivery {
        std::size_t from;
        std::size_t to;
        std::function<void()> arrive;
    };

    void step(std::size_t node, const server::Input& input);
    void dial(End caller, std::uint16_t port);
    void hangUp(End end);
    void settle();
    End accept(std::size_t node, server::Port port);

    Observer observer_;
    std::uint64_t seed_;
    wire::Time now_{std::chrono::hours(500'000)};
    std::vector<Machine> machines_;
    std::map<End, End> peers_;
    std::map<End, std::string> inboxes_;
    std::set<End> hungUp_;
    std::deque<Delivery> underWay_;
    std::deque<Delivery> heldUp_;
    std::set<std::pair<std::size_t, std::size_t>> cuts_;
    std::uint64_t acceptedCount_ = 0;
};

} // namespace support
