// What the benchmarks of the window share: an application that times its frames, and ways to let it run.
#pragma once

#include <QApplication>
#include <QElapsedTimer>
#include <QFile>
#include <QThread>
#include <QTimer>

#include <functional>

namespace bench {

inline double millisecondsOn(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Times frames. A frame is one painting of the window, plus all else that its thread did since the last one.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread()) {
            return QApplication::notify(receiver, event);
        }
        // A chart has the window painted from within an event of its own.
        painted_ |= event->type() == QEvent::UpdateRequest;
        if (inEvent_) {
            return QApplication::notify(receiver, event);
        }
        QElapsedTimer timer;
        timer.start();
        inEvent_ = true;
        const bool handled = QApplication::notify(receiver, event);
        inEvent_ = false;
        sinceLastFrame_ += millisecondsOn(timer);
        if (std::exchange(painted_, false)) {
            frames.push_back(std::exchange(sinceLastFrame_, 0));
            onFrame();
        }
        return handled;
    }

    std::vector<double> frames;
    std::function<void()> onFrame = [] {};

private:
    bool inEvent_ = false;
    bool painted_ = false;
    double sinceLastFrame_ = 0;
};

inline void run(std::chrono::milliseconds duration) {
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

inline void require(bool condition) {
    if (!condition) {
        qFatal("the window did not do what the benchmark needs");
    }
}

inline double residentMegabytes() {
    QFile sizes("/proc/self/statm");
    require(sizes.open(QIODevice::ReadOnly));
    return sizes.readAll().split(' ').at(1).toDouble() * 4096 / 1e6;
}

} // namespace bench
