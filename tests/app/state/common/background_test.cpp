#include "state/common/background.h"
#include "support/test_lab.h"

#include <latch>

namespace {

void deliverAll() {
    state::waitForBackgroundWork();
    QCoreApplication::processEvents();
}

} // namespace

class BackgroundTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theWorkRunsElsewhereAndItsResultHere() {
        QObject receiver;
        QList<QThread*> threads;
        state::compute(&receiver, &QThread::currentThread,
                       [&](QThread* worker) { threads = {worker, QThread::currentThread()}; });
        deliverAll();
        QCOMPARE(threads.size(), 2);
        QVERIFY(threads[0] != thread() && threads[1] == thread());
    }

    void aResultIsDroppedWithItsReceiver_data() {
        QTest::addColumn<bool>("isAlreadyPosted");
        QTest::newRow("while the work runs") << false;
        QTest::newRow("while the result waits") << true;
    }

    void aResultIsDroppedWithItsReceiver() {
        QFETCH(bool, isAlreadyPosted);
        auto receiver = std::make_unique<QObject>();
        std::latch mayFinish(isAlreadyPosted ? 0 : 1);
        std::atomic<bool> hasRun = false;
        bool isDelivered = false;
        const auto work = [&] {
            mayFinish.wait();
            return hasRun = true;
        };
        state::compute(receiver.get(), work, [&](bool) { isDelivered = true; });
        if (isAlreadyPosted) {
            state::waitForBackgroundWork();
            receiver.reset();
        } else {
            receiver.reset();
            mayFinish.count_down();
        }
        deliverAll();
        QVERIFY(hasRun && !isDelivered);
    }

    void aStopDropsWhatHasBeenPosted() {
        std::stop_source stop;
        const state::Post post = state::postTo(this, stop.get_token());
        QList<int> delivered;
        post([&] { delivered << 1; });
        deliverAll();
        post([&] { delivered << 2; });
        stop.request_stop();
        deliverAll();
        QCOMPARE(delivered, QList<int>{1});
    }

    void ofManyRequestsOnlyTheFirstAndTheLastAreComputed() {
        state::LatestComputation computation;
        QList<int> results;
        for (int value = 1; value <= 50; ++value) {
            computation.request([value] { return value; }, [&](int result) { results << result; });
        }
        EVENTUALLY(results.contains(50));
        QCOMPARE(results, QList<int>({1, 50}));
    }
};

QTEST_GUILESS_MAIN(BackgroundTest)
#include "background_test.moc"
