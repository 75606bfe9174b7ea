#include "sim/network.h"

#include <QTest>

using namespace std::chrono_literals;
using sim::HostState;

namespace {

/// Host 0 has dialled host 1, over a network that delays and splits.
struct Pair {
    Pair() {
        network.dial(caller, 1, server::Port::Bus);
        agenda.run(1s);
    }

    void receive(std::size_t host, const server::Input& input) {
        if (const auto* accepted = std::get_if<server::Accepted>(&input)) {
            callee = {host, accepted->connection};
        } else if (const auto* received = std::get_if<server::Received>(&input)) {
            heard[host] += received->bytes;
            ++pieceCount;
        } else if (std::holds_alternative<server::Closed>(input)) {
            heard[host] += "<closed>";
        }
    }

    sim::Agenda agenda;
    sim::Network network{agenda, 2, 1, {20ms, 100ms, 60}, std::bind_front(&Pair::receive, this)};
    sim::End caller{0, wire::ConnectionId{2}};
    sim::End callee;
    std::array<std::string, 2> heard;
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
            pair.agenda.run(15ms);
        }
        pair.network.close(pair.caller);
        pair.agenda.run(1s);
        QCOMPARE(pair.heard[1], sent + "<closed>");
        QVERIFY(pair.pieceCount > 100);
    }

    void aCutStallsOneDirectionAndLosesNothing() {
        Pair pair;
        pair.network.cut(0, 1);
        pair.network.send(pair.caller, "there");
        pair.network.send(pair.callee, "back");
        pair.agenda.run(1min);
        QCOMPARE(pair.heard, (std::array<std::string, 2>{"back", ""}));
        pair.network.mend(0, 1);
        pair.agenda.run(1s);
        QCOMPARE(pair.heard[1], "there");
    }

    void aBrokenConnectionLosesWhatWasUnderWay() {
        Pair pair;
        pair.network.send(pair.caller, "lost");
        pair.network.sever(1, 100);
        pair.agenda.run(1s);
        QCOMPARE(pair.heard, (std::array<std::string, 2>{"<closed>", "<closed>"}));
    }

    void aPowerCutShowsOnlyToAPeerThatWritesAfterIt() {
        Pair pair;
        pair.network.setState(1, HostState::Off);
        pair.network.setState(1, HostState::Running);
        pair.agenda.run(1min);
        QCOMPARE(pair.heard[0], "");
        pair.network.send(pair.caller, "anyone?");
        pair.agenda.run(1s);
        QCOMPARE(pair.heard, (std::array<std::string, 2>{"<closed>", ""}));
    }
};

QTEST_APPLESS_MAIN(NetworkTest)
#include "sim_network_test.moc"
