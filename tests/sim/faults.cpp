#include "sim/faults.h"

#include "sim/agreement.h"
#include "sim/referee.h"

namespace sim {

using namespace std::chrono_literals;

std::span<const Faults::Kind> Faults::kinds() {
    static constexpr Kind table[] = {
        {"kill", &Faults::kill},
        {"power cut", &Faults::cutPower},
        {"blackout", &Faults::blackOut},
        {"pause", &Faults::pause},
        {"delay", &Faults::delay},
        {"broken connections", &Faults::breakConnections},
        {"partition", &Faults::partition},
        {"one-way partition", &Faults::cutOneWay},
        {"cut pairs", &Faults::cutPairs},
        {"manual failover", &Faults::failOver},
        {"forced failover", &Faults::forceFailover},
        {"takeover", &Faults::takeOver},
        {"rival failovers", &Faults::forceRivals},
    };
    return table;
}

std::vector<std::string_view> Faults::names() {
    std::vector<std::string_view> names(kinds().size());
    std::ranges::transform(kinds(), names.begin(), &Kind::name);
    return names;
}

Faults::Faults(Simulation& lab, Journal& journal, std::uint64_t seed, std::size_t shardCount,
               wire::Duration nodeTimeout)
    : lab_(lab), journal_(journal), dice_(seed), shardCount_(shardCount), nodeTimeout_(nodeTimeout),
      longestLull_(nodeTimeout * dice_.oneOf({1, 2, 4}) / 2), voterCrashPercent_(dice_.oneOf({0U, 0U, 30U})) {
    // A storm of a few kinds goes deeper than one of all, in which some faults would always mask the others.
    while (chosen_.empty()) {
        std::ranges::copy_if(kinds(), std::back_inserter(chosen_), [this](const Kind&) { return dice_.chance(40); });
    }
    lab.observe(std::bind_front(&Faults::watchVotes, this));
}

void Faults::start() {
    raging_ = true;
    later(0ms, [this] { strikeNext(); });
}

void Faults::stop() {
    raging_ = false;
    journal_.note("the faults are over");
    lab_.heal();
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        bringBack(node);
    }
}

void Faults::strikeNext() {
    const Kind& kind = chosen_[dice_.below(chosen_.size())];
    journal_.count(kind.name);
    journal_.note(kind.name, ":");
    (this->*kind.strike)();
    later(dice_.upTo(longestLull_), [this] { strikeNext(); });
}

/// Chance alone would seldom hit the moment at which a vote is most easily forgotten.
void Faults::watchVotes(std::size_t node, const server::Effects& effects) {
    const auto isVote = [](const server::Effects::Send& send) {
        return messageIn(send, wire::BusType::Vote).has_value();
    };
    if (std::ranges::any_of(effects.sends, isVote) && dice_.chance(voterCrashPercent_)) {
        later(dice_.upTo(30ms), [this, node] {
            journal_.note("power cut after a vote:");
            takeDown(node, &Simulation::cutPower, dice_.upTo(100ms));
        });
    }
}

void Faults::later(wire::Duration delay, std::function<void()> deed) {
    lab_.agenda().after(delay, [this, deed = std::move(deed)] {
        if (raging_) {
            deed();
        }
    });
}

/// Too short to be noticed, about long enough for a suspicion, or long enough for a failover.
wire::Duration Faults::someTime() {
    return dice_.upTo(dice_.oneOf({nodeTimeout_ / 2, 2 * nodeTimeout_, 4 * nodeTimeout_ + 2s}));
}

/// Redis lets a replica take over whatever it believes its primary to have, be that no slots or those of two shards.
/// So this looks at the replica's view first, as an administrator must.
std::optional<std::size_t> Faults::someReplica() {
    for (std::size_t draw = 0; draw < lab_.size(); ++draw) {
        const std::size_t node = someNode();
        if (!lab_.isRunning(node)) {
            continue;
        }
        const wire::NodesText view = viewOf(lab_, node);
        const auto isItsPrimary = [&](const auto& line) {
            return line.id == view.myself()->primary && headsShard(line) &&
                   wire::toSet(line.slots).count() < wire::slotCount * 3 / 2 / shardCount_;
        };
        if (view.myself() != nullptr && std::ranges::any_of(view.nodes, isItsPrimary)) {
            return node;
        }
    }
    return std::nullopt;
}

