// The scenes' models, on recordings of real labs.
#include "model/recording/recording_file.h"
#include "model/scenes/scene_words.h"
#include "support/test_lab.h"

using namespace support;
using namespace std::chrono_literals;
using model::FailoverSequence;
using Kind = FailoverSequence::Step::Kind;

namespace {

model::Recording savedAndOpened(const model::Recording& recording) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("lab.slotrec");
    return model::saveRecording(recording, path) ? model::openRecording(path)->recording : model::Recording();
}

/// Plays the recording, and gives the number of the frame in which each thing first shows.
QMap<QString, int> firstFrames(const model::Recording& recording, double speed) {
    QMap<QString, int> frames;
    model::Playback playback;
    model::Playhead playhead;
    playback.seek(recording.begin());
    for (int frame = 0; playback.time() < recording.end(); ++frame) {
        playback.advance(recording, 16ms, {speed, speed});
        playhead.seek(recording, playback.time());
        const auto note = [&](const QString& what, bool shows) {
            if (shows && !frames.contains(what)) {
                frames[what] = frame;
            }
        };
        note("the replica is primary", playhead.snapshot()->resolve("B2")->isPrimary());
        const auto failover =
            model::failoverAt(recording, *playhead.snapshot(), playback.time(), playback.flight(recording));
        const QStringList names{"fault", "PFAIL", "FAIL", "request", "votes", "promotion", "recovery"};
        for (const FailoverSequence::Step& step : failover ? failover->steps : std::vector<FailoverSequence::Step>()) {
            const QString& name = names[static_cast<int>(step.kind)];
            note(name + " leaves", !step.messages.empty());
            note(name + " arrives", step.countArrived() >= (step.kind == Kind::Votes ? 2 : 1));
        }
    }
    return frames;
}

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() { addEngineRows(); }

    void eachMessageArrivesBeforeItsEffectShows_data() {
        QTest::addColumn<QString>("action");
        for (const char* action : {"kill", "isolate", "failover"}) {
            QTest::newRow(action) << action;
        }
    }

    void eachMessageArrivesBeforeItsEffectShows() {
        QFETCH_GLOBAL(QString, engine);
        QFETCH(QString, action);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine)));
        const bool isManual = action == "failover";
        QVERIFY_DONE(lab.perform(action.toStdString(), isManual ? "B2" : "B"));
        EVENTUALLY(lab.eventTexts().contains("B2 replaces B"));
        const model::Recording recording = savedAndOpened(lab.recording());

        const QStringList order =
            (isManual ? QStringList{"fault leaves", "fault arrives"}
                      : QStringList{"PFAIL leaves", "PFAIL arrives", "FAIL leaves", "FAIL arrives"}) +
            QStringList{"request leaves", "request arrives", "votes leaves", "votes arrives", "the replica is primary"};
        for (const double speed : {0.25, 1.0, 8.0}) {
            const QMap<QString, int> frames = firstFrames(recording, speed);
            for (int former = -1; const QString& what : order) {
                QVERIFY2(frames.value(what, -1) > std::exchange(former, frames.value(what)),
                         qPrintable(QDebug::toString(frames)));
            }
        }

        const model::SnapshotPtr now = lab.fresh();
        const FailoverSequence failover = *model::failoverAt(recording, *now, recording.end(), {});
        QCOMPARE(model::describeFailover(*now, failover), "B2 has won the election, and replaces B as primary.");
        // The labels have the real times, in which a vote follows its request at once.
        QVERIFY(failover.find(Kind::Votes)->at - failover.find(Kind::VoteRequest)->at <
                model::Playback::flightTime * 2);
        QVERIFY(isManual || failover.find(Kind::Failure)->at - failover.steps.front().at > 1s);

        QStringList stops;
        model::Playback playback;
        for (playback.seek(recording.begin()); playback.time() < recording.end();) {
            if (!playback.advance(recording, 100ms, {1, 1, true}) && playback.flight(recording)) {
                stops << model::describe(playback.flight(recording)->burst->messages.front()).section(':', 0, 0);
            }
        }
        QVERIFY2(stops.join(',').contains("vote request,vote"), qPrintable(stops.join(',')));
    }

    void aPartitionHasSidesAndSaysWhichHasTheMajority() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        lab::Options options = labOptions(engine);
        options.nodeTimeout = 60s;
        QVERIFY_DONE(lab.start(options));
        QVERIFY_DONE(lab.perform("cut", "A B"));
        QCOMPARE(model::sidesOf(*lab.fresh()).size(), 1U);
        QVERIFY_DONE(lab.perform("split", "A C2"));
        QVERIFY(model::describeNetwork(*lab.fresh(), {}).startsWith("Cut off: A, C2. The other side has the majority"));
        QVERIFY_DONE(lab.perform("isolate", "B"));
        QCOMPARE(model::sidesOf(*lab.fresh()).size(), 3U);
        QVERIFY(model::describeNetwork(*lab.fresh(), {}).startsWith("No side has a majority"));
    }

    void aHotTagAndAMoveShowInSlotsOverTime() {
        QFETCH_GLOBAL(QString, engine);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions(engine, 3, 0)));
        const auto awaitSamples = [&lab] {
            return QTest::qWaitFor(
                [&lab, count = lab.recording().samples().size()] {
                    return lab.recording().samples().size() > count + 2;
                },
                timeoutMs);
        };
        QVERIFY(awaitSamples());
        QVERIFY_DONE(lab.fill({.pattern = "{shop}<n>", .count = 5000}));
        QVERIFY(awaitSamples());
        const model::Time beforeMove = lab.recording().end();
        QVERIFY_DONE(lab.perform("drain", "C"));
        QVERIFY(awaitSamples());
        const model::Recording recording = savedAndOpened(lab.recording());

        const model::SlotActivity before =
            model::slotActivity(recording, {recording.begin(), recording.end()}, beforeMove);
        std::set<std::size_t> busy;
        for (const model::SlotActivity::Column& column : before.columns) {
            for (std::size_t band = 0; band < model::bandCount; ++band) {
                if (column.at(band).rate > 0) {
                    busy.insert(band);
                }
            }
        }
        QCOMPARE(busy, std::set{3808 / model::slotsPerBand});
        QCOMPARE(before.columns.back().back().owner, -1);
        const model::SlotActivity whole =
            model::slotActivity(recording, {recording.begin(), recording.end()}, recording.end());
        QVERIFY(whole.columns[1].back().owner == 2 && whole.columns.back().back().owner != 2);
        QCOMPARE(model::describeActivity(before, {}), "A few slots of A were far busier than the rest.");
        QVERIFY(std::ranges::count(whole.shapes, 2, &model::SlotActivity::Shape::formerOwner) == 1);
        QVERIFY(model::movesIn(*lab.fresh(), recording.history()).empty());
    }
};

QTEST_GUILESS_MAIN(ScenesTest)
#include "scenes_test.moc"
