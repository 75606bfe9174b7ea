// What animations are made from: the time on show, and the events that led up to it. Live view, slow motion and replay
// differ only in what the reel answers.
#pragma once

#include "model/recording/event.h"

#include <QTimer>

namespace widgets {

class Reel {
public:
    virtual ~Reel() = default;

    virtual model::Time time() const = 0;
    /// Those from this long before the time on show, up to it.
    virtual model::Events recentEvents(model::Clock::duration span) const = 0;
};

/// Calls `drawFrame` sixty times a second from `wake` on, until that has nothing left to move or the time stands still.
class Animator {
public:
    using DrawFrame = std::function<bool(model::Time)>;

    Animator(const Reel& reel, DrawFrame drawFrame) {
        timer_.setInterval(16);
        timer_.callOnTimeout([this, &reel, drawFrame = std::move(drawFrame)] {
            const model::Time time = reel.time();
            if (!drawFrame(time) || std::exchange(drawnAt_, time) == time) {
                timer_.stop();
            }
        });
    }

    void wake() {
        if (!timer_.isActive()) {
            timer_.start();
        }
    }

private:
    QTimer timer_;
    model::Time drawnAt_{};
};

inline double secondsSince(const model::Event& event, model::Time now) {
    return std::chrono::duration<double>(now - event.at).count();
}

} // namespace widgets
