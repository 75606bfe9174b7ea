// How much work to give a node at once, so that its clients wait no longer than a budget. It learns from each batch.
#pragma once

#include "model/snapshot.h"

#include <algorithm>

namespace jobs {

class Throttle {
public:
    struct Limits {
        double least;
        double first;
        double most;
    };

    Throttle(model::Clock::duration budget, Limits limits)
        : budget_(budget), limits_(limits), allowance_(limits.first) {}

    double allowance() const { return allowance_; }

    /// What even the least work takes, such as the way there and back, is no wait for clients.
    void noteBaseline(model::Clock::duration took) { baseline_ = std::min(baseline_.value_or(took), took); }

    /// Gives the time by which the batch overran the budget.
    model::Clock::duration note(double work, model::Clock::duration took) {
        const model::Clock::duration busy = took - std::min(took, baseline_.value_or(model::Clock::duration()));
        // It aims at half of the budget, because no two batches take the same time.
        const double fits = work * 0.5 * static_cast<double>(budget_.count()) / static_cast<double>(busy.count() + 1);
        const double wanted = busy > budget_                            ? fits
                              : fits > allowance_ || busy * 2 > budget_ ? (allowance_ + fits) / 2
                                                                        : allowance_;
        allowance_ = std::clamp(std::min(wanted, 3 * allowance_), limits_.least, limits_.most);
        return busy - std::min(busy, budget_);
    }

private:
    model::Clock::duration budget_;
    Limits limits_;
    double allowance_;
    std::optional<model::Clock::duration> baseline_;
};

} // namespace jobs
