#include "jobs/migration/journal.h"
#include "jobs/migration/plan_file.h"

#include <QTemporaryDir>
#include <QTest>

class PlanFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlanOfVersionOneOpens() {
        const auto plan = jobs::openPlan(SLOTLAB_CASES_DIR "/version1.slotplan");
        QVERIFY(plan);
        QCOMPARE(plan->cluster.seed.text(), "192.0.2.1:7601");
        QCOMPARE(plan->planned.shards.size(), 3U);
        const model::Move& move = plan->planned.moves.at(0);
        QCOMPARE(plan->planned.find(move.from)->name + plan->planned.find(move.to)->name, "AB");
        QCOMPARE(move.slots, (std::vector{model::Slot(3807), model::Slot(3808)}));
    }

    void aJournalOfVersionOneExplainsItsKeysUntilTheirSlotIsClosed_data() {
        QTest::addColumn<QByteArray>("ending");
        QTest::addColumn<bool>("explains");
        QTest::newRow("interrupted") << QByteArray() << true;
        QTest::newRow("half a line") << QByteArray(R"({"closed":[[3807,38)") << true;
        QTest::newRow("past the last slot") << QByteArray(R"({"closed":[[4000,16390]]})") << true;
        QTest::newRow("closed") << QByteArray(R"({"closed":[[3807,3808]]})") << false;
    }

    void aJournalOfVersionOneExplainsItsKeysUntilTheirSlotIsClosed() {
        QFETCH(QByteArray, ending);
        QFETCH(bool, explains);
        const QTemporaryDir folder;
        QFile copy(folder.filePath("journal"));
        QVERIFY(QFile::copy(SLOTLAB_CASES_DIR "/version1.slotplan.journal", copy.fileName()));
        QVERIFY(copy.open(QIODevice::Append) && copy.write(ending) == ending.size() && copy.flush());
        jobs::Journal journal;
        QVERIFY(journal.open(copy.fileName()));
        QCOMPARE(journal.explains("{shop}a"), explains);
        QVERIFY(!journal.explains("{shop}c"));
    }
};

QTEST_GUILESS_MAIN(PlanFileTest)
#include "plan_file_test.moc"
