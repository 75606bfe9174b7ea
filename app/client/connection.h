// One pipelined connection to one node. It lives on the I/O thread, and reconnects whenever it has commands to send.
#pragma once

#include "client/codec.h"
#include "client/route.h"

#include <QTcpSocket>
#include <QTimer>

#include <chrono>
#include <deque>

namespace client {

/// Commands that are sent together. `done` is called exactly once, with one reply for each of them.
struct Batch {
    QByteArray bytes;
    std::size_t size = 0;
    std::chrono::milliseconds timeout{};
    std::function<void(model::Replies)> done;
    model::Replies replies{};
    /// If set, it gets the node's bytes as they come, in place of replies. The batch then ends with the connection.
    std::function<bool(QByteArrayView)> onBytes{};
    /// How long after the first of those bytes the connection is closed.
    std::optional<std::chrono::milliseconds> listenFor{};
};

class Connection {
public:
    Connection(model::Endpoint endpoint, Directory directory);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    void send(Batch batch);

private:
    void connectToNode();
    void startTls(const Tls& tls);
    void awaitTunnel();
    void connectThroughTunnel(const QString& path);
    void startHandshake();
    void awaitPassword();
    void sendLoginAndIdentityCheck();
    void receive();
    void forwardRawBytes(QByteArrayView bytes);
    void noteProgress(qsizetype bytes, bool endsReply);
    void restartReplyTimer();
    void handleReply(model::Reply reply);
    void closeWithError(const model::Note& why);

    model::Endpoint endpoint_;
    Directory directory_;
    /// Set until the node has passed the identity check. No batch is written before that.
    std::optional<Route> unverifiedRoute_;
    bool awaitsLogin_ = false;
    QTcpSocket* socket_ = nullptr;
    ReplyReader reader_;
    std::deque<Batch> waiting_;
    QTimer replyTimer_;
    /// The bytes received since `replyTimer_` was started.
    qsizetype bytesSinceTimerStart_ = 0;
    bool isMidReply_ = false;
    /// The callbacks of the tunnel and the password hold a weak pointer to this, and do nothing once it has been reset.
    std::shared_ptr<std::monostate> callbackGuard_;
};

} // namespace client
