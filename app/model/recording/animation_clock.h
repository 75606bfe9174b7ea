// What animations are made from: the time on show, and the events that led up to it. Live view, slow motion and replay
// differ only in what this clock answers.
#pragma once

#include "model/recording/playback.h"

namespace model {

class AnimationClock {
public:
    virtual ~AnimationClock() = default;

    virtual Time time() const = 0;
    /// While it is not, an animation that has only just begun is drawn at its end.
    virtual bool isRunning() const = 0;
    virtual std::optional<Flight> flight() const = 0;
    /// The events from `span` before the time on show, up to that time.
    virtual Events recentEvents(Clock::duration span) const = 0;
};

} // namespace model
