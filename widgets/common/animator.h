// Drives the frames of an animation.
#pragma once

#include "model/recording/animation_clock.h"

#include <QTimer>

namespace widgets {

/// Calls `drawFrame` at `wake`, and then sixty times a second, until that has nothing left to move or the time stands
/// still.
class Animator {
public:
    using DrawFrame = std::function<bool(model::Time)>;

    Animator(const model::AnimationClock& clock, DrawFrame drawFrame)
        : clock_(clock), drawFrame_(std::move(drawFrame)) {
        timer_.setSingleShot(true);
        timer_.setInterval(16);
        timer_.callOnTimeout([this] { wake(); });
    }

    void wake() {
        if (drawFrame_(clock_.time()) && clock_.isRunning()) {
            timer_.start();
        }
    }

private:
    const model::AnimationClock& clock_;
    DrawFrame drawFrame_;
    QTimer timer_;
};

inline double secondsSince(model::Time then, model::Time now) {
    return std::chrono::duration<double>(now - then).count();
}

} // namespace widgets
