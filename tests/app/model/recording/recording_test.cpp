#include "model/recording/recording_file.h"
#include "support/files.h"
#include "support/snapshot_dump.h"
#include "support/views.h"

#include <QTemporaryDir>
#include <QTest>
#include <QtEndian>

#include <boost/crc.hpp>

#include <random>

using namespace std::chrono_literals;
using namespace support;
using model::Event;
using model::Recording;

namespace {

/// A cluster whose figures, members and views change at random, with what was live at each moment.
class RandomCluster {
public:
    void record(int moments, model::Clock::duration interval) {
        const QStringList failedOver{"A master - 1 0-5460", "B master,fail - 2", "B2 master - 4 5461-10922",
                                     "C master - 3 10923-16383", "C2 slave C 3"};
        for (; moments > 0; --moments) {
            now_ += interval;
            if (!snapshot_ || random_() % 4 != 0) {
                model::Snapshot next = model::agree(nodesOf(random_() % 5 == 0 ? failedOver : threeShards), now_);
                fillSlots(next, 0, {{random_() % 16384, random_() % 1000}, {16383, random_()}});
                next.nodes[0].report.load[model::Metric::Bytes] =
                    random_() % 2 == 0 ? next.nodes[2].report.load[model::Metric::Keys] : nullptr;
                for (model::Node& node : next.nodes) {
                    node.report.keys = random_() % 2 == 0 ? node.report.keys : std::nullopt;
                }
                snapshot_ = std::make_shared<model::Snapshot>(next);
            }
            const auto kind = std::array{Event::Kind::SlotsUnavailable, Event::Kind::Suspected,
                                         Event::Kind::SlotsServed}[random_() % 3];
            const model::Moment moment = recorder_.next(snapshot_, {{kind, now_, snapshot_->nodes[1]}});
            history_.record(moment);
            recording.add(moment);
            recording.forgetOldest();
            live[moment.at] = dumpOf(*snapshot_, history_);
        }
    }

