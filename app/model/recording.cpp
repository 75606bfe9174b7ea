#include "model/recording.h"

#include <algorithm>

namespace model {
namespace {

using namespace std::chrono_literals;
using Moments = std::deque<Moment>;

Moments::const_iterator firstAfter(const Moments& moments, Time time) {
    return std::ranges::upper_bound(moments, time, {}, &Moment::at);
}

std::size_t bytesOf(const Moment& moment) {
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
    origin_ = isEmpty() ? moment.at : origin_;
    bytes_ += bytesOf(moment);
    for (const Event& event : moment.events) {
        bool stops = event.isMilestone();
        if (stops) {
            milestones_.push_back({moment.at, event});
        } else if (event.frame) {
            stops =
                !lastMessage_ || lastMessage_->frame->type != event.frame->type || event.at - lastMessage_->at > 200ms;
            lastMessage_ = event;
        }
        if (stops) {
            stops_.push_back(moment.at);
        }
    }
    moments_.push_back(std::move(moment));
}

void Recording::forgetOldest() {
    while (!isEmpty()) {
        const auto nextWhole =
            std::find_if(moments_.begin() + 1, moments_.end(), [](const Moment& moment) { return moment.isWhole; });
        if (nextWhole == moments_.end() || (bytes_ <= mostBytes && end() - nextWhole->at < longest)) {
            return;
        }
        for (const Time kept = nextWhole->at; begin() < kept; moments_.pop_front()) {
            historyAtBegin_.record(moments_.front());
            bytes_ -= bytesOf(moments_.front());
        }
        milestones_.erase(milestones_.begin(), std::ranges::lower_bound(milestones_, begin(), {}, &Milestone::at));
        stops_.erase(stops_.begin(), std::ranges::lower_bound(stops_, begin()));
    }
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
    time = std::max(time, recording.begin());
    const bool goesOn = std::exchange(hasSought_, true) && time_ >= recording.begin() && time_ <= time;
    const auto first = goesOn ? firstAfter(moments, time_) : moments.begin();
    const auto end = firstAfter(moments, time);
    if (!goesOn) {
        history_ = recording.historyAtBegin();
    }
    auto whole = first;
    for (auto moment = first; moment != end; ++moment) {
        history_.record(*moment);
        whole = moment->isWhole ? moment : whole;
    }
    std::for_each(whole, end, [this](const Moment& moment) { decoder_.apply(moment); });
    snapshot_ = decoder_.snapshot();
    // Moments may yet be added before a time that lies past the last one.
    time_ = std::min(time, recording.end());
}

} // namespace model
