// A server process on loopback, and a free port for it. The tests of lab-node and of the app both build on these.
#pragma once

#include "support/files.h"
#include "support/process.h"

namespace support {

/// A free TCP port, which no other test can reserve while this object lives.
/// A cluster node that derives its bus port from its client port needs `lab::PortClaim::nextPair` instead.
class ReservedPort {
public:
    ReservedPort();
    ~ReservedPort();
    Q_DISABLE_COPY_MOVE(ReservedPort)

    std::uint16_t number() const { return number_; }
    QString text() const { return QString::number(number_); }

private:
    int socket_;
    std::uint16_t number_ = 0;
};

/// A lab-node, redis-server or valkey-server in a temporary folder of its own, with automatic saving off.
/// The constructor starts it, and does not wait until it answers.
class ServerProcess {
public:
    ServerProcess(QString program, std::uint16_t port, const QStringList& extraArguments,
                  const QString& configurationFile = {});
    ~ServerProcess() { kill(); }
    Q_DISABLE_COPY_MOVE(ServerProcess)

    /// Kills the server if it runs, and starts it again in the same folder with an empty log.
    void restart();
    void kill();
    /// Sends SIGTERM, and returns the exit code.
    int terminate();
    /// Returns the exit code, or -1 if the server crashed or keeps running.
    int waitForExit();
    /// Returns false if the server ends, or never logs that it accepts connections.
    bool waitUntilListening() const;

    qint64 pid() const { return process_.processId(); }
    QString path(const QString& file) const { return folder_.filePath(file); }
    QString log() const { return readFile(path("log")); }

private:
    QString program_;
    QStringList arguments_;
    QTemporaryDir folder_;
    QProcess process_;
};

} // namespace support
