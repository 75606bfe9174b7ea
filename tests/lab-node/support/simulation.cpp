#include "support/simulation.h"

namespace support {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t firstPort = 7000;
constexpr std::size_t busOffset = 10000;

} // namespace

Simulation::Simulation(std::size_t nodeCount, std::uint64_t seed, Observer observer)
    : observer_(std::move(observer)), seed_(seed * 1000), machines_(nodeCount) {
    for (std::size_t node = 0; node < nodeCount; ++node) {
        restart(node);
    }
}

void Simulation::form(std::size_t primaryCount) {
    for (std::size_t node = 0; node < machines_.size(); ++node) {
        ask(node, QString("CLUSTER SET-CONFIG-EPOCH %1").arg(node + 1));
        if (node < primaryCount) {
            ask(node, slotsCommand(node, primaryCount));
        }
        for (std::size_t other = 0; other < node; ++other) {
            ask(node, QString("CLUSTER MEET 127.0.0.1 %1").arg(firstPort + other));
        }
        if (node >= primaryCount) {
            ask(node, "CLUSTER REPLICATE " + id(node % primaryCount));
        }
    }
}

void Simulation::run(wire::Duration duration) {
    for (const wire::Time end = now_ + duration; now_ < end;) {
        now_ += 100ms;
        for (std::size_t node = 0; node < machines_.size(); ++node) {
            step(node, server::Tick{});
        }
        settle();
    }
}

bool Simulation::runUntil(const std::function<bool()>& condition) {
    for (const wire::Time end = now_ + 1min; now_ < end; run(100ms)) {
        if (condition()) {
            return true;
        }
    }
    return false;
}

void Simulation::kill(std::size_t node) {
    machines_[node].node.reset();
    for (const auto& [end, peer] : std::map(peers_)) {
        if (end.node == node) {
            hangUp(end);
        }
    }
    settle();
}

void Simulation::restart(std::size_t node) {
    server::Node::Start start{{}, now_, ++seed_, 0, machines_[node].savedView};
    start.settings.port = static_cast<std::uint16_t>(firstPort + node);
    start.settings.savePoints.clear();
    start.settings.replicaPingPeriod = 1s;
    start.settings.clusterEnabled = start.settings.slotStatisticsEnabled = true;
    start.settings.cluster.nodeTimeout = nodeTimeout;
    machines_[node].node = std::move(*server::Node::create(start));
    step(node, server::Tick{});
    settle();
}

void Simulation::cut(std::size_t one, std::size_t other) {
    cuts_.insert(std::minmax(one, other));
}

void Simulation::isolate(std::size_t node) {
    for (std::size_t other = 0; other < machines_.size(); ++other) {
        cut(node, other);
    }
}

void Simulation::heal() {
    cuts_.clear();
    underWay_ = std::exchange(heldUp_, {});
    settle();
}

Simulation::End Simulation::connect(std::size_t node, server::Port port) {
    const End client = accept(node, port);
    inboxes_[client];
    return client;
}

void Simulation::write(End client, const std::string& bytes) {
    step(client.node, server::Received{client.connection, bytes});
    settle();
}

QString Simulation::read(End client) {
    QStringList shown;
    for (const Reply& reply : takeReplies(inboxes_[client])) {
        shown << reply.show();
    }
    return shown.join(' ');
}

QString Simulation::ask(End client, const QString& line) {
    write(client, encode(words(line)));
    return read(client);
}

Reply Simulation::ask(std::size_t node, const QString& line) {
    const End client = connect(node);
    write(client, encode(words(line)));
    const auto replies = takeReplies(inboxes_[client]);
    inboxes_.erase(client);
    step(node, server::Closed{client.connection});
    return replies.empty() ? Reply() : replies.front();
}

QString Simulation::flags(std::size_t node, std::size_t subject) {
    return (*this)(node, "CLUSTER NODES")
        .section(QString("@%1 ").arg(firstPort + busOffset + subject), 1)
        .section(' ', 0, 0);
}

void Simulation::step(std::size_t node, const server::Input& input) {
    Machine& machine = machines_[node];
    if (!machine.node) {
        return;
    }
    server::Effects effects;
    machine.node->step({now_, 10us}, input, effects);
    if (observer_) {
        observer_(node, effects);
    }
    if (effects.view) {
        machine.savedView = effects.view->text;
    }
    for (const auto& [connection, address] : effects.dials) {
        dial({node, connection}, address.port);
    }
    for (const server::Effects::Send& send : effects.sends) {
        const End end{node, send.connection};
        if (inboxes_.contains(end)) {
            inboxes_[end] += send.bytes;
        } else if (const auto peer = peers_.find(end); peer != peers_.end()) {
            underWay_.push_back({node, peer->second.node, [this, to = peer->second, bytes = send.bytes] {
                                     if (peers_.contains(to)) {
                                         step(to.node, server::Received{to.connection, bytes});
                                     }
                                 }});
        }
    }
    for (const wire::ConnectionId connection : effects.closes) {
        hangUp({node, connection});
    }
}

Simulation::End Simulation::accept(std::size_t node, server::Port port) {
    const wire::ConnectionId connection{2 * acceptedCount_++ + 1};
    step(node, server::Accepted{connection, port, "127.0.0.1", "127.0.0.1"});
    return {node, connection};
}

void Simulation::dial(End caller, std::uint16_t port) {
    const std::size_t callee = (port - firstPort) % busOffset;
    hungUp_.erase(caller);
    underWay_.push_back({caller.node, callee, [=, this] {
                             if (callee >= machines_.size() || !machines_[callee].node || hungUp_.contains(caller)) {
                                 step(caller.node, server::Closed{caller.connection});
                                 return;
                             }
                             const End answerer =
                                 accept(callee, port > busOffset ? server::Port::Bus : server::Port::Clients);
                             peers_[caller] = answerer;
                             peers_[answerer] = caller;
                             step(caller.node, server::Connected{caller.connection});
                         }});
}

void Simulation::hangUp(End end) {
    hungUp_.insert(end);
    if (const auto link = peers_.extract(end)) {
        underWay_.push_back({end.node, link.mapped().node, [this, peer = link.mapped()] {
                                 if (peers_.erase(peer) > 0) {
                                     step(peer.node, server::Closed{peer.connection});
                                 }
                             }});
    }
}

void Simulation::settle() {
    while (!underWay_.empty()) {
        Delivery next = std::move(underWay_.front());
        underWay_.pop_front();
        if (cuts_.contains(std::minmax(next.from, next.to))) {
            heldUp_.push_back(std::move(next));
        } else {
            next.arrive();
        }
    }
}

} // namespace support
