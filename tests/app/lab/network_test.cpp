#include "model/topology/agreement.h"
#include "model/topology/failover_prognosis.h"
#include "support/snapshot_dump.h"
#include "support/stock_tools.h"
#include "support/test_lab.h"

using namespace std::chrono_literals;
using namespace support;
using model::Snapshot;
using Obstacle = model::FailoverPrognosis::Obstacle;

namespace {

bool suspects(const Snapshot& snapshot, const QString& observer, const QString& subject) {
    const Snapshot believed = model::seenBy(snapshot, *snapshot.resolve(observer));
    return !believed.resolve(subject)->suspectedBy.isEmpty() || believed.resolve(subject)->isFailed();
}

Obstacle obstacleFor(const Snapshot& snapshot, const QString& primary) {
    return model::prognosisFor(*snapshot.resolve(primary), snapshot).obstacle;
}

} // namespace

/// The tap, its faults, and what is seen through it, on every engine.
class NetworkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void anElectionIsSeenFrameByFrameAndReplaysAsItWasLive() {
        QFETCH_GLOBAL(QString, engine);
        std::map<model::Time, QString> live;
        std::mutex liveMutex;
        TestLab lab;
        lab.onMoment = [&](model::Time at, const Snapshot& snapshot, const model::History& history) {
            const std::scoped_lock lock(liveMutex);
            live[at] = dumpOf(snapshot, history);
        };
        QVERIFY_DONE(lab.start(labOptions(engine)));
        QVERIFY_DONE(lab.fill({.pattern = "k<n>", .count = 2000}));
        QVERIFY_DONE(lab.perform("kill", "B"));
        QVERIFY(lab.becomes(
            [](const Snapshot& now) { return now.resolve("B2")->isPrimary() && now.resolve("B2")->serves(); }));

        const model::History history = lab.history();
        const model::Election& election = history.elections().at(lab.node("B2").id);
        QCOMPARE(QSet<QString>(election.votes.begin(), election.votes.end()), QSet<QString>({"A", "C"}));
        QVERIFY(election.wonAt);
        QVERIFY(redisCli(lab.node("B2").endpoint, {"CLUSTER", "INFO"})
                    .contains(QString("cluster_my_epoch:%1\r").arg(election.epoch.value)));
        const auto isFail = [](const model::Event& event) { return event.frame->type == wire::BusType::Fail; };
        const auto fail = std::ranges::find_if(history.messages(), isFail);
        QVERIFY(fail != history.messages().end());
        QCOMPARE(fail->frame->decode(*lab.fresh()).front().second, "A majority says that B has failed.");
        // A header, and the id of the failed node.
        QCOMPARE(fail->frame->sizeBytes, 2256U + 40);
        QTRY_VERIFY(lab.lab.bus().heartbeat().frames > 0 && !lab.lab.bus().recentPings().empty());
        QVERIFY(lab.lab.bus().recentPings().back().frame->decode(*lab.fresh()).size() > 5);

