// The recent past, within fixed bounds: events, each shard's last outage, and a minute of figures for the charts.
#pragma once

#include "model/event.h"

#include <deque>
#include <map>

namespace model {

/// A time during which a shard's slots were not served.
struct Outage {
    Time began{};
    std::optional<Time> ended{};
    Events steps{}; // suspected, failed, promoted, keys lost: those that were seen

    Clock::duration length(Time now) const { return ended.value_or(now) - began; }
};

struct Sample {
    struct Figures {
        std::optional<std::uint64_t> keys;
        std::optional<std::uint64_t> memoryBytes;
        std::optional<std::uint64_t> requestsPerSecond;
    };

    Time at{};
    std::map<NodeId, Figures> nodes; // those that answered
    std::array<std::optional<double>, allMetrics.size()> imbalance;
};

class History {
public:
    static constexpr std::chrono::seconds chartSpan{60};
    static constexpr std::chrono::milliseconds sampleInterval{1000};
    static constexpr std::size_t mostEvents = 1000;

    void record(const Event& event);
    /// True if it was time for another sample.
    bool sample(const Snapshot& snapshot);

    /// Without the keys moved and the redirects, which matter only while they are drawn.
    const std::deque<Event>& events() const { return events_; }
    const std::deque<Sample>& samples() const { return samples_; }
    const Outage* lastOutage(int family) const;

private:
    std::deque<Event> events_;
    std::deque<Sample> samples_;
    std::map<int, Outage> outages_;
};

} // namespace model
