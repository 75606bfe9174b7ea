// `slotlab check` and `fix --finding` on real servers: no false alarm, and no remedy that could do harm.
#include "jobs/cluster/cluster_lock.h"
#include "jobs/procedures/remedies.h"
#include "support/check_result.h"
#include "support/growing_cluster.h"
#include "support/stock_cluster.h"
#include "support/test_lab.h"

#include <QRegularExpression>

using namespace support;

namespace {

QStringList fixArguments(const model::Endpoint& seed, const QString& code,
                         const QStringList& options = {"--yes", "--accept-loss"}) {
    return QStringList{"fix", seed.text(), "--finding", code} + options;
}

StockCluster::Key userKey(int index) {
    return {"user:" + std::to_string(index), 100};
}

} // namespace

class HealthTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { model::installTranslation("en"); }

    void aHealthyClusterGivesNoWarning_data() { addStockEngineRows(); }

    void aHealthyClusterGivesNoWarning() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine, 1, {"--maxmemory-policy", "allkeys-lru", "--repl-backlog-size", "1mb"});
        QVERIFY(cluster.isReady() && cluster.fill(60'000, userKey));
        const model::Endpoint seed = cluster.target().seed;
        Writer load(seed);
        QCOMPARE(CheckResult(seed).problems(true), "");

        QProcess reshard;
        // A pipe that nobody reads during a check would stop it in the middle of a slot.
        reshard.setStandardOutputFile(QProcess::nullDevice());
        startProgram(reshard, "redis-cli",
                     {"--cluster", "reshard", seed.text(), "--cluster-from", cluster.ask(0, "CLUSTER MYID"),
                      "--cluster-to", cluster.ask(1, "CLUSTER MYID"), "--cluster-slots", "2000", "--cluster-yes"});
        int checksInMidMove = 0;
        for (; !reshard.waitForFinished(100) && reshard.state() == QProcess::Running; ++checksInMidMove) {
            QCOMPARE(CheckResult(seed).problems(true), "");
        }
        QVERIFY(checksInMidMove > 0 && reshard.exitCode() == 0);
    }

    void aCacheThatEvictsEvenlyIsNoWarning_data() { addStockEngineRows(); }

    void aCacheThatEvictsEvenlyIsNoWarning() {
        QFETCH(QString, engine);
        const StockCluster cluster(
            engine, 1, {"--maxmemory", "12mb", "--maxmemory-policy", "allkeys-lru", "--repl-backlog-size", "1mb"});
        QVERIFY(cluster.isReady() && cluster.fill(250'000, userKey));
        const CheckResult result(cluster.target().seed);
        QCOMPARE(result.problems(true), "");
        QVERIFY(result.status == 0 && result.finding("evicting")["severity"] == "info" &&
                result.finding("restart-wipes-shard")["severity"] == "info");
        QCOMPARE(result.node(cluster[0].endpoint())["memory_limit"], 12 << 20);
        QVERIFY(result.node(cluster[0].endpoint())["version"].toString().contains(
            QRegularExpression(R"(^(Redis|Valkey) \d)")));

        // An all-clear lists what the account may not ask.
        cluster.askAll("ACL SETUSER default -info -config");
        const QString unchecked =
            QJsonDocument(CheckResult(cluster.target().seed).json["not_checked"].toArray()).toJson();
        QVERIFY2(unchecked.contains("INFO is not allowed") && unchecked.contains("CONFIG GET is not allowed"),
                 qPrintable(unchecked));
    }

    void valkeyTellsItsZone_data() { addStockEngineRows(); }

    void valkeyTellsItsZone() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine, 1);
        QVERIFY(cluster.isReady());
        const bool hasField = cluster.ask(0, "CONFIG SET availability-zone east") == "OK";
        const CheckResult result(cluster.target().seed, {"--zone", cluster[1].endpoint().text() + "=west"});
        QCOMPARE(result.node(cluster[0].endpoint())["zone"], hasField ? QJsonValue("east") : QJsonValue());
        QCOMPARE(result.node(cluster[1].endpoint())["zone"], "west");
    }

    void whatWasNotCheckedIsNotCalledMended_data() { addStockEngineRows(); }

    void whatWasNotCheckedIsNotCalledMended() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine, 1);
        QVERIFY(cluster.isReady());
        Slotlab fix(fixArguments(cluster.target().seed, "zone-loss"));
        QCOMPARE(fix.status(), 2);
        QVERIFY(fix.readAllStandardError().contains("no zone is known"));
        QVERIFY(Slotlab(fixArguments(cluster.target().seed, "zone-loss") << "--roll-back")
                    .errorOutput()
                    .contains("only for open slots"));
    }

    void aReplicaThatCannotHoldItsShardIsNotPromoted_data() { addStockEngineRows(); }

    void aReplicaThatCannotHoldItsShardIsNotPromoted() {
        QFETCH(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        const QString seed = lab.node("A").endpoint.text();
        QCOMPARE(redisCli(lab.node("A2").endpoint, {"CONFIG", "SET", "maxmemory", "100kb"}), "OK");
        for (const auto& [verb, node] : {std::pair("promote", "A2"), std::pair("ready", "A")}) {
            const QString refusal =
                Slotlab({"node", verb, seed, lab.node(node).endpoint.text(), "--yes"}).errorOutput();
            QVERIFY2(refusal.contains("does not fit its maxmemory"), qPrintable(refusal));
        }
        QVERIFY(lab.fresh() && lab.node("A").isPrimary());
    }

    void aNodeThatRefusesThePasswordIsNotCalledDead_data() { addStockEngineRows(); }

    void aNodeThatRefusesThePasswordIsNotCalledDead() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine, 0);
        QVERIFY(cluster.isReady());
        QCOMPARE(cluster.ask(1, "CONFIG SET requirepass other"), "OK");
        const QString message = CheckResult(cluster.target().seed).finding("node-failing")["message"].toString();
        QVERIFY2(message.contains("NOAUTH") && message.contains("It is running") && !message.contains(".."),
                 qPrintable(message));
    }

    void aTakeoverNeedsDeadPrimariesAndConsent_data() { addEngineRows(); }

    void aTakeoverNeedsDeadPrimariesAndConsent() {
        QFETCH(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine, 3, 2)));
        QVERIFY_DONE(lab.fill({.pattern = "early:<n>", .count = 300, .valueBytes = 10}));
        // B2 misses the later writes, so B3 is the most current.
        QVERIFY_DONE(lab.perform("cut", "B B2"));
        QVERIFY_DONE(lab.fill({.pattern = "late:<n>", .count = 300, .valueBytes = 10}));
        QVERIFY(lab.becomes([](const model::Snapshot& now) {
            return now.resolve("B3")->report.keys == now.resolve("B")->report.keys &&
                   now.resolve("C2")->report.keys == now.resolve("C")->report.keys;
        }));
        const model::Endpoint seed = lab.node("A").endpoint;
        QVERIFY_DONE(lab.perform("isolate", "B"));
        QVERIFY_DONE(lab.perform("isolate", "C"));
        EVENTUALLY(CheckResult(seed).problems().startsWith("majority-lost"));
        QVERIFY(Slotlab(fixArguments(seed, "majority-lost", {"--yes", "--accept-loss", "--json"}))
                    .errorOutput()
                    .contains("still answers"));

        QVERIFY_DONE(lab.perform("kill", "B"));
        QVERIFY_DONE(lab.perform("kill", "C"));
        const QString refusal = Slotlab(fixArguments(seed, "majority-lost", {"--yes", "--json"})).errorOutput();
        QVERIFY2(refusal.contains("--accept-loss") && refusal.contains("must stay down"), qPrintable(refusal));
        const QString promotion = Slotlab({"node", "promote", seed.text(), "B2", "--yes"}).errorOutput();
        QVERIFY2(promotion.contains("is down") && !promotion.contains("FORCE"), qPrintable(promotion));
        QCOMPARE(Slotlab(fixArguments(seed, "majority-lost", {"--dry-run", "--json"})).json()["steps"].toArray().size(),
                 3);
        Slotlab declined(fixArguments(seed, "majority-lost", {"--accept-loss"}));
        declined.write("no\n");
        QCOMPARE(declined.status(), 2);
        {
            const auto lock = jobs::ClusterLock::take(*lab.fresh());
            QVERIFY(Slotlab(fixArguments(seed, "majority-lost")).errorOutput().contains("Another slotlab"));
        }
        jobs::Attachment locked;
        jobs::Pace pace;
        QVERIFY_DONE(locked.open({seed}));
        QVERIFY(
            model::reason(jobs::runProcedure(locked, jobs::remedyRequest("majority-lost", true), {}, {pace}).failure())
                .contains("read-only"));
        QVERIFY(lab.fresh() && !lab.node("B2").isPrimary() && !lab.node("B3").isPrimary());

        QCOMPARE(Slotlab(fixArguments(seed, "majority-lost")).status(), 0);
        QVERIFY(lab.fresh() && lab.node("B3").isPrimary());
        QCOMPARE(lab.countKeys(), 600);
        QVERIFY(Slotlab(fixArguments(seed, "majority-lost", {"--json"}))
                    .json()["summary"]
                    .toString()
                    .contains("nothing to do"));
    }

    void aLostShardAndAFailoverAreWordedRightly_data() { addStockEngineRows(); }

    void aLostShardAndAFailoverAreWordedRightly() {
        QFETCH(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        QVERIFY_DONE(lab.fill({.pattern = "user:<n>", .count = 300, .valueBytes = 10}));
        const model::Endpoint seed = lab.node("A").endpoint;
        QVERIFY_DONE(lab.perform("kill", "C"));
        EVENTUALLY(CheckResult(seed).problems(true).contains(
            QRegularExpression("It owns no slots, but C2? has no replica now")));
        QVERIFY_DONE(lab.perform("kill", "C2"));
        EVENTUALLY(CheckResult(seed).finding("cluster-down")["caused_by"] == "shard-lost");
        QVERIFY(Slotlab(fixArguments(seed, "shard-lost", {"--yes", "--json"})).errorOutput().contains("--accept-loss"));
        Slotlab alone({"fix", seed.text(), "--dry-run"});
        alone.waitForFinished();
        QVERIFY(alone.readAllStandardOutput().contains("--finding shard-lost --accept-loss"));
    }

    void nodesOnNewHostsAreIntroducedAgain_data() { addStockEngineRows(); }

    /// As with containers: the same port everywhere, and no announced address, so that each node lists its old one.
    void nodesOnNewHostsAreIntroducedAgain() {
        QFETCH(QString, engine);
        const auto ports = *lab::PortClaim::nextPair(8701);
        const std::uint16_t port = ports.first.port();
        const std::array<QTemporaryDir, 6> folders;
        const auto hostOf = [](int index) { return u"127.0.1.%1"_s.arg(index + 1); };
        const auto ask = [&](int index, const QStringList& words) {
            return redisCli({"", port}, QStringList{"-h", hostOf(index), "-c"} + words);
        };
        std::list<ServerProcess> servers;
        const auto startAll = [&](int shift) {
            servers.clear();
            QStringList addresses;
            for (int index = 0; index < 6; ++index) {
                const QString host = hostOf(index + shift);
                servers.emplace_back(engine, port,
                                     QStringList{"--protected-mode", "no", "--bind", host, "--bind-source-addr", host,
                                                 "--dir", folders.at(index).path(), "--cluster-enabled", "yes",
                                                 "--cluster-node-timeout", "2000", "--repl-diskless-sync-delay", "0",
                                                 "--repl-ping-replica-period", "1"});
                addresses << host + ':' + QString::number(port);
            }
            return std::ranges::all_of(servers, &ServerProcess::waitUntilListening) ? addresses : QStringList();
        };
        QCOMPARE(Slotlab(QStringList{"create", "--yes"} + startAll(0)).status(), 0);
        for (int key = 0; key < 30; ++key) {
            QCOMPARE(ask(0, {"SET", QString::number(key), "kept"}), "OK");
        }
        for (int index = 0; index < 6; ++index) {
            EVENTUALLY(ask(index, {"DBSIZE"}).toInt() > 0);
            QCOMPARE(ask(index, {"SAVE"}), "OK");
        }
        // Nodes that only swap addresses find each other, but go on listing their old ones for themselves.
        const model::Endpoint swapped = *model::Endpoint::parse(startAll(2).at(0));
        // Those that have dropped each other's address on the way need an introduction.
        const auto isMended = [&] {
            Slotlab(fixArguments(swapped, "views-disagree")).waitForFinished();
            return CheckResult(swapped).problems(true).isEmpty();
        };
        EVENTUALLY(isMended());
        for (int index = 2; index < 8; ++index) {
            QVERIFY(!ask(index, {"CLUSTER", "NODES"}).contains("noaddr"));
        }
        const QStringList moved = startAll(8);
        const model::Endpoint seed = *model::Endpoint::parse(moved.at(0));
        EVENTUALLY(CheckResult(seed).problems() == "address-changed");
        QVERIFY(Slotlab(fixArguments(seed, "address-changed")).errorOutput().contains("--node"));
        const StockCluster other(engine);
        const QString stranger =
            Slotlab(fixArguments(seed, "address-changed", {"--yes", "--node", other.target().seed.text()}))
                .errorOutput();
        QVERIFY2(stranger.contains("not that of a member"), qPrintable(stranger));

        QStringList options{"--yes"};
        for (const QString& address : moved.mid(1)) {
            options << "--node" << address;
        }
        Slotlab fix(fixArguments(seed, "address-changed", options));
        fix.waitForFinished(5 * timeoutMs);
        QVERIFY2(fix.status() == 0, fix.readAllStandardError());
        QTRY_COMPARE_WITH_TIMEOUT(CheckResult(seed).problems(true), "", timeoutMs);
        for (int key = 0; key < 30; ++key) {
            QCOMPARE(ask(8, {"GET", QString::number(key)}), "kept");
        }
        for (int index = 8; index < 14; ++index) {
            QVERIFY(ask(index, {"CLUSTER", "NODES"}).contains(QRegularExpression(hostOf(index) + R"(:\S+ myself)")));
        }
    }
};

QTEST_GUILESS_MAIN(HealthTest)
#include "health_test.moc"
