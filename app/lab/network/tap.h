// The tap is a TCP relay in front of both ports of each node. The nodes announce the relay's ports, so all traffic
// between them passes through it, and can be observed, delayed and dropped without root. It has its own thread, so that
// nothing else delays a heartbeat.
#pragma once

#include "wire/result.h"

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>

namespace lab {

struct Ports {
    std::uint16_t client = 0;
    std::uint16_t bus = 0;
};

/// Identifies each node by the client port that it announces.
class Tap {
public:
    /// Faults affect the cluster bus and replication, and never a client.
    struct Faults {
        std::set<std::pair<std::uint16_t, std::uint16_t>> cuts;    // from, to
        std::map<std::uint16_t, std::chrono::milliseconds> delays; // of all traffic to and from the node
    };

    /// A complete cluster bus frame that the tap has relayed or dropped.
    struct BusFrame {
        std::uint16_t from;
        std::uint16_t to;
        std::string_view frame;
        bool dropped;
        std::chrono::milliseconds delay;
    };
    /// Called on the tap's thread, after the frame has been sent on its way.
    using Listener = std::function<void(const BusFrame&)>;

    Tap();
    ~Tap();
    Tap(const Tap&) = delete;
    Tap& operator=(const Tap&) = delete;

    wire::Result<> open(Ports announced, Ports real);
    /// Connections are refused from now on, as a dead node's would be.
    void close(std::uint16_t node);
    void setFaults(Faults faults);
    void setListener(Listener listener);

private:
    class Relay;
    std::unique_ptr<Relay> relay_;
};

} // namespace lab
