// A short animation from 0 to 1 in real time, for a change that is not part of the recording.
#pragma once

#include <QVariantAnimation>

#include <chrono>
#include <functional>

namespace widgets {

class Transition {
public:
    Transition(std::chrono::milliseconds duration, QEasingCurve::Type easing, std::function<void()> onFrame) {
        animation_.setStartValue(0.0);
        animation_.setEndValue(1.0);
        animation_.setDuration(static_cast<int>(duration.count()));
        animation_.setEasingCurve(easing);
        QObject::connect(&animation_, &QVariantAnimation::valueChanged, &animation_, std::move(onFrame));
    }

    void restart() {
        animation_.stop();
        animation_.start();
    }

    /// It is 1 whenever the animation is not running.
    double progress() const {
        return animation_.state() == QAbstractAnimation::Running ? animation_.currentValue().toDouble() : 1;
    }

private:
    QVariantAnimation animation_;
};

} // namespace widgets
