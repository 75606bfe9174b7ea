#include "client/loop.h"

namespace client {

Loop::Loop(const QString& name) {
    thread_.setObjectName(name);
    context_->moveToThread(&thread_);
    QObject::connect(&thread_, &QThread::finished, context_, &QObject::deleteLater);
    thread_.start();
}

Loop::~Loop() {
    // Queued behind whatever was posted, so that all of it runs.
    post([this] { thread_.quit(); });
    thread_.wait();
}

void Loop::post(std::function<void()> work) const {
    QMetaObject::invokeMethod(context_, std::move(work), Qt::QueuedConnection);
}

} // namespace client
