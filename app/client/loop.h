// A thread with an event loop, and a way to run code on it.
#pragma once

#include <QObject>
#include <QThread>

#include <functional>
#include <future>

namespace client {

class Loop {
public:
    /// A thread of low priority, and any process that it starts, gives way to the window when the cores are busy.
    enum class Priority { Normal, Low };

    explicit Loop(const QString& name, Priority priority = Priority::Normal);
    ~Loop();
    Q_DISABLE_COPY_MOVE(Loop)

    /// An object that lives on the thread. It and its children are deleted there.
    QObject* context() const { return context_; }

    void post(std::function<void()> work) const;

    /// Runs `work` on the thread and waits for its result. Not for use from the thread itself.
    template <typename Work>
    auto call(Work work) const {
        std::packaged_task<std::invoke_result_t<Work>()> task(std::move(work));
        auto result = task.get_future();
        QMetaObject::invokeMethod(context_, [&task] { task(); }, Qt::BlockingQueuedConnection);
        return result.get();
    }

private:
    QThread thread_;
    QObject* context_ = new QObject;
};

} // namespace client
