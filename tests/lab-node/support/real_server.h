// Server processes on loopback, lab-node's or Redis's, that never outlive the test.
#pragma once

#include "support/reply.h"

#include <QProcess>
#include <QTemporaryDir>

#include <cstdio>
#include <functional>
#include <memory>

/// For a test that holds lab-node to the very replies or files of Redis 7.0, which no other version can judge.
#define SKIP_WITHOUT_REDIS_7_0()                                                                                       \
    do {                                                                                                               \
        if (!support::hasRedis70()) {                                                                                  \
            QSKIP("lab-node imitates Redis 7.0, and the redis-server on the PATH is another version.");                \
        }                                                                                                              \
    } while (false)

namespace support {

inline const QString labNode = SLOTLAB_BIN_DIR "/lab-node";
inline const QString redisServer = "redis-server";

/// Waits until the condition holds, and gives false if it never does.
bool eventually(const std::function<bool()>& condition);

struct Finished {
    int exitCode;
    QString output;
};

/// The process dies with the test.
void launch(QProcess& process, const QString& program, const QStringList& arguments);
Finished run(const QString& program, const QStringList& arguments);
bool hasRedis70();

/// A free port, which no other test can be given for as long as this lives.
class ReservedPort {
public:
    ReservedPort();
    ~ReservedPort();
    Q_DISABLE_COPY_MOVE(ReservedPort)

    QString text() const { return QString::number(number_); }

private:
    int socket_;
    int number_ = 0;
};

class Connection {
public:
    explicit Connection(const QString& port);

    Reply ask(const Words& command);
    Reply ask(const QString& line) { return ask(words(line)); }
    /// The reply, as text.
    QString operator()(const QString& line) { return ask(line).show(); }
    /// Sends the bytes as they are, and reads one reply.
    Reply exchange(const std::string& bytes);
    /// Gives false if the server has closed the connection.
    bool write(std::string_view bytes);

private:
    std::shared_ptr<FILE> socket_;
    std::string input_;
};

class Server {
public:
    enum class Mode { Single, Cluster };

    Server(QString program, Mode mode, const QStringList& extraArguments = {}, const QString& configurationFile = {});
    ~Server() { kill(); }
    Q_DISABLE_COPY_MOVE(Server)

    /// Gives whether it came to accept connections. The constructor has started it once.
    bool start();
    void kill();
    /// Sends SIGTERM, and gives the exit code.
    int terminate();
    int waitForExit();

    QString port() const { return port_.text(); }
    QString busPort() const { return busPort_.text(); }
    QString address() const { return "127.0.0.1:" + port(); }
    QString path(const QString& file) const { return folder_.filePath(file); }
    QString log() const;

    Reply ask(const Words& command) { return connection_->ask(command); }
    Reply ask(const QString& line) { return connection_->ask(line); }
    QString operator()(const QString& line) { return ask(line).show(); }
    QString id() { return QString::fromStdString(ask("CLUSTER MYID").text); }
    bool isPrimary() { return ask("INFO replication").field("role") == "master"; }
    bool isInSync() { return ask("INFO replication").field("master_link_status") == "up"; }
    bool isUp() { return ask("CLUSTER INFO").field("cluster_state") == "ok"; }

private:
    QString program_;
    QStringList arguments_;
    QTemporaryDir folder_;
    ReservedPort port_;
    ReservedPort busPort_;
    QProcess process_;
    std::unique_ptr<Connection> connection_;
};

/// A server for each program given.
class Servers {
public:
    explicit Servers(const QStringList& programs, Server::Mode mode = Server::Mode::Cluster,
                     const QStringList& extraArguments = {});

    Server& operator[](std::size_t index) { return *servers_[index]; }
    bool all(const std::function<bool(Server&)>& condition);
    /// The first nodes share the slots evenly, and the others replicate them in turn. Gives whether all became ready.
    bool form(std::size_t primaryCount);

private:
    std::vector<std::unique_ptr<Server>> servers_;
};

QByteArray readFile(const QString& path);
bool writeFile(const QString& path, const QByteArray& contents);

} // namespace support
