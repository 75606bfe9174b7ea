// A storm of faults, drawn from a seed. Each ends by itself, or when the storm does.
#pragma once

#include "sim/journal.h"

namespace sim {

class Faults {
public:
    Faults(Simulation& lab, Journal& journal, std::uint64_t seed, std::size_t shardCount, wire::Duration nodeTimeout);
    Faults(const Faults&) = delete;
    Faults& operator=(const Faults&) = delete;

    /// As the journal counts them.
    static std::vector<std::string_view> names();

    void start();
    /// Mends the network, and brings every node back.
    void stop();

private:
    struct Kind {
        std::string_view name;
        void (Faults::*strike)();
    };

    static std::span<const Kind> kinds();

    void strikeNext();
    void watchVotes(std::size_t node, const server::Effects& effects);
    /// Does nothing if the storm is over by then.
    void later(wire::Duration delay, std::function<void()> deed);
    wire::Duration someTime();
    std::size_t someNode() { return dice_.below(lab_.size()); }
    std::optional<std::size_t> someReplica();

    void takeDown(std::size_t node, void (Simulation::*how)(std::size_t), wire::Duration duration);
    void bringBack(std::size_t node);
    void cutFor(std::size_t from, std::size_t to, wire::Duration duration);
    void requestFailover(const QString& mode);

    void kill();
    void cutPower();
    void blackOut();
    void pause();
    void delay();
    void breakConnections();
    void partition();
    void cutOneWay();
    void cutPairs();
    void failOver() { requestFailover(""); }
    void forceFailover() { requestFailover("FORCE"); }
    void takeOver() { requestFailover("TAKEOVER"); }
    void forceRivals();

    Simulation& lab_;
    Journal& journal_;
    Dice dice_;
    std::size_t shardCount_;
    wire::Duration nodeTimeout_;
    wire::Duration longestLull_;
    std::size_t voterCrashPercent_;
    std::vector<Kind> chosen_;
    bool raging_ = false;
};

} // namespace sim
