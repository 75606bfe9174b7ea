// Limits how often a job posts its progress, so that a fast job cannot flood the window's thread.
#pragma once

#include <chrono>

namespace state {

class ProgressThrottle {
public:
    using Clock = std::chrono::steady_clock;

    /// Often enough for a progress bar to look smooth.
    static constexpr std::chrono::milliseconds interval{50};

    /// True at the first call, and then at most once in each interval.
    bool isDue(Clock::time_point now = Clock::now()) {
        if (now < next_) {
            return false;
        }
        next_ = now + interval;
        return true;
    }

private:
    Clock::time_point next_{};
};

} // namespace state
