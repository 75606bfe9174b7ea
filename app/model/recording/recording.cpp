#include "model/recording/recording.h"

#include <algorithm>

namespace model {
namespace {

using namespace std::chrono_literals;
using Moments = std::deque<Moment>;

Moments::const_iterator firstAfter(const Moments& moments, Time time) {
    return std::ranges::upper_bound(moments, time, {}, &Moment::at);
}

std::size_t bytesOf(const Moment& moment) {
    // An allowance for each heap block's header and padding.
    constexpr std::size_t overhead = 48;
    std::size_t bytes = sizeof(Moment) + static_cast<std::size_t>(moment.change.size()) + overhead;
    for (const Event& event : moment.events) {
        bytes += sizeof(Event) * (event.isMilestone() ? 2 : 1) + event.slots.size() * sizeof(Slot) + overhead;
        bytes += event.frame ? sizeof(Frame) + static_cast<std::size_t>(event.frame->packed.capacity()) + overhead : 0;
    }
    return bytes +
           (moment.sample ? moment.sample->nodes.size() * (sizeof(NodeId) + sizeof(Sample::Figures) + overhead) : 0);
}

} // namespace

Moment Recorder::next(const SnapshotPtr& snapshot, Events events) {
    at_ = std::max(at_ + 1ns, snapshot->takenAt);
    for (const Event& event : events) {
        at_ = std::max(at_, event.at);
    }
    Moment moment{.at = at_, .events = std::move(events)};
    if (std::exchange(previous_, snapshot) != snapshot) {
        encoder_.encode(snapshot, moment);
    }
    if (!sampledAt_ || snapshot->takenAt - *sampledAt_ >= History::sampleInterval) {
        sampledAt_ = snapshot->takenAt;
        moment.sample = std::make_shared<const Sample>(Sample::of(*snapshot));
    }
    return moment;
}

void Recording::add(Moment moment) {
    // A seek replays every moment since the last checkpoint, and the start can only be dropped up to a checkpoint.
    constexpr std::size_t maxBytesPerCheckpoint = std::size_t{2} << 20;
    constexpr auto maxCheckpointInterval = 1min;
    // Messages of one type that follow each other this closely are one burst, such as the votes of an election.
    constexpr auto maxGapInBurst = 200ms;
    origin_ = isEmpty() ? moment.at : origin_;
    if (isEmpty() || (moment.isKeyframe && (bytesSinceCheckpoint_ >= maxBytesPerCheckpoint ||
                                            moment.at - checkpoints_.back().at >= maxCheckpointInterval))) {
        checkpoints_.push_back({moment.at, history_});
        bytesSinceCheckpoint_ = 0;
    }
    history_.record(moment);
    bytesSinceCheckpoint_ += bytesOf(moment);
    bytes_ += bytesOf(moment);
    for (const Event& event : moment.events) {
        bool isStop = event.isMilestone();
        if (isStop) {
            milestones_.push_back({moment.at, event});
        } else if (event.frame) {
            isStop = !lastMessage_ || lastMessage_->frame->type != event.frame->type ||
                     event.at - lastMessage_->at > maxGapInBurst;
            lastMessage_ = event;
        }
        if (isStop) {
            stops_.push_back(moment.at);
        }
    }
    moments_.push_back(std::move(moment));
}

void Recording::forgetOldest() {
    while (checkpoints_.size() > 1 && (bytes_ > maxBytes || end() - checkpoints_[1].at >= maxDuration)) {
        checkpoints_.pop_front();
        for (; begin() < checkpoints_.front().at; moments_.pop_front()) {
            bytes_ -= bytesOf(moments_.front());
        }
        milestones_.erase(milestones_.begin(), std::ranges::lower_bound(milestones_, begin(), {}, &Milestone::at));
        stops_.erase(stops_.begin(), std::ranges::lower_bound(stops_, begin()));
    }
}

const Recording::Checkpoint& Recording::checkpointFor(Time time) const {
    return *std::prev(std::ranges::upper_bound(checkpoints_, time, {}, &Checkpoint::at));
}

Events Recording::eventsBetween(Time from, Time to) const {
    Events events;
    for (auto moment = firstAfter(moments_, from); moment != moments_.end() && moment->at <= to; ++moment) {
        events.insert(events.end(), moment->events.begin(), moment->events.end());
    }
    return events;
}

std::optional<Time> Recording::nextStop(Time after) const {
    const auto next = std::ranges::upper_bound(stops_, after);
    return next == stops_.end() ? std::nullopt : std::optional(*next);
}

std::optional<Time> Recording::previousStop(Time before) const {
    const auto next = std::ranges::lower_bound(stops_, before);
    return next == stops_.begin() ? std::nullopt : std::optional(*std::prev(next));
}

void Playhead::seek(const Recording& recording, Time time) {
    const Moments& moments = recording.moments();
    // The playhead must not pass the end, or it would skip the moments that are added later.
    time = std::clamp(time, recording.begin(), recording.end());
    const Recording::Checkpoint& checkpoint = recording.checkpointFor(time);
    const bool canContinue = snapshot_ && time_ >= checkpoint.at && time_ <= time;
    const auto first =
        canContinue ? firstAfter(moments, time_) : std::ranges::lower_bound(moments, checkpoint.at, {}, &Moment::at);
    const auto end = firstAfter(moments, time);
    if (!canContinue) {
        history_ = checkpoint.history;
    }
    auto keyframe = first;
    for (auto moment = first; moment != end; ++moment) {
        history_.record(*moment);
        keyframe = moment->isKeyframe ? moment : keyframe;
    }
    std::for_each(keyframe, end, [this](const Moment& moment) { decoder_.apply(moment); });
    snapshot_ = decoder_.snapshot();
    time_ = time;
}

} // namespace model
