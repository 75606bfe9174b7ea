// The checks that apply makes before it opens a slot.
#include "support/planned_move.h"

#include <QTcpServer>

using namespace support;

namespace {

const QStringList classic{"--method", "classic"};

/// Of 100-byte fields, so that a million take about 150 MB.
bool fillHash(const GrowingCluster& cluster, const QString& key, int fields) {
    const QString script = "for i = 1, tonumber(ARGV[1]) do redis.call('HSET', KEYS[1], ARGV[2] .. i, "
                           "string.rep('v', 100)) end";
    constexpr int fieldsAtOnce = 20'000;
    for (int done = 0; done < fields; done += fieldsAtOnce) {
        redisCli(cluster[0].endpoint(),
                 {"EVAL", script, "1", key, QString::number(fieldsAtOnce), QString::number(done) + ':'});
    }
    return cluster.ask(0, "HLEN " + key).toInt() == fields;
}

} // namespace

class ApplyChecksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addStockEngineRows(); }

    void aKeyThatWouldBlockItsNodesIsNamedAndTheRestMoves_data() {
        QTest::addColumn<int>("keysInItsSlot");
        QTest::newRow("in a slot that can be listed") << 10;
        QTest::newRow("in a slot that must be scanned") << 55'000;
    }

    void aKeyThatWouldBlockItsNodesIsNamedAndTheRestMoves() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(int, keysInItsSlot);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("key:", 20'000) && cluster.fill("{shop}", keysInItsSlot) &&
                fillHash(cluster, "{shop}cart", 120'000) && move.planOnly(shopSlot - 20, shopSlot + 20));
        Slotlab asking(QStringList{"apply", move.path} + classic);
        asking.closeWriteChannel();
        QCOMPARE(asking.status(), 2);
        QVERIFY_SAYS(asking.readAllStandardError(), "Too large to move key by key: {shop}cart");

        Slotlab apply(move.applyArguments(classic + QStringList{"--json"}));
        const QJsonObject outcome = apply.json(2);
        QVERIFY_SAYS(apply.readAllStandardError(), "--allow-stall");
        QCOMPARE(outcome["too_large"][0]["key"], "{shop}cart");
        QCOMPARE(outcome["moved"]["slots"], 40);
        QCOMPARE(outcome["left"].toArray(), (QJsonArray{QJsonValue(QJsonArray{shopSlot, shopSlot})}));
        QVERIFY(!readFile(move.path + ".journal").contains("\"3808\""));
        QVERIFY(passesClusterCheck(cluster[0].endpoint()));

        QVERIFY_SUCCEEDS(move.applyArguments(classic + QStringList{"--allow-stall"}));
        QCOMPARE(cluster.ask(3, "HLEN {shop}cart"), "120000");
    }

    void oneHugeFieldAmongSmallOnesIsFound() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && fillHash(cluster, "{shop}cart", 20'000) && move.planOnly(shopSlot, shopSlot));
        redisCli(cluster[0].endpoint(), {"-x", "HSET", "{shop}cart", "huge"}, QByteArray(20'000'000, 'x'));
        Slotlab apply(move.applyArguments(classic + QStringList{"--json"}));
        QCOMPARE(apply.json(2).value("too_large")[0]["key"], "{shop}cart");
    }

    void aTargetThatTheSourceCannotReachIsFoundByAShortTrial() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine, true});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("key:", 5000) && move.planOnly(0, 1000, 1));
        // The target announces a port that takes connections and never answers. The test reaches it by its real port.
        QTcpServer silent;
        QVERIFY(silent.listen(QHostAddress::LocalHost));
        const QString announced = u"127.0.0.1:%1"_s.arg(silent.serverPort());
        cluster.ask(1, u"CONFIG SET cluster-announce-port %1"_s.arg(silent.serverPort()));
        for (std::size_t index = 0; index < 8; ++index) {
            QTRY_VERIFY_WITH_TIMEOUT(cluster.ask(index, "CLUSTER NODES").contains(announced), timeoutMs);
        }
        const QString roles = cluster.roles();
        Slotlab apply(move.applyArguments(
            classic + QStringList{"--on", cluster.address(), "--map", announced + '=' + cluster.address(1)}));
        QCOMPARE(apply.status(), 2);
        QVERIFY_SAYS(apply.readAllStandardError(), "cannot reach B at " + announced);
        QCOMPARE(cluster.infoCount(1, "cmdstat_cluster|setslot"), 0);
        QCOMPARE(cluster.roles(), roles);
    }

    void functionLibrariesAreCopiedAndDifferentOnesRefused() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 10) && move.planOnly(shopSlot, shopSlot));
        const auto load = [&](std::size_t node, const QString& body) {
            return redisCli(
                cluster[node].endpoint(),
                {"FUNCTION", "LOAD",
                 "#!lua name=carts\nredis.register_function('size', function(keys) return " + body + " end)"});
        };
        if (load(0, "redis.call('STRLEN', keys[1])") != "carts") {
            QSKIP("Functions came with Redis 7.0.");
        }
        load(3, "0");
        QVERIFY_SAYS(move.refusal(), "library carts differs");
        cluster.ask(3, "FUNCTION FLUSH");
        Slotlab apply(move.applyArguments());
        QCOMPARE(apply.status(), 0);
        QVERIFY_SAYS(apply.readAllStandardOutput(), "lacks the function library carts, which is copied");
        QCOMPARE(cluster.ask(3, "FCALL size 1 {shop}1"), "100");
    }

    void migrateDialsThePortThatTlsClusterImplies() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("key:", 5000) && move.planOnly(0, 500));
        const QString certificate = move.folder.filePath("node.crt");
        const QString key = move.folder.filePath("node.key");
        QProcess openssl;
        openssl.start("openssl",
                      u"req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 2 -subj /CN=node "
                      "-addext subjectAltName=IP:127.0.0.1 -keyout %1 -out %2"_s.arg(key, certificate)
                          .split(' '));
        QVERIFY(openssl.waitForFinished() && openssl.exitCode() == 0);
        const std::array<ReservedPort, 4> ports;
        for (std::size_t index = 0; index < 4; ++index) {
            const QString said = cluster.askLines(
                index, u"CONFIG SET tls-cert-file %1\nCONFIG SET tls-key-file %2\nCONFIG SET tls-auth-clients no\n"
                       "CONFIG SET tls-port %3"_s.arg(certificate, key)
                           .arg(ports.at(index).number()));
            QVERIFY2(said.endsWith("OK"), qPrintable(said));
        }
        // Before 7.2, a node tells a TLS client the plain ports.
        QStringList tls{"--tls", "--cacert", certificate, "--on", u"127.0.0.1:%1"_s.arg(ports[0].number())};
        const bool knowsBothPorts = cluster.ask(0, "CLUSTER MYSHARDID").size() == 40;
        for (std::size_t index = 0; index < 4; ++index) {
            if (knowsBothPorts) {
                QTRY_VERIFY_WITH_TIMEOUT(!readFile(cluster[index].path("nodes.conf")).contains("tls-port=0") ||
                                             (cluster.ask(index, "CLUSTER SAVECONFIG"), false),
                                         timeoutMs);
            } else {
                tls << "--map" << u"%1=127.0.0.1:%2"_s.arg(cluster.address(index)).arg(ports[index].number());
            }
        }
        QVERIFY_SUCCEEDS(move.applyArguments(classic + tls));
        QVERIFY(cluster.ask(3, "DBSIZE").toInt() > 100);
        QCOMPARE(cluster.countDamaged("key:", 5000), 0);
    }

    void keysLeftOnTheTargetDoNotComeBackUnannounced() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 10) && move.planOnly(shopSlot, shopSlot + 3, 1));
        cluster.askLines(
            1, u"CLUSTER SETSLOT 3808 IMPORTING %1\nASKING\nSET {shop}old 1\nCLUSTER SETSLOT 3808 STABLE"_s.arg(
                   cluster.id(0)));
        Slotlab apply(move.applyArguments(classic));
        QCOMPARE(apply.status(), 2);
        QVERIFY_SAYS(apply.readAllStandardError(), "already holds 1 key of slots 3808");
        QCOMPARE(askAnywhere(cluster[0].endpoint(), "EXISTS {shop}old\n"), QStringList{"0"});
    }

    void anAtomicMoveForksItsSourceOnce() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && move.planOnly(0, 5000));
        if (Slotlab({"apply", move.path, "--dry-run", "--method", "atomic"}).status() != 0) {
            QSKIP("Atomic migration came with Redis 8.4 and Valkey 9.");
        }
        QVERIFY(cluster.fill("key:", 500'000, 10));
        Slotlab apply(move.applyArguments({"--latency", "1"}));
        QCOMPARE(apply.status(), 0);
        QVERIFY_SAYS(apply.readAllStandardOutput(), "Each atomic job forks A. That pauses it for ≈");
        QCOMPARE(cluster.infoCount(0, "total_forks"), 1);
    }

    void aPlanOutlivesAFailoverWhoseFormerPrimaryJoinsAnotherShard() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine, true});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("key:", 2000) && move.planOnly(0, 100, 1));
        cluster.ask(6, "CLUSTER FAILOVER");
        QTRY_VERIFY_WITH_TIMEOUT(cluster.ask(2, "ROLE").startsWith("slave"), timeoutMs);
        for (std::size_t index = 0; index < 8; ++index) {
            cluster.ask(index, "CONFIG SET cluster-migration-barrier 9");
        }
        QCOMPARE(cluster.ask(2, "CLUSTER REPLICATE " + cluster.id(0)), "OK");
        QVERIFY(cluster.awaitStable());
        QVERIFY_SUCCEEDS(move.applyArguments());
    }
};

QTEST_GUILESS_MAIN(ApplyChecksTest)
#include "apply_checks_test.moc"
