// A relay in front of both ports of each node. The nodes announce the relay's ports, so all that they say to each
// other passes through here, and can be cut off without root. It has its own thread, so nothing delays a heartbeat.
#pragma once

#include "wire/result.h"

#include <cstdint>
#include <memory>
#include <set>

namespace lab {

struct Ports {
    std::uint16_t client = 0;
    std::uint16_t bus = 0;
};

/// Knows each node by the client port that it announces.
class Tap {
public:
    Tap();
    ~Tap();
    Tap(const Tap&) = delete;
    Tap& operator=(const Tap&) = delete;

    wire::Result<> open(Ports announced, Ports real);
    /// Connections are refused from now on, as a dead node's would be.
    void close(std::uint16_t node);
    /// Drops the bus and replication traffic to and from these nodes, and no others. They keep their clients.
    void isolate(std::set<std::uint16_t> nodes);

private:
    class Relay;
    std::unique_ptr<Relay> relay_;
};

} // namespace lab