    Recording recording;
    std::map<model::Time, QString> live;

private:
    std::mt19937 random_{3}; // NOLINT(bugprone-random-generator-seed): a failure must repeat
    model::Time now_{1h};
    model::SnapshotPtr snapshot_;
    model::Recorder recorder_;
    model::History history_;
};

QString dumpAt(model::Playhead& playhead, const Recording& recording, model::Time time) {
    playhead.seek(recording, time);
    return dumpOf(*playhead.snapshot(), playhead.history());
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

    QString path() const { return folder_.filePath("run.slotrec"); }

    QByteArray saved(const Recording& recording) {
        return model::saveRecording(recording, path()) ? support::readFile(path()) : QByteArray();
    }

    model::Result<model::OpenedRecording> open(const QByteArray& bytes) {
        if (!support::writeFile(path(), bytes)) {
            qFatal("The test's file cannot be written");
        }
        return model::openRecording(path());
    }

    QString failureOf(const QByteArray& bytes) {
        const auto opened = open(bytes);
        return opened ? QString() : model::reason(opened.failure());
    }

    QTemporaryDir folder_;

private Q_SLOTS:
    void anIncidentIsARunOfCloseEvents() {
        using enum model::Event::Kind;
        model::Recording recording;
        for (const auto& [second, kind] :
             {std::pair(0, Ready), {5, Killed}, {8, Promoted}, {100, Revived}, {101, Demoted}, {200, KeysMoved}}) {
            const model::Time at{std::chrono::seconds(second)};
            recording.add({.at = at, .isKeyframe = true, .events = {{kind, at}}});
        }
        const auto secondsOf = [&recording](int second) {
            const auto range = recording.incidentAt(model::Time(std::chrono::seconds(second)));
            return range ? QList<qint64>{range->from.time_since_epoch() / std::chrono::seconds(1),
                                         range->length() / std::chrono::seconds(1)}
                         : QList<qint64>();
        };
        QCOMPARE(secondsOf(1), QList<qint64>());
        QCOMPARE(secondsOf(6), QList<qint64>({4, 6}));
        QCOMPARE(secondsOf(50), QList<qint64>({4, 6}));
        QCOMPARE(secondsOf(200), QList<qint64>({99, 4}));
    }

    void aSeekInAnyOrderGivesWhatWasLive() {
        RandomCluster cluster;
        cluster.record(400, 200ms);
        const auto reopened = open(saved(cluster.recording));
        QVERIFY(reopened && !reopened->isCutShort);
        std::vector<std::pair<model::Time, QString>> visits(cluster.live.begin(), cluster.live.end());
        std::shuffle(visits.begin() + 200, visits.end(), std::mt19937(1)); // NOLINT(bugprone-random-generator-seed)
        for (const Recording* recording : {&std::as_const(cluster.recording), &reopened->recording}) {
            model::Playhead playhead;
            for (const auto& [time, dump] : visits) {
                QCOMPARE(dumpAt(playhead, *recording, time + 100ms), dump);
            }
        }
    }

    void onlyTheLastHourIsKeptAndItStillReplays() {
        RandomCluster cluster;
        cluster.record(1500, 10s);
        const Recording& recording = cluster.recording;
        QVERIFY(recording.end() - recording.begin() >= 1h && recording.end() - recording.begin() < 90min);
        QCOMPARE(recording.origin(), model::Time(1h + 10s));
        QVERIFY(recording.milestones().front().at >= recording.begin() && !recording.previousStop(recording.begin()));
        model::Playhead playhead;
        QCOMPARE(dumpAt(playhead, recording, recording.origin()), cluster.live.at(recording.begin()));
        QCOMPARE(dumpAt(playhead, recording, recording.end()), cluster.live.at(recording.end()));
        const auto& samples = playhead.history().samples();
        QVERIFY(samples.size() > 1 && samples.back()->at - samples.front()->at <= 60s);
    }

    void aBusyRecordingIsBoundedByItsMemory() {
        Recording recording;
        const QByteArray megabyte(1 << 20, 'x');
        for (int second = 0; second < 300; ++second) {
            recording.add({model::Time(1s * second), megabyte, second % 10 == 0});
            recording.forgetOldest();
            QVERIFY(recording.memoryBytes() <= Recording::maxBytes);
        }
        QVERIFY(recording.moments().size() > 80);
    }

    void aFileCutAnywhereOpensUpToTheCut() {
        RandomCluster cluster;
        cluster.record(4, 1s);
        const QByteArray whole = saved(cluster.recording);
        std::size_t moments = 0;
        int cleanCuts = 0;
        for (qsizetype size = 0; size < whole.size(); ++size) {
            const auto opened = open(whole.left(size));
            QVERIFY(opened || moments == 0);
            if (opened) {
                QVERIFY(opened->recording.moments().size() >= moments);
                moments = opened->recording.moments().size();
                cleanCuts += opened->isCutShort ? 0 : 1;
                model::Playhead playhead;
                QCOMPARE(dumpAt(playhead, opened->recording, model::Time::max()),
                         cluster.live.at(opened->recording.end()));
            }
        }
        QCOMPARE(moments, 3U);
        QCOMPARE(cleanCuts, 3);
        const auto padded = open(whole.chopped(20) + QByteArray(5000, '\0'));
        QVERIFY(padded && padded->isCutShort && padded->recording.moments().size() == 3);
    }

    void anyChangedByteIsNamedAsDamage() {
        RandomCluster cluster;
        cluster.record(3, 1s);
        const QByteArray whole = saved(cluster.recording);
        for (qsizetype position = 0; position < whole.size(); ++position) {
            QByteArray changed = whole;
            changed[position] = static_cast<char>(changed[position] ^ 0x21);
            QVERIFY(failureOf(changed).contains(position < 18 ? "run.slotrec: not a slotlab recording"
                                                              : "run.slotrec: damaged at byte"));
        }
    }

    void aNewerVersionIsRefusedAsSuch() {
        RandomCluster cluster;
        cluster.record(1, 1s);
        QByteArray file = saved(cluster.recording).replace("version\x02", "version\x03");
        const qsizetype headerBytes = qFromBigEndian<quint32>(file.constData() + 18);
        boost::crc_32_type crc;
        crc.process_bytes(file.constData() + 26, headerBytes);
        qToBigEndian<quint32>(crc.checksum(), file.data() + 26 + headerBytes);
        QVERIFY(failureOf(file).contains("version 3, from a newer slotlab"));
    }

    void aRecordingOfVersionOneOpens() {
        const auto opened = model::openRecording(SLOTLAB_CASES_DIR "/recordings/version1.slotrec");
        QVERIFY(opened && !opened->isCutShort);
        model::Playhead playhead;
        playhead.seek(opened->recording, opened->recording.end());
        QCOMPARE(opened->recording.provenance.engine, "lab-node");
        QCOMPARE(model::describe(opened->recording.milestones().at(1).event), "B killed");
        QCOMPARE(playhead.snapshot()->ownerOf(model::Slot(6000))->name, "B2");
        QCOMPARE(model::totalLoad(*playhead.snapshot(), model::Metric::Keys), 1U);
        QCOMPARE(playhead.history().elections().begin()->second.votes.size(), 2);
    }

    void recordingNeverOverwritesAFile() {
        QVERIFY(!open("precious"));
        const auto begun = model::RecordingWriter().open(path(), {});
        QVERIFY(!begun && model::reason(begun.failure()).contains("exists already"));
        QCOMPARE(QFile(path()).size(), 8);
    }
};

QTEST_GUILESS_MAIN(RecordingTest)
#include "recording_test.moc"
