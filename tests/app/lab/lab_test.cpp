#include "model/base/saving.h"
#include "model/topology/names.h"
#include "support/stock_tools.h"
#include "support/test_lab.h"

#include <QTcpServer>

#include <csignal>

using namespace support;
using model::Process;
using model::Snapshot;

namespace {

QString reasonOf(const model::Result<>& result) {
    return result ? "it succeeded" : model::reason(result.failure());
}

lab::Options keptIn(const QString& folder) {
    lab::Options options = labOptions("lab-node", 2, 1);
    options.folder = folder;
    return options;
}

} // namespace

/// Processes, ports and folders. None of it depends on the engine.
class LabTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesGoOnPastZ() {
        QCOMPARE(model::nodeName(0, 1) + model::nodeName(25, 2) + model::nodeName(26, 1) + model::nodeName(29, 3),
                 "AZ2AAAD3");
        QCOMPARE(model::familyOf("AD3"), 29);
        QCOMPARE(model::familyOf("../A"), -1);
    }

    void portsInUseAreSkippedAndTwoLabsRunAtOnce() {
        QTcpServer portHolder;
        lab::Options options = labOptions();
        options.firstPort = lab::PortClaim::nextPair(8601)->first.port();
        QVERIFY(portHolder.listen(QHostAddress::LocalHost, options.firstPort + 1));
        TestLab first;
        TestLab second;
        auto starting = std::async(std::launch::async, [&] { return first.start(options); });
        QVERIFY_DONE(second.start(options));
        QVERIFY_DONE(starting.get());
        std::set<int> ports;
        for (TestLab* lab : {&first, &second}) {
            for (const model::Member& member : lab->lab.supervisor().members()) {
                ports.insert(member.endpoint.port);
            }
            QCOMPARE(redisCli(lab->node("A").endpoint, {"CLUSTER", "NODES"}).count('\n'), 5);
        }
        QCOMPARE(ports.size(), 12U);
        QVERIFY(!ports.contains(portHolder.serverPort()));
    }

    void aTemporaryLabLeavesNothingBehind() {
        auto lab = std::make_unique<TestLab>();
        QVERIFY_DONE(lab->start(labOptions("lab-node", 1, 1)));
        const QString folder = lab->lab.supervisor().folder().path();
        const qint64 pid = pidOf(lab->node("A").endpoint);
        QVERIFY(isRunning(pid) && QFile::exists(folder));
        QVERIFY_DONE(lab->perform("freeze", "A"));
        lab.reset();
        QVERIFY(!isRunning(pid) && !QFile::exists(folder));
    }

    void aKeptLabReopensWithItsNodesAndKeysOnOtherPorts() {
        const QTemporaryDir dir;
        lab::Options options = keptIn(dir.filePath("a lab"));
        auto lab = std::make_unique<TestLab>();
        QVERIFY_DONE(lab->start(options));
        QVERIFY_DONE(lab->perform("add-primary"));
        QVERIFY_DONE(lab->fill({.pattern = "k<n>", .count = 500}));
        const model::NodeId id = lab->node("C").id;
        QVERIFY(reasonOf(TestLab().start(options)).contains("running already"));

        lab = std::make_unique<TestLab>();
        options.firstPort += 700;
        QVERIFY_DONE(lab->start(options));
        QVERIFY(lab->lab.wasReopened() && lab->node("C").id == id);
        QCOMPARE(lab->countKeys(), 500);
        QVERIFY(passesClusterCheck(lab->node("A").endpoint));

        lab = std::make_unique<TestLab>();
        options.reset = true;
        QVERIFY_DONE(lab->start(options));
        QCOMPARE(lab->fresh()->nodes.size(), 4U);
        QCOMPARE(lab->countKeys(), 0);
    }

    void aFolderThatIsNotALabIsRefusedUntouched_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("reason");
        const QByteArray manifest =
            R"({"format": "slotlab lab", "version": 1, "node_timeout_ms": 2000, "nodes": ["A"]})";
        QTest::newRow("another file") << ".notes" << QByteArray("mine") << "not a lab";
        QTest::newRow("another program's") << "lab.json" << QByteArray("{}") << "not written by slotlab";
        QTest::newRow("cut short") << "lab.json" << manifest.left(30) << "damaged";
        QTest::newRow("newer") << "lab.json" << QByteArray(manifest).replace(": 1,", ": 2,") << "newer slotlab";
        QTest::newRow("a path for a name")
            << "lab.json" << QByteArray(manifest).replace("\"A\"", "\"../x\"") << "damaged";
        QTest::newRow("a node gone") << "lab.json" << manifest << "nodes/A/nodes.conf";
    }

    void aFolderThatIsNotALabIsRefusedUntouched() {
        QFETCH(QString, file);
        QFETCH(QByteArray, contents);
        QFETCH(QString, reason);
        const QTemporaryDir dir;
        QVERIFY_DONE(model::savePrivately(dir.filePath(file), contents));
        const QString refusal = reasonOf(TestLab().start(keptIn(dir.path())));
        QVERIFY2(refusal.contains(reason), qPrintable(refusal));
        QCOMPARE(QDir(dir.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot), QStringList{file});
        QCOMPARE(QFileInfo(dir.filePath(file)).size(), contents.size());
    }

    void anEngineThatCannotStartGivesItsReason() {
        const QTemporaryDir dir;
        const QString engine = dir.filePath("engine");
        QVERIFY(reasonOf(TestLab().start(labOptions(engine))).contains("no such program"));
        QVERIFY_DONE(model::savePrivately(engine, "#!/bin/sh\necho 'out of cheese' >&2\nexit 3\n"));
        QFile::setPermissions(engine, QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(reasonOf(TestLab().start(labOptions(engine))),
                 "A could not start. It exited with status 3. Its log ends: “out of cheese”");
    }

    void aNodeThatDiesByItselfShowsWhyAndRevives() {
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions()));
        const qint64 pid = pidOf(lab.node("B2").endpoint);
        QVERIFY(pid > 0);
        ::kill(static_cast<pid_t>(pid), SIGKILL);
        QVERIFY(lab.becomes([](const Snapshot& now) { return now.resolve("B2")->process == Process::Died; }));
        QVERIFY2(lab.node("B2").causeOfDeath.text().contains("signal 9"),
                 qPrintable(lab.node("B2").causeOfDeath.text()));
        QVERIFY_DONE(lab.perform("add-replica", "A"));
        QVERIFY_DONE(lab.perform("revive", "B2"));
        QVERIFY(lab.becomes(&Snapshot::isSettled));
    }

    void aForeignServerOnADeadNodesPortIsNeverWrittenTo_data() {
        QTest::addColumn<bool>("behindTheTap");
        QTest::newRow("the announced port") << false;
        QTest::newRow("the node's own port") << true;
    }

    void aForeignServerOnADeadNodesPortIsNeverWrittenTo() {
        QFETCH(bool, behindTheTap);
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions("lab-node", 1, 0)));
        const model::Endpoint announced = lab.node("A").endpoint;
        const std::uint16_t port =
            behindTheTap ? lab.lab.supervisor().directory()(announced)->dial.port : announced.port;
        QVERIFY_DONE(lab.perform("kill", "A"));
        const StockServer foreignServer(port);
        QVERIFY(foreignServer.awaitAnswer());

        const QString refusal = reasonOf(lab.perform("revive", "A"));
        QVERIFY2(refusal.contains("A could not start") && refusal.contains("in use"), qPrintable(refusal));
        for (const model::Endpoint& endpoint : {announced, foreignServer.endpoint()}) {
            QCOMPARE(lab.lab.session()->ask(endpoint, {"SET", "k", "v"}).kind, model::Reply::Kind::Lost);
        }
        QCOMPARE(redisCli(foreignServer.endpoint(), {"DBSIZE"}), "0");
    }

    void limitsAreRefusedWithAReason() {
        QVERIFY(reasonOf(TestLab().start(labOptions("lab-node", 31))).contains("1 to 30"));
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions("lab-node", 1, 2)));
        QVERIFY(reasonOf(lab.perform("add-replica", "A")).contains("the most"));
        QVERIFY(reasonOf(lab.perform("remove", "A")).contains("no other primary"));
        QVERIFY(reasonOf(lab.perform("revive", "A")).contains("running already"));
        QVERIFY_DONE(lab.perform("kill", "A2"));
        QVERIFY(reasonOf(lab.perform("remove", "A3")).contains("Revive A2 first"));
        QVERIFY_DONE(lab.perform("remove", "A2"));
        QCOMPARE(lab.fresh()->nodes.size(), 2U);
    }
};

QTEST_GUILESS_MAIN(LabTest)
#include "lab_test.moc"
