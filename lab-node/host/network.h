// The process's event loop: sockets, the tick and signals, each turned into an input for the node.
#pragma once

#include "server/io.h"

#include <functional>
#include <memory>

namespace host {

class Network {
public:
    /// The receiver may call the network's methods. Those methods never call the receiver directly.
    using Receiver = std::function<void(const server::Input&)>;

    explicit Network(Receiver receiver);
    Network(const Network&) = delete;
    Network& operator=(const Network&) = delete;
    ~Network();

    wire::Result<> listen(const wire::Address& address, server::Port port);
    void connectTo(wire::ConnectionId id, const wire::Address& address);
    void send(wire::ConnectionId id, std::string bytes);
    /// What has been sent is still delivered.
    void close(wire::ConnectionId id);

    /// Returns after `stop`.
    void run(wire::Duration tickPeriod);
    void stop();

private:
    class Loop;

    std::unique_ptr<Loop> loop_;
};

} // namespace host
