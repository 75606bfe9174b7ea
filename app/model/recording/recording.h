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
    const History& history() const { return history_; }
    /// The last checkpoint at or before this time, which must not be before the beginning.
    const Checkpoint& checkpointFor(Time time) const;

    /// The events of the moments after `from`, up to and including `to`.
    Events eventsBetween(Time from, Time to) const;
    /// The nearest milestone, or the first of a burst of messages.
    std::optional<Time> nextStop(Time after) const;
    std::optional<Time> previousStop(Time before) const;

private:
    std::deque<Moment> moments_;
    std::deque<Milestone> milestones_;
    std::deque<Time> stops_;
    std::optional<Event> lastMessage_;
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
