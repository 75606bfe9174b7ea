// Clients that count up keys with INCR, and follow redirects as a cluster client does. Each key has one writer, so
// while nothing fails every reply must be one more than the last.
#pragma once

#include "sim/journal.h"
#include "wire/slot.h"

namespace sim {

class Workload {
public:
    /// It starts to write at once, and checks every reply.
    Workload(Simulation& lab, Journal& journal, std::uint64_t seed);
    Workload(const Workload&) = delete;
    Workload& operator=(const Workload&) = delete;

    /// The slots that are written to.
    std::vector<wire::Slot> slots() const;
    /// Waits for the writes under way, and checks that every key holds what was acknowledged.
    void audit();
    /// From now on it writes slowly and believes any reply, because Redis may lose writes in a failover.
    void expectFaults() { strict_ = false; }
    void stop();

private:
    struct Writer {
        std::string tag;
        std::size_t number = 0;
        std::size_t node = 0;
        std::optional<End> client;
        std::string key; // empty unless a write is under way
        wire::Time sentAt;
    };

    void act(Writer& writer);
    void send(Writer& writer, bool asking);
    void take(Writer& writer, const support::Reply& reply);
    void moveTo(Writer& writer, std::size_t node);

    Simulation& lab_;
    Journal& journal_;
    Dice dice_;
    std::vector<Writer> writers_;
    std::map<std::string, std::int64_t> acknowledged_;
    bool strict_ = true;
    bool resting_ = false;
};

} // namespace sim
