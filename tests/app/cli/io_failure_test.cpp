// What the command line does when a disk is full, a file is unwritable or a server misbehaves.
#include "support/planned_move.h"

#include <QTcpServer>
#include <QTcpSocket>

#include <csignal>

using namespace support;

namespace {

const QString keys = SLOTLAB_CASES_DIR "/keys.csv";
const QString topology = SLOTLAB_CASES_DIR "/topology/healthy.txt";

/// What slotlab says when no file may grow past 512 bytes, which fails a write as a full disk does.
QString withFullDisk(const QStringList& arguments) {
    QProcess run;
    run.start("sh", QStringList{"-c", R"(trap '' XFSZ; ulimit -f 1; exec "$0" "$@")", SLOTLAB_BIN_DIR "/slotlab"} +
                        arguments);
    return run.waitForFinished(timeoutMs) && run.exitCode() == 2 ? run.readAllStandardError() : "it did not give up";
}

} // namespace

class IoFailureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anUnwritableFileIsNamedAndItsOldContentsAreKept_data() {
        QTest::addColumn<QStringList>("command");
        QTest::newRow("old.slotsnap") << QStringList{"survey", keys, "-o"};
        QTest::newRow("old.html") << QStringList{"report", keys, "-o"};
        QTest::newRow("old.pdf") << QStringList{"report", keys, "-o"};
        QTest::newRow("old.slotplan") << QStringList{"plan", topology, "--add", "1", "-o"};
        QTest::newRow("old.slotscenario") << QStringList{"forecast", keys, "--save"};
    }

    void anUnwritableFileIsNamedAndItsOldContentsAreKept() {
        QFETCH(QStringList, command);
        const QTemporaryDir folder;
        const QString name = QTest::currentDataTag();
        const QString path = writeFile(folder, name, "last month’s");
        QVERIFY_SAYS(withFullDisk(command + QStringList{path}), path + ": cannot be written: File too large");
        QCOMPARE(readFile(path), "last month’s");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});

        // Not even root can write here.
        Slotlab readOnly(command + QStringList{"/proc/" + name});
        QCOMPARE(readOnly.status(), 2);
        QVERIFY_SAYS(readOnly.readAllStandardError(), "/proc/" + name);
    }

    void aScenarioIsNeitherSharedUnmaskedNorTakenForKeys() {
        const QTemporaryDir folder;
        const QString scenario = SLOTLAB_CASES_DIR "/version1.slotscenario";
        QVERIFY_SAYS(Slotlab({"forecast", scenario, "--mask"}).errorOutput(), "--mask");
        QVERIFY_SAYS(Slotlab({"forecast", writeFile(folder, "noted", "// mine\n" + readFile(scenario))}).errorOutput(),
                     "line 1");
    }

    void aServerThatAnswersGarbageHalfOrNothingIsNamed() {
        std::list<QTcpServer> servers;
        std::list<Slotlab> runs;
        for (const char* answer :
             {"HTTP/1.1 400 Bad Request\r\n", "$100\r\nhalf", "", "+OK\r\n+OK\r\n+OK\r\n+OK\r\n"}) {
            QTcpServer& server = servers.emplace_back();
            QVERIFY(server.listen(QHostAddress::LocalHost));
            connect(&server, &QTcpServer::newConnection,
                    [&server, answer] { server.nextPendingConnection()->write(answer); });
            runs.emplace_back(QStringList{"survey", u"127.0.0.1:%1"_s.arg(server.serverPort())});
        }
        for (Slotlab& run : runs) {
            QTRY_COMPARE_WITH_TIMEOUT(run.state(), QProcess::NotRunning, timeoutMs);
            QVERIFY_SAYS(run.errorOutput(), run.arguments().back());
        }
    }

    void aKeptLabThatCannotSaveSaysSo() {
        const QTemporaryDir folder;
        Slotlab lab(
            {"lab", "--replicas", "0", "--dir", folder.path(), "--port", QString::number(labOptions().firstPort)});
        QCOMPARE(askAnywhere(lab.awaitReady(), "SET foo 1\n").count("OK"), 1);
        QVERIFY(QDir(folder.path()).mkpath("nodes/C/dump.rdb/in the way"));
        lab.terminate();
        QVERIFY(lab.waitForFinished(3 * timeoutMs) && lab.exitCode() == 2);
        QVERIFY_SAYS(lab.readAllStandardError(), "keys of C could not be saved");
    }

    void aKeptLabThatQuitsInMidMigrationHasEveryKey() {
        const QTemporaryDir folder;
        const QStringList arguments{
            "lab", "--replicas", "0", "--dir", folder.path(), "--port", QString::number(labOptions().firstPort)};
        QByteArray writes;
        QByteArray reads;
        for (int number = 0; number < 5000; ++number) {
            writes += "SET k" + QByteArray::number(number) + " v\n";
            reads += "GET k" + QByteArray::number(number) + '\n';
        }
        Slotlab first(arguments);
        const model::Endpoint node = first.awaitReady();
        QCOMPARE(askAnywhere(node, writes).count("OK"), 5000);
        first.write("drain A\n");
        QVERIFY(first.waitForBytesWritten());
        QVERIFY(QTest::qWaitFor([&] { return !redisCli(node, {"CLUSTER", "NODES"}).contains(" 0-5460"); }, timeoutMs));
        first.terminate();
        QCOMPARE(first.status(), 0);

        Slotlab second(arguments);
        const model::Endpoint again = second.awaitReady();
        QVERIFY(passesClusterCheck(again));
        QCOMPARE(askAnywhere(again, reads).count("v"), 5000);
    }
};

QTEST_GUILESS_MAIN(IoFailureTest)
#include "io_failure_test.moc"
