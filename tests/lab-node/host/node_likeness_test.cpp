#include "support/real_server.h"

#include <QTest>

#include <random>

using namespace support;
using enum Server::Mode;

namespace {

/// The reply as text, in which an order that Redis does not promise plays no part.
QString comparable(const QString& line, Reply reply) {
    const QString upper = line.toUpper();
    for (const char* unordered : {"KEYS ", "SMEMBERS ", "SINTER ", "SUNION ", "SDIFF ", "CLUSTER GETKEYSINSLOT "}) {
        if (upper.startsWith(unordered)) {
            std::ranges::sort(reply.elements, {}, &Reply::text);
        }
    }
    return reply.show();
}

/// Plays a script, and gives each line with its reply. Both have placeholders for what differs from run to run.
QStringList play(const QString& script, const QStringList& ports, const std::map<QString, QString>& placeholders) {
    std::vector<Connection> connections(ports.begin(), ports.end());
    std::size_t current = 0;
    QStringList transcript;
    for (const QString& line :
         QString(readFile(SLOTLAB_CASES_DIR "/../lab-node/host/scripts/" + script)).split('\n', Qt::SkipEmptyParts)) {
        if (line.startsWith("@use ")) {
            current = line.section(' ', 1).toUInt();
        } else if (line == "@reconnect") {
            connections[current] = Connection(ports[static_cast<qsizetype>(current)]);
        } else if (!line.startsWith('#')) {
            QString command = line;
            for (const auto& [name, value] : placeholders) {
                command.replace(name, value);
            }
            QString reply = comparable(line, connections[current].ask(command));
            for (const auto& [name, value] : placeholders) {
                reply.replace(value, name);
            }
            transcript << line + " -> " + reply;
        }
    }
    return transcript;
}

/// Makes up commands from patterns, in which each capital letter stands for one of a few telling arguments.
class CommandMaker {
public:
    explicit CommandMaker(const QString& keys) { choices_["K"] = keys; }

    QString next() {
        QStringList words = pick(patterns_).split(' ');
        for (QString& word : words) {
            word = choices_.contains(word) ? pick(choices_.at(word).split('|')) : word;
        }
        return words.join(' ');
    }

private:
    QString pick(const QStringList& options) {
        return options[std::uniform_int_distribution<qsizetype>(0, options.size() - 1)(random_)];
    }

    std::mt19937 random_{7}; // NOLINT(bugprone-random-generator-seed): a failure must repeat
    std::map<QString, QString> choices_{
        {"V", R"(1|-5|007|1.5|x|''|"a\r\n\x00"|9223372036854775807|-9223372036854775808)"},
        {"M", "m|n|o|1|22|''"},
        {"N", "0|1|2|-1|-2|5|-100|100|x"},
        {"F", "0|1|2|-1.5|0.25|3|inf|-inf|nan|x"},
        {"B", "0|(0|1|(2|3|-inf|+inf|(-inf|x|''"},
        {"T", "4102444800|4102444800499|4102444800500|1|0|-1|x"},
        {"O", "||||nx|xx|get|keepttl|persist|exat 4102444800|pxat 4102444800123|ex 0|px x|ex"},
        {"C", "|||nx|xx|gt|lt|zz"},
        {"A", "|||||nx|xx|gt|lt|ch|incr"},
        {"R", "|||withscores|rev|limit 1 2|limit 0 -1|limit -1 1|limit 1"},
        {"W", "||weights 2 0.5|weights 0 -inf|weights 1|weights 1 x|aggregate min|aggregate max|aggregate x"},
    };
    const QStringList patterns_ =
        QString(
            "get K,set K V O O,setnx K V,getset K V,getdel K,getex K O,mget K K,mset K V K V,mset K V K,"
            "msetnx K V K V,incr K,decr K,incrby K V,decrby K V,incrbyfloat K F,append K V,strlen K,"
            "setrange K N V,getrange K N N,del K K K,del K K K,unlink K K,exists K K,type K,rename K K,renamenx K K,"
            "keys *,expireat K T C,pexpireat K 4102444800777 C C,expiretime K,pexpiretime K,persist K,dbsize,"
            "sadd K M M M,sadd K M,srem K M M,smembers K,scard K,sismember K M,smismember K M M,sinter K K,"
            "sunion K K,sdiff K K,sinterstore K K K,sunionstore K K K,sdiffstore K K K,zadd K A A F M,"
            "zadd K A F M F M,zadd K 1 M 2 M 3 M,zadd K 1 M 2 M 3 M,zincrby K F M,zrem K M M,zcard K,zscore K M,"
            "zrank K M,zrevrank K M,zrange K N N R R,zrange K 0 -1 withscores,zrange K B B byscore R R,"
            "zrevrange K N N R,zrangebyscore K B B R,zrevrangebyscore K B B R,zcount K B B,"
            "zunionstore K 2 K K W W,zinterstore K 2 K K W W,zunionstore K N K")
            .split(',');
};

/// Everything about a key that a client can see.
QString describeKey(Connection& server, const QString& key) {
    QStringList parts;
    for (const QString line : {"TYPE %1", "PEXPIRETIME %1", "GET %1", "SMEMBERS %1", "ZRANGE %1 0 -1 WITHSCORES"}) {
        parts << comparable(line, server.ask(line.arg(key)));
    }
    return parts.join(' ');
}

} // namespace

