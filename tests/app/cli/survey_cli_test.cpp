#include "support/slotlab_process.h"
#include "support/slow_server.h"
#include "support/stock_cluster.h"

#include <QJsonArray>

#include <thread>

using namespace support;

namespace {

QString topology(const QString& name) {
    return SLOTLAB_CASES_DIR "/topology/" + name;
}

} // namespace

class SurveyCliTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void checkListsTheNodesAndItsExitStatusReportsProblems() {
        const QJsonObject healthy = Slotlab({"check", topology("ipv6.txt"), "--json"}).json();
        const QJsonValue first = healthy["nodes"][0];
        QCOMPARE(first["host"], "2001:db8::1");
        QCOMPARE(first["port"], 7001);
        QCOMPARE(first["slots"], QJsonArray({QJsonValue(QJsonArray{0, 5460})}));
        QVERIFY(first["role"] == "primary" && first["primary"].isNull() && healthy["findings"].toArray().isEmpty());
        QVERIFY(healthy["nodes"][1]["primary"] == first["id"] && healthy["nodes"][1]["slots"] == QJsonArray());

        const QJsonValue gap =
            Slotlab({"check", topology("gap-and-same-host.txt"), "--json"}).json(1).value("findings")[0];
        QVERIFY(gap["code"] == "uncovered-slots" && gap["severity"] == "error" &&
                gap["message"].toString().contains("100, 102"));
        QVERIFY(Slotlab({"check", SLOTLAB_CASES_DIR "/keys.csv"}).errorOutput().contains("no topology"));
        QVERIFY(Slotlab({"check", "missing.txt"}).errorOutput().contains("missing.txt: No such file"));
    }

    void surveyLaysKeysOverTheTopologyOrOverEvenRanges() {
        const QJsonObject json =
            Slotlab({"survey", QString(SLOTLAB_CASES_DIR "/keys.csv"), "--primaries", "5", "--json"}).json();
        QVERIFY(json["keys"] == 20 && json["bytes"] == 2168 && json["nodes"].toArray().size() == 5);
        const QJsonValue tag = json["top_tags"][0];
        QVERIFY(tag["tag"] == "shop" && tag["slot"] == 3808 && tag["keys"] == 16 && tag["bytes"] == 1920);
        const QJsonObject laid =
            Slotlab({"survey", "--json", topology("ghosts.txt"), writeFile(folder_, "a.txt", "{\xff\\}1\n")}).json();
        QVERIFY(laid["bytes"].isNull() && laid["top_slots"][0]["bytes"].isNull() &&
                laid["nodes"].toArray().size() == 3);
        QCOMPARE(laid["top_tags"][0]["tag"], R"(\xff\\)");
    }

    void keysThatLookLikeCodeStayText() {
        const QString keys = writeFile(
            folder_, "odd.csv",
            "key,bytes\n\"=cmd|' /C calc'!A0\",90000\n<script>{<img src=x>}</script>,80\n\x1b[2J\u009b\u202e%1,70\n");
        for (const QStringList& form : {QStringList(), QStringList{"--json"}}) {
            Slotlab survey(QStringList{"survey", keys} + form);
            QCOMPARE(survey.status(), 0);
            const QString text = survey.readAllStandardOutput();
            QVERIFY2(text.contains("[2J") && !text.contains(QRegularExpression("[\x1b\u009b\u202e]")),
                     qPrintable(text));
        }
        for (const char* name : {"r.html", "r.csv", "r.pdf"}) {
            QCOMPARE(Slotlab({"report", keys, "-o", folder_.filePath(name)}).status(), 0);
        }
        const QByteArray html = readFile(folder_.filePath("r.html"));
        QVERIFY(html.contains("&lt;script&gt;") && !html.contains("<script") && !html.contains("<img src=x"));
        QVERIFY(html.contains("One key has") && html.count("src=\"") == html.count("src=\"data:image/png") &&
                html.count("<img") == 8);
        const QByteArray csv = readFile(folder_.filePath("r.csv"));
        QVERIFY(csv.contains("keys,\"'=cmd|") && !csv.contains(",\"=") && !csv.contains('\x1b'));
        QVERIFY(readFile(folder_.filePath("r.pdf")).startsWith("%PDF") &&
                readFile(folder_.filePath("r.pdf")).contains("/Image"));
    }

    void anOutputNeverReplacesASource() {
        const QString keys = writeFile(folder_, "keep.csv", "key,bytes\na,1\n");
        QVERIFY(Slotlab({"report", keys, "-o", keys}).errorOutput().contains("one of the sources"));
        QVERIFY(
            Slotlab({"report", keys, "-o", folder_.filePath("r.doc")}).errorOutput().contains(".html, .pdf or .csv"));
        QVERIFY(Slotlab({"survey", keys, "-o", folder_.filePath("none/a")})
                    .errorOutput()
                    .contains("folder does not exist"));
        QCOMPARE(readFile(keys), "key,bytes\na,1\n");
    }

    void aLiveClusterIsSurveyedAndItsPasswordGoesNowhere_data() { addStockEngineRows(); }

    void aLiveClusterIsSurveyedAndItsPasswordGoesNowhere() {
        QFETCH(QString, engine);
        const StockCluster cluster(engine);
        QVERIFY(cluster.isReady() && cluster.fill(20'000, incidentKey));
        cluster.askAll("ACL SETUSER dba on >s3cret ~* +@all");
        const QString address = cluster.target().seed.text();
        const QString url = "redis://dba:s3cret@" + address;
        const QString snapshot = folder_.filePath("live.slotsnap");
        const QJsonObject json = Slotlab({"survey", url, "-o", snapshot, "--json"}).json();
        QVERIFY(json["keys"] == 20'000 && json["top_tags"][0]["tag"] == "shop" &&
                json["findings"][0]["code"] == "hot-tag");
        QVERIFY(!readFile(snapshot).contains("s3cret") && !readFile(snapshot).contains("vvvv"));
        QCOMPARE(Slotlab({"survey", snapshot, "--json"}).json(), json);

        QVERIFY(cluster.fill(25'000, incidentKey));
        const QJsonObject later =
            Slotlab({"survey", address, "--user", "dba", "--depth", "counts", "--compare", snapshot, "--json"}, {},
                    "s3cret")
                .json();
        QVERIFY(later["growth"][0]["name"] == "A" && later["growth"][1]["name"] == "3808");
        QCOMPARE(Slotlab({"check", address, "--json"}).json(1).value("findings")[0]["code"], "no-replica");

        Slotlab asking({"check", address, "--user", "dba", "--askpass"});
        asking.write("s3cret\n");
        QCOMPARE(asking.status(), 1);
        const auto earlierScans = cluster.sum(0, 3, "cmdstat_scan");
        Slotlab slow({"survey", url, "--depth", "full", "--rate", "100"});
        QTRY_VERIFY_WITH_TIMEOUT(cluster.sum(0, 3, "cmdstat_scan") > earlierScans, timeoutMs);
        QVERIFY(readFile(u"/proc/%1/cmdline"_s.arg(slow.processId())).contains("redis://**********@"));
        slow.terminate();
        QVERIFY(slow.errorOutput().contains("Stopped"));
        for (const QStringList& words : {QStringList{"check", address, "-a", "s3cret"}, QStringList{url, "lab"},
                                         QStringList{"check", url + "x"}}) {
            const QString why = Slotlab(words).errorOutput();
            QVERIFY2(!why.isEmpty() && !why.contains("s3cret"), qPrintable(why));
        }
    }

    void aBusySlotIsFoundWhereTheEngineCountsTraffic() {
        TestLab lab;
        QVERIFY_DONE(lab.start(labOptions()));
        QVERIFY_DONE(lab.fill(lab::starterData()));
        const std::jthread client([owner = lab.node("C").endpoint](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                redisCli(owner, {"-r", "2000", "SET", "foobar", QString(200, 'v')});
            }
        });
        const QJsonObject json = Slotlab({"survey", lab.node("A").endpoint.text(), "--json"}).json();
        const QJsonValue finding = json["findings"][0];
        QVERIFY2(finding["message"].toString().contains(QRegularExpression("One busy slot.*Slot 12325 on C")),
                 qPrintable(finding["message"].toString()));
        QVERIFY(finding["code"] == "hot-slot" && json["bytes_estimated"] == false);
    }

    void outputThatCannotBeWrittenIsAFailure_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        for (const char* words : {"survey keys.csv --json", "survey keys.csv", "check topology/half-moved.txt",
                                  "forecast version1.slotscenario", "slot foo", "--help"}) {
            QTest::newRow(words) << words + u" >/dev/full"_s << "No space left";
        }
        QTest::newRow("closed") << "survey keys.csv >&-" << "Bad file descriptor";
    }

    void outputThatCannotBeWrittenIsAFailure() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        QProcess shell;
        shell.setWorkingDirectory(SLOTLAB_CASES_DIR);
        shell.start("sh", {"-c", "LC_ALL=C.UTF-8 \"$0\" " + line, SLOTLAB_BIN_DIR "/slotlab"});
        QVERIFY(shell.waitForFinished(timeoutMs));
        QCOMPARE(shell.exitCode(), 2);
        const QString why = shell.readAllStandardError();
        QVERIFY2(why.count("Standard output could not be written: " + cause) == 1, qPrintable(why));
    }

    void aSlowServerTimesOutOrIsLeftOnASignal() {
        const SlowServer server("$1000000\r\n", "x", std::chrono::milliseconds(100));
        Slotlab stopped({"survey", server.endpoint().text()});
        QTRY_VERIFY_WITH_TIMEOUT(server.piecesSent() > 0, timeoutMs);
        stopped.terminate();
        QTRY_COMPARE_WITH_TIMEOUT(stopped.state(), QProcess::NotRunning, timeoutMs);
        QVERIFY(stopped.errorOutput().contains("Stopped"));

        Slotlab alone({"check", server.endpoint().text()});
        QTRY_COMPARE_WITH_TIMEOUT(alone.state(), QProcess::NotRunning, timeoutMs);
        QVERIFY(alone.errorOutput().contains("too slow"));
    }
};

QTEST_GUILESS_MAIN(SurveyCliTest)
#include "survey_cli_test.moc"
