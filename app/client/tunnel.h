// An SSH tunnel through a jump host. It runs the system's ssh, with the user's own keys, agent and known hosts. Each
// node gets a local socket in a private folder, so no other user of this machine can use the tunnel.
#pragma once

#include "client/loop.h"
#include "client/route.h"
#include "client/target.h"

#include <QTemporaryDir>

#include <stop_token>

class QProcess;

namespace client {

class Tunnel {
public:
    /// The I/O thread must outlive the tunnel.
    Tunnel(const Loop& io, const Target& target);
    ~Tunnel();
    Q_DISABLE_COPY_MOVE(Tunnel)

    /// Waits until ssh has logged in.
    model::Result<> open(const std::stop_token& stop);
    /// Call it on the I/O thread. It does not block: `done` is called later. If ssh has ended, this fails and starts it
    /// again.
    void requestSocket(const model::Endpoint& endpoint, OnTunnelSocket done);

private:
    using Requests = std::multimap<model::Endpoint, OnTunnelSocket>;

    void start();
    void serveRequests();
    void forward(Requests requests);
    void answer(const Requests& requests, const wire::Failure& ifUnknown) const;
    bool hasEnded() const;
    wire::Failure failureFromStderr();

    const Loop& io_;
    QString host_;
    QString configFile_;
    QTemporaryDir folder_;
    QString control_ = folder_.filePath(u"control"_s);
    std::unique_ptr<QProcess> ssh_;
    std::map<model::Endpoint, QString> sockets_;
    Requests waiting_;
    /// The command that adds forwardings to the logged-in ssh, while it runs.
    QProcess* forwarder_ = nullptr;
    int socketsMade_ = 0;
};

} // namespace client
