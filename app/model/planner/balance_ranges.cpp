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
class RangeMover {
public:
    RangeMover(Assignment& assignment, std::size_t source, std::size_t target, Load amount)
        : assignment_(assignment), problem_(assignment.problem()), source_(source), target_(target), wanted_(amount) {
        // Equal slots can meet the amount exactly. Unequal ones may miss it slightly, if that gives a tidier range.
        if (problem_.slots[problem_.heaviestFirst.front()].load > 1) {
            const double share = problem_.holders[target].share;
            slack_ = static_cast<Load>(
                std::min(share * problem_.tolerance / 8, 2 * static_cast<double>(problem_.medianLoad)));
        }
    }

    bool run(std::vector<std::size_t>& sourceSlots) {
        while (hasRoom_ && wanted_ > slack_ && moveSome(runsOf(sourceSlots))) {
            std::erase_if(sourceSlots, [&](std::size_t slot) { return assignment_.ownerOf(slot) != source_; });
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
            runs.back().load += problem_.slots[slot].load;
        }
        return runs;
    }

    bool moveSome(std::vector<Range> runs) {
        const Load before = wanted_;
        if (std::ranges::any_of(runs, [&](const Range& run) { return run.load >= wanted_; })) {
            moveRange(bestRangeIn(runs));
            return wanted_ < before;
        }
        // No run is enough by itself, and the largest ones make up the amount in the fewest ranges.
        std::ranges::stable_sort(runs, {}, [&](const Range& run) { return std::pair(-run.load, cutsAddedBy(run)); });
        for (const Range& run : runs) {
            if (run.load == 0 || run.load > wanted_) {
                break;
            }
            moveRange(run);
        }
        return wanted_ < before;
    }

    /// By how much the move changes the number of ranges in the cluster.
    int cutsAddedBy(const Range& range) const {
        const auto cutAt = [&](std::size_t neighbour) {
            const std::size_t holder = assignment_.ownerOf(neighbour);
            return (holder == source_ ? 1 : 0) - (holder == target_ ? 1 : 0);
        };
        return cutAt(range.begin - 1) + cutAt(range.end);
    }

    /// Lower is better.
    auto rankOf(const Range& range) const {
        const Load miss = std::abs(range.load - wanted_);
        const bool isDraining = problem_.holders[source_].isDrained();
        // A hole in a drained primary's run would leave two pieces to give away.
        const bool leavesHole = isDraining && cutsAddedBy(range) == 2;
        const std::size_t length = problem_.isSkewed && !isDraining ? range.end - range.begin : 0;
        return std::tuple(leavesHole, std::max(miss, slack_), length, cutsAddedBy(range), miss);
    }

    /// Empty if every range would miss the amount by more than moving nothing does.
    Range bestRangeIn(const std::vector<Range>& runs) const {
        const Load fits = std::min(problem_.holders[target_].maxLoad - assignment_.load(target_),
                                   assignment_.load(source_) - problem_.holders[source_].minLoad);
        const Load maxLoad = std::clamp(fits, wanted_, 2 * wanted_ - 1);
        Range best;
        std::optional<decltype(rankOf(best))> bestRank;
        const auto consider = [&](const Range& range) {
            if (range.load > 0 && range.load <= maxLoad && (!bestRank || rankOf(range) < *bestRank)) {
                best = range;
                bestRank = rankOf(range);
            }
        };
        for (const Range& run : runs) {
            // For each end, the window is the shortest that reaches the amount, and is also tried one slot shorter.
            Range window{run.begin, run.begin, 0};
            while (window.end < run.end) {
                window.load += problem_.slots[window.end++].load;
                if (window.begin == run.begin) {
                    consider(window);
                }
                while (window.load - problem_.slots[window.begin].load >= wanted_) {
                    window.load -= problem_.slots[window.begin++].load;
                }
                if (window.load >= wanted_) {
                    consider(window);
                    consider({window.begin + 1, window.end, window.load - problem_.slots[window.begin].load});
                }
            }
        }
        return best;
    }

    void moveRange(const Range& range) {
        for (std::size_t step = 0; step < range.end - range.begin && assignment_.canGive(source_); ++step) {
            // Starting at the edge of the source's range leaves no hole if the target fills up half way.
            const std::size_t slot =
                assignment_.ownerOf(range.begin - 1) == source_ ? range.end - 1 - step : range.begin + step;
            if (!assignment_.canTake(target_, slot)) {
                hasRoom_ = false;
                return;
            }
            assignment_.move(slot, target_);
            wanted_ -= problem_.slots[slot].load;
        }
    }

    Assignment& assignment_;
    const Problem& problem_;
    std::size_t source_;
    std::size_t target_;
    Load wanted_;
    Load slack_ = 0;
    bool hasRoom_ = true;
};

} // namespace

bool moveRanges(Assignment& assignment, std::vector<std::size_t>& sourceSlots, std::size_t target, Load amount) {
    return sourceSlots.empty() ||
           RangeMover(assignment, assignment.ownerOf(sourceSlots.front()), target, amount).run(sourceSlots);
}

} // namespace model::balancer
