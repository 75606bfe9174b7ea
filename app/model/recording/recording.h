// A Recording keeps all that was seen of a cluster, as a list of moments. A Playhead rebuilds the snapshot and the
// history at any time in it.
#pragma once

#include "model/recording/snapshot_codec.h"

#include <QDateTime>

namespace model {

/// Where and when a recording was made.
struct Provenance {
    QString engine;
    /// Without the tap there are no messages, and all events come from polling.
    bool isTapped = false;
    QDateTime beganAt;
};

struct TimeRange {
    Time from;
    Time to;

    Clock::duration length() const { return to - from; }
    /// From 0 at its start to 1 at its end, and beyond for a time outside it.
    double shareAt(Time time) const;
    Time timeAt(double share) const;
    bool operator==(const TimeRange&) const = default;
};

/// Messages of one type that crossed the bus at about the same time, such as the votes of an election.
struct Burst {
    /// The time of the first one's moment.
    Time at;
    Events messages;
};

/// Turns what the watch publishes into moments.
class Recorder {
public:
    Moment next(const SnapshotPtr& snapshot, Events events);

private:
    SnapshotEncoder encoder_;
    SnapshotPtr previous_;
    Time at_{};
    std::optional<Time> sampledAt_;
};

class Recording {
public:
    /// An event with a mark on the timeline, at the time from which the views show it.
    struct Milestone {
        Time at;
        Event event;
    };

    /// The history as it was before a keyframe, from which a seek can start.
    struct Checkpoint {
        Time at;
        History history;
    };

    /// Past either of these limits, `forgetOldest` drops the oldest moments.
    static constexpr std::chrono::minutes maxDuration{60};
    static constexpr std::size_t maxBytes = std::size_t{100} << 20;

    Provenance provenance;

    /// The first moment must be a keyframe, and each must be later than the one before.
    void add(Moment moment);
    void forgetOldest();

    bool isEmpty() const { return moments_.empty(); }
    /// What times are counted from. It stays when the start is dropped.
    Time origin() const { return origin_; }
    Time begin() const { return isEmpty() ? origin_ : moments_.front().at; }
    Time end() const { return isEmpty() ? origin_ : moments_.back().at; }
    std::size_t memoryBytes() const { return bytes_; }
    const std::deque<Moment>& moments() const { return moments_; }
    const std::deque<Milestone>& milestones() const { return milestones_; }
    const std::deque<Burst>& bursts() const { return bursts_; }
    /// The starts of outages, and the requests for manual failovers.
    const std::deque<Milestone>& failoverStarts() const { return failoverStarts_; }
    const std::deque<SamplePtr>& samples() const { return samples_; }
    const History& history() const { return history_; }
    /// "14:02:10", by the clock of the machine that recorded it.
    QString timeOfDay(Time time) const;
    /// The last checkpoint at or before this time, which must not be before the beginning.
    const Checkpoint& checkpointFor(Time time) const;

    /// The events of the moments after `from`, up to and including `to`.
    Events eventsBetween(Time from, Time to) const;
    /// The nearest milestone, or the first of a burst of messages.
    std::optional<Time> nextStop(Time after) const;
    std::optional<Time> previousStop(Time before) const;
    /// Null if there is none.
    const Burst* nextBurst(Time after) const;
    /// The run of closely spaced milestones at this time, or else the last one before it, with a margin at each end.
    std::optional<TimeRange> incidentAt(Time time) const;

private:
    /// True if the message begins a burst.
    bool addToBurst(const Event& message, Time at);

    std::deque<Moment> moments_;
    std::deque<Milestone> milestones_;
    std::deque<Time> stops_;
    std::deque<Burst> bursts_;
    std::deque<Milestone> failoverStarts_;
    std::deque<SamplePtr> samples_;
    std::deque<Checkpoint> checkpoints_;
    std::size_t bytesSinceCheckpoint_ = 0;
    History history_;
    Time origin_{};
    std::size_t bytes_ = 0;
};

class Playhead {
public:
    /// The recording must not be empty. Going a little forward costs only the moments in between.
    void seek(const Recording& recording, Time time);

    Time time() const { return time_; }
    const SnapshotPtr& snapshot() const { return snapshot_; }
    const History& history() const { return history_; }

private:
    Time time_{};
    SnapshotDecoder decoder_;
    SnapshotPtr snapshot_;
    History history_;
};

} // namespace model
