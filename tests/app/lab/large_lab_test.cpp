#include "support/stock_tools.h"
#include "support/test_lab.h"

using namespace support;

class LargeLabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void formsAndFailsOver_data() {
        QTest::addColumn<int>("primaries");
        QTest::addColumn<bool>("tapped");
        QTest::newRow("the largest with the tap") << 10 << true;
        QTest::newRow("the largest") << 30 << false;
    }

    void formsAndFailsOver() {
        QFETCH(int, primaries);
        QFETCH(bool, tapped);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions("lab-node", primaries, 2)));
        QCOMPARE(redisCli(lab.node("A").endpoint, {"CLUSTER", "NODES"}).count("slave"), 2 * primaries);
        QVERIFY(passesClusterCheck(lab.node("A").endpoint));
        QCOMPARE(bool(lab.perform("isolate", "A3")), tapped);
        QVERIFY_DONE(lab.perform("heal"));

        const model::Slot slot = lab.node("J").slots.front().first;
        QVERIFY_DONE(lab.perform("kill", "J"));
        QVERIFY(lab.becomes(
            [&](const auto& now) { return now.ownerOf(slot)->name != "J" && now.ownerOf(slot)->serves(); }));
    }
};

QTEST_GUILESS_MAIN(LargeLabTest)
#include "large_lab_test.moc"
