#include "client/session.h"
#include "support/slow_server.h"
#include "support/stock_tools.h"

#include <QTcpServer>
#include <QTcpSocket>
#include <QTest>

using namespace std::chrono_literals;
using namespace std::string_literals;
using model::Reply;

namespace {

client::Directory expectingPingReply(const std::string& answerToPing) {
    return [answerToPing](const model::Endpoint& endpoint) {
        return client::Route{
            endpoint, {"PING"}, [answerToPing](const Reply& reply) { return reply.text == answerToPing; }};
    };
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

    support::ReservedPort port_;
    support::StockServer server_{port_.number()};
    client::Loop io_{"io"};

private Q_SLOTS:
    void initTestCase() { QVERIFY(server_.awaitAnswer()); }

    void aLongPipelineComesBackInOrder() {
        client::Session session(io_, expectingPingReply("PONG"));
        const model::Replies replies = session.askMany(server_.endpoint(), model::Commands(20000, {"INCR", "n"}));
        QCOMPARE(replies.size(), 20000U);
        QVERIFY(
            std::ranges::all_of(replies, [next = 0](const Reply& reply) mutable { return reply.integer == ++next; }));
    }

    void keysAndValuesAreBytes() {
        client::Session session(io_, expectingPingReply("PONG"));
        const std::string value = "\r\n\0\xff"s + std::string(300000, 'v');
        const auto replies =
            session.askMany(server_.endpoint(), {{"SET", "k\0\n"s, value}, {"MGET", "k\0\n"s, "none"}, {"NOPE"}});
        QVERIFY(replies[1].items[0].text == value);
        QCOMPARE(replies[1].items[1].kind, Reply::Kind::Nil);
        QCOMPARE(replies[2].errorCode(), "ERR");
    }

    void aServerThatFailsTheChallengeIsSentNothingElse() {
        client::Session session(io_, expectingPingReply("someone else"));
        QCOMPARE(session.ask(server_.endpoint(), {"SET", "leaked", "1"}).kind, Reply::Kind::Lost);
        QCOMPARE(support::redisCli(server_.endpoint(), {"EXISTS", "leaked"}), "0");
    }

    void aDroppedConnectionIsDialledAgain() {
        client::Session session(io_, expectingPingReply("PONG"));
        const auto replies = session.askMany(server_.endpoint(), {{"QUIT"}, {"PING"}});
        QCOMPARE(replies[0].text, "OK");
        QCOMPARE(replies[1].kind, Reply::Kind::Lost);
        QCOMPARE(session.ask(server_.endpoint(), {"PING"}).text, "PONG");
    }

    void aServerThatMisbehavesGivesAReason_data() {
        QTest::addColumn<QByteArray>("answer");
        QTest::addColumn<QString>("reason");
        QTest::newRow("garbage") << QByteArray("HTTP/1.1 400 Bad Request\r\n") << "not in Redis’s protocol";
        QTest::newRow("too deep") << QByteArray("*1\r\n").repeated(100) << "not in Redis’s protocol";
        QTest::newRow("a RESP3 double") << QByteArray(",1.5\r\n") << "not in Redis’s protocol";
        QTest::newRow("a RESP3 boolean") << QByteArray("#t\r\n") << "not in Redis’s protocol";
        QTest::newRow("a RESP3 map") << QByteArray("%1\r\n:1\r\n:2\r\n") << "not in Redis’s protocol";
        QTest::newRow("nothing") << QByteArray() << "no answer within";
        QTest::newRow("half a reply") << QByteArray("$100\r\nhalf") << "no answer within";
        QTest::newRow("a huge claim") << QByteArray("*2000000000\r\n:1\r\n") << "no answer within";
    }

    void aServerThatMisbehavesGivesAReason() {
        QFETCH(QByteArray, answer);
        QFETCH(QString, reason);
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QTcpServer::newConnection, [&] { server.nextPendingConnection()->write(answer); });
        client::Session session(io_, expectingPingReply("PONG"));
        session.setTimeout(reason.contains("within") ? 200ms : 30s);
        auto reply = std::async([&] { return session.ask({"127.0.0.1", server.serverPort()}, {"PING"}); });
        QTRY_VERIFY(reply.wait_for(0s) == std::future_status::ready);
        const QString shown = model::displayReply(reply.get());
        QVERIFY2(shown.contains(reason), qPrintable(shown));
    }

    void anAnswerThatArrivesTooSlowlyTimesOut() {
        const support::SlowServer server("$1000000\r\n", "x", 20ms);
        client::Session session(io_, expectingPingReply("PONG"));
        session.setTimeout(2s);
        auto reply = std::async([&] { return session.ask(server.endpoint(), {"PING"}); });
        QTRY_VERIFY_WITH_TIMEOUT(reply.wait_for(0s) == std::future_status::ready, 30'000);
        const QString shown = model::displayReply(reply.get());
        QVERIFY2(shown.contains("too slow"), qPrintable(shown));
    }

    /// It takes at least 4 s. Its last two bytes stand where the line end would be.
    void aLargeAnswerMayTakeLongerThanTheTimeout() {
        const support::SlowServer server("+PONG\r\n$399998\r\n", QByteArray("\r\n").repeated(1000), 20ms);
        client::Session session(io_, expectingPingReply("PONG"));
        session.setTimeout(2s);
        auto reply = std::async([&] { return session.ask(server.endpoint(), {"GET", "large"}); });
        QTRY_VERIFY_WITH_TIMEOUT(reply.wait_for(0s) == std::future_status::ready, 60'000);
        QCOMPARE(reply.get().text.size(), 399'998U);
    }

    void aStopEndsOnlyTheSessionThatOptedIn() {
        const std::stop_source stop;
        client::Session stopped(io_, expectingPingReply("PONG"));
        client::Session other(io_, expectingPingReply("PONG"));
        stopped.stopOn(stop.get_token());
        const auto block = [this](client::Session& session, const char* list) {
            session.setTimeout(10min);
            return std::async(
                [this, &session, list] { return session.ask(server_.endpoint(), {"BLPOP", list, "60"}); });
        };
        auto first = block(stopped, "first");
        auto second = block(other, "second");
        QTRY_VERIFY_WITH_TIMEOUT(support::redisCli(server_.endpoint(), {"INFO"}).contains("blocked_clients:2"), 30'000);
        stop.request_stop();
        QCOMPARE(first.get().kind, Reply::Kind::Lost);
        QCOMPARE(stopped.ask(server_.endpoint(), {"PING"}).kind, Reply::Kind::Lost);
        support::redisCli(server_.endpoint(), {"RPUSH", "second", "x"});
        QCOMPARE(second.get().items.size(), 2U);
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "session_test.moc"
