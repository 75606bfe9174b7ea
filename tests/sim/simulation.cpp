#include "sim/simulation.h"

#include "cluster/cluster.h"

namespace sim {
namespace {

using namespace std::chrono_literals;
using support::Reply;

constexpr std::size_t busOffset = 10000;

} // namespace

Simulation::Simulation(std::size_t nodeCount, std::uint64_t seed, Conditions conditions)
    : conditions_(std::move(conditions)), random_(seed),
      network_(eventQueue_, nodeCount, random_.next(), conditions_.network,
               std::bind_front(&Simulation::receive, this)),
      machines_(nodeCount) {
    for (std::size_t node = 0; node < nodeCount; ++node) {
        machines_[node].clockOffset = random_.upTo(conditions_.maxClockOffset);
        restart(node);
    }
}

void Simulation::form(std::size_t primaryCount) {
    for (std::size_t node = 0; node < size(); ++node) {
        ask(node, QString("CLUSTER SET-CONFIG-EPOCH %1").arg(node + 1));
        if (node < primaryCount) {
            ask(node, support::slotsCommand(node, primaryCount));
        }
        for (std::size_t other = 0; other < node; ++other) {
            ask(node, QString("CLUSTER MEET 127.0.0.1 %1").arg(firstPort + other));
        }
    }
    for (std::size_t node = primaryCount; node < size(); ++node) {
        runUntil([&] { return ask(node, "CLUSTER REPLICATE " + id(node % primaryCount)).type == '+'; });
    }
}

bool Simulation::runUntil(const std::function<bool()>& condition) {
    for (const wire::Time end = now() + 1min; now() < end; run(100ms)) {
        if (condition()) {
            return true;
        }
    }
    return false;
}

void Simulation::kill(std::size_t node) {
    machines_[node].node.reset();
    stop(node, HostState::ProcessDead);
}

void Simulation::cutPower(std::size_t node) {
    Machine& machine = machines_[node];
    machine.node.reset();
    machine.disk.view = machine.disk.durableView;
    stop(node, HostState::Off);
}

void Simulation::pause(std::size_t node) {
    stop(node, HostState::Paused);
}

void Simulation::stop(std::size_t node, HostState state) {
    ++machines_[node].timer;
    network_.setState(node, state);
    eventQueue_.run();
}

void Simulation::restart(std::size_t node) {
    Machine& machine = machines_[node];
    server::Node::Start start{{}, now() + machine.clockOffset, random_.next(),
                              0,  machine.disk.view,           machine.disk.snapshot};
    start.settings.port = static_cast<std::uint16_t>(firstPort + node);
    start.settings.savePoints.clear();
    start.settings.replicaPingPeriod = 1s;
    start.settings.clusterEnabled = start.settings.slotStatisticsEnabled = true;
    start.settings.cluster.nodeTimeout = nodeTimeout;
    if (conditions_.configure) {
        conditions_.configure(start.settings);
    }
    auto created = server::Node::create(start);
    if (!created) {
        throw std::runtime_error("a node cannot start from its own files: " + created.failure().message);
    }
    machine.node = std::move(*created);
    network_.setState(node, HostState::Running);
    step(node, server::Tick{});
    scheduleTick(node, cluster::tickPeriod);
    eventQueue_.run();
}

/// The overdue tick races with the input that has piled up.
void Simulation::resume(std::size_t node) {
    scheduleTick(node, 0ms);
    network_.setState(node, HostState::Running);
    eventQueue_.run();
}

void Simulation::scheduleTick(std::size_t node, wire::Duration delay) {
    eventQueue_.after(delay + random_.upTo(conditions_.maxTickLag), [this, node, timer = machines_[node].timer] {
        if (machines_[node].timer == timer) {
            scheduleTick(node, cluster::tickPeriod);
            step(node, server::Tick{});
        }
    });
}

void Simulation::cut(std::size_t one, std::size_t other) {
    network_.cut(one, other);
    network_.cut(other, one);
}

void Simulation::isolate(std::size_t node) {
    for (std::size_t other = 0; other < size(); ++other) {
        cut(node, other);
    }
}

void Simulation::heal() {
    network_.heal();
    eventQueue_.run();
}

SocketId Simulation::connect(std::size_t node, server::Port port) {
    const SocketId client{network_.clientHost(), wire::ConnectionId{2 * ++clientCount_}};
    network_.connect(client, node, port);
    eventQueue_.run();
    return client;
}

void Simulation::disconnect(SocketId client) {
    inboxes_.erase(client.connection);
    network_.close(client);
    eventQueue_.run();
}

void Simulation::write(SocketId client, const std::string& bytes) {
    network_.send(client, bytes);
    eventQueue_.run();
}

std::vector<Reply> Simulation::takeReplies(SocketId client) {
    std::string& inbox = inboxes_[client.connection];
    return inbox.empty() ? std::vector<Reply>() : support::takeReplies(inbox);
}

QString Simulation::read(SocketId client) {
    QStringList shown;
    for (const Reply& reply : takeReplies(client)) {
        shown << reply.show();
    }
    return shown.join(' ');
}

QString Simulation::ask(SocketId client, const QString& line) {
    write(client, support::encode(support::words(line)));
    return read(client);
}

Reply Simulation::ask(std::size_t node, const QString& line) {
    const SocketId client = connect(node);
    write(client, support::encode(support::words(line)));
    const auto replies = takeReplies(client);
    disconnect(client);
    return replies.empty() ? Reply() : replies.front();
}

QString Simulation::flags(std::size_t node, std::size_t subject) {
    return (*this)(node, "CLUSTER NODES")
        .section(QString("@%1 ").arg(firstPort + busOffset + subject), 1)
        .section(' ', 0, 0);
}

void Simulation::receive(std::size_t host, const server::Input& input) {
    if (host != network_.clientHost()) {
        step(host, input);
    } else if (const auto* received = std::get_if<server::Received>(&input)) {
        inboxes_[received->connection] += received->bytes;
    }
}

void Simulation::step(std::size_t node, const server::Input& input) {
    Machine& machine = machines_[node];
    machine.node->step({now() + machine.clockOffset, 10us}, input, effects_);
    for (const Observer& observer : observers_) {
        observer(node, effects_);
    }
    if (effects_.view) {
        machine.disk.view = std::move(effects_.view->text);
        if (effects_.view->durable && !machine.disk.ignoresFlushes) {
            machine.disk.durableView = machine.disk.view;
        }
    }
    for (const auto& [connection, address] : effects_.connects) {
        network_.connect({node, connection}, (address.port - firstPort) % busOffset,
                         address.port > busOffset ? server::Port::Bus : server::Port::Clients);
    }
    for (auto& [connection, bytes] : effects_.sends) {
        network_.send({node, connection}, std::move(bytes));
    }
    for (const wire::ConnectionId connection : effects_.closes) {
        network_.close({node, connection});
    }
    if (effects_.snapshot) {
        machine.disk.snapshot = std::move(effects_.snapshot);
        step(node, server::SnapshotWritten{});
    }
}

} // namespace sim
