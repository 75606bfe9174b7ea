// The first balancing step, which moves most of the load.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

namespace model::balancer {
namespace {

class Spreader {
public:
    explicit Spreader(Layout& layout)
        : layout_(layout), goal_(layout.goal()), holders_(goal_.holders.size()), lumpLoad_(holders_.size()),
          target_(holders_.size()), isFull_(holders_.size()) {
        std::iota(holders_.begin(), holders_.end(), 0);
        double bytes = 0;
        for (const Problem::Item& slot : goal_.slots) {
            bytes += static_cast<double>(slot.bytes);
        }
        loadPerByte_ = static_cast<double>(goal_.total) / std::max(bytes, 1.0);
    }

    void run() {
        placeLumps();
        // A further pass shares out what a full primary could not take, and what the ranges missed by.
        constexpr int mostPasses = 8;
        for (int pass = 0; pass < mostPasses && layout_.faults() != Faults(); ++pass) {
            const std::vector<bool> wasFull = isFull_;
            setTargets();
            handHeavySlots();
            handAllRanges();
            if (isFull_ != wasFull) {
                continue;
            }
            if (pass > 0) {
                break;
            }
            finishDraining();
        }
        finishDraining();
    }

private:
    bool isDrained(std::size_t holder) const { return goal_.holders[holder].isDrained(); }
    bool isOutside(std::size_t holder) const { return layout_.isOver(holder) || layout_.isUnder(holder); }
    Load surplus(std::size_t holder) const { return layout_.load(holder) - target_[holder]; }

    /// The primary with the lowest `rank` among those that have or can take the slot, or `nobody`.
    template <typename Rank>
    std::size_t bestHolderFor(std::size_t slot, const Rank& rank) const {
        std::size_t best = nobody;
        for (const std::size_t holder : holders_) {
            const bool isPossible =
                layout_.holderOf(slot) == holder ? !isDrained(holder) : layout_.canTake(holder, slot);
            if (isPossible && (best == nobody || rank(holder) < rank(best))) {
                best = holder;
            }
        }
        return best;
    }

    /// A huge slot stays if it fits beside the heavier ones. Lighter slots are ignored, because they can be moved
    /// later.
    void placeLumps() {
        double ceiling = goal_.ceiling;
        for (const std::size_t slot : goal_.heaviestFirst) {
            const Load load = goal_.slots[slot].load;
            if (load <= goal_.lumpAbove) {
                break;
            }
            const auto levelWith = [&](std::size_t holder) {
                const Load lumps = lumpLoad_[holder] + load;
                return lumps <= goal_.holders[holder].most ? ceiling
                                                           : std::max(ceiling, goal_.holders[holder].levelAt(lumps));
            };
            const std::size_t from = layout_.holderOf(slot);
            const auto rank = [&](std::size_t holder) {
                const double displaced = static_cast<double>(layout_.load(holder)) - goal_.holders[holder].share;
                return std::tuple(levelWith(holder), holder != from, displaced);
            };
            const std::size_t to = !isDrained(from) && levelWith(from) == ceiling ? from : bestHolderFor(slot, rank);
            if (to != nobody) {
                ceiling = levelWith(to);
                lumpLoad_[to] += load;
                layout_.move(slot, to);
            }
        }
    }

    /// The target load of a primary that cannot reach the common `level`, because of its memory limit or its huge
    /// slots.
    std::optional<Load> fixedTarget(std::size_t index, double level) const {
        const Problem::Holder& holder = goal_.holders[index];
        const Load load = layout_.load(index);
        if (lumpLoad_[index] > holder.loadAt(level) + 1) {
            const Load tolerated = std::min(holder.most, lumpLoad_[index] + holder.loadAt(goal_.tolerance));
            return std::max(lumpLoad_[index], std::min(load, tolerated));
        }
        if (!holder.mostBytes) {
            return std::nullopt;
        }
        const double roomBytes = isFull_[index] ? 0 : static_cast<double>(layout_.roomBytes(index));
        const double reach = static_cast<double>(load) + roomBytes * loadPerByte_;
        return reach < holder.share * level ? std::optional(static_cast<Load>(reach)) : std::nullopt;
    }

    /// Shares the total out in whole numbers, at one level for all primaries that can come to it.
    void setTargets() {
        std::vector<std::size_t> flexible = holders_;
        std::erase_if(flexible, [&](std::size_t holder) { return isDrained(holder); });
        Load left = goal_.total;
        for (bool isSettled = false; !isSettled && !flexible.empty();) {
            double shares = 0;
            for (const std::size_t holder : flexible) {
                shares += goal_.holders[holder].share;
            }
            const double common = static_cast<double>(std::max<Load>(left, 0)) / shares;
            isSettled = 0 == std::erase_if(flexible, [&](std::size_t holder) {
                            const std::optional<Load> fixed = fixedTarget(holder, common);
                            target_[holder] = fixed.value_or(goal_.holders[holder].loadAt(common));
                            left -= fixed.value_or(0);
                            return fixed.has_value();
                        });
        }
        for (const std::size_t holder : flexible) {
            left -= target_[holder];
        }
        // Rounding up for a primary that has the load already saves a move.
        std::ranges::stable_sort(flexible, {}, [&](std::size_t holder) {
            const Problem::Holder& band = goal_.holders[holder];
            return std::tuple(target_[holder] >= band.most, target_[holder] >= band.least, surplus(holder) <= 0);
        });
        for (const std::size_t holder : flexible) {
            target_[holder] += left-- > 0 ? 1 : 0;
        }
    }

