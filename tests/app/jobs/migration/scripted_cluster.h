// Two fake primaries, A and B, that serve on loopback from a thread of the test. Each command that would change them
// gets its reply from a script, and is recorded. Queries are answered from the keys and slots that the script has left.
#pragma once

#include "client/loop.h"
#include "model/planner/plan.h"
#include "wire/request.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <deque>
#include <map>

namespace scripted {

/// In place of a reply: the node closes the connection.
inline const std::string disconnect = "(disconnect)";

struct Line {
    /// As in "B> CLUSTER SETSLOT 3808 IMPORTING A". Node ids and addresses are written as names.
    QString command;
    /// One line of RESP. The command takes effect unless this is an error or `disconnect`.
    std::string reply = "+OK";
    /// What else happens before the reply is sent. It runs on the servers' thread.
    std::function<void()> sideEffect = [] {};
};

struct Node {
    std::string name;
    std::map<std::string, std::string> keys{};
    /// The slots that this node believes to be A's. B has the others.
    model::SlotSet slotsOfA = wire::toSet({{model::Slot(3800), model::Slot(3899)}});
    /// Its open slots, as CLUSTER NODES prints them.
    std::map<std::size_t, std::string> openSlots{};
    /// Whether CLIENT LIST shows the connection of a MIGRATE, with id 7.
    bool hasMigrateClient = false;
    int ioErrors = 0;
    std::uint16_t port = 0;

    model::NodeId id() const { return *model::NodeId::parse(std::string(40, name == "A" ? 'a' : 'b')); }
    model::Endpoint endpoint() const { return {"127.0.0.1", port}; }
};

class Cluster {
public:
    Cluster() {
        thread_.call([this] {
            listen(a);
            listen(b);
        });
    }

    void setScript(std::deque<Line> script) {
        thread_.call([&] { script_ = std::move(script); });
    }

    /// The commands that asked the script for a reply, in order.
    QStringList received() const {
        return thread_.call([this] { return received_; });
    }

    void moveKeyToB(const std::string& key) { b.keys.insert(a.keys.extract(key)); }

    Node a{"A"};
    Node b{"B"};

private:
    static std::string bulk(const std::string& text) { return '$' + std::to_string(text.size()) + "\r\n" + text; }
    static std::string integer(std::size_t number) { return ':' + std::to_string(number); }

    static std::string array(const std::vector<std::string>& texts) {
        std::string reply = '*' + std::to_string(texts.size());
        for (const std::string& text : texts) {
            reply += "\r\n" + bulk(text);
        }
        return reply;
    }

    void listen(Node& node) {
        auto* server = new QTcpServer(thread_.context());
        // A range that no lab uses. The first free port is taken, so runs can overlap.
        for (quint16 port = 24000; port < 25000 && !server->isListening(); ++port) {
            server->listen(QHostAddress::LocalHost, port);
        }
        node.port = server->serverPort();
        QObject::connect(server, &QTcpServer::newConnection, server, [this, server, &node] {
            QTcpSocket* client = server->nextPendingConnection();
            QObject::connect(client, &QTcpSocket::readyRead, client,
                             [this, client, &node, input = std::string()]() mutable { serve(node, *client, input); });
        });
    }

    void serve(Node& node, QTcpSocket& client, std::string& input) {
        input += client.readAll().toStdString();
        wire::RequestParser parser;
        while (const std::size_t size = input.empty() ? 0 : *parser.parse(input)) {
            const model::Command command(parser.arguments().begin(), parser.arguments().end());
            input.erase(0, size);
            const std::string reply = isScripted(command) ? playScript(node, command) : answerQuery(node, command);
            if (reply == disconnect) {
                client.abort();
                return;
            }
            node.ioErrors += reply.starts_with("-IOERR") ? 1 : 0;
            client.write(QByteArray::fromStdString(reply + "\r\n"));
        }
    }

    static bool isScripted(const model::Command& command) {
        static const QStringList writes{"cluster setslot", "cluster delslots", "client kill", "del", "restore-asking"};
        const QString name = QString::fromStdString(model::wordAt(command, 0));
        const QString subcommand = QString::fromStdString(model::wordAt(command, 1));
        // A MIGRATE to port 0 moves nothing: see migrate_path.h.
        return (name == "migrate" && command.at(2) != "0") || writes.contains(name) ||
               writes.contains(name + ' ' + subcommand);
    }

    std::string playScript(Node& node, const model::Command& command) {
        QString text = QString::fromStdString(node.name) + "> " + model::toLine(command);
        for (const Node* each : {&a, &b}) {
            const QString name = QString::fromStdString(each->name);
            text.replace(QString::fromStdString(each->id().text()), name);
            text.replace(u"127.0.0.1 %1"_s.arg(each->port), name);
        }
        received_ << text;
        if (script_.empty() || script_.front().command != text) {
            return "-ERR not in the script";
        }
        const Line line = std::move(script_.front());
        script_.pop_front();
        if (!line.reply.starts_with('-') && line.reply != disconnect) {
            execute(node, command);
        }
        line.sideEffect();
        return line.reply;
    }

