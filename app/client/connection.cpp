#include "client/connection.h"

#include <QNetworkProxy>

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
    socket_ = new QTcpSocket;
    socket_->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(socket_, &QTcpSocket::connected, &silence_, [this] {
        socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
        socket_->write(encode({unproven_->challenge}));
    });
    QObject::connect(socket_, &QTcpSocket::readyRead, &silence_, [this] { receive(); });
    QObject::connect(socket_, &QTcpSocket::errorOccurred, &silence_, [this] { drop(socket_->errorString()); });
    socket_->connectToHost(QString::fromStdString(unproven_->dial.host), unproven_->dial.port);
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
    } else if (unproven_ && !unproven_->accepts(reply)) {
        drop(reply.failed() ? model::displayReply(reply)
                            : Tr::tr("a server that this lab did not start answers there, so nothing was sent"));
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
    for (Batch& batch : std::exchange(waiting_, {})) {
        batch.replies.resize(batch.size, model::Reply::lost(endpoint_.text() + u": "_s + why));
        batch.done(std::move(batch.replies));
    }
}

} // namespace client
