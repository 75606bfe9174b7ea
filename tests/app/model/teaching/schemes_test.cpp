#include "model/teaching/schemes.h"

#include <QTest>

#include <numeric>

using model::Scheme;

class SchemesTest : public QObject {
    Q_OBJECT

    const model::Keys users_ = model::numberedKeys(1, 40'000);

private Q_SLOTS:
    void theHashIsTheCrc32OfZlib() {
        QCOMPARE(model::crc32("123456789"), 0xCBF43926U);
        QCOMPARE(model::Partitioner(Scheme::Modulo, users_, 4, 4).nodeOf("123456789"), 0xCBF43926U % 4);
    }

    void rangesFollowTheNumbersInTheKeys() {
        const model::Partitioner ranges(Scheme::Range, users_, 4, 4);
        QCOMPARE(ranges.bounds(), (model::Keys{"user:10000", "user:20000", "user:30000"}));
        QCOMPARE(ranges.nodeOf("user:9"), 0U);
        QCOMPARE(ranges.nodeOf("user:10001"), 1U);
        QCOMPARE(ranges.nodeOf("user:100000"), 3U);
    }

    void oneMoreNodeMovesWhatTheoryPredicts() {
        for (std::size_t nodes = 2; nodes <= model::Partitioner::maxNodes; ++nodes) {
            const double share = 1 / static_cast<double>(nodes);
            for (const model::Placement& each : model::compareSchemes(users_, {nodes - 1, nodes}).placements) {
                const double expected = each.scheme == Scheme::Range    ? 0.5
                                        : each.scheme == Scheme::Modulo ? 1 - share
                                                                        : share;
                QVERIFY2(std::abs(each.movedShare - expected) < 0.25 * expected, qPrintable(titleOf(each.scheme)));
                QCOMPARE(std::reduce(each.keysOnNode.begin(), each.keysOnNode.end()), users_.size());
            }
        }
    }

    void noChangeMovesNothingAndOnlySlotsUseTheHashTag() {
        model::Keys tagged = users_;
        for (std::string& key : tagged) {
            key.insert(0, "{shop}");
        }
        for (const model::Placement& each : model::compareSchemes(tagged, {4, 4}).placements) {
            QCOMPARE(each.movedShare, 0);
            QVERIFY(each.scheme == Scheme::Slots ? each.imbalance == 4 : each.imbalance < 1.3);
        }
    }
};

QTEST_GUILESS_MAIN(SchemesTest)
#include "schemes_test.moc"
