#include "support/planned_move.h"

#include <csignal>

using namespace support;

class FixTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addStockEngineRows(); }

    void everyStepAtWhichAToolCanDieIsFixed() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        QVERIFY(cluster.isReady() && cluster.fill("key:", 100'000, 10));
        const auto set = [&](std::size_t node, int slot, const QString& state, std::size_t peer) {
            cluster.ask(node, u"CLUSTER SETSLOT %1 %2 %3"_s.arg(slot).arg(state, cluster.id(peer)));
        };
        set(1, 10, "IMPORTING", 0);
        set(0, 11, "MIGRATING", 1);
        cluster.halfMove(12, 0, 1, 0);
        cluster.halfMove(13, 0, 1, 2);
        cluster.halfMove(14, 0, 1, 100);
        cluster.halfMove(15, 0, 1, 100);
        set(1, 15, "NODE", 1);
        cluster.halfMove(16, 0, 1, 100);
        set(0, 16, "NODE", 1);
        // Begun towards one node, and then towards another.
        cluster.halfMove(17, 0, 2, 1);
        cluster.halfMove(17, 0, 1, 1);
        // Closed at the source alone, which hides the moved keys.
        cluster.halfMove(18, 0, 1, 2);
        cluster.ask(0, "CLUSTER SETSLOT 18 STABLE");

        // The first steps of a roll-back. Valkey's takes the target's mark away first.
        for (const int slot : {19, 20}) {
            cluster.halfMove(slot, 0, 1, 2);
            if (engine.contains("valkey")) {
                cluster.ask(1, u"CLUSTER SETSLOT %1 STABLE"_s.arg(slot));
            }
            cluster.ask(0, u"CLUSTER DELSLOTS %1"_s.arg(slot));
            set(0, slot, "NODE", slot == 19 ? 1 : 2);
        }

        cluster.ask(1, "CONFIG RESETSTAT");
        Slotlab asking({"fix", cluster.address()});
        asking.closeWriteChannel();
        QCOMPARE(asking.status(), 2);
        QVERIFY(!cluster.ask(1, "INFO commandstats").contains(QRegularExpression("setslot:calls=[1-9]")));

        QVERIFY_SUCCEEDS({"fix", cluster.address(), "--yes"});
        QVERIFY(passesClusterCheck(cluster[0].endpoint()));
        QCOMPARE(cluster.countDamaged("key:", 100'000, 10), 0);
        QCOMPARE(Slotlab({"fix", cluster.address(), "--json"}).json().value("closed"), QJsonValue(QJsonArray()));
    }

    void aFailoverOfEitherEndIsFixed_data() {
        QTest::addColumn<int>("victim");
        QTest::newRow("source") << 0;
        QTest::newRow("target") << 2;
    }

    void aFailoverOfEitherEndIsFixed() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(int, victim);
        GrowingCluster cluster({engine, true});
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 100));
        cluster.halfMove(shopSlot, 0, 2, 40);
        QVERIFY(cluster.awaitStable());
        cluster.signal(victim, SIGKILL);
        QTRY_VERIFY_WITH_TIMEOUT(cluster.ask(victim + 4, "ROLE").startsWith("master"), timeoutMs);
        // A Valkey target that returned would claim the slot, and with it its shard, once the source had given it up.
        if (victim == 2 && engine.contains("valkey")) {
            Slotlab early({"fix", cluster.address(1), "--yes"});
            QCOMPARE(early.status(), 2);
            QVERIFY_SAYS(early.readAllStandardError(), "could take its shard back");
            QVERIFY(cluster.awaitStable());
            QCOMPARE(cluster.countDamaged("{shop}", 100), 0);
            cluster.restart(victim);
            QTRY_VERIFY_WITH_TIMEOUT(cluster.ask(victim, "ROLE").startsWith("slave"), timeoutMs);
            QVERIFY(cluster.awaitStable());
        }
        QVERIFY_SUCCEEDS({"fix", cluster.address(1), "--yes"});
        QVERIFY(cluster.awaitStable() && !cluster.slotsOfAll().contains('['));
        QCOMPARE(cluster.countDamaged("{shop}", 100), 0);
        QCOMPARE(cluster.keysIn(victim == 0 ? 2 : 6, shopSlot), 100);
    }

    void aSlotThatTheTargetHasNoRoomForIsRolledBack_data() {
        QTest::addColumn<int>("target");
        QTest::newRow("an empty primary") << 3;
        QTest::newRow("a primary with slots") << 1;
    }

    void aSlotThatTheTargetHasNoRoomForIsRolledBack() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(int, target);
        const GrowingCluster cluster({engine, true});
        const PlannedMove move(cluster);
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 10'000, 2000) &&
                move.planOnly(shopSlot, shopSlot + 1, target));
        const QString before = cluster.slotsOfAll();
        const QString roles = cluster.roles();
        cluster.halfMove(shopSlot, 0, target, 2000);
        cluster.halfMove(shopSlot + 1, 0, target, 0);
        cluster.limitFreeMemory(target, 6'000'000);
        QVERIFY_SAYS(move.refusal(), "fix --roll-back");
        Slotlab forward({"fix", cluster.address(), "--yes"});
        QCOMPARE(forward.status(), 2);
        QVERIFY_SAYS(forward.readAllStandardError(), "fix --roll-back");

        QVERIFY_SUCCEEDS({"fix", cluster.address(), "--yes", "--roll-back"});
        QVERIFY(cluster.awaitStable());
        QTRY_COMPARE(cluster.slotsOfAll(), before);
        QCOMPARE(cluster.roles(), roles);
        QCOMPARE(cluster.countDamaged("{shop}", 10'000, 2000), 0);
        QVERIFY(passesClusterCheck(cluster[0].endpoint()));
    }

    void marksAreTakenBackFromATargetThatRefusesWrites() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 100));
        const QString before = cluster.slotsOfAll();
        cluster.halfMove(shopSlot, 0, 3, 0);
        cluster.ask(3, "CONFIG SET min-replicas-to-write 1");
        QVERIFY_SUCCEEDS({"fix", cluster.address(), "--yes"});
        QCOMPARE(cluster.slotsOfAll(), before);
    }

    void aSlotWhoseKeysAreMovingIsLeftAlone() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 2000) && cluster.fill("{b}", 10));
        cluster.halfMove(3300, 0, 1, 4);
        cluster.halfMove(shopSlot, 0, 1, 1);
        Slotlab fix({"fix", cluster.address(), "--yes", "--json"});
        while (!fix.waitForFinished(100)) {
            cluster.halfMove(shopSlot, 0, 1, 1);
        }
        const QJsonObject outcome = fix.json(2);
        QVERIFY_SAYS(fix.readAllStandardError(), "still moving");
        QVERIFY(outcome["closed"][0][0] == 3300 && outcome["left"][0][0] == shopSlot);
        QVERIFY(cluster.keysIn(0, shopSlot) > 1000 && cluster.keysIn(1, 3300) == 10);
    }

    void aSlotOpenedWhileItAsksIsNotClosedUnseen() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        QVERIFY(cluster.isReady());
        cluster.halfMove(1, 0, 1, 0);
        Slotlab fix({"fix", cluster.address()});
        QVERIFY(fix.nextLine().contains("Slots 1:"));
        cluster.halfMove(2, 0, 1, 0);
        const QString before = cluster.slotsOfAll();
        // An answer within a moment of the question needs no second look.
        QTest::qWait(300);
        fix.write("y\n");
        QCOMPARE(fix.status(), 2);
        QVERIFY_SAYS(fix.readAllStandardError(), "Slots 2 have been opened");
        QCOMPARE(cluster.slotsOfAll(), before);
    }

    void itDoesNotChooseBetweenTwoValues() {
        QFETCH_GLOBAL(QString, engine);
        const GrowingCluster cluster({engine});
        QVERIFY(cluster.isReady() && cluster.fill("{shop}", 20));
        cluster.halfMove(shopSlot, 0, 1, 0);
        cluster.askLines(1, "ASKING\nSET {shop}7 stranger");
        Slotlab fix({"fix", cluster.address(), "--yes"});
        QCOMPARE(fix.status(), 2);
        QVERIFY_SAYS(fix.readAllStandardError(), "{shop}7");
        QCOMPARE(cluster.askLines(1, "ASKING\nGET {shop}7"), "OK\nstranger");
        QCOMPARE(cluster.countDamaged("{shop}", 20), 0);

        // With the stranger on a node that the slot is not going to, the live copy is the other one.
        cluster.askLines(1, "ASKING\nDEL {shop}7");
        QVERIFY_SUCCEEDS({"fix", cluster.address(), "--yes"});
        cluster.askLines(2, u"CLUSTER SETSLOT 3808 IMPORTING %1\nASKING\nSET {shop}7 stranger"_s.arg(cluster.id(1)));
        Slotlab again({"fix", cluster.address(), "--yes"});
        QCOMPARE(again.status(), 2);
        QVERIFY_SAYS(QString(again.readAllStandardError()).section("clients see the one on", 1), cluster.address(1));
    }
};

QTEST_GUILESS_MAIN(FixTest)
#include "fix_test.moc"
