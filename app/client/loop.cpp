#include "client/loop.h"

#include "platform/thread_priority.h"

namespace client {

Loop::Loop(const QString& name, Priority priority) {
    thread_.setObjectName(name);
    context_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, context_, &QObject::deleteLater);
    thread_.start();
    if (priority == Priority::Low) {
        post(platform::lowerThreadPriority);
    }
}

Loop::~Loop() {
    // The empty call waits for all work that was posted. quit() itself must not be posted: the thread could end before
    // Qt, still inside the posting call, wakes it.
    call([] {});
    thread_.quit();
    thread_.wait();
}

void Loop::post(std::function<void()> work) const {
    QMetaObject::invokeMethod(context_, std::move(work), Qt::QueuedConnection);
}

} // namespace client