class NodeLikenessTest : public QObject {
    Q_OBJECT

    static void compareTranscripts(const QStringList& actual, const QStringList& expected) {
        QVERIFY(expected.size() > 50);
        QString differences;
        for (qsizetype index = 0; index < expected.size(); ++index) {
            if (actual[index] != expected[index]) {
                differences += "\nlab-node: " + actual[index] + "\n   redis: " + expected[index];
            }
        }
        QVERIFY2(differences.isEmpty(), qPrintable(differences));
    }

private Q_SLOTS:
    void aSingleInstanceAnswersAsRedisDoes() {
        const ReservedPort closed;
        const auto playOn = [&closed](const QString& program) {
            const Server server(program, Single);
            return play("single.txt", {server.port()}, {{"@closedPort", closed.text()}});
        };
        compareTranscripts(playOn(labNode), playOn(redisServer));
    }

    void aClusterRedirectsAndRefusesAsRedisDoes() {
        std::vector<QStringList> transcripts;
        for (const QString& program : {labNode, redisServer}) {
            Servers nodes({program, program, program});
            QVERIFY(nodes.form(2));
            std::map<QString, QString> placeholders;
            for (std::size_t index = 0; index < 3; ++index) {
                placeholders[QString("@id%1").arg(index)] = nodes[index].id();
                placeholders[QString("@port%1").arg(index)] = nodes[index].port();
            }
            QVERIFY(eventually([&] { return nodes[1].ask("CLUSTER SLOTS").elements[0].elements.size() == 4; }));
            transcripts.push_back(play(
                "cluster.txt", {nodes[0].port(), nodes[1].port(), nodes[2].port(), nodes[0].port()}, placeholders));
        }
        compareTranscripts(transcripts[0], transcripts[1]);
    }

    void randomCommandsGetTheRepliesOfRedis() {
        Server node(labNode, Single);
        Server redis(redisServer, Single);
        CommandMaker maker(R"(a|b|c|d|''|"\x00\xff")");
        for (int round = 0; round < 20'000; ++round) {
            const QString line = maker.next();
            QCOMPARE(line + " -> " + comparable(line, node.ask(line)),
                     line + " -> " + comparable(line, redis.ask(line)));
        }
    }

