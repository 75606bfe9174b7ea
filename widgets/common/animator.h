// Drives the frames of an animation.
#pragma once

#include "model/recording/animation_clock.h"

#include <QTimer>

namespace widgets {

/// Calls `drawFrame` sixty times a second from `wake` on, until that has nothing left to move or the time stands still.
class Animator {
public:
    using DrawFrame = std::function<bool(model::Time)>;

    Animator(const model::AnimationClock& clock, DrawFrame drawFrame) {
        timer_.setInterval(16);
        timer_.callOnTimeout([this, &clock, drawFrame = std::move(drawFrame)] {
            const model::Time time = clock.time();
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
