// Models the ping and pong traffic of a healthy cluster, by the rules of Redis 7.0's cluster bus.
#pragma once

#include "wire/slot.h"

#include <chrono>

namespace model {

struct Gossip {
    std::size_t nodes = 6;
    std::chrono::milliseconds nodeTimeout{15'000};
    std::size_t slots = wire::slotCount;
};

struct HeartbeatCost {
    std::size_t bitmapBytes = 0;
    std::size_t messageBytes = 0;
    /// Pings and pongs that all nodes send together.
    double messagesPerSecond = 0;
    double bytesPerSecond = 0;
};

/// The size of one ping or pong.
std::size_t heartbeatBytes(const Gossip& gossip);
HeartbeatCost heartbeatCost(const Gossip& gossip);

} // namespace model
