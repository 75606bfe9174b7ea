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
    explicit Spreader(Assignment& assignment)
        : assignment_(assignment), problem_(assignment.problem()), primaries_(problem_.holders.size()),
          hugeLoad_(primaries_.size()), targetLoad_(primaries_.size()), isFull_(primaries_.size()) {
        std::iota(primaries_.begin(), primaries_.end(), 0);
        double bytes = 0;
        for (const Problem::Item& slot : problem_.slots) {
            bytes += static_cast<double>(slot.bytes);
        }
        loadPerByte_ = static_cast<double>(problem_.total) / std::max(bytes, 1.0);
    }

    void run() {
        placeHugeSlots();
        // A further pass shares out what a full primary could not take, and what the ranges missed by.
        constexpr int maxPasses = 8;
        for (int pass = 0; pass < maxPasses && assignment_.violations() != Violations(); ++pass) {
            const std::vector<bool> wasFull = isFull_;
            setTargetLoads();
            moveHeavySlots();
            moveAllRanges();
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
    bool isDrained(std::size_t holder) const { return problem_.holders[holder].isDrained(); }
    bool isOutside(std::size_t holder) const { return assignment_.isOver(holder) || assignment_.isUnder(holder); }
    Load surplus(std::size_t holder) const { return assignment_.load(holder) - targetLoad_[holder]; }

    /// The primary with the lowest `rank` among those that have or can take the slot, or `noIndex`.
    template <typename Rank>
    std::size_t bestPrimaryFor(std::size_t slot, const Rank& rank) const {
        std::size_t best = noIndex;
        for (const std::size_t holder : primaries_) {
            const bool isPossible =
                assignment_.ownerOf(slot) == holder ? !isDrained(holder) : assignment_.canTake(holder, slot);
            if (isPossible && (best == noIndex || rank(holder) < rank(best))) {
                best = holder;
            }
        }
        return best;
    }

    /// A huge slot stays if it fits beside the heavier ones. Lighter slots are ignored, because they can be moved
    /// later.
    void placeHugeSlots() {
        double ceiling = problem_.ceiling;
        for (const std::size_t slot : problem_.heaviestFirst) {
            const Load load = problem_.slots[slot].load;
            if (load <= problem_.hugeAbove) {
                break;
            }
            const auto levelWith = [&](std::size_t holder) {
                const Load hugeLoad = hugeLoad_[holder] + load;
                return hugeLoad <= problem_.holders[holder].maxLoad
                           ? ceiling
                           : std::max(ceiling, problem_.holders[holder].levelAt(hugeLoad));
            };
            const std::size_t from = assignment_.ownerOf(slot);
            const auto rank = [&](std::size_t holder) {
                const double displaced = static_cast<double>(assignment_.load(holder)) - problem_.holders[holder].share;
                return std::tuple(levelWith(holder), holder != from, displaced);
            };
            const std::size_t to = !isDrained(from) && levelWith(from) == ceiling ? from : bestPrimaryFor(slot, rank);
            if (to != noIndex) {
                ceiling = levelWith(to);
                hugeLoad_[to] += load;
                assignment_.move(slot, to);
            }
        }
    }

    /// The target load of a primary that cannot reach the common `level`, because of its memory limit or its huge
    /// slots.
    std::optional<Load> fixedTargetLoad(std::size_t index, double level) const {
        const Problem::Holder& holder = problem_.holders[index];
        const Load load = assignment_.load(index);
        if (hugeLoad_[index] > holder.loadAt(level) + 1) {
            const Load tolerated = std::min(holder.maxLoad, hugeLoad_[index] + holder.loadAt(problem_.tolerance));
            return std::max(hugeLoad_[index], std::min(load, tolerated));
        }
        if (!holder.maxBytes) {
            return std::nullopt;
        }
        const double roomBytes = isFull_[index] ? 0 : static_cast<double>(assignment_.roomBytes(index));
        const double reach = static_cast<double>(load) + roomBytes * loadPerByte_;
        return reach < holder.share * level ? std::optional(static_cast<Load>(reach)) : std::nullopt;
    }

    /// Shares the total out in whole numbers, at one level for all primaries that can come to it.
    void setTargetLoads() {
        std::vector<std::size_t> flexible = primaries_;
        std::erase_if(flexible, [&](std::size_t holder) { return isDrained(holder); });
        Load left = problem_.total;
        for (bool isSettled = false; !isSettled && !flexible.empty();) {
            double shares = 0;
            for (const std::size_t holder : flexible) {
                shares += problem_.holders[holder].share;
            }
            const double common = static_cast<double>(std::max<Load>(left, 0)) / shares;
            isSettled = 0 == std::erase_if(flexible, [&](std::size_t holder) {
                            const std::optional<Load> fixed = fixedTargetLoad(holder, common);
                            targetLoad_[holder] = fixed.value_or(problem_.holders[holder].loadAt(common));
                            left -= fixed.value_or(0);
                            return fixed.has_value();
                        });
        }
        for (const std::size_t holder : flexible) {
            left -= targetLoad_[holder];
        }
        // Rounding up for a primary that has the load already saves a move.
        std::ranges::stable_sort(flexible, {}, [&](std::size_t holder) {
            const Problem::Holder& band = problem_.holders[holder];
            return std::tuple(targetLoad_[holder] >= band.maxLoad, targetLoad_[holder] >= band.minLoad,
                              surplus(holder) <= 0);
        });
        for (const std::size_t holder : flexible) {
            targetLoad_[holder] += left-- > 0 ? 1 : 0;
        }
    }

    /// Heaviest first, so that few slots do it. A drained primary's slots go in ranges, as all must go anyway.
    void moveHeavySlots() {
        const Load lightest = problem_.isSkewed ? problem_.medianLoad : problem_.heavyAbove;
        for (const std::size_t slot : problem_.heaviestFirst) {
            const Load load = problem_.slots[slot].load;
            const std::size_t from = assignment_.ownerOf(slot);
            if (load <= lightest) {
                break;
            }
            if (isDrained(from) || load > surplus(from) || !assignment_.canGive(from)) {
                continue;
            }
            const std::size_t to = bestPrimaryFor(slot, [&](std::size_t holder) { return surplus(holder); });
            if (isWorthMovingAlone(load, from, to)) {
                assignment_.move(slot, to);
            }
        }
    }

    bool isWorthMovingAlone(Load load, std::size_t from, std::size_t to) const {
        const Problem::Holder& target = problem_.holders[to];
        const Load currentLoad = assignment_.load(to);
        const Load needed =
            std::max(assignment_.load(from) - problem_.holders[from].maxLoad, target.minLoad - currentLoad);
        const Load loadLimit = std::min(target.maxLoad, targetLoad_[to] + target.loadAt(problem_.tolerance / 2));
        // A slot of medium load is worth moving alone only if four like it would be enough.
        const bool isWorthwhile = load > problem_.heavyAbove || 4 * load >= needed;
        return needed > 0 && isWorthwhile && surplus(to) < 0 && currentLoad + load <= loadLimit;
    }

    /// Brings each primary that is outside its band to its target load. Those inside only supply or absorb the
    /// difference.
    void moveAllRanges() {
        std::vector<std::vector<std::size_t>> slotsOf(primaries_.size());
        for (std::size_t slot = 0; slot < problem_.slots.size(); ++slot) {
            if (assignment_.ownerOf(slot) != noIndex) {
                slotsOf[assignment_.ownerOf(slot)].push_back(slot);
            }
        }
        std::vector<bool> wasOutside;
        std::vector<std::size_t> sources;
        std::vector<std::size_t> targets;
        for (const std::size_t holder : primaries_) {
            wasOutside.push_back(isOutside(holder));
            if (surplus(holder) != 0) {
                (surplus(holder) > 0 ? sources : targets).push_back(holder);
            }
        }
        const auto urgency = [&](std::size_t holder) {
            return std::pair(!isOutside(holder), -std::abs(surplus(holder)));
        };
        std::ranges::stable_sort(sources, {}, urgency);
        std::ranges::stable_sort(targets, {}, urgency);
        // Under skew a range moves many slots for little load, so reaching the band is enough.
        const auto isUrgent = [&](std::size_t holder) {
            return problem_.isSkewed ? isOutside(holder) : wasOutside[holder];
        };

        for (const std::size_t source : sources) {
            if (isDrained(source)) {
                putNeighboursFirst(targets, slotsOf[source]);
            }
            for (auto target = targets.begin(); target != targets.end() && surplus(source) > 0;) {
                if (!isUrgent(source) && !isUrgent(*target)) {
                    ++target;
                    continue;
                }
                const Load offered = surplus(source);
                const Load wanted = -surplus(*target);
                if (wanted > 0 && !moveRanges(assignment_, slotsOf[source], *target, std::min(offered, wanted))) {
                    isFull_[*target] = true;
                } else if (offered < wanted) {
                    break;
                }
                target = targets.erase(target);
            }
        }
    }

    void putNeighboursFirst(std::vector<std::size_t>& targets, const std::vector<std::size_t>& slots) const {
        std::vector<bool> isNeighbour(primaries_.size());
        for (const std::size_t slot : slots) {
            for (const std::size_t holder : {assignment_.ownerOf(slot - 1), assignment_.ownerOf(slot + 1)}) {
                if (holder != noIndex) {
                    isNeighbour[holder] = true;
                }
            }
        }
        std::ranges::stable_partition(targets, [&](std::size_t holder) { return isNeighbour[holder]; });
    }

    /// Moves what is left on drained primaries: empty slots, and the remainder that the ranges missed.
    void finishDraining() {
        const auto isUndrained = [&](std::size_t slot) {
            return assignment_.ownerOf(slot) != noIndex && isDrained(assignment_.ownerOf(slot));
        };
        const auto join = [&](std::size_t slot, std::size_t neighbour) {
            const std::size_t to = assignment_.ownerOf(neighbour);
            const Load load = problem_.slots[slot].load;
            if (isUndrained(slot) && to != noIndex && assignment_.canTake(to, slot) &&
                (load == 0 || assignment_.load(to) + load <= problem_.holders[to].maxLoad)) {
                assignment_.move(slot, to);
            }
        };
        for (std::size_t slot = problem_.slots.size(); slot-- > 0;) {
            join(slot, slot + 1);
        }
        for (std::size_t slot = 0; slot < problem_.slots.size(); ++slot) {
            join(slot, slot - 1);
            if (!isUndrained(slot)) {
                continue;
            }
            const std::size_t to = bestPrimaryFor(slot, [&](std::size_t holder) {
                return problem_.holders[holder].levelAt(assignment_.load(holder) + problem_.slots[slot].load);
            });
            if (to != noIndex) {
                assignment_.move(slot, to);
            }
        }
    }

    Assignment& assignment_;
    const Problem& problem_;
    /// 0, 1, 2 and so on.
    std::vector<std::size_t> primaries_;
    std::vector<Load> hugeLoad_;
    std::vector<Load> targetLoad_;
    std::vector<bool> isFull_;
    /// The mean, used to predict how much load fits in a primary's free memory.
    double loadPerByte_ = 0;
};

} // namespace

void spread(Assignment& assignment) {
    Spreader(assignment).run();
}

} // namespace model::balancer
