#include "model/base/progress_throttle.h"

#include <QTest>

using namespace std::chrono_literals;
using model::ProgressThrottle;

class ProgressThrottleTest : public QObject {
    Q_OBJECT

    const ProgressThrottle::Clock::time_point start_ = ProgressThrottle::Clock::now();

private Q_SLOTS:
    void reportsAtOnceAndThenOncePerInterval() {
        ProgressThrottle throttle(100ms);
        QVERIFY(throttle.tryReport(false, start_));
        QVERIFY(!throttle.tryReport(false, start_ + 99ms));
        QVERIFY(throttle.tryReport(false, start_ + 100ms));
    }

    void aLongSilenceAllowsNoBurst() {
        ProgressThrottle throttle(100ms);
        QVERIFY(throttle.tryReport(false, start_));
        QVERIFY(throttle.tryReport(false, start_ + 10s));
        QVERIFY(!throttle.tryReport(false, start_ + 10s + 1ms));
    }

    void theFirstReportCanBeDelayed() {
        ProgressThrottle throttle(100ms, start_ + 300ms);
        QVERIFY(!throttle.tryReport(false, start_ + 299ms));
        QVERIFY(throttle.tryReport(false, start_ + 300ms));
    }

    void anUrgentReportPassesAndRestartsTheInterval() {
        ProgressThrottle throttle(100ms);
        QVERIFY(throttle.tryReport(false, start_));
        QVERIFY(throttle.tryReport(true, start_ + 50ms));
        QVERIFY(!throttle.tryReport(false, start_ + 149ms));
        QVERIFY(throttle.tryReport(false, start_ + 150ms));
    }
};

QTEST_GUILESS_MAIN(ProgressThrottleTest)
#include "progress_throttle_test.moc"
