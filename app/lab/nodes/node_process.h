// The process of one node, which cannot outlive this app. Make and use it on one long-lived thread: the kernel kills
// the child when the thread that started it ends.
#pragma once

#include "lab/nodes/engine.h"
#include "model/base/note.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QProcess>

#include <functional>

namespace lab {

class NodeProcess {
public:
    /// `onDeath` gets the cause, and is called only if the process ends without being told to.
    NodeProcess(const Engine& engine, const QDir& dir, std::uint16_t port, const QStringList& arguments,
                std::function<void(const model::Note&)> onDeath);
    /// Kills the process, and returns once it is gone.
    ~NodeProcess();
    Q_DISABLE_COPY_MOVE(NodeProcess)

    qint64 pid() const { return process_.processId(); }
    /// Suspends the process, and returns once it has stopped.
    void freeze();
    void resume();
    void terminate();
    /// False if the process is still running at the deadline. A node that cannot save its keys refuses to exit.
    bool awaitExit(const QDeadlineTimer& deadline);

private:
    model::Note causeOfDeath() const;

    QDir dir_;
    QProcess process_;
};

/// The last 64 KiB of the log in a node's folder. Each restart appends to the same log.
QString readLog(const QDir& dir);

} // namespace lab
