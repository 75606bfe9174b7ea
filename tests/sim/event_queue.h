// The simulated clock and its scheduled events. Events of the same millisecond run in the order in which they were
// scheduled.
#pragma once

#include "wire/unix_time.h"

#include <functional>
#include <map>

namespace sim {

class EventQueue {
public:
    static constexpr wire::Time start{std::chrono::hours(500'000)};

    wire::Time now() const { return now_; }
    void after(wire::Duration delay, std::function<void()> event) { events_.emplace(now_ + delay, std::move(event)); }

    /// Advances the clock, and runs the events that fall due. An event may call this with no duration, to run the
    /// events that it has just scheduled.
    void run(wire::Duration duration = {}) {
        const wire::Time end = now_ + duration;
        while (!events_.empty() && events_.begin()->first <= end) {
            const auto event = events_.extract(events_.begin());
            now_ = event.key();
            event.mapped()();
        }
        now_ = end;
    }

private:
    wire::Time now_ = start;
    std::multimap<wire::Time, std::function<void()>> events_;
};

} // namespace sim
