// How much work to give a node at once, so that its clients wait no longer than a budget. It learns from each batch.
#pragma once

#include "model/topology/snapshot.h"

#include <algorithm>
#include <deque>

namespace jobs {

class Throttle {
public:
    struct Limits {
        double min;
        double first;
        double max;
    };

    Throttle(model::Clock::duration budget, Limits limits)
        : budget_(budget), limits_(limits), allowance_(limits.first) {}

    double allowance() const { return allowance_; }
    model::Clock::duration baseline() const { return baseline_.value_or(model::Clock::duration()); }

    /// The time that even the smallest batch takes, such as the round trip, does not keep clients waiting.
    void noteBaseline(model::Clock::duration took) { baseline_ = std::min(baseline_.value_or(took), took); }

    /// The same from a request with no work in it. Against the quickest of these, an unsteady link would pass for a
    /// slow node and shrink the batches to nothing, so it takes one a little below the median of the latest.
    void noteRoundTrip(model::Clock::duration took) {
        constexpr std::size_t maxKept = 9;
        roundTrips_.push_front(took);
        roundTrips_.resize(std::min(roundTrips_.size(), maxKept));
        std::vector sorted(roundTrips_.begin(), roundTrips_.end());
        std::ranges::sort(sorted);
        baseline_ = sorted[(sorted.size() - 1) * 3 / 8];
    }

    /// Gives the time by which the batch overran the budget.
    model::Clock::duration note(double work, model::Clock::duration took) {
        const model::Clock::duration busy = took - std::min(took, baseline());
        // It aims at half of the budget, because no two batches take the same time.
        const double fits = work * 0.5 * static_cast<double>(budget_.count()) / static_cast<double>(busy.count() + 1);
        double wanted = allowance_;
        if (busy > budget_) {
            wanted = fits;
        } else if (fits > allowance_ || busy * 2 > budget_) {
            wanted = (allowance_ + fits) / 2;
        }
        // One quick batch may have been luck, so the next is at most three times as large.
        allowance_ = std::clamp(std::min(wanted, 3 * allowance_), limits_.min, limits_.max);
        return busy - std::min(busy, budget_);
    }

private:
    model::Clock::duration budget_;
    Limits limits_;
    double allowance_;
    std::optional<model::Clock::duration> baseline_;
    std::deque<model::Clock::duration> roundTrips_;
};

} // namespace jobs
