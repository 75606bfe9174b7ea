#include "sim/network.h"

#include <QTest>

using namespace std::chrono_literals;
using sim::HostState;

namespace {

/// Host 0 has dialled host 1, over a network that delays and splits.
struct Pair {
    Pair() {
        network.connect(caller, 1, server::Port::Bus);
        eventQueue.run(1s);
    }

    void receive(std::size_t host, const server::Input& input) {
        if (const auto* accepted = std::get_if<server::Accepted>(&input)) {
            callee = {host, accepted->connection};
        } else if (const auto* received = std::get_if<server::Received>(&input)) {
            receivedBytes[host] += received->bytes;
            ++pieceCount;
        } else if (std::holds_alternative<server::Closed>(input)) {
            receivedBytes[host] += "<closed>";
        }
    }

    sim::EventQueue eventQueue;
    sim::Network network{eventQueue, 2, 1, {20ms, 100ms, 60}, std::bind_front(&Pair::receive, this)};
    sim::SocketId caller{0, wire::ConnectionId{2}};
    sim::SocketId callee;
    std::array<std::string, 2> receivedBytes;
    int pieceCount = 0;
};

} // namespace

class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStreamArrivesInPiecesButInOrder() {
        Pair pair;
        std::string sent;
        for (int number = 0; number < 100; ++number) {
            const std::string line = "line " + std::to_string(number);
            sent += line;
            pair.network.send(pair.caller, line);
            pair.eventQueue.run(15ms);
        }
        pair.network.close(pair.caller);
        pair.eventQueue.run(1s);
        QCOMPARE(pair.receivedBytes[1], sent + "<closed>");
        QVERIFY(pair.pieceCount > 100);
    }

    void aCutStallsOneDirectionAndLosesNothing() {
        Pair pair;
        pair.network.cut(0, 1);
        pair.network.send(pair.caller, "there");
        pair.network.send(pair.callee, "back");
        pair.eventQueue.run(1min);
        QCOMPARE(pair.receivedBytes, (std::array<std::string, 2>{"back", ""}));
        pair.network.restore(0, 1);
        pair.eventQueue.run(1s);
        QCOMPARE(pair.receivedBytes[1], "there");
    }

    void aBrokenConnectionLosesWhatWasUnderWay() {
        Pair pair;
        pair.network.send(pair.caller, "lost");
        pair.network.resetConnections(1, 100);
        pair.eventQueue.run(1s);
        QCOMPARE(pair.receivedBytes, (std::array<std::string, 2>{"<closed>", "<closed>"}));
    }

    void aPowerCutShowsOnlyToAPeerThatWritesAfterIt() {
        Pair pair;
        pair.network.setState(1, HostState::Off);
        pair.network.setState(1, HostState::Running);
        pair.eventQueue.run(1min);
        QCOMPARE(pair.receivedBytes[0], "");
        pair.network.send(pair.caller, "anyone?");
        pair.eventQueue.run(1s);
        QCOMPARE(pair.receivedBytes, (std::array<std::string, 2>{"<closed>", ""}));
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "sim_network_test.moc"
