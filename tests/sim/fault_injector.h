// Injects random faults, chosen from a seed. Each fault ends after a random time, or at `stop`.
#pragma once

#include "sim/trace.h"

namespace sim {

class FaultInjector {
public:
    FaultInjector(Simulation& lab, Trace& trace, std::uint64_t seed, std::size_t shardCount,
                  wire::Duration nodeTimeout);
    FaultInjector(const FaultInjector&) = delete;
    FaultInjector& operator=(const FaultInjector&) = delete;

    /// The names under which the trace counts the faults.
    static std::vector<std::string_view> names();

    void start();
    /// Heals the network, and restarts or resumes every node.
    void stop();

private:
    struct Kind {
        std::string_view name;
        void (FaultInjector::*inject)();
    };

    static std::span<const Kind> kinds();

    void injectNext();
    void watchVotes(std::size_t node, const server::Effects& effects);
    /// Schedules `action`, which is skipped if `stop` has been called by then.
    void later(wire::Duration delay, std::function<void()> action);
    wire::Duration randomDuration();
    std::size_t randomNode() { return random_.below(lab_.size()); }
    std::optional<std::size_t> randomReplica();

    void takeDown(std::size_t node, void (Simulation::*how)(std::size_t), wire::Duration duration);
    void restartOrResume(std::size_t node);
    void cutFor(std::size_t from, std::size_t to, wire::Duration duration);
    void requestFailover(const QString& mode);

    void kill();
    void cutPower();
    void cutPowerToMany();
    void pause();
    void delay();
    void breakConnections();
    void partition();
    void cutOneWay();
    void cutPairs();
    void failOver() { requestFailover(""); }
    void forceFailover() { requestFailover("FORCE"); }
    void takeOver() { requestFailover("TAKEOVER"); }
    void forceTwoFailovers();

    Simulation& lab_;
    Trace& trace_;
    Random random_;
    std::size_t shardCount_;
    wire::Duration nodeTimeout_;
    wire::Duration maxInterval_;
    std::size_t voterCrashPercent_;
    std::vector<Kind> chosen_;
    bool active_ = false;
};

} // namespace sim
