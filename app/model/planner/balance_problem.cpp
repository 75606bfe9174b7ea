#include "model/planner/balance_problem.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace model::balancer {
namespace {

/// Keeps a load that lies exactly on a bound from being rounded to the wrong side of it.
constexpr double roundingMargin = 1e-13;

std::uint64_t divideRoundingUp(std::uint64_t value, std::uint64_t divisor) {
    return value / divisor + (value % divisor == 0 ? 0 : 1);
}

/// Loads are divided by their greatest common divisor, so that equal slots count as one each whatever they hold.
std::vector<Problem::Item> itemsOf(const Balancing& balancing) {
    std::uint64_t unit = 0;
    double total = 0;
    for (const Balancing::Item& slot : balancing.slots) {
        if (slot.holder) {
            unit = unit == 1 ? 1 : std::gcd(unit, slot.load);
            total += static_cast<double>(slot.load);
        }
    }
    // Far below 2^53, so that any sum of loads is exact as a double.
    constexpr double largestTotal = 0x1p42;
    unit = std::max(unit, static_cast<std::uint64_t>(std::ceil(total / largestTotal)));

    std::vector<Problem::Item> items(balancing.slots.size());
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (const Balancing::Item& slot = balancing.slots[index]; slot.holder) {
            const std::uint64_t load = unit == 0 ? 1 : divideRoundingUp(slot.load, unit);
            items[index] = {.originalOwner = *slot.holder, .load = static_cast<Load>(load), .bytes = slot.bytes};
        }
    }
    return items;
}

std::vector<Problem::Holder> primariesOf(const Balancing& balancing, Load total) {
    double weights = 0;
    for (const Balancing::Holder& holder : balancing.holders) {
        weights += holder.weight;
    }
    std::vector<Problem::Holder> holders;
    std::vector<std::uint64_t> roomBytes;
    for (const Balancing::Holder& holder : balancing.holders) {
        holders.push_back({.share = static_cast<double>(total) * holder.weight / weights, .maxBytes = holder.maxBytes});
        roomBytes.push_back(holder.maxBytes.value_or(0));
    }
    for (const Balancing::Item& slot : balancing.slots) {
        if (slot.holder && holders[*slot.holder].maxBytes) {
            std::uint64_t& room = roomBytes[*slot.holder];
            holders[*slot.holder].takesNoSlots |= slot.bytes > room;
            room -= std::min(room, slot.bytes);
        }
    }
    return holders;
}

std::vector<double> largestSharesFirst(const Problem& problem) {
    std::vector<double> shares;
    for (const Problem::Holder& holder : problem.holders) {
        if (!holder.isDrained()) {
            shares.push_back(holder.share);
        }
    }
    std::ranges::sort(shares, std::greater());
    return shares;
}

Load loadOfRank(const Problem& problem, std::size_t rank) {
    return problem.slots[problem.heaviestFirst[rank]].load;
}

/// Loads are whole numbers: 16,384 slots on three primaries leave one with 5,462.
double levelForcedByRounding(const Problem& problem) {
    double tooLow = 1 - roundingMargin;
    double enough = 1 + static_cast<double>(problem.holders.size());
    for (int halving = 0; halving < 64; ++halving) {
        const double level = std::midpoint(tooLow, enough);
        Load held = 0;
        for (const Problem::Holder& holder : problem.holders) {
            held += static_cast<Load>(holder.share * level);
        }
        if (held >= problem.total) {
            enough = level;
        } else {
            tooLow = level;
        }
    }
    return enough;
}

/// By the pigeonhole principle, one of n primaries has k + 1 of the kn + 1 heaviest slots.
double levelForcedByCrowding(const Problem& problem, const std::vector<double>& shares) {
    std::vector<Load> sumBefore{0};
    for (const std::size_t slot : problem.heaviestFirst) {
        sumBefore.push_back(sumBefore.back() + problem.slots[slot].load);
    }
    Load forced = 0;
    for (std::size_t k = 1; k * shares.size() < problem.heaviestFirst.size(); ++k) {
        const std::size_t end = k * shares.size() + 1;
        forced = std::max(forced, sumBefore[end] - sumBefore[end - k - 1]);
    }
    return static_cast<double>(forced) / shares.front();
}

