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
    replyTimer_.setSingleShot(true);
    replyTimer_.callOnTimeout([this] {
        const Note span(Note::Unit::Nanoseconds, std::chrono::nanoseconds(replyTimer_.intervalAsDuration()).count());
        closeWithError(bytesSinceTimerStart_ == 0
                           ? Note(Note::Kind::NoAnswerWithin, span)
                           : Note(Note::Kind::AnswerTooSlow, Note(Note::Unit::Bytes, bytesSinceTimerStart_), span));
    });
}

Connection::~Connection() {
    closeWithError(Note(Note::Kind::ConnectionClosed));
}

void Connection::send(Batch batch) {
    waiting_.push_back(std::move(batch));
    if (waiting_.size() == 1) {
        restartReplyTimer();
    }
    if (!socket_) {
        connectToNode();
    } else if (!unverifiedRoute_) {
        socket_->write(std::exchange(waiting_.back().bytes, {}));
        // Otherwise Qt waits for another turn of the event loop.
        socket_->flush();
    }
}

void Connection::connectToNode() {
    const auto route = directory_(endpoint_);
    if (!route) {
        closeWithError(model::noteOf(route.failure()));
        return;
    }
    unverifiedRoute_ = *route;
    socket_ = route->tls ? new QSslSocket : new QTcpSocket;
    socket_->setProxy(QNetworkProxy::NoProxy);
    QObject::connect(socket_, &QTcpSocket::connected, &replyTimer_, [this] { startHandshake(); });
    QObject::connect(socket_, &QTcpSocket::readyRead, &replyTimer_, [this] { receive(); });
    QObject::connect(socket_, &QTcpSocket::errorOccurred, &replyTimer_, [this](QAbstractSocket::SocketError error) {
        const bool mayWantTls =
            error == QAbstractSocket::RemoteHostClosedError && unverifiedRoute_ && !unverifiedRoute_->tls;
        closeWithError(mayWantTls ? Note(Note::Kind::TlsExpected) : noteOfSocketError(socket_->errorString()));
    });
    if (!route->tunnel) {
        socket_->connectToHost(QString::fromStdString(route->dial.host), route->dial.port);
    } else {
        awaitTunnel();
    }
}

void Connection::awaitTunnel() {
    callbackGuard_ = std::make_shared<std::monostate>();
    unverifiedRoute_->tunnel([this, guard = std::weak_ptr(callbackGuard_)](const model::Result<QString>& path) {
        if (guard.expired()) {
            return;
        }
        if (!path) {
            closeWithError(model::noteOf(path.failure()));
            return;
        }
        connectThroughTunnel(*path);
    });
}

void Connection::connectThroughTunnel(const QString& path) {
    // QLocalSocket has no TLS, so it only makes the connection, and our socket takes over a copy of its descriptor.
    QLocalSocket local;
    local.connectToServer(path);
    platform::Descriptor descriptor;
    if (local.waitForConnected(0)) {
        descriptor = platform::duplicateDescriptor(static_cast<int>(local.socketDescriptor()));
    }
    if (!descriptor.isValid() || !socket_->setSocketDescriptor(descriptor.release())) {
        closeWithError(Note(Note::Kind::TunnelDown));
        return;
    }
    startHandshake();
}

void Connection::startTls(const Tls& tls) {
    auto* socket = static_cast<QSslSocket*>(socket_);
    socket->setSslConfiguration(tls.configuration);
    socket->setPeerVerifyName(tls.names.front());
    // Qt checks the certificate against one name only, so a mismatch is ignored if another of our names fits. Every
    // other error still ends the connection.
    QObject::connect(socket, &QSslSocket::sslErrors, &replyTimer_, [socket, names = tls.names] {
        const QSslError mismatch(QSslError::HostNameMismatch, socket->peerCertificate());
        if (std::ranges::any_of(names, [&](const QString& name) {
                return !QSslCertificate::verify({socket->peerCertificate()}, name).contains(mismatch);
            })) {
            socket->ignoreSslErrors({mismatch});
        }
    });
    socket->startClientEncryption();
}

void Connection::startHandshake() {
    socket_->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    if (unverifiedRoute_->tls) {
        startTls(*unverifiedRoute_->tls);
    }
    if (socket_ && unverifiedRoute_->password) {
        awaitPassword();
    } else {
        sendLoginAndIdentityCheck();
    }
}

