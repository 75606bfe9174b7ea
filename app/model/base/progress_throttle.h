// Limits how often a job reports its progress, so that a fast job cannot flood the window or the terminal.
#pragma once

#include <chrono>

namespace model {

/// Not thread-safe: each job has its own.
class ProgressThrottle {
public:
    using Clock = std::chrono::steady_clock;

    /// By default the first report is due at once. A later `firstDueAt` keeps a short job from reporting at all.
    explicit ProgressThrottle(Clock::duration interval, Clock::time_point firstDueAt = {})
        : interval_(interval), dueAt_(firstDueAt) {}

    /// Whether to report now. If so, the next interval starts. An urgent report is never held back.
    [[nodiscard]] bool tryReport(bool isUrgent = false, Clock::time_point now = Clock::now()) {
        if (!isUrgent && now < dueAt_) {
            return false;
        }
        dueAt_ = now + interval_;
        return true;
    }

private:
    Clock::duration interval_;
    Clock::time_point dueAt_;
};

} // namespace model
