#include "state/source/recent_sources.h"
#include "state/source/saved_connections.h"
#include "support/files.h"
#include "support/state_fixture.h"
#include "support/stock_tools.h"

#include <latch>

using namespace support;
using state::Page;
using state::Player;

class SourceStateTest : public QObject {
    Q_OBJECT

    const QString topology_ = SLOTLAB_CASES_DIR "/topology/healthy.txt";

    static lab::Options emptyLab() {
        lab::Options options = labOptions("lab-node", 3, 0);
        options.hasStarterData = false;
        return options;
    }

private Q_SLOTS:
    void initTestCase() { model::installTranslation("en"); }

    void closingWaitsForNoJobAndDropsItsResult() {
        const StateFixture state;
        QVERIFY(state.openLab(emptyLab()));
        const qint64 pid = pidOf(state.node("A").endpoint);
        std::latch hasStarted(1);
        std::latch mayFinish(1);
        std::atomic<bool> wasAskedToStop = false;
        bool isDelivered = false;
        const auto work = [&](const state::JobContext& job) {
            hasStarted.count_down();
            mayFinish.wait();
            return wasAskedToStop = job.stop.stop_requested();
        };
        state->jobs.run(this, work, [&](bool) { isDelivered = true; });
        hasStarted.wait();

        state->source.readFiles({topology_});
        const bool opensMeanwhile = eventually([&] { return state->source.isOpen(); });
        mayFinish.count_down();
        state::waitForBackgroundWork();
        QCoreApplication::processEvents();
        QVERIFY(opensMeanwhile && wasAskedToStop && !isDelivered);
        QVERIFY(!isRunning(pid) && !state->source.cluster());
    }

    void aResetStartsNewNodes() {
        const StateFixture state;
        QVERIFY(state.openLab(emptyLab()));
        const model::Node before = state.node("A");
        QVERIFY(state.openLab(state->source.optionsForReset()));
        QVERIFY(state.node("A").id != before.id);
        QVERIFY(passesClusterCheck(state.node("A").endpoint));
    }

    void aFailureSaysWhyAndCanBeTriedAgain() {
        const StateFixture state;
        const QString path = state.folder.filePath("nodes.txt");
        state->source.readFiles({path});
        EVENTUALLY(state->source.failure().contains("nodes.txt"));
        QVERIFY(!state->navigation.visiblePage());
        state->navigation.setPage(Page::Lessons);
        QCOMPARE(state->navigation.visiblePage(), Page::Lessons);

        QVERIFY(writeFile(path, readFile(topology_)));
        state->errors.report("from the former source");
        state->source.reopen();
        EVENTUALLY(state->source.isOpen());
        QVERIFY(state->source.failure().isEmpty() && state->errors.message().isEmpty());
        QCOMPARE(state->navigation.visiblePage(), Page::Cluster);
    }

    void aCancelledSourceDoesNotOpenLater() {
        const StateFixture state;
        state->source.readFiles({topology_});
        state->source.cancelOpening();
        state::waitForBackgroundWork();
        QCoreApplication::processEvents();
        QVERIFY(!state->source.isOpen());
        QCOMPARE(state->source.failure(), "You cancelled it.");
    }

    void keysOpenOnTheirPageUnlessAnotherWasAskedFor() {
        const StateFixture state;
        state->source.readFiles({SLOTLAB_CASES_DIR "/keys.csv"});
        EVENTUALLY(state->navigation.visiblePage() == Page::Keys);
        state->source.reopen();
        state->navigation.showPage(Page::Plan);
        EVENTUALLY(state->source.isOpen());
        QCOMPARE(state->navigation.visiblePage(), Page::Plan);
    }

    void recentSourcesLeaveOutTemporaryLabsAndRepeats() {
        const StateFixture state;
        QVERIFY(state.openLab(emptyLab()));
        for (int time = 0; time < 2; ++time) {
            state->source.readFiles({topology_});
            EVENTUALLY(state->source.isOpen());
        }
        QCOMPARE(state::recent::all().size(), 1U);
        QCOMPARE(state::recent::all().front().paths, QStringList{topology_});
        state::recent::clear();
        QVERIFY(state::recent::all().empty());
    }

    void aSavedConnectionComesBack() {
        const StateFixture state;
        client::Target target{*model::Endpoint::parse("db.example:6380")};
        target.user = "dba";
        state::connections::save(target, this, [](const model::Result<>&) {});
        QCOMPARE(state::connections::all().size(), 1U);
        QCOMPARE(state::connections::nameOf(state::connections::all().front()), "dba@db.example:6380");
        state::connections::forget(target);
        QVERIFY(state::connections::all().empty());
    }

    void aPausedPlayerKeepsItsMomentAndItsRecordingReplays() {
        const StateFixture state;
        QVERIFY(state.openLab(emptyLab()));
        state->player.togglePlaying();
        QCOMPARE(redisCli(state.node("A").endpoint, {"-c", "SET", "key", "value"}), "OK");
        const auto keysIn = [](const model::SnapshotPtr& snapshot) {
            return model::totalLoad(*snapshot, model::Metric::Keys);
        };
        EVENTUALLY(keysIn(state->source.cluster()->snapshot()) == 1U);
        QVERIFY(state->player.mode() == Player::Mode::Paused && keysIn(state->player.snapshot()) == 0U);
        state->player.goLive();
        EVENTUALLY(keysIn(state->player.snapshot()) == 1U);

        const QString path = state.folder.filePath("saved.slotrec");
        state->saveRecording(path);
        state::waitForBackgroundWork();
        auto opened = model::openRecording(path);
        QVERIFY_DONE(opened);
        state->source.replay(std::move(opened->recording), path);
        QVERIFY(!state->player.canGoLive() && keysIn(state->player.snapshot()) != 1U);
        state->player.setSpeed(8);
        state->player.togglePlaying();
        EVENTUALLY(state->player.mode() == Player::Mode::Paused);
        QCOMPARE(keysIn(state->player.snapshot()), 1U);
    }
};

QTEST_GUILESS_MAIN(SourceStateTest)
#include "source_state_test.moc"
