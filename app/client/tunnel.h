// A way through a jump host, by the system's ssh, with the user's own keys, agent and known hosts. Each node gets a
// local socket in a private folder, so no other user of this machine can use the tunnel.
#pragma once

#include "client/loop.h"
#include "client/target.h"

#include <QTemporaryDir>

#include <stop_token>

class QProcess;

namespace client {

class Tunnel {
public:
    /// The loop must outlive it.
    Tunnel(const Loop& io, const Target& target);
    ~Tunnel();
    Q_DISABLE_COPY_MOVE(Tunnel)

    /// Waits until ssh has logged in.
    model::Result<> open(const std::stop_token& stop);
    /// On the I/O thread. If ssh has ended, this fails and starts it again.
    model::Result<QString> socketFor(const model::Endpoint& endpoint);

private:
    void start();
    bool hasEnded() const;
    wire::Failure lastWords();

    const Loop& io_;
    QString host_;
    QString configFile_;
    QTemporaryDir folder_;
    QString control_ = folder_.filePath(u"control"_s);
    std::unique_ptr<QProcess> ssh_;
    std::map<model::Endpoint, QString> sockets_;
    int socketsMade_ = 0;
};

} // namespace client