    void execute(Node& node, const model::Command& command) {
        if (command[0] == "MIGRATE") {
            std::for_each(std::ranges::find(command, "KEYS") + 1, command.end(),
                          [this](const std::string& key) { moveKeyToB(key); });
        } else if (command[0] == "DEL") {
            node.keys.erase(command[1]);
        } else if (command[1] == "KILL") {
            node.hasMigrateClient = false;
        } else if (command[1] == "SETSLOT") {
            setSlot(node, command);
        }
    }

    void setSlot(Node& node, const model::Command& command) const {
        const std::size_t slot = std::stoul(command[2]);
        const std::string& state = command[3];
        node.openSlots.erase(slot);
        if (state == "NODE") {
            node.slotsOfA[slot] = command[4] == a.id().text();
        } else if (state != "STABLE") {
            node.openSlots[slot] = '[' + command[2] + (state == "IMPORTING" ? "-<-" : "->-") + command[4] + ']';
        }
    }

    std::string answerQuery(const Node& node, const model::Command& command) const {
        const std::string& name = command[0];
        if (name == "CLUSTER") {
            return answerClusterQuery(node, command);
        }
        if (name == "INFO" && command.back() == "errorstats") {
            return bulk("# Errorstats\r\nerrorstat_IOERR:count=" + std::to_string(node.ioErrors) + "\r\n");
        }
        if (name == "INFO") {
            return bulk("redis_version:7.0.15\r\nrun_id:" + node.name + "\r\n");
        }
        if (name == "CONFIG") {
            // A retry waits for a quarter of the node timeout, so it is short.
            return command[2] == "cluster-node-timeout" ? array({command[2], "400"}) : array({});
        }
        if (name == "CLIENT") {
            return bulk(node.hasMigrateClient ? "id=7 addr=127.0.0.1:1 cmd=restore-asking user=default\n" : "");
        }
        if (name == "MIGRATE") {
            return node.keys.contains(command.back()) ? "-IOERR error or timeout connecting to the client" : "+NOKEY";
        }
        if (name == "MEMORY") {
            return node.keys.contains(command[2]) ? integer(64) : "$-1";
        }
        if (name == "PTTL") {
            return node.keys.contains(command[1]) ? ":-1" : ":-2";
        }
        if (name == "DUMP") {
            // A payload ends in ten bytes of version and checksum.
            return node.keys.contains(command[1]) ? bulk(node.keys.at(command[1]) + std::string(10, '.')) : "$-1";
        }
        if (name == "EXEC") {
            return array({});
        }
        if (name == "PING" || name == "ASKING" || name == "WATCH" || name == "UNWATCH" || name == "MULTI") {
            return "+OK";
        }
        return "-ERR unknown command";
    }

    std::string answerClusterQuery(const Node& node, const model::Command& command) const {
        if (command[1] == "NODES") {
            return bulk(nodesLine(node, a) + nodesLine(node, b));
        }
        if (command[1] == "INFO") {
            return bulk("cluster_state:ok\r\ncluster_current_epoch:2\r\n");
        }
        if (command[1] != "COUNTKEYSINSLOT" && command[1] != "GETKEYSINSLOT") {
            return "-ERR unknown subcommand";
        }
        std::vector<std::string> keys;
        for (const auto& [key, value] : node.keys) {
            if (wire::slotOf(key).index() == std::stoul(command[2])) {
                keys.push_back(key);
            }
        }
        if (command[1] == "COUNTKEYSINSLOT") {
            return integer(keys.size());
        }
        keys.resize(std::min(keys.size(), std::stoul(command[3])));
        return array(keys);
    }

    std::string nodesLine(const Node& observer, const Node& subject) const {
        const bool isMyself = &observer == &subject;
        const bool isA = &subject == &a;
        std::string line = subject.id().text() + " 127.0.0.1:" + std::to_string(subject.port) + "@1 " +
                           (isMyself ? "myself," : "") + "master - 0 0 " + (isA ? "1" : "2") + " connected";
        for (const model::SlotRange& range : wire::toRanges(isA ? observer.slotsOfA : ~observer.slotsOfA)) {
            line += ' ' + std::to_string(range.first.index()) + '-' + std::to_string(range.last.index());
        }
        if (isMyself) {
            for (const auto& [slot, mark] : observer.openSlots) {
                line += ' ' + mark;
            }
        }
        return line + '\n';
    }

    std::deque<Line> script_;
    QStringList received_;
    /// Last, so that the servers stop before the state that they use is destroyed.
    client::Loop thread_{u"scripted"_s};
};

} // namespace scripted
