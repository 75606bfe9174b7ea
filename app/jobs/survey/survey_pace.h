// How many keys a survey asks one node about at once. It starts with a few, and goes by the time that they take.
#pragma once

#include "jobs/cluster/throttle.h"

namespace jobs {

class SurveyPace {
public:
    explicit SurveyPace(std::size_t maxKeys)
        : throttle_(budget, {1, static_cast<double>(std::min(firstKeys, maxKeys)), static_cast<double>(maxKeys)}) {}

    std::size_t keys() const { return static_cast<std::size_t>(throttle_.allowance()); }

    /// A request with no work in it tells a slow link from a slow node. One before every batch would double the time of
    /// a survey over a slow link, so it is sent at the start and after each batch that was late.
    bool wantsRoundTrip() const { return wantsRoundTrip_; }

    void noteRoundTrip(model::Clock::duration took) {
        throttle_.noteRoundTrip(took);
        wantsRoundTrip_ = false;
    }

    /// Gives the time by which the batch was late.
    model::Clock::duration noteBatch(std::size_t keys, model::Clock::duration took) {
        // The link may have become quicker since it was timed.
        throttle_.noteBaseline(took);
        const model::Clock::duration overrun = throttle_.note(static_cast<double>(keys), took);
        wantsRoundTrip_ = overrun.count() > 0;
        return overrun;
    }

private:
    /// Less than the 25 ms for which a node's own cycle of expiring keys may keep its clients waiting.
    static constexpr std::chrono::milliseconds budget{20};
    /// Nothing is known yet of what a key costs, or of how long its name is.
    static constexpr std::size_t firstKeys = 4;

    Throttle throttle_;
    bool wantsRoundTrip_ = true;
};

} // namespace jobs
