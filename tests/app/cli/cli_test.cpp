#include "support/slotlab_process.h"
#include "support/stock_tools.h"
#include "support/test_lab.h"

#include <QJsonDocument>

#include <csignal>

using namespace support;

class CliTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void slotPrintsJsonForAnyKey() {
        Slotlab slot(
            {"slot", "{user1000}.following", "--json", "", "{用户}:1", "[a,b]", "lab", "--", "--json", "a\\b"});
        QCOMPARE(slot.status(), 0);
        QCOMPARE(QJsonDocument::fromJson(slot.readAllStandardOutput()), QJsonDocument::fromJson(R"({"keys": [
            {"key": "{user1000}.following", "tag": "user1000", "slot": 3443}, {"key": "", "tag": null, "slot": 0},
            {"key": "{用户}:1", "tag": "用户", "slot": 5340}, {"key": "[a,b]", "tag": null, "slot": 796},
            {"key": "lab", "tag": null, "slot": 6901}, {"key": "--json", "tag": null, "slot": 13528},
            {"key": "a\\\\b", "tag": null, "slot": 11117}]})"));
    }

    void slotKeepsEscapesOffTheTerminal() {
        Slotlab slot({"slot", "foo{bar}{zap}", "\x1b[2J"});
        QCOMPARE(slot.status(), 0);
        const QString table = QString::fromUtf8(slot.readAllStandardOutput()).simplified();
        QVERIFY2(table.contains(R"(foo{bar}{zap} bar 5061 \x1b[2J)"), qPrintable(table));
    }

    void aBadCommandLineExitsWithTwoAndSaysWhy_data() {
        QTest::addColumn<QString>("reason");
        QTest::newRow("slot") << "at least one key";
        QTest::newRow("slot --jsn k") << "--jsn";
        QTest::newRow("lab --primaries 31") << "--primaries";
        QTest::newRow("lab --replicas x") << "--replicas";
        QTest::newRow("lab --engine /no/such") << "/no/such: no such program";
        QTest::newRow("frobnicate") << "frobnicate";
    }

    void aBadCommandLineExitsWithTwoAndSaysWhy() {
        QFETCH(QString, reason);
        Slotlab run(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status(), 2);
        QVERIFY(run.readAllStandardError().contains(reason.toUtf8()));
        QCOMPARE(run.readAllStandardOutput(), "");
    }

    void withNoDisplayItNamesTheSubcommands() {
        for (const char* display : {"", "unix:64999"}) {
            Slotlab window({}, display);
            QCOMPARE(window.status(), 2);
            const QByteArray message = window.readAllStandardError();
            QVERIFY2(message.contains("no display") && message.contains("slotlab lab") &&
                         message.contains("slotlab slot"),
                     message);
        }
    }

    void aLabTakesActionsUntilInterrupted() {
        Slotlab lab({"lab", "--port", "8301"});
        const model::Endpoint first = lab.awaitReady();
        QVERIFY(passesClusterCheck(first));
        QCOMPARE(redisCli(first, {"CLUSTER", "NODES"}).count("slave"), 3);
        const qint64 pid = pidOf(first);

        QCOMPARE(lab.answerTo("\n  KILL  a \r"), "done");
        QVERIFY(!isRunning(pid));
        QVERIFY(redisCli(first, {"PING"}).contains("refused"));
        QCOMPARE(lab.answerTo("kill A"), "error A is not running.");
        QCOMPARE(lab.answerTo("revive " + first.text()), "done");
        QCOMPARE(lab.answerTo("isolate " + redisCli(first, {"CLUSTER", "MYID"})), "done");
        QCOMPARE(redisCli(first, {"PING"}), "PONG");
        for (const char* fault : {"split B, b2", "cut B C", "Cut-One-Way C C2", "delay C 50ms", "heal"}) {
            QCOMPARE(lab.answerTo(fault), "done");
        }
        QCOMPARE(lab.answerTo("cut B"), "error Expected: cut NODE NODE");
        QCOMPARE(lab.answerTo("delay B soon"), "error soon: not a whole number of milliseconds.");
        QVERIFY(lab.answerTo("kill Z").startsWith("error Z: no such node"));
        QVERIFY(lab.answerTo("dance").startsWith("error dance: no such action"));
        QCOMPARE(lab.answerTo("freeze"), "error Expected: freeze NODE");
        QVERIFY(lab.answerTo(QString(100000, 'x')).startsWith("error The line is longer"));

        lab.write("freeze C2");
        lab.closeWriteChannel();
        QCOMPARE(lab.nextLine(), "done");
        QCOMPARE(redisCli(first, {"PING"}), "PONG");
        ::kill(static_cast<pid_t>(lab.processId()), SIGINT);
        QCOMPARE(lab.status(), 0);
        QVERIFY(QDir(lab.temp.path()).isEmpty());
    }

    void aRecordingSurvivesTheKillOfTheApp() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("run.slotrec");
        Slotlab lab({"lab", "--port", "8301", "--record", path});
        QVERIFY(lab.awaitReady().port != 0);
        QCOMPARE(lab.answerTo("freeze B"), "done");
        // An action waits for a fresh snapshot, which is written before it is handed out.
        QCOMPARE(lab.answerTo("heal"), "done");
        lab.kill();
        lab.waitForFinished();
        const auto opened = model::openRecording(path);
        QVERIFY_DONE(opened);
        QCOMPARE(model::describe(opened->recording.milestones().at(1).event), "B frozen");

        Slotlab again({"lab", "--port", "8301", "--record", path});
        QCOMPARE(again.status(), 2);
        QVERIFY(again.readAllStandardError().contains("exists already"));
    }

    void noNodeOutlivesAKilledApp() {
        Slotlab lab({"lab", "--port", "8301", "--primaries", "1", "--replicas", "0"});
        const qint64 pid = pidOf(lab.awaitReady());
        QCOMPARE(lab.answerTo("freeze A"), "done");
        QVERIFY(isRunning(pid) && !QDir(lab.temp.path()).isEmpty());
        lab.kill();
        QTRY_VERIFY(!isRunning(pid));
        QTRY_VERIFY(QDir(lab.temp.path()).isEmpty());
    }
};

QTEST_GUILESS_MAIN(CliTest)
#include "cli_test.moc"
