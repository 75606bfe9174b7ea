#include "support/real_server.h"

#include <QRegularExpression>
#include <QTest>

#include <future>

using namespace support;
using enum Server::Mode;

/// What one client can and cannot do to the node, and to the other clients.
class NodeClientsTest : public QObject {
    Q_OBJECT

    static QString clientCount(Server& node) { return node.ask("INFO clients").field("connected_clients"); }

    static qint64 reservedBytes(const Server& node) { return memoryBytesOf(node.pid(), "VmSize"); }

private Q_SLOTS:
    void anotherClientsWriteCancelsAWatchedTransaction_data() {
        QTest::addColumn<QString>("program");
        QTest::newRow("lab-node") << labNode;
        QTest::newRow("redis-server") << redisServer;
    }

    void anotherClientsWriteCancelsAWatchedTransaction() {
        QFETCH(QString, program);
        Server node(program, Single);
        Connection watcher(node.port());
        const auto outcomeAfter = [&](const QString& interference) {
            node("SADD k a");
            watcher("WATCH k");
            watcher("MULTI");
            watcher("PING");
            node(interference);
            return watcher("EXEC");
        };
        QCOMPARE(outcomeAfter("SADD k a"), "[+PONG]");
        QCOMPARE(outcomeAfter("SUNIONSTORE other k"), "[+PONG]");
        QCOMPARE(outcomeAfter("SADD k b"), "nil");
        QCOMPARE(outcomeAfter("FLUSHALL"), "nil");

        node("SET brief 1 PX 300");
        watcher.exchange("WATCH brief\r\nEXISTS brief\r\n");
        const bool existed = watcher.exchange("").show() == ":1";
        QVERIFY(eventually([&] { return node("EXISTS brief") == ":0"; }));
        watcher("MULTI");
        QCOMPARE(watcher("EXEC"), existed ? "nil" : "[]");
    }

    void helloLogsInAndSwitchesTheProtocol() {
        SKIP_WITHOUT_REDIS_7_0();
        const Server node(labNode, Cluster, {"--requirepass", "sesame"});
        const Server redis(redisServer, Cluster, {"--requirepass", "sesame"});
        Connection ours(node.port());
        Connection theirs(redis.port());
        const QRegularExpression id(R"("id", :\d+)");
        for (const char* line :
             {"HELLO 3", "HELLO 3 AUTH default wrong", "HELLO 3 AUTH default sesame SETNAME app", "CLIENT GETNAME",
              "CONFIG GET maxmemory", "INFO cluster", "HELLO", "HELLO 2", "INFO cluster", "RESET", "PING"}) {
            QCOMPARE(ours(line).remove(id), theirs(line).remove(id));
        }
    }

    void aClientCanGoWithoutReplies() {
        const Server node(labNode, Single);
        Connection client(node.port());
        QCOMPARE(client.exchange("CLIENT REPLY SKIP\nINCR k\nINCR k\n").show(), ":2");
        QCOMPARE(client.exchange("CLIENT REPLY OFF\nINCR k\nNOSUCH\nCLIENT REPLY ON\n").show(), "+OK");
        QCOMPARE(client("GET k"), "\"3\"");
    }

    void aClientIsListedAndCanBeKilled() {
        Server node(labNode, Single);
        Connection other(node.port());
        other("CLIENT SETNAME other");
        const auto line =
            QRegularExpression(R"(addr=(\S+) .* name=other .* cmd=client\|setname )").match(node("CLIENT LIST"));
        QVERIFY(line.hasMatch());
        QCOMPARE(node("CLIENT KILL " + line.captured(1)), "+OK");
        QCOMPARE(other("PING"), "none");
        QCOMPARE(node("CLIENT KILL TYPE normal"), ":0");
    }

