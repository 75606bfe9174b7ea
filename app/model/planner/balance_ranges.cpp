// The balancing step that moves an amount of load between two primaries as a few contiguous ranges.
#include "model/planner/balance_steps.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace model::balancer {
namespace {

/// Consecutive slots of one primary. `end` is not included.
struct Range {
    std::size_t begin = 0;
    std::size_t end = 0;
    Load load = 0;
};

/// Chooses and moves the ranges of one transfer.
class Handover {
public:
    Handover(Layout& layout, std::size_t giver, std::size_t taker, Load amount)
        : layout_(layout), goal_(layout.goal()), giver_(giver), taker_(taker), wanted_(amount) {
        // Equal slots can meet the amount exactly. Unequal ones may miss it slightly, if that gives a tidier range.
        if (goal_.slots[goal_.heaviestFirst.front()].load > 1) {
            const double share = goal_.holders[taker].share;
            slack_ =
                static_cast<Load>(std::min(share * goal_.tolerance / 8, 2 * static_cast<double>(goal_.medianLoad)));
        }
    }

    bool run(std::vector<std::size_t>& giverSlots) {
        while (hasRoom_ && wanted_ > slack_ && handSome(runsOf(giverSlots))) {
            std::erase_if(giverSlots, [&](std::size_t slot) { return layout_.holderOf(slot) != giver_; });
        }
        return hasRoom_;
    }

private:
    std::vector<Range> runsOf(const std::vector<std::size_t>& slots) const {
        std::vector<Range> runs;
        for (const std::size_t slot : slots) {
            if (runs.empty() || runs.back().end != slot) {
                runs.push_back({slot, slot, 0});
            }
            ++runs.back().end;
            runs.back().load += goal_.slots[slot].load;
        }
        return runs;
    }

    bool handSome(std::vector<Range> runs) {
        const Load before = wanted_;
        if (std::ranges::any_of(runs, [&](const Range& run) { return run.load >= wanted_; })) {
            hand(bestRangeIn(runs));
            return wanted_ < before;
        }
        // No run is enough by itself, and the largest ones make up the amount in the fewest ranges.
        std::ranges::stable_sort(runs, {}, [&](const Range& run) { return std::pair(-run.load, cutsAddedBy(run)); });
        for (const Range& run : runs) {
            if (run.load == 0 || run.load > wanted_) {
                break;
            }
            hand(run);
        }
        return wanted_ < before;
    }

    /// By how much the move changes the number of ranges in the cluster.
    int cutsAddedBy(const Range& range) const {
        const auto cutAt = [&](std::size_t neighbour) {
            const std::size_t holder = layout_.holderOf(neighbour);
            return (holder == giver_ ? 1 : 0) - (holder == taker_ ? 1 : 0);
        };
        return cutAt(range.begin - 1) + cutAt(range.end);
    }

    /// Lower is better.
    auto rankOf(const Range& range) const {
        const Load miss = std::abs(range.load - wanted_);
        const bool isDraining = goal_.holders[giver_].isDrained();
        // A hole in a drained primary's run would leave two pieces to give away.
        const bool leavesHole = isDraining && cutsAddedBy(range) == 2;
        const std::size_t length = goal_.isSkewed && !isDraining ? range.end - range.begin : 0;
        return std::tuple(leavesHole, std::max(miss, slack_), length, cutsAddedBy(range), miss);
    }

    /// Empty if every range would miss the amount by more than moving nothing does.
    Range bestRangeIn(const std::vector<Range>& runs) const {
        const Load fits = std::min(goal_.holders[taker_].most - layout_.load(taker_),
                                   layout_.load(giver_) - goal_.holders[giver_].least);
        const Load most = std::clamp(fits, wanted_, 2 * wanted_ - 1);
        Range best;
        std::optional<decltype(rankOf(best))> bestRank;
        const auto consider = [&](const Range& range) {
            if (range.load > 0 && range.load <= most && (!bestRank || rankOf(range) < *bestRank)) {
                best = range;
                bestRank = rankOf(range);
            }
        };
        for (const Range& run : runs) {
            // For each end, the window is the shortest that reaches the amount, and is also tried one slot shorter.
            Range window{run.begin, run.begin, 0};
            while (window.end < run.end) {
                window.load += goal_.slots[window.end++].load;
                if (window.begin == run.begin) {
                    consider(window);
                }
                while (window.load - goal_.slots[window.begin].load >= wanted_) {
                    window.load -= goal_.slots[window.begin++].load;
                }
                if (window.load >= wanted_) {
                    consider(window);
                    consider({window.begin + 1, window.end, window.load - goal_.slots[window.begin].load});
                }
            }
        }
        return best;
    }

    void hand(const Range& range) {
        for (std::size_t step = 0; step < range.end - range.begin && layout_.canGive(giver_); ++step) {
            // Starting at the edge of the source's range leaves no hole if the target fills up half way.
            const std::size_t slot =
                layout_.holderOf(range.begin - 1) == giver_ ? range.end - 1 - step : range.begin + step;
            if (!layout_.canTake(taker_, slot)) {
                hasRoom_ = false;
                return;
            }
            layout_.move(slot, taker_);
            wanted_ -= goal_.slots[slot].load;
        }
    }

    Layout& layout_;
    const Problem& goal_;
    std::size_t giver_;
    std::size_t taker_;
    Load wanted_;
    Load slack_ = 0;
    bool hasRoom_ = true;
};

} // namespace

bool handRanges(Layout& layout, std::vector<std::size_t>& giverSlots, std::size_t taker, Load amount) {
    return giverSlots.empty() || Handover(layout, layout.holderOf(giverSlots.front()), taker, amount).run(giverSlots);
}

} // namespace model::balancer
