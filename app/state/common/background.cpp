#include "state/common/background.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace state {
namespace {

/// Not Qt's global pool, on which the window's thread waits while it converts an image.
class BackgroundPool : public QThreadPool {
public:
    BackgroundPool() {
        // Opening a source waits for others to close, so no work may have to wait for a free thread.
        setMaxThreadCount(256);
        qAddPostRoutine(waitForBackgroundWork);
    }
};

QThreadPool& backgroundPool() {
    static BackgroundPool pool;
    return pool;
}

} // namespace

// QFuture::then(context, …) cannot serve here: before Qt 6.6 it fails an assertion if the context is gone.
Post postTo(QObject* receiver, std::stop_token dropWhen) {
    return [receiver = QPointer(receiver), dropWhen = std::move(dropWhen),
            application = QCoreApplication::instance()](std::function<void()> function) {
        const auto deliver = [receiver, dropWhen, function = std::move(function)] {
            if (receiver && !dropWhen.stop_requested()) {
                function();
            }
        };
        QMetaObject::invokeMethod(application, deliver, Qt::QueuedConnection);
    };
}

std::shared_future<void> startInBackground(std::function<void()> work) {
    const auto finished = std::make_shared<std::promise<void>>();
    std::shared_future<void> future = finished->get_future();
    backgroundPool().start([finished, work = std::move(work)] {
        work();
        finished->set_value();
    });
    return future;
}

void waitForBackgroundWork() {
    backgroundPool().waitForDone();
}

void LatestComputation::startNext() {
    if (!isRunning_ && next_) {
        isRunning_ = true;
        std::exchange(next_, {})();
    }
}

} // namespace state
