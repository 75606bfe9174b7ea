// Clients that count up keys with INCR, and follow redirects as a cluster client does. Each key has one writer, so
// while nothing fails every reply must be one more than the last.
#pragma once

#include "sim/trace.h"
#include "wire/slot.h"

namespace sim {

class Workload {
public:
    /// It starts to write at once, and checks every reply.
    Workload(Simulation& lab, Trace& trace, std::uint64_t seed);
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;

    /// The slots that are written to.
    std::vector<wire::Slot> slots() const;
    /// Waits for the writes under way, and checks that every key holds what was acknowledged.
    void verifyKeys();
    /// From now on it writes slowly and stops checking replies, because Redis may lose writes in a failover.
    void expectFaults() { strict_ = false; }
    void stop();

private:
    struct Writer {
        std::string tag;
        std::size_t number = 0;
        std::size_t node = 0;
        std::optional<SocketId> client;
        std::string key; // empty unless a write is under way
        wire::Time sentAt;
    };

    void step(Writer& writer);
    void send(Writer& writer, bool asking);
    void handleReply(Writer& writer, const support::Reply& reply);
    void moveTo(Writer& writer, std::size_t node);

    Simulation& lab_;
    Trace& trace_;
    Random random_;
    std::vector<Writer> writers_;
    std::map<std::string, std::int64_t> acknowledged_;
    bool strict_ = true;
    bool paused_ = false;
};

} // namespace sim
