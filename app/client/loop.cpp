#include "client/loop.h"

#include "platform/thread_priority.h"

namespace client {

Loop::Loop(const QString& name, Manner manner) {
    thread_.setObjectName(name);
    context_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, context_, &QObject::deleteLater);
    thread_.start();
    if (manner == Manner::Yields) {
        post(platform::lowerThreadPriority);
    }
}

Loop::~Loop() {
    // Whatever was posted runs first. The quit itself cannot be posted: the thread could be gone before Qt, in the
    // same call, wakes it.
    call([] {});
    thread_.quit();
    thread_.wait();
}

void Loop::post(std::function<void()> work) const {
    QMetaObject::invokeMethod(context_, std::move(work), Qt::QueuedConnection);
}

} // namespace client