void Faults::takeDown(std::size_t node, void (Simulation::*how)(std::size_t), wire::Duration duration) {
    if (lab_.isRunning(node)) {
        journal_.note("  node ", node, " stops for ", duration.count(), " ms");
        (lab_.*how)(node);
        later(duration, [this, node] { bringBack(node); });
    }
}

void Faults::bringBack(std::size_t node) {
    if (lab_.network().state(node) == HostState::Paused) {
        journal_.note("node ", node, " resumes");
        lab_.resume(node);
    } else if (!lab_.isRunning(node)) {
        lab_.restart(node);
    }
}

void Faults::cutFor(std::size_t from, std::size_t to, wire::Duration duration) {
    lab_.network().cut(from, to);
    later(duration, [this, from, to] { lab_.network().mend(from, to); });
}

void Faults::requestFailover(const QString& mode) {
    if (const auto node = someReplica()) {
        journal_.note("  node ", *node, " answers ", lab_(*node, "CLUSTER FAILOVER " + mode).toStdString());
    }
}

void Faults::kill() {
    const std::size_t node = someNode();
    takeDown(node, &Simulation::kill, someTime());
}

void Faults::cutPower() {
    const std::size_t node = someNode();
    takeDown(node, &Simulation::cutPower, someTime());
}

void Faults::blackOut() {
    const std::size_t percent = dice_.oneOf({40U, 100U});
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        if (dice_.chance(percent)) {
            takeDown(node, &Simulation::cutPower, dice_.upTo(nodeTimeout_));
        }
    }
}

void Faults::pause() {
    const std::size_t node = someNode();
    takeDown(node, &Simulation::pause, someTime());
}

void Faults::delay() {
    const std::size_t node = someNode();
    const wire::Duration duration = someTime();
    const wire::Duration longestLag = dice_.upTo(nodeTimeout_);
    const auto slow = [this, node](wire::Duration lag) {
        for (std::size_t other = 0; other < lab_.size(); ++other) {
            lab_.network().slow(node, other, lag);
            lab_.network().slow(other, node, lag);
        }
    };
    journal_.note("  node ", node, " lags by up to ", longestLag.count(), " ms for ", duration.count(), " ms");
    slow(longestLag);
    later(duration, [slow] { slow(0ms); });
}

void Faults::breakConnections() {
    const std::size_t node = someNode();
    journal_.note("  of node ", node);
    lab_.network().sever(node, dice_.oneOf({30U, 100U}));
}

void Faults::partition() {
    const wire::Duration duration = someTime();
    const std::size_t percent = dice_.oneOf({20U, 50U});
    std::array<std::vector<std::size_t>, 2> sides;
    for (std::size_t node = 0; node < lab_.size(); ++node) {
        sides[dice_.chance(percent) ? 0 : 1].push_back(node);
    }
    for (const std::size_t one : sides[0]) {
        journal_.note("  node ", one, " is on the far side for ", duration.count(), " ms");
        for (const std::size_t other : sides[1]) {
            cutFor(one, other, duration);
            cutFor(other, one, duration);
        }
    }
}

void Faults::cutOneWay() {
    const std::size_t node = someNode();
    const wire::Duration duration = someTime();
    const bool deaf = dice_.chance(50);
    journal_.note("  node ", node, deaf ? " hears nobody" : " is heard by nobody", " for ", duration.count(), " ms");
    for (std::size_t other = 0; other < lab_.size(); ++other) {
        cutFor(deaf ? other : node, deaf ? node : other, duration);
    }
}

void Faults::cutPairs() {
    for (std::size_t count = 0; count < lab_.size(); ++count) {
        const std::size_t from = someNode();
        const std::size_t to = someNode();
        const wire::Duration duration = someTime();
        journal_.note("  node ", from, " is not heard by node ", to, " for ", duration.count(), " ms");
        cutFor(from, to, duration);
    }
}

/// Replicas that stand in the same moment ask for the same epoch.
void Faults::forceRivals() {
    requestFailover("FORCE");
    requestFailover("FORCE");
}

} // namespace sim
