#include "sim/fault_injector.h"

#include "sim/election_checker.h"
#include "sim/health_checks.h"

namespace sim {

using namespace std::chrono_literals;

std::span<const FaultInjector::Kind> FaultInjector::kinds() {
    static constexpr Kind table[] = {
        {"kill", &FaultInjector::kill},
        {"power cut", &FaultInjector::cutPower},
        {"blackout", &FaultInjector::cutPowerToMany},
        {"pause", &FaultInjector::pause},
        {"delay", &FaultInjector::delay},
        {"broken connections", &FaultInjector::breakConnections},
        {"partition", &FaultInjector::partition},
        {"one-way partition", &FaultInjector::cutOneWay},
        {"cut pairs", &FaultInjector::cutPairs},
        {"manual failover", &FaultInjector::failOver},
        {"forced failover", &FaultInjector::forceFailover},
        {"takeover", &FaultInjector::takeOver},
        {"rival failovers", &FaultInjector::forceTwoFailovers},
    };
    return table;
}

std::vector<std::string_view> FaultInjector::names() {
    std::vector<std::string_view> names(kinds().size());
    std::ranges::transform(kinds(), names.begin(), &Kind::name);
    return names;
}

FaultInjector::FaultInjector(Simulation& lab, Trace& trace, std::uint64_t seed, std::size_t shardCount,
                             wire::Duration nodeTimeout)
    : lab_(lab), trace_(trace), random_(seed), shardCount_(shardCount), nodeTimeout_(nodeTimeout),
      maxInterval_(nodeTimeout * random_.oneOf({1, 2, 4}) / 2), voterCrashPercent_(random_.oneOf({0U, 0U, 30U})) {
    // Each run uses only some kinds of fault. With all of them, some would always mask the others.
    while (chosen_.empty()) {
        std::ranges::copy_if(kinds(), std::back_inserter(chosen_), [this](const Kind&) { return random_.chance(40); });
    }
    lab.observe(std::bind_front(&FaultInjector::watchVotes, this));
}

void FaultInjector::start() {
    active_ = true;
    later(0ms, [this] { injectNext(); });
}

void FaultInjector::stop() {
    active_ = false;
    trace_.log("the faults are over");
    lab_.heal();
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        restartOrResume(node);
    }
}

void FaultInjector::injectNext() {
    const Kind& kind = chosen_[random_.below(chosen_.size())];
    trace_.count(kind.name);
    trace_.log(kind.name, ":");
    (this->*kind.inject)();
    later(random_.upTo(maxInterval_), [this] { injectNext(); });
}

/// Sometimes cuts a node's power just after it has voted. Random faults would seldom hit that moment, when a vote is
/// most easily lost.
void FaultInjector::watchVotes(std::size_t node, const server::Effects& effects) {
    const auto isVote = [](const server::Effects::Send& send) {
        return messageIn(send, wire::BusType::Vote).has_value();
    };
    if (std::ranges::any_of(effects.sends, isVote) && random_.chance(voterCrashPercent_)) {
        later(random_.upTo(30ms), [this, node] {
            trace_.log("power cut after a vote:");
            takeDown(node, &Simulation::cutPower, random_.upTo(100ms));
        });
    }
}

void FaultInjector::later(wire::Duration delay, std::function<void()> action) {
    lab_.eventQueue().after(delay, [this, action = std::move(action)] {
        if (active_) {
            action();
        }
    });
}

/// Too short to be noticed, about long enough for a suspicion, or long enough for a failover.
wire::Duration FaultInjector::randomDuration() {
    return random_.upTo(random_.oneOf({nodeTimeout_ / 2, 2 * nodeTimeout_, 4 * nodeTimeout_ + 2s}));
}

/// Redis lets a replica take over whatever it believes its primary to have, be that no slots or those of two shards.
/// So this looks at the replica's view first, as an administrator must.
std::optional<std::size_t> FaultInjector::randomReplica() {
    for (std::size_t draw = 0; draw < lab_.size(); ++draw) {
        const std::size_t node = randomNode();
        if (!lab_.isRunning(node)) {
            continue;
        }
        const wire::NodesText view = viewOf(lab_, node);
        const auto isItsPrimary = [&](const auto& line) {
            return line.id == view.myself()->primary && isShardPrimary(line) &&
                   wire::toSet(line.slots).count() < wire::slotCount * 3 / 2 / shardCount_;
        };
        if (view.myself() != nullptr && std::ranges::any_of(view.nodes, isItsPrimary)) {
            return node;
        }
    }
    return std::nullopt;
}