void Connection::awaitPassword() {
    // The command has a timeout of its own, and the node has not been asked anything yet.
    replyTimer_.stop();
    callbackGuard_ = std::make_shared<std::monostate>();
    unverifiedRoute_->password(
        [this, guard = std::weak_ptr(callbackGuard_)](const model::Result<std::string>& password) {
            if (guard.expired()) {
                return;
            }
            if (!password) {
                closeWithError(model::noteOf(password.failure()));
                return;
            }
            unverifiedRoute_->login.back() = *password;
            restartReplyTimer();
            sendLoginAndIdentityCheck();
        });
}

void Connection::sendLoginAndIdentityCheck() {
    awaitsLogin_ = !unverifiedRoute_->login.empty();
    // A secure socket holds this back until the peer is verified.
    if (socket_) {
        socket_->write(encode(awaitsLogin_ ? model::Commands{unverifiedRoute_->login, unverifiedRoute_->challenge}
                                           : model::Commands{unverifiedRoute_->challenge}));
    }
}

void Connection::receive() {
    const QByteArray bytes = socket_->readAll();
    if (!unverifiedRoute_ && !waiting_.empty() && waiting_.front().onBytes) {
        forwardRawBytes(bytes);
        return;
    }
    auto replies = reader_.feed(bytes);
    if (!replies) {
        closeWithError(Note(Note::Kind::ProtocolError, model::noteOf(replies.failure())));
        return;
    }
    for (model::Reply& reply : *replies) {
        if (socket_) {
            handleReply(std::move(reply));
        }
    }
    noteProgress(bytes.size(), !replies->empty());
}

void Connection::forwardRawBytes(QByteArrayView bytes) {
    Batch& batch = waiting_.front();
    if (const auto span = std::exchange(batch.listenFor, std::nullopt)) {
        replyTimer_.start(*span);
    }
    if (!batch.onBytes(bytes)) {
        closeWithError(Note(Note::Kind::ConnectionClosed));
    }
}

/// Restarts the timeout when a reply starts or ends. In between, it restarts only if a kilobyte a second has arrived,
/// which is slower than any link that works. Otherwise a byte now and then could keep us waiting for ever.
void Connection::noteProgress(qsizetype bytes, bool endsReply) {
    constexpr qsizetype minBytesPerMillisecond = 1;
    if (waiting_.empty()) {
        replyTimer_.stop();
        isMidReply_ = false;
        return;
    }
    const bool startsReply = !std::exchange(isMidReply_, !endsReply);
    bytesSinceTimerStart_ += bytes;
    if (startsReply || endsReply ||
        bytesSinceTimerStart_ >= minBytesPerMillisecond * waiting_.front().timeout.count()) {
        restartReplyTimer();
    }
}

void Connection::restartReplyTimer() {
    bytesSinceTimerStart_ = 0;
    replyTimer_.start(waiting_.front().timeout);
}

void Connection::handleReply(model::Reply reply) {
    if (waiting_.empty()) {
        closeWithError({});
    } else if (std::exchange(awaitsLogin_, false)) {
        // The error "ERR unknown command" repeats the arguments, and so the password. It must not be shown.
        if (reply.failed()) {
            closeWithError(reply.text.starts_with("ERR unknown") ? Note(Note::Kind::AuthUnknown)
                                                                 : model::noteOf(reply));
        }
    } else if (unverifiedRoute_ && !unverifiedRoute_->accepts(reply)) {
        closeWithError(reply.failed() ? model::noteOf(reply) : unverifiedRoute_->ifNotAccepted);
    } else if (unverifiedRoute_) {
        unverifiedRoute_.reset();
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

void Connection::closeWithError(const Note& why) {
    replyTimer_.stop();
    if (QTcpSocket* socket = std::exchange(socket_, nullptr)) {
        socket->disconnect(&replyTimer_);
        socket->abort();
        socket->deleteLater();
    }
    reader_ = ReplyReader();
    awaitsLogin_ = false;
    isMidReply_ = false;
    callbackGuard_.reset();
    for (Batch& batch : std::exchange(waiting_, {})) {
        batch.replies.resize(batch.size, model::Reply::lost(Note(Note::Kind::AtAddress, endpoint_.text(), why)));
        batch.done(std::move(batch.replies));
    }
}

} // namespace client
