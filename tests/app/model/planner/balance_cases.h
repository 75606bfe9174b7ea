// Inputs for the balancer, and independent checks of its results, for balance_test.cpp.
#pragma once

#include "model/planner/balance.h"

#include <QString>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <random>
#include <utility>

namespace balance_cases {

using model::Balance;
using model::Balancing;

using Random = std::mt19937;
using Counts = std::vector<std::size_t>;

inline constexpr double rounding = 1e-7;

/// Even ranges without load on the first `owners` of the primaries.
inline Balancing cluster(std::size_t owners, std::size_t holders, double tolerance = 0.02) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(holders), .slots = {}, .tolerance = tolerance};
    for (std::size_t slot = 0; slot < wire::slotCount; ++slot) {
        balancing.slots.push_back({.holder = slot * owners / wire::slotCount});
    }
    return balancing;
}

/// Builds an input from the loads of each primary's slots. A slot's bytes equal its load.
inline Balancing inputWithLoads(const std::vector<std::vector<std::uint64_t>>& loads) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(loads.size()), .slots = {}, .tolerance = 0.02};
    for (std::size_t holder = 0; holder < loads.size(); ++holder) {
        for (const std::uint64_t load : loads[holder]) {
            balancing.slots.push_back({.holder = holder, .load = load, .bytes = load});
        }
    }
    return balancing;
}

inline void addKeys(Balancing& balancing, std::uint64_t min, std::uint64_t max, Random& random) {
    for (Balancing::Item& slot : balancing.slots) {
        slot.load += min + random() % (max - min + 1);
    }
}

inline void addTenants(Balancing& balancing, double exponent, Random& random) {
    for (int rank = 1; rank <= 2000; ++rank) {
        balancing.slots[random() % wire::slotCount].load += static_cast<std::uint64_t>(2e5 / std::pow(rank, exponent));
    }
}

inline Counts slotCounts(const Balancing& balancing) {
    Counts counts(balancing.holders.size());
    for (const Balancing::Item& slot : balancing.slots) {
        if (slot.holder) {
            ++counts[*slot.holder];
        }
    }
    return counts;
}

inline std::vector<double> loadsOf(const Balancing& balancing) {
    std::vector<double> loads(balancing.holders.size());
    for (const Balancing::Item& slot : balancing.slots) {
        loads[*slot.holder] += static_cast<double>(slot.load);
    }
    return loads;
}

inline double meanOf(const Balancing& balancing) {
    const std::vector<double> loads = loadsOf(balancing);
    double weights = 0;
    for (const Balancing::Holder& holder : balancing.holders) {
        weights += holder.weight;
    }
    return std::reduce(loads.begin(), loads.end()) / weights;
}

/// Load for weight over the mean, of the primaries that are not drained, in ascending order.
inline std::vector<double> levelsOf(const Balancing& balancing) {
    const std::vector<double> loads = loadsOf(balancing);
    const double mean = meanOf(balancing);
    std::vector<double> levels;
    for (std::size_t holder = 0; holder < loads.size(); ++holder) {
        if (balancing.holders[holder].weight > 0) {
            levels.push_back(loads[holder] / balancing.holders[holder].weight / mean);
        }
    }
    std::ranges::sort(levels);
    return levels;
}

inline double floorOf(const Balancing& balancing) {
    const auto heaviest = static_cast<double>(std::ranges::max(balancing.slots, {}, &Balancing::Item::load).load);
    const double largest = std::ranges::max(balancing.holders, {}, &Balancing::Holder::weight).weight;
    return std::max(1.0, heaviest / largest / meanOf(balancing));
}

/// The level that is left for equal primaries, once each slot above it has a primary to itself.
inline double attainableLevelOf(const Balancing& balancing) {
    const double mean = meanOf(balancing);
    std::vector<double> large;
    for (const Balancing::Item& slot : balancing.slots) {
        if (static_cast<double>(slot.load) > mean / 100) {
            large.push_back(static_cast<double>(slot.load) / mean);
        }
    }
    std::ranges::sort(large, std::greater());
    auto holders = static_cast<double>(balancing.holders.size());
    double left = holders;
    for (const double level : large) {
        if (level > left / holders) {
            left -= level;
            holders -= 1;
        }
    }
    return left / holders;
}

inline double surplusOf(const Balancing& balancing) {
    const double mean = meanOf(balancing);
    double surplus = 0;
    for (const double load : loadsOf(balancing)) {
        surplus += std::max(0.0, load - mean);
    }
    return surplus;
}

/// A plan, carried out slot by slot.
struct Outcome {
    Balance plan;
    Balancing cluster;
    /// The last rule that a step broke.
    QString violation;
    double movedLoad = 0;
    std::size_t movedSlots = 0;
    std::size_t ranges = 0;
};