void FaultInjector::takeDown(std::size_t node, void (Simulation::*how)(std::size_t), wire::Duration duration) {
    if (lab_.isRunning(node)) {
        trace_.log("  node ", node, " stops for ", duration.count(), " ms");
        (lab_.*how)(node);
        later(duration, [this, node] { restartOrResume(node); });
    }
}

void FaultInjector::restartOrResume(std::size_t node) {
    if (lab_.network().state(node) == HostState::Paused) {
        trace_.log("node ", node, " resumes");
        lab_.resume(node);
    } else if (!lab_.isRunning(node)) {
        lab_.restart(node);
    }
}

void FaultInjector::cutFor(std::size_t from, std::size_t to, wire::Duration duration) {
    lab_.network().cut(from, to);
    later(duration, [this, from, to] { lab_.network().restore(from, to); });
}

void FaultInjector::requestFailover(const QString& mode) {
    if (const auto node = randomReplica()) {
        trace_.log("  node ", *node, " answers ", lab_(*node, "CLUSTER FAILOVER " + mode).toStdString());
    }
}

void FaultInjector::kill() {
    const std::size_t node = randomNode();
    takeDown(node, &Simulation::kill, randomDuration());
}

void FaultInjector::cutPower() {
    const std::size_t node = randomNode();
    takeDown(node, &Simulation::cutPower, randomDuration());
}

void FaultInjector::cutPowerToMany() {
    const std::size_t percent = random_.oneOf({40U, 100U});
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        if (random_.chance(percent)) {
            takeDown(node, &Simulation::cutPower, random_.upTo(nodeTimeout_));
        }
    }
}

void FaultInjector::pause() {
    const std::size_t node = randomNode();
    takeDown(node, &Simulation::pause, randomDuration());
}

void FaultInjector::delay() {
    const std::size_t node = randomNode();
    const wire::Duration duration = randomDuration();
    const wire::Duration maxLag = random_.upTo(nodeTimeout_);
    const auto setLag = [this, node](wire::Duration lag) {
        for (std::size_t other = 0; other < lab_.size(); ++other) {
            lab_.network().setLag(node, other, lag);
            lab_.network().setLag(other, node, lag);
        }
    };
    trace_.log("  node ", node, " lags by up to ", maxLag.count(), " ms for ", duration.count(), " ms");
    setLag(maxLag);
    later(duration, [setLag] { setLag(0ms); });
}

void FaultInjector::breakConnections() {
    const std::size_t node = randomNode();
    trace_.log("  of node ", node);
    lab_.network().resetConnections(node, random_.oneOf({30U, 100U}));
}

void FaultInjector::partition() {
    const wire::Duration duration = randomDuration();
    const std::size_t percent = random_.oneOf({20U, 50U});
    std::array<std::vector<std::size_t>, 2> sides;
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        sides[random_.chance(percent) ? 0 : 1].push_back(node);
    }
    for (const std::size_t one : sides[0]) {
        trace_.log("  node ", one, " is on the far side for ", duration.count(), " ms");
        for (const std::size_t other : sides[1]) {
            cutFor(one, other, duration);
            cutFor(other, one, duration);
        }
    }
}

void FaultInjector::cutOneWay() {
    const std::size_t node = randomNode();
    const wire::Duration duration = randomDuration();
    const bool cutsInbound = random_.chance(50);
    trace_.log("  node ", node, cutsInbound ? " hears nobody" : " is heard by nobody", " for ", duration.count(),
               " ms");
    for (std::size_t other = 0; other < lab_.size(); ++other) {
        cutFor(cutsInbound ? other : node, cutsInbound ? node : other, duration);
    }
}

void FaultInjector::cutPairs() {
    for (std::size_t count = 0; count < lab_.size(); ++count) {
        const std::size_t from = randomNode();
        const std::size_t to = randomNode();
        const wire::Duration duration = randomDuration();
        trace_.log("  node ", from, " is not heard by node ", to, " for ", duration.count(), " ms");
        cutFor(from, to, duration);
    }
}

/// Replicas that start their elections at the same moment ask for the same epoch.
void FaultInjector::forceTwoFailovers() {
    requestFailover("FORCE");
    requestFailover("FORCE");
}

} // namespace sim
