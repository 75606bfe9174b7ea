#include "client/connection.h"

#include "platform/descriptor.h"

#include <QLocalSocket>
#include <QNetworkProxy>
#include <QSslSocket>

namespace client {
namespace {

using model::Note;

/// Qt gives its errors already translated. The common ones are recognised, so that they can be translated again.
Note noteOfSocketError(const QString& error) {
    for (const Note::Kind kind : {Note::Kind::ConnectionRefused, Note::Kind::ClosedByPeer, Note::Kind::HostNotFound}) {
        if (Note note(kind); note.text() == error) {
            return note;
        }
    }
    return Note::verbatim(error);
}

} // namespace

Connection::Connection(model::Endpoint endpoint, Directory directory)
    : endpoint_(std::move(endpoint)), directory_(std::move(directory)) {
    silence_.setSingleShot(true);
    silence_.callOnTimeout([this] {
        const Note span(Note::Unit::Nanoseconds, std::chrono::nanoseconds(silence_.intervalAsDuration()).count());
        drop(trickledBytes_ == 0 ? Note(Note::Kind::NoAnswerWithin, span)
                                 : Note(Note::Kind::AnswerTooSlow, Note(Note::Unit::Bytes, trickledBytes_), span));
    });
}

Connection::~Connection() {
    drop(Note(Note::Kind::ConnectionClosed));
}

void Connection::send(Batch batch) {
    waiting_.push_back(std::move(batch));
    if (waiting_.size() == 1) {
        restartSilence();
    }
    if (!socket_) {
        dial();
    } else if (!unproven_) {
        socket_->write(std::exchange(waiting_.back().bytes, {}));
        // Otherwise Qt waits for another turn of the event loop.
        socket_->flush();
    }
}

void Connection::dial() {
    const auto route = directory_(endpoint_);
    if (!route) {
        drop(model::noteOf(route.failure()));
        return;
    }
    unproven_ = *route;
    socket_ = route->tls ? new QSslSocket : new QTcpSocket;
    socket_->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(socket_, &QTcpSocket::connected, &silence_, [this] { greet(); });
    QObject::connect(socket_, &QTcpSocket::readyRead, &silence_, [this] { receive(); });
    QObject::connect(socket_, &QTcpSocket::errorOccurred, &silence_, [this](QAbstractSocket::SocketError error) {
        const bool mayWantTls = error == QAbstractSocket::RemoteHostClosedError && unproven_ && !unproven_->tls;
        drop(mayWantTls ? Note(Note::Kind::TlsExpected) : noteOfSocketError(socket_->errorString()));
    });
    if (!route->tunnel) {
        socket_->connectToHost(QString::fromStdString(route->dial.host), route->dial.port);
    } else {
        awaitTunnel();
    }
}

void Connection::awaitTunnel() {
    tunnelWait_ = std::make_shared<std::monostate>();
    unproven_->tunnel([this, wait = std::weak_ptr(tunnelWait_)](const model::Result<QString>& path) {
        if (wait.expired()) {
            return;
        }
        if (!path) {
            drop(model::noteOf(path.failure()));
            return;
        }
        enterTunnel(*path);
    });
}

void Connection::enterTunnel(const QString& path) {
    // QLocalSocket has no TLS, so it only lends its descriptor.
    QLocalSocket local;
    local.connectToServer(path);
    platform::Descriptor descriptor;
    if (local.waitForConnected(0)) {
        descriptor = platform::duplicateDescriptor(static_cast<int>(local.socketDescriptor()));
    }
    if (!descriptor.isValid() || !socket_->setSocketDescriptor(descriptor.release())) {
        drop(Note(Note::Kind::TunnelDown));
        return;
    }
    greet();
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
    const QByteArray bytes = socket_->readAll();
    auto replies = reader_.feed(bytes);
    if (!replies) {
        drop(Note(Note::Kind::ProtocolError, model::noteOf(replies.failure())));
        return;
    }
    for (model::Reply& reply : *replies) {
        if (socket_) {
            deliver(std::move(reply));
        }
    }
    noteProgress(bytes.size(), !replies->empty());
}

/// The start and the end of a reply are signs of life. In between, a byte now and then is not: it could keep us waiting
/// for ever. A kilobyte a second is slower than any link that works.
void Connection::noteProgress(qsizetype bytes, bool endsReply) {
    constexpr qsizetype minBytesPerMillisecond = 1;
    if (waiting_.empty()) {
        silence_.stop();
        isMidReply_ = false;
        return;
    }
    const bool startsReply = !std::exchange(isMidReply_, !endsReply);
    trickledBytes_ += bytes;
    if (startsReply || endsReply || trickledBytes_ >= minBytesPerMillisecond * waiting_.front().patience.count()) {
        restartSilence();
    }
}

void Connection::restartSilence() {
    trickledBytes_ = 0;
    silence_.start(waiting_.front().patience);
}

void Connection::deliver(model::Reply reply) {
    if (waiting_.empty()) {
        drop({});
    } else if (std::exchange(awaitsLogin_, false)) {
        // A server that does not know AUTH repeats its arguments.
        if (reply.failed()) {
            drop(reply.text.starts_with("ERR unknown") ? Note(Note::Kind::AuthUnknown) : model::noteOf(reply));
        }
    } else if (unproven_ && !unproven_->accepts(reply)) {
        drop(reply.failed() ? model::noteOf(reply) : unproven_->ifNotAccepted);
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

void Connection::drop(const Note& why) {
    silence_.stop();
    if (QTcpSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(&silence_);
        socket->abort();
        socket->deleteLater();
    }
    reader_ = ReplyReader();
    awaitsLogin_ = false;
    isMidReply_ = false;
    tunnelWait_.reset();
    for (Batch& batch : std::exchange(waiting_, {})) {
        batch.replies.resize(batch.size, model::Reply::lost(Note(Note::Kind::AtAddress, endpoint_.text(), why)));
        batch.done(std::move(batch.replies));
    }
}

} // namespace client
