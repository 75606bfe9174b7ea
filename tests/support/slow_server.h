// A server on loopback that sends each client a first piece, and then another piece at every tick.
#pragma once

#include "model/base/endpoint.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTimer>

namespace support {

/// It works while the test's event loop runs.
class SlowServer {
public:
    SlowServer(const QByteArray& first, const QByteArray& piece, std::chrono::milliseconds tick) {
        server_.listen(QHostAddress::LocalHost);
        QObject::connect(&server_, &QTcpServer::newConnection, [=, this] {
            QTcpSocket* client = server_.nextPendingConnection();
            client->write(first);
            auto* timer = new QTimer(client);
            timer->callOnTimeout([=, this] { piecesSent_ += client->write(piece) > 0 ? 1 : 0; });
            QObject::connect(client, &QTcpSocket::disconnected, timer, &QTimer::stop);
            timer->start(tick);
        });
    }

    model::Endpoint endpoint() const { return {"127.0.0.1", server_.serverPort()}; }
    int piecesSent() const { return piecesSent_; }

private:
    int piecesSent_ = 0;
    QTcpServer server_;
};

} // namespace support
