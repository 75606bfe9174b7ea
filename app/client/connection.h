// One pipelined connection to one node. It lives on the I/O thread, and dials again whenever it has work.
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
    std::chrono::milliseconds patience{};
    std::function<void(model::Replies)> done;
    model::Replies replies{};
};

class Connection {
public:
    Connection(model::Endpoint endpoint, Directory directory);
    ~Connection();
    Q_DISABLE_COPY_MOVE(Connection)

    void send(Batch batch);

private:
    void dial();
    void secure(const Tls& tls);
    void awaitTunnel();
    void enterTunnel(const QString& path);
    void greet();
    void receive();
    void noteProgress(qsizetype bytes, bool endsReply);
    void restartSilence();
    void deliver(model::Reply reply);
    void drop(const model::Note& why);

    model::Endpoint endpoint_;
    Directory directory_;
    std::optional<Route> unproven_;
    bool awaitsLogin_ = false;
    QTcpSocket* socket_ = nullptr;
    ReplyReader reader_;
    std::deque<Batch> waiting_;
    QTimer silence_;
    /// What has come since `silence_` was started.
    qsizetype trickledBytes_ = 0;
    bool isMidReply_ = false;
    /// Lives while the tunnel's answer is wanted.
    std::shared_ptr<std::monostate> tunnelWait_;
};

} // namespace client
