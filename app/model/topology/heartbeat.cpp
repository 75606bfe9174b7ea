#include "model/topology/heartbeat.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <mutex>
#include <vector>

namespace model {
namespace {

using namespace std::chrono_literals;

/// From Redis 7.0: the sizes of clusterMsg without its slot bitmap and of clusterMsgDataGossip, and clusterCron's
/// period.
constexpr std::size_t headerBytesWithoutBitmap = 208;
constexpr std::size_t gossipEntryBytes = 104;
constexpr std::chrono::milliseconds cronPeriod = 100ms;

/// Once a second, a node draws five peers and pings the one with the oldest pong.
double chanceOfAnyDrawn(double share) {
    const double missed = 1 - share;
    return 1 - missed * missed * missed * missed * missed;
}

/// As in clusterSendPing: a tenth of the nodes, at least three, and never the sender or the receiver.
std::size_t gossipEntries(std::size_t nodes) {
    return nodes < 2 ? 0 : std::min(std::max<std::size_t>(3, nodes / 10), nodes - 2);
}

/// Simulates the age of the last pong that each node has from each peer. A node's cron pings every peer whose pong is
/// older than half the node timeout, but the node also adopts a newer pong time that it learns from gossip. So pings
/// cause gossip and gossip saves pings, and the balance has no closed form.
class PongAges {
public:
    explicit PongAges(const Gossip& gossip)
        : peers_(static_cast<double>(gossip.nodes - 1)), entries_(static_cast<double>(gossipEntries(gossip.nodes))) {
        // A long timeout is simulated in longer rounds, which bounds the work.
        constexpr int maxRounds = 80;
        const auto pingInterval = std::max(cronPeriod, gossip.nodeTimeout / 2);
        const auto round = cronPeriod * ((pingInterval - 1ms) / (maxRounds * cronPeriod) + 1);
        roundSeconds_ = std::chrono::duration<double>(round).count();
        roundsPerSecond_ = std::max<std::size_t>(1, static_cast<std::size_t>(1s / round));
        Shares even(static_cast<std::size_t>((pingInterval - 1ms) / round + 1));
        for (std::size_t age = 0; age < even.size(); ++age) {
            even[age] = 1 - static_cast<double>(age + 1) / static_cast<double>(even.size());
        }
        groups_.fill(even);
    }

    /// Simulates this many node timeouts, and returns the mean number of pings a second that one node sends.
    double run(std::size_t timeouts) {
        const std::size_t rounds = 2 * timeouts * groups_.front().size();
        double pings = 0;
        for (const std::size_t end = round_ + rounds; round_ < end; ++round_) {
            for (std::size_t index = 0; index < groupCount; ++index) {
                std::shift_right(groups_[index].begin(), groups_[index].end(), 1);
                groups_[index].front() = 1 - lateShare() * std::min(1.0, pinged_[index]);
            }
            for (std::size_t index = 0; index < groupCount; ++index) {
                pinged_[index] = runCron(groups_[index]);
                pings += pinged_[index] * peers_ / groupCount;
            }
        }
        return pings / (static_cast<double>(rounds) * roundSeconds_);
    }

private:
    /// For each age in rounds, the share of a node's peers whose pong is older than that.
    using Shares = std::vector<double>;
    /// Nodes run their crons in this many groups, one after another, because an early node's pings save later nodes
    /// theirs.
    static constexpr std::size_t groupCount = 8;

    /// The share of pongs that arrive too late for a cron run, which delays the next ping by a round. It grows with the
    /// number of pongs that queue up. This is the model's only fitted constant, and was measured on loopback.
    double lateShare() const {
        constexpr double peersAtWhichHalfAreLate = 100;
        return peers_ / (peers_ + peersAtWhichHalfAreLate);
    }

    /// Runs one group's cron, and returns the share of its peers that each node of the group pings.
    double runCron(Shares& group) {
        const double overdue = group.back();
        const double drawn = roundSeconds_ / peers_;
        // How often gossip mentions any one peer. A peer does not gossip about itself.
        const double mentions = (overdue + drawn) * entries_ * (peers_ - 1) / peers_;
        // All the pings are sent before any pong is back, so their gossip lacks this round's pongs.
        const Shares inPings = chancesOfNoNewerPong(group, mentions / groupCount);
        Shares everyone(group.size());
        for (const Shares& other : groups_) {
            for (std::size_t age = 0; age < everyone.size(); ++age) {
                everyone[age] += other[age] / groupCount;
            }
        }
        for (double& share : group) {
            share = std::max(0.0, share - overdue - drawn * chanceOfAnyDrawn(share));
        }
        for (Shares& other : groups_) {
            applyGossip(other, inPings);
        }
        applyGossip(group, chancesOfNoNewerPong(everyone, mentions));
        return overdue + drawn;
    }

    /// For each age, the chance that so many mentions of a peer bring no younger pong. Gossip rounds times down to
    /// whole seconds, so a pong counts as of the round in which its second began.
    Shares chancesOfNoNewerPong(const Shares& senders, double mentions) const {
        Shares chances(senders.size());
        double chance = 1;
        for (std::size_t age = 0; age < senders.size(); ++age) {
            if (age % roundsPerSecond_ == round_ % roundsPerSecond_) {
                chance = std::exp(-mentions * (1 - senders[age]));
            }
            chances[age] = chance;
        }
        return chances;
    }

    static void applyGossip(Shares& group, const Shares& chancesOfNoNewerPong) {
        for (std::size_t age = 0; age < group.size(); ++age) {
            group[age] *= chancesOfNoNewerPong[age];
        }
    }

    double peers_;
    double entries_;
    double roundSeconds_;
    std::size_t roundsPerSecond_;
    std::size_t round_ = 0;
    std::array<Shares, groupCount> groups_;
    std::array<double, groupCount> pinged_{};
};

double messagesPerSecond(const Gossip& gossip) {
    constexpr std::size_t warmUpTimeouts = 3;
    constexpr std::size_t countedTimeouts = 6;
    if (gossip.nodes < 2) {
        return 0;
    }
    PongAges ages(gossip);
    ages.run(warmUpTimeouts);
    // Each ping is answered by a pong.
    return 2 * static_cast<double>(gossip.nodes) * ages.run(countedTimeouts);
}

std::size_t bitmapBytesOf(const Gossip& gossip) {
    return (gossip.slots + 7) / 8;
}

/// Cached, because the simulation takes some milliseconds and sliders ask for the same values repeatedly.
double cachedMessagesPerSecond(const Gossip& gossip) {
    static std::mutex mutex;
    static std::map<std::pair<std::size_t, std::chrono::milliseconds>, double> cache;
    const std::scoped_lock lock(mutex);
    const auto [entry, isNew] = cache.try_emplace({gossip.nodes, gossip.nodeTimeout});
    if (isNew) {
        entry->second = messagesPerSecond(gossip);
    }
    return entry->second;
}

} // namespace

std::size_t heartbeatBytes(const Gossip& gossip) {
    return headerBytesWithoutBitmap + bitmapBytesOf(gossip) + gossipEntries(gossip.nodes) * gossipEntryBytes;
}

HeartbeatCost heartbeatCost(const Gossip& gossip) {
    const std::size_t messageBytes = heartbeatBytes(gossip);
    const double messages = cachedMessagesPerSecond(gossip);
    return {bitmapBytesOf(gossip), messageBytes, messages, messages * static_cast<double>(messageBytes)};
}

} // namespace model