inline Outcome execute(const Balancing& balancing) {
    Outcome outcome{.plan = model::balance(balancing), .cluster = balancing, .violation = {}};
    Counts counts = slotCounts(balancing);
    std::vector<std::uint64_t> bytes(counts.size());
    for (const Balancing::Item& slot : balancing.slots) {
        bytes[slot.holder.value_or(0)] += slot.holder ? slot.bytes : 0;
    }
    const std::vector<std::uint64_t> bytesAtFirst = bytes;
    const auto require = [&](bool holds, const char* violation) {
        if (!holds) {
            outcome.violation = QString::fromLatin1(violation);
        }
    };
    for (const auto& [from, to, slots] : outcome.plan.transfers) {
        require(from != to && !slots.empty() && std::ranges::is_sorted(slots), "a malformed transfer");
        require(balancing.holders[to].weight > 0, "gives to a drained holder");
        const std::uint64_t maxBytes = balancing.holders[to].maxBytes.value_or(UINT64_MAX);
        for (std::size_t index = 0; index < slots.size(); ++index) {
            const std::size_t slot = slots[index].index();
            Balancing::Item& item = outcome.cluster.slots[slot];
            require(item.holder == from && balancing.slots[slot].holder == from, "moves a slot that is not there");
            item.holder = to;
            bytes[from] -= item.bytes;
            bytes[to] += item.bytes;
            ++counts[to];
            require(--counts[from] > 0 || balancing.holders[from].weight == 0, "takes a holder's last slot");
            require(bytes[to] <= maxBytes && bytesAtFirst[to] <= maxBytes, "overfills a holder");
            outcome.movedLoad += static_cast<double>(item.load);
            ++outcome.movedSlots;
            outcome.ranges += index > 0 && slots[index - 1].index() + 1 == slot ? 0U : 1U;
        }
    }
    return outcome;
}

inline bool isSettled(const Outcome& outcome) {
    return model::balance(outcome.cluster).transfers.empty();
}

/// Up to ten slots on two to four primaries, some of them weighted, new or drained.
inline Balancing smallCase(Random& random) {
    Balancing balancing{.holders = std::vector<Balancing::Holder>(2 + random() % 3),
                        .slots = std::vector<Balancing::Item>(3 + random() % 8),
                        .tolerance = std::array{0.0, 0.02, 0.1}[random() % 3]};
    if (random() % 3 == 0) {
        for (Balancing::Holder& holder : balancing.holders) {
            holder.weight = static_cast<double>(1 + random() % 3);
        }
    }
    if (random() % 5 == 0) {
        balancing.holders.front().weight = 0;
    }
    const std::size_t owners = balancing.holders.size() - random() % 2;
    const std::uint64_t heaviest = std::array{4U, 30U, 1000U}[random() % 3];
    for (Balancing::Item& slot : balancing.slots) {
        slot = {.holder = random() % owners, .load = random() % heaviest, .bytes = random() % 10};
    }
    balancing.slots.front().load += 1 + random() % (3 * heaviest);
    return balancing;
}

/// Tries every assignment, except those that it cannot reach without taking a primary's last slot.
class Exhaustive {
public:
    explicit Exhaustive(const Balancing& balancing)
        : balancing_(balancing), mean_(meanOf(balancing)), loads_(balancing.holders.size()),
          originalCounts_(slotCounts(balancing)), chosen_(balancing.slots.size()) {
        place(0, 0);
    }

    double lowestImbalance() const { return lowest_; }

private:
    void place(std::size_t slot, double imbalance) {
        if (imbalance >= lowest_) {
            return;
        }
        if (slot == chosen_.size()) {
            lowest_ = leavesEveryPrimaryASlot() ? imbalance : lowest_;
            return;
        }
        for (std::size_t holder = 0; holder < loads_.size(); ++holder) {
            if (const double weight = balancing_.holders[holder].weight; weight > 0) {
                chosen_[slot] = holder;
                loads_[holder] += static_cast<double>(balancing_.slots[slot].load);
                place(slot + 1, std::max(imbalance, loads_[holder] / weight / mean_));
                loads_[holder] -= static_cast<double>(balancing_.slots[slot].load);
            }
        }
    }

    bool leavesEveryPrimaryASlot() const {
        Counts counts = originalCounts_;
        std::vector<bool> isDone(chosen_.size());
        for (bool hasMoved = true; std::exchange(hasMoved, false);) {
            for (std::size_t slot = 0; slot < chosen_.size(); ++slot) {
                const std::size_t from = *balancing_.slots[slot].holder;
                if (!isDone[slot] &&
                    (from == chosen_[slot] || counts[from] > 1 || balancing_.holders[from].weight == 0)) {
                    --counts[from];
                    ++counts[chosen_[slot]];
                    isDone[slot] = hasMoved = true;
                }
            }
        }
        return std::ranges::count(isDone, false) == 0;
    }

    const Balancing& balancing_;
    double mean_;
    std::vector<double> loads_;
    Counts originalCounts_;
    Counts chosen_;
    double lowest_ = 1e9;
};

} // namespace balance_cases