/// A slot above the mean fills a primary alone, and the other primaries can only share what remains.
void setMinLoads(Problem& problem, const std::vector<double>& shares) {
    auto load = static_cast<double>(problem.total);
    double share = load;
    std::size_t filled = 0;
    while (filled + 1 < shares.size() && filled < problem.heaviestFirst.size() &&
           static_cast<double>(loadOfRank(problem, filled)) > shares[filled] * load / share) {
        load -= static_cast<double>(loadOfRank(problem, filled));
        share -= shares[filled++];
    }
    const double level = std::max(0.0, load / share - problem.tolerance);
    const auto roundedUp = [&](double part) { return std::ceil(part * level * (1 - roundingMargin)); };
    double needed = 0;
    for (std::size_t rank = filled; rank < shares.size(); ++rank) {
        needed += roundedUp(shares[rank]);
    }
    for (Problem::Holder& holder : problem.holders) {
        const Load minLoad = needed <= load ? static_cast<Load>(roundedUp(holder.share)) : holder.loadAt(level);
        holder.minLoad = holder.takesNoSlots ? 0 : std::min(minLoad, holder.maxLoad);
    }
}

/// A new primary should get some load however wide the band is, but not by leaving another with none.
void requireLoadOnNewPrimaries(Problem& problem) {
    std::vector<bool> isNew;
    isNew.reserve(problem.holders.size());
    for (const Problem::Holder& holder : problem.holders) {
        isNew.push_back(!holder.isDrained());
    }
    for (const Problem::Item& slot : problem.slots) {
        if (slot.originalOwner != noIndex) {
            isNew[slot.originalOwner] = false;
        }
    }
    if (std::ranges::find(isNew, true) == isNew.end()) {
        return;
    }
    for (Problem::Holder& holder : problem.holders) {
        if (holder.maxLoad > 0 && !holder.takesNoSlots) {
            holder.minLoad = std::max<Load>(holder.minLoad, 1);
        }
    }
}

void classifyLoads(Problem& problem, std::size_t sharingPrimaries) {
    const std::size_t used = problem.heaviestFirst.size();
    problem.medianLoad = loadOfRank(problem, used / 2);
    // Keys that hash evenly practically never put eight times the median into one slot.
    const Load outlier = 8 * problem.medianLoad;
    // One hot slot among even ones is not yet skew.
    problem.isSkewed = loadOfRank(problem, std::max(used / 500, std::min<std::size_t>(3, used - 1))) > outlier;
    problem.heavyAbove = outlier;

    const Load meanLoad = problem.total / static_cast<Load>(sharingPrimaries);
    problem.hugeAbove = std::min(std::max(outlier, meanLoad / 16), std::max(problem.medianLoad, meanLoad / 4));
}

} // namespace

Load Problem::Holder::loadAt(double level) const {
    constexpr double beyondAnyTotal = 0x1p52;
    return static_cast<Load>(std::min(share * level * (1 + roundingMargin), beyondAnyTotal));
}

Problem::Problem(const Balancing& balancing)
    : slots(itemsOf(balancing)), tolerance(std::max(0.0, balancing.tolerance)),
      negligible(std::clamp(tolerance / 10, 0.0001, 0.002)) {
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (slots[slot].load > 0) {
            heaviestFirst.push_back(slot);
            total += slots[slot].load;
        }
    }
    std::ranges::stable_sort(heaviestFirst, std::greater(), [&](std::size_t slot) { return slots[slot].load; });
    holders = primariesOf(balancing, total);

    const std::vector<double> shares = largestSharesFirst(*this);
    floor = std::max(1.0, static_cast<double>(loadOfRank(*this, 0)) / shares.front());
    ceiling = std::max({floor + tolerance, levelForcedByRounding(*this), levelForcedByCrowding(*this, shares)});
    for (Holder& holder : holders) {
        holder.maxLoad = holder.loadAt(ceiling);
    }
    setMinLoads(*this, shares);
    requireLoadOnNewPrimaries(*this);
    classifyLoads(*this, shares.size());
}

} // namespace model::balancer