    /// Heaviest first, so that few slots do it. A drained primary's slots go in ranges, as all must go anyway.
    void handHeavySlots() {
        const Load lightest = goal_.isSkewed ? goal_.medianLoad : goal_.heavyAbove;
        for (const std::size_t slot : goal_.heaviestFirst) {
            const Load load = goal_.slots[slot].load;
            const std::size_t from = layout_.holderOf(slot);
            if (load <= lightest) {
                break;
            }
            if (isDrained(from) || load > surplus(from) || !layout_.canGive(from)) {
                continue;
            }
            const std::size_t to = bestHolderFor(slot, [&](std::size_t holder) { return surplus(holder); });
            if (isWorthMovingAlone(load, from, to)) {
                layout_.move(slot, to);
            }
        }
    }

    bool isWorthMovingAlone(Load load, std::size_t from, std::size_t to) const {
        const Problem::Holder& taker = goal_.holders[to];
        const Load takerLoad = layout_.load(to);
        const Load needed = std::max(layout_.load(from) - goal_.holders[from].most, taker.least - takerLoad);
        const Load takerLimit = std::min(taker.most, target_[to] + taker.loadAt(goal_.tolerance / 2));
        // A slot of medium load is worth moving alone only if four like it would be enough.
        const bool pays = load > goal_.heavyAbove || 4 * load >= needed;
        return needed > 0 && pays && surplus(to) < 0 && takerLoad + load <= takerLimit;
    }

    /// Brings each primary that is outside its band to its target load. Those inside only supply or absorb the
    /// difference.
    void handAllRanges() {
        std::vector<std::vector<std::size_t>> slotsOf(holders_.size());
        for (std::size_t slot = 0; slot < goal_.slots.size(); ++slot) {
            if (layout_.holderOf(slot) != nobody) {
                slotsOf[layout_.holderOf(slot)].push_back(slot);
            }
        }
        std::vector<bool> wasOutside;
        std::vector<std::size_t> givers;
        std::vector<std::size_t> takers;
        for (const std::size_t holder : holders_) {
            wasOutside.push_back(isOutside(holder));
            if (surplus(holder) != 0) {
                (surplus(holder) > 0 ? givers : takers).push_back(holder);
            }
        }
        const auto urgency = [&](std::size_t holder) {
            return std::pair(!isOutside(holder), -std::abs(surplus(holder)));
        };
        std::ranges::stable_sort(givers, {}, urgency);
        std::ranges::stable_sort(takers, {}, urgency);
        // Under skew a range moves many slots for little load, so reaching the band is enough.
        const auto isUrgent = [&](std::size_t holder) {
            return goal_.isSkewed ? isOutside(holder) : wasOutside[holder];
        };

        for (const std::size_t giver : givers) {
            if (isDrained(giver)) {
                putNeighboursFirst(takers, slotsOf[giver]);
            }
            for (auto taker = takers.begin(); taker != takers.end() && surplus(giver) > 0;) {
                if (!isUrgent(giver) && !isUrgent(*taker)) {
                    ++taker;
                    continue;
                }
                const Load offered = surplus(giver);
                const Load wanted = -surplus(*taker);
                if (wanted > 0 && !handRanges(layout_, slotsOf[giver], *taker, std::min(offered, wanted))) {
                    isFull_[*taker] = true;
                } else if (offered < wanted) {
                    break;
                }
                taker = takers.erase(taker);
            }
        }
    }

    void putNeighboursFirst(std::vector<std::size_t>& takers, const std::vector<std::size_t>& slots) const {
        std::vector<bool> isNeighbour(holders_.size());
        for (const std::size_t slot : slots) {
            for (const std::size_t holder : {layout_.holderOf(slot - 1), layout_.holderOf(slot + 1)}) {
                if (holder != nobody) {
                    isNeighbour[holder] = true;
                }
            }
        }
        std::ranges::stable_partition(takers, [&](std::size_t holder) { return isNeighbour[holder]; });
    }

    /// Moves what is left on drained primaries: empty slots, and the remainder that the ranges missed.
    void finishDraining() {
        const auto isStranded = [&](std::size_t slot) {
            return layout_.holderOf(slot) != nobody && isDrained(layout_.holderOf(slot));
        };
        const auto join = [&](std::size_t slot, std::size_t neighbour) {
            const std::size_t to = layout_.holderOf(neighbour);
            const Load load = goal_.slots[slot].load;
            if (isStranded(slot) && to != nobody && layout_.canTake(to, slot) &&
                (load == 0 || layout_.load(to) + load <= goal_.holders[to].most)) {
                layout_.move(slot, to);
            }
        };
        for (std::size_t slot = goal_.slots.size(); slot-- > 0;) {
            join(slot, slot + 1);
        }
        for (std::size_t slot = 0; slot < goal_.slots.size(); ++slot) {
            join(slot, slot - 1);
            if (!isStranded(slot)) {
                continue;
            }
            const std::size_t to = bestHolderFor(slot, [&](std::size_t holder) {
                return goal_.holders[holder].levelAt(layout_.load(holder) + goal_.slots[slot].load);
            });
            if (to != nobody) {
                layout_.move(slot, to);
            }
        }
    }

    Layout& layout_;
    const Problem& goal_;
    /// 0, 1, 2 and so on.
    std::vector<std::size_t> holders_;
    std::vector<Load> lumpLoad_;
    std::vector<Load> target_;
    std::vector<bool> isFull_;
    /// The mean, used to predict how much load fits in a primary's free memory.
    double loadPerByte_ = 0;
};

} // namespace

void spread(Layout& layout) {
    Spreader(layout).run();
}

} // namespace model::balancer