    void aReplicaOfEitherKindEndsUpWithItsPrimarysData() {
        for (const QStringList& programs : {QStringList{labNode, redisServer}, {redisServer, labNode}}) {
            Servers nodes(programs);
            QVERIFY(nodes.form(1));
            Connection primary(nodes[0].port());
            Connection replica(nodes[1].port());
            replica("READONLY");
            const QString keys = "{tag}a|{tag}b|{tag}c|{tag}d";
            CommandMaker maker(keys);
            for (int round = 0; round < 200; ++round) {
                const bool atomic = round % 4 == 0;
                primary(atomic ? "MULTI" : "PING");
                for (int count = 0; count < 10; ++count) {
                    primary(maker.next());
                }
                primary(atomic ? "EXEC" : "PING");
                QCOMPARE(primary("WAIT 1 0"), ":1");
                for (const QString& key : keys.split('|')) {
                    QCOMPARE(describeKey(replica, key), describeKey(primary, key));
                }
            }
            QCOMPARE(nodes[0].ask("INFO stats").field("sync_full"), "1");
        }
    }

    void malformedRequestsGetTheErrorsOfRedis() {
        const Server node(labNode, Single);
        const Server redis(redisServer, Single);
        for (const std::string request : {"*x\r\n", "*1\r\n+PING\r\n", "*1\r\n$-1\r\n", "*1\r\n$04\r\n",
                                          "*9999999999\r\n", "ECHO \"open\r\n", "*0\r\n\r\n*-1\r\nPING\n"}) {
            const auto twoReplies = [&request](Connection connection) {
                const QString first = connection.exchange(request).show();
                return first + ' ' + connection("PING");
            };
            QCOMPARE(twoReplies(Connection(node.port())), twoReplies(Connection(redis.port())));
        }
    }

    void theCommandTableAgreesWithThatOfRedis() {
        Server node(labNode, Single);
        Server redis(redisServer, Single);
        std::vector<Reply> rows = node.ask("COMMAND").elements;
        QCOMPARE(node("COMMAND COUNT"), QString(":%1").arg(rows.size()));
        while (!rows.empty()) {
            Reply row = rows.back();
            rows.pop_back();
            rows.insert(rows.end(), row.elements[9].elements.begin(), row.elements[9].elements.end());
            if (const std::string name = row.elements[0].text; name != "cluster|slot-stats") {
                Reply expected = redis.ask(Words{"COMMAND", "INFO", name}).elements[0];
                row.elements.resize(6);
                expected.elements.resize(6);
                QCOMPARE(row.show(), expected.show());
            }
        }
    }

    void valuesOfEveryEncodingTravelBothWays() {
        Server node(labNode, Single);
        Server redis(redisServer, Single);
        const QString many = [] {
            QString pairs;
            for (int index = 0; index < 600; ++index) {
                pairs += QString(" %1.5 member%1").arg(index);
            }
            return pairs;
        }();
        for (const QString& line :
             QStringList{"SET k -70000", "SET k " + QString(20'000, 'x'), "SADD k 1 -5000000000", "SADD k" + many,
                         "ZADD k" + many, "ZADD k inf 127 -inf -4096 0.1 40000 5 5000000000 7 " + QString(64, 'y')}) {
            redis("FLUSHALL");
            redis(line);
            redis("PEXPIREAT k 4102444800000");
            Connection there(redis.port());
            Connection here(node.port());
            const QString original = describeKey(there, "k");
            QCOMPARE(
                here.ask(Words{"RESTORE", "k", "4102444800000", there.ask("DUMP k").text, "ABSTTL", "REPLACE"}).show(),
                "+OK");
            QCOMPARE(describeKey(here, "k"), original);
            QCOMPARE(there.ask(Words{"RESTORE", "copy", "4102444800000", here.ask("DUMP k").text, "ABSTTL"}).show(),
                     "+OK");
            QCOMPARE(describeKey(there, "copy"), original);
        }
    }
};

QTEST_GUILESS_MAIN(NodeLikenessTest)
#include "node_likeness_test.moc"
