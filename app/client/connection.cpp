#include "client/connection.h"

#include <QLocalSocket>
#include <QNetworkProxy>
#include <QSslSocket>

#include <fcntl.h>

namespace client {

Connection::Connection(model::Endpoint endpoint, Directory directory)
    : endpoint_(std::move(endpoint)), directory_(std::move(directory)) {
    silence_.setSingleShot(true);
    silence_.callOnTimeout(
        [this] { drop(Tr::tr("no answer within %1").arg(model::formatSeconds(silence_.intervalAsDuration()))); });
}

Connection::~Connection() {
    drop(Tr::tr("the connection was closed"));
}

void Connection::send(Batch batch) {
    if (waiting_.empty()) {
        silence_.start(batch.patience);
    }
    waiting_.push_back(std::move(batch));
    if (!socket_) {
        dial();
    } else if (!unproven_) {
        socket_->write(std::exchange(waiting_.back().bytes, {}));
    }
}

void Connection::dial() {
    const auto route = directory_(endpoint_);
    if (!route) {
        drop(model::reason(route.failure()));
        return;
    }
    unproven_ = *route;
    socket_ = route->tls ? new QSslSocket : new QTcpSocket;
    socket_->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(socket_, &QTcpSocket::connected, &silence_, [this] { greet(); });
    QObject::connect(socket_, &QTcpSocket::readyRead, &silence_, [this] { receive(); });
    QObject::connect(socket_, &QTcpSocket::errorOccurred, &silence_, [this](QAbstractSocket::SocketError error) {
        const bool mayWantTls = error == QAbstractSocket::RemoteHostClosedError && unproven_ && !unproven_->tls;
        drop(mayWantTls ? Tr::tr("it closed the connection at once, as a server that expects TLS does")
                        : socket_->errorString());
    });
    if (route->tunnel.isEmpty()) {
        socket_->connectToHost(QString::fromStdString(route->dial.host), route->dial.port);
    } else {
        enterTunnel(route->tunnel);
    }
}

void Connection::enterTunnel(const QString& path) {
    // QLocalSocket has no TLS, so it only lends its descriptor.
    QLocalSocket local;
    local.connectToServer(path);
    if (local.waitForConnected(0) &&
        socket_->setSocketDescriptor(::fcntl(static_cast<int>(local.socketDescriptor()), F_DUPFD_CLOEXEC, 0))) {
        greet();
    } else {
        drop(Tr::tr("the SSH tunnel is down"));
    }
}

void Connection::secure(const Tls& tls) {
    auto* socket = static_cast<QSslSocket*>(socket_);
    socket->setSslConfiguration(tls.configuration);
    socket->setPeerVerifyName(tls.names.front());
    // Qt checks one name. Whatever else it finds wrong stays an error.
    QObject::connect(socket, &QSslSocket::sslErrors, &silence_, [socket, names = tls.names] {
        const QSslError mismatch(QSslError::HostNameMismatch, socket->peerCertificate());
        if (std::ranges::any_of(names, [&](const QString& name) {
                return !QSslCertificate::verify({socket->peerCertificate()}, name).contains(mismatch);
            })) {
            socket->ignoreSslErrors({mismatch});
        }
    });
    socket->startClientEncryption();
}

void Connection::greet() {
    socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (unproven_->tls) {
        secure(*unproven_->tls);
    }
    awaitsLogin_ = !unproven_->login.empty();
    // A secure socket holds this back until the peer is verified.
    if (socket_) {
        socket_->write(encode(awaitsLogin_ ? model::Commands{unproven_->login, unproven_->challenge}
                                           : model::Commands{unproven_->challenge}));
    }
}

void Connection::receive() {
    auto replies = reader_.feed(socket_->readAll());
    if (!replies) {
        drop(Tr::tr("the answer is not in Redis’s protocol: %1").arg(model::reason(replies.failure())));
        return;
    }
    for (model::Reply& reply : *replies) {
        if (socket_) {
            deliver(std::move(reply));
        }
    }
    if (waiting_.empty()) {
        silence_.stop();
    } else {
        silence_.start(waiting_.front().patience);
    }
}

void Connection::deliver(model::Reply reply) {
    if (waiting_.empty()) {
        drop({});
    } else if (std::exchange(awaitsLogin_, false)) {
        // A server that does not know AUTH repeats its arguments.
        if (reply.failed()) {
            drop(reply.text.starts_with("ERR unknown") ? Tr::tr("it does not know AUTH") : model::displayReply(reply));
        }
    } else if (unproven_ && !unproven_->accepts(reply)) {
        drop(reply.failed() ? model::displayReply(reply) : unproven_->ifNotAccepted);
    } else if (unproven_) {
        unproven_.reset();
        for (Batch& batch : waiting_) {
            socket_->write(std::exchange(batch.bytes, {}));
        }
    } else {
        Batch& batch = waiting_.front();
        batch.replies.push_back(std::move(reply));
        if (batch.replies.size() == batch.size) {
            batch.done(std::move(batch.replies));
            waiting_.pop_front();
        }
    }
}

void Connection::drop(const QString& why) {
    silence_.stop();
    if (QTcpSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(&silence_);
        socket->abort();
        socket->deleteLater();
    }
    reader_ = ReplyReader();
    awaitsLogin_ = false;
    for (Batch& batch : std::exchange(waiting_, {})) {
        batch.replies.resize(batch.size, model::Reply::lost(endpoint_.text() + u": "_s + why));
        batch.done(std::move(batch.replies));
    }
}

} // namespace client
