#include "jobs/cluster/throttle.h"

#include <QTest>

#include <numeric>
#include <random>

using namespace std::chrono_literals;

class ThrottleTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void batchesFitTheBudgetOverAnUnsteadyLink_data() {
        QTest::addColumn<int>("jitterMicroseconds");
        QTest::newRow("steady") << 100;
        QTest::newRow("as unsteady as the budget is long") << 10'000;
    }

    /// A key keeps the node for 4 µs, so 2,500 of them fill the budget.
    void batchesFitTheBudgetOverAnUnsteadyLink() {
        QFETCH(int, jitterMicroseconds);
        std::mt19937 random(jitterMicroseconds);
        std::exponential_distribution<double> jitter(1.0 / jitterMicroseconds);
        const auto trip = [&](double keys) { return 50ms + std::llround(jitter(random) + 4 * keys) * 1us; };
        jobs::Throttle throttle(10ms, {1, 100, 30'000});
        std::vector<double> batches(2000);
        for (double& keys : batches) {
            throttle.noteRoundTrip(trip(0));
            keys = throttle.allowance();
            throttle.note(keys, trip(keys));
        }
        std::ranges::sort(batches);
        QVERIFY(std::reduce(batches.begin(), batches.end()) / 2000 > 400);
        QVERIFY(batches[1700] < 2500);
    }
};

QTEST_GUILESS_MAIN(ThrottleTest)
#include "throttle_test.moc"
