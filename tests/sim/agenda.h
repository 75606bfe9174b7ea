// Simulated time, and what is to happen in it. Events of one millisecond run in the order in which they were planned.
#pragma once

#include "wire/unix_time.h"

#include <functional>
#include <map>

namespace sim {

class Agenda {
public:
    static constexpr wire::Time start{std::chrono::hours(500'000)};

    wire::Time now() const { return now_; }
    void after(wire::Duration delay, std::function<void()> event) { events_.emplace(now_ + delay, std::move(event)); }

    /// An event may itself call this with no duration, to see at once what comes of its deeds.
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
