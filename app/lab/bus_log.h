// What the tap sees. Every frame but a ping or a pong becomes an event. Those are counted, and a few kept for a moment.
#pragma once

#include "jobs/cluster/watch.h"
#include "lab/tap.h"

#include <deque>

namespace lab {

class BusLog {
public:
    static constexpr std::size_t mostPingsPerSecond = 100;

    struct Heartbeat {
        std::uint64_t frames = 0;
        std::uint64_t bytes = 0;
    };

    explicit BusLog(jobs::Watch& watch) : watch_(watch) {}

    void note(const Tap::Passage& passage);
    /// Of the last second: all of them in a small lab, and an even sample in a large one.
    model::Events recentPings() const;
    /// The pings and pongs of the last whole second.
    Heartbeat heartbeat() const;

private:
    /// Counts the frame, and gives whether it is one to keep.
    bool countRoutine(std::size_t bytes, model::Time now);

    jobs::Watch& watch_;
    mutable std::mutex mutex_;
    std::deque<model::Event> pings_;
    model::Time secondBegan_{};
    Heartbeat thisSecond_;
    Heartbeat lastSecond_;
};

} // namespace lab