    void aPauseHoldsWritesUntilItIsLifted() {
        Server node(labNode, Single);
        node("CLIENT PAUSE 600000 WRITE");
        auto write = std::async(std::launch::async, [&node] { return Connection(node.port())("SET k v"); });
        QVERIFY(eventually([&] { return node.ask("INFO clients").field("blocked_clients") == "1"; }));
        QCOMPARE(node("GET k"), "nil");
        node("CLIENT UNPAUSE");
        QCOMPARE(write.get(), "+OK");
    }

    void onlyUsingAKeyEndsItsIdleTime() {
        Server node(labNode, Single);
        node("SET model v");
        node.ask(Words{"RESTORE", "k", "0", node.ask("DUMP model").text, "IDLETIME", "5000"});
        node("TYPE k");
        node("TTL k");
        QVERIFY(node.ask("OBJECT IDLETIME k").text.starts_with("50"));
        node("GET k");
        QVERIFY(std::stoi(node.ask("OBJECT IDLETIME k").text) < 100);
    }

    void aWebPageCannotDriveIt() {
        Server node(labNode, Cluster);
        node("CLUSTER ADDSLOTSRANGE 0 16383");
        for (const std::string start : {"POST / HTTP/1.1\r\n", "PUT / HTTP/1.1\r\n", "GET / HTTP/1.1\r\n"}) {
            for (const QString& port : {node.port(), node.busPort()}) {
                QCOMPARE(Connection(port).exchange(start + "Host: x\r\n\r\nSET k v\r\n").show(), "none");
            }
        }
        QCOMPARE(node("DBSIZE"), ":0");
        for (const char* setting :
             {"dir", "dbfilename", "cluster-config-file", "logfile", "appenddirname", "appendfilename"}) {
            QVERIFY(node(QString("CONFIG SET %1 yes").arg(setting)).startsWith("-ERR CONFIG SET failed"));
        }
    }

    void aRequestPastALimitIsRefusedAtOnce() {
        Server node(labNode, Single);
        QCOMPARE(Connection(node.port()).exchange("*10000001\r\n").show(),
                 "-ERR Protocol error: invalid multibulk length");
        QCOMPARE(Connection(node.port()).exchange("*1\r\n$536870913\r\n").show(),
                 "-ERR Protocol error: invalid bulk length");
        node("SADD k a");
        QVERIFY(node("SRANDMEMBER k -10000001").contains("draws at most 10000000"));
        node("CONFIG SET requirepass sesame");
        QVERIFY(Connection(node.port()).exchange("*11\r\n").show().endsWith("unauthenticated multibulk length"));
        QVERIFY(Connection(node.port()).exchange("*1\r\n$16385\r\n").show().endsWith("unauthenticated bulk length"));
        QCOMPARE(node("PING"), "+PONG");
    }

    void aSizeThatIsMerelyClaimedGetsNoMemory() {
        Server node(labNode, Cluster);
        const qint64 before = reservedBytes(node);
        std::vector<Connection> claimants;
        for (int count = 0; count < 20; ++count) {
            // The PONG shows that the node has read the claim behind it.
            QCOMPARE(claimants.emplace_back(node.port()).exchange("PING\r\n*10000000\r\n$536870912\r\nx").show(),
                     "+PONG");
            QVERIFY(claimants.emplace_back(node.busPort()).write(std::string("RCmb\x00\x7f\x00\x00", 8)));
        }
        QVERIFY(reservedBytes(node) - before < 50'000'000);
    }

    void aClientThatDoesNotReadIsDropped() {
        Server node(labNode, Single);
        node("SETRANGE k 8000000 x");
        for (const int batch : {1, 100}) {
            Connection slow(node.port());
            QCOMPARE(slow("PING"), "+PONG");
            for (int sent = 0; sent < 100 && clientCount(node) == "2"; sent += batch) {
                slow.write(QByteArray("GET k\r\n").repeated(batch).toStdString());
            }
            QVERIFY(eventually([&] { return clientCount(node) == "1"; }));
        }
    }
};

QTEST_GUILESS_MAIN(NodeClientsTest)
#include "node_clients_test.moc"