        const QTemporaryDir folder;
        const model::Recording recording = lab.recording();
        QVERIFY_DONE(model::saveRecording(recording, folder.filePath("run")));
        const auto reopened = model::openRecording(folder.filePath("run"));
        QVERIFY_DONE(reopened);
        QVERIFY(recording.moments().size() > 50);
        model::Playhead playhead;
        for (auto moment = recording.moments().rbegin(); moment != recording.moments().rend(); ++moment) {
            playhead.seek(reopened->recording, moment->at);
            const std::scoped_lock lock(liveMutex);
            QCOMPARE(dumpOf(*playhead.snapshot(), playhead.history()), live.at(moment->at));
        }
    }

    void theTwoSidesOfASplitBelieveDifferentThings() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        QVERIFY_DONE(lab.perform("split", "A B2"));
        QVERIFY(lab.becomes([](const Snapshot& now) {
            return now.resolve("A2")->isPrimary() && now.resolve("A2")->serves() && suspects(now, "A", "C") &&
                   !now.resolve("A")->serves();
        }));
        const model::SnapshotPtr split = lab.fresh();
        QCOMPARE(model::seenBy(*split, *split->resolve("A")).ownerOf(model::Slot(0))->name, "A");
        QCOMPARE(split->ownerOf(model::Slot(0))->name, "A2");
        QVERIFY(!suspects(*split, "A", "B2") && split->resolve("C")->suspectedBy.isEmpty());
        QVERIFY_DONE(lab.perform("heal"));
        QVERIFY(lab.becomes(&Snapshot::isSettled));
        QVERIFY(lab.eventTexts().join(", ").contains(
            QRegularExpression("A, B2 split off.*A2 replaces A.*network healed.*A follows A2")));
    }

    void aOneWayCutDropsOnlyThatWay() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        QVERIFY_DONE(lab.perform("cut-one-way", "B2 B"));
        QCOMPARE(redisCli(lab.node("B").endpoint, {}, "SET user:1 ann\nWAIT 1 300\n"), "OK\n0");
        QTRY_COMPARE(redisCli(lab.node("B2").endpoint, {"DBSIZE"}), "1");

        QVERIFY_DONE(lab.perform("cut", "A A2"));
        QCOMPARE(redisCli(lab.node("A").endpoint, {}, "SET k2 v\nWAIT 1 300\n"), "OK\n0");
        QVERIFY(lab.becomes([](const Snapshot& now) { return suspects(now, "A2", "A"); }));
        QCOMPARE(redisCli(lab.node("A2").endpoint, {"DBSIZE"}), "0");
        QVERIFY(lab.node("A").serves() && !lab.node("A").isFailed());
        QVERIFY_DONE(lab.perform("heal"));
        QTRY_COMPARE_WITH_TIMEOUT(redisCli(lab.node("A2").endpoint, {"DBSIZE"}), "1", timeoutMs);
    }

    void aDelayHoldsUpReplicationButNoClient() {
        QFETCH_GLOBAL(QString, engine);
        lab::Options options = labOptions(engine, 1);
        options.nodeTimeout = 30s;
        TestLab lab;
        QVERIFY_DONE(lab.start(options));
        QCOMPARE(redisCli(lab.node("A").endpoint, {}, "SET k early\nWAIT 1 0\n"), "OK\n1");
        QVERIFY_DONE(lab.perform("delay", "A 1500"));
        // The write and its acknowledgement are each held up.
        QCOMPARE(redisCli(lab.node("A").endpoint, {}, "SET k late\nWAIT 1 2500\nWAIT 1 0\n"), "OK\n0\n1");
        QCOMPARE(redisCli(lab.node("A2").endpoint, {}, "READONLY\nGET k\n"), "OK\nlate");
        QVERIFY(!lab.perform("delay", "A 60001") && !lab.perform("cut", "A A") && !lab.perform("split", "A A2"));
    }

    void aReplicaThatIsTooFarBehindIsNamedAndStartsNoElection() {
        QFETCH_GLOBAL(QString, engine);
        lab::Options options = labOptions(engine);
        options.nodeTimeout = 1s;
        TestLab lab;
        QVERIFY_DONE(lab.start(options));
        const model::Endpoint replica = lab.node("B2").endpoint;
        QCOMPARE(redisCli(replica,
                          {"CONFIG", "SET", "cluster-replica-validity-factor", "1", "repl-ping-replica-period", "1"}),
                 "OK");
        QVERIFY_DONE(lab.perform("cut", "B B2"));
        QVERIFY(lab.becomes([](const Snapshot& now) { return now.resolve("B2")->report.candidacy->isTooFarBehind(); }));
        QVERIFY_DONE(lab.perform("freeze", "B"));
        QVERIFY(lab.becomes([](const Snapshot& now) { return now.resolve("B")->failedBy.contains("B2"); }));
        QCOMPARE(obstacleFor(*lab.fresh(), "B"), Obstacle::TooFarBehind);

        // An eligible replica starts an election within a second, and this waits three more.
        const auto age = lab.node("B2").report.candidacy->dataAge;
        QVERIFY(
            lab.becomes([&](const Snapshot& now) { return now.resolve("B2")->report.candidacy->dataAge > *age + 3s; }));
        QVERIFY(lab.history().elections().empty());
        QCOMPARE(redisCli(replica, {"CONFIG", "SET", "cluster-replica-validity-factor", "0",
                                    "cluster-replica-no-failover", "yes"}),
                 "OK");
        QVERIFY(lab.becomes([](const Snapshot& now) { return obstacleFor(now, "B") == Obstacle::NoFailover; }));
        QVERIFY_DONE(lab.perform("kill", "B2"));
        QCOMPARE(obstacleFor(*lab.fresh(), "B"), Obstacle::NoReplica);
    }
};

QTEST_GUILESS_MAIN(NetworkTest)
#include "network_test.moc"
