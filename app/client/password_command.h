// Runs the user's command that prints a password, such as a token that expires. Logins that wait at the same time share
// one run.
#pragma once

#include "client/loop.h"
#include "client/route.h"

#include <QDeadlineTimer>

class QProcess;

namespace client {

class PasswordCommand {
public:
    /// The I/O thread must outlive it.
    PasswordCommand(const Loop& io, QString command) : io_(io), command_(std::move(command)) {}
    ~PasswordCommand();
    Q_DISABLE_COPY_MOVE(PasswordCommand)

    /// Call it on the I/O thread. It does not block: `done` is called later.
    void request(OnPassword done);
    /// Call it on a job's thread. It returns the password of a run that has just ended, or else waits for a new run.
    model::Result<std::string> recent();

private:
    void start();
    void finish();
    model::Result<std::string> outcome();

    const Loop& io_;
    QString command_;
    QProcess* process_ = nullptr;
    std::vector<OnPassword> waiting_;
    std::string cachedPassword_;
    QDeadlineTimer cacheExpiry_;
};

} // namespace client
