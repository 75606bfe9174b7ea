// `slotlab check` on saved views and on the output of redis-cli, with no connection.
#include "support/files.h"
#include "support/outcome.h"
#include "support/slotlab_process.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace support;

namespace {

QString casePath(const QString& name) {
    return SLOTLAB_CASES_DIR "/topology/" + name;
}

QJsonObject check(const QStringList& arguments, const QByteArray& input = {}) {
    Slotlab run(QStringList{"check", "--json"} + arguments);
    run.write(input);
    run.closeWriteChannel();
    run.waitForFinished();
    return QJsonDocument::fromJson(run.readAllStandardOutput()).object();
}

/// The codes of the causes.
QString causesIn(const QJsonObject& result) {
    QStringList codes;
    for (const QJsonValue finding : result["findings"].toArray()) {
        if (finding["caused_by"].isNull()) {
            codes << finding["code"].toString();
        }
    }
    return result.isEmpty() ? "refused" : codes.join(' ');
}

} // namespace

class SavedViewsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private Q_SLOTS:
    void eachViewGetsItsFindings_data() {
        QTest::addColumn<QString>("causes");
        QTest::addColumn<QString>("words");
        QTest::newRow("chained-replica.txt") << "chained-replica" << "Replica of a replica";
        QTest::newRow("unknown-primary.txt") << "orphan-replica" << "Attach it to a shard";
        QTest::newRow("replica-without-primary.txt") << "orphan-replica" << R"("role":"replica")";
        QTest::newRow("shared-address.txt") << "duplicate-address" << "192.0.2.5:6379";
        QTest::newRow("loopback.txt") << "loopback-address" << "cluster-announce-ip";
        QTest::newRow("all-suspected.txt")
            << "majority-lost" << "Only 1 of 3 primaries can vote.*cut off, or the addresses have changed";
        QTest::newRow("owner-without-address.txt") << "node-failing" << "2 of 3 primaries can vote";
        QTest::newRow("own-address-blank.txt") << "no-replica" << R"("host":null[^}]*"port":7000)";
        QTest::newRow("tls-only.conf") << "" << R"("host":"192.0.2.6"[^}]*"port":6379)";
        QTest::newRow("two-views.txt") << "views-disagree" << "who owns slot 100\\.";
        QTest::newRow("cluster-check.txt") << "" << R"("keys":80000)";
    }

    void eachViewGetsItsFindings() {
        QFETCH(QString, causes);
        QFETCH(QString, words);
        const QJsonObject result = check({casePath(QTest::currentDataTag())});
        const QString text = QJsonDocument(result).toJson(QJsonDocument::Compact);
        QCOMPARE(causesIn(result), causes);
        QVERIFY2(text.contains(QRegularExpression(words)), qPrintable(text));
        QVERIFY2(!text.contains("forget", Qt::CaseInsensitive), qPrintable(text));
        QVERIFY(text.contains(R"("check":"memory-full")"));
        QCOMPARE(check({"-"}, readFile(casePath(QTest::currentDataTag()))), result);
    }

    void viewsInSeveralFilesAreCompared() {
        const QByteArrayList views = readFile(casePath("two-views.txt")).replace("\n\n", "|").split('|');
        const QString first = writeFile(folder_, "first.txt", views[0]);
        const QString second = writeFile(folder_, "second.txt", views[1]);
        QCOMPARE(check({second, first}), check({casePath("two-views.txt")}));
        QVERIFY(Slotlab({"check", first, first}).errorOutput().contains("same node"));
        QVERIFY(Slotlab({"check", first, casePath("own-address-blank.txt")}).errorOutput().contains("one cluster"));
        QVERIFY(Slotlab({"check", first, casePath("cluster-check.txt")}).errorOutput().contains("cannot be combined"));
    }

    void theOutputOfRedisCliIsReadAsTerminalsGiveIt() {
        const QByteArray plain = readFile(casePath("cluster-check.txt"));
        QByteArray pasted = "$ redis-cli --cluster check 192.0.2.1:6379\n" + plain;
        pasted.replace("[OK]", "\x1b[32;1m[OK]").replace("slaves.", "replicas.").replace("\n", "\x1b[0m\r\n  ");
        QCOMPARE(check({"-"}, pasted), check({"-"}, plain));
        QByteArray open = plain;
        open.replace(">>> Check slots",
                     "[WARNING] Node 192.0.2.1:6379 has slots in migrating state 7,9.\n>>> Check slots");
        QVERIFY(check({"-"}, open).value("findings")[0]["message"].toString().contains("slots 7, 9"));
        QCOMPARE(causesIn(check({"-"}, QByteArray(plain).replace("[OK] All nodes agree about slots",
                                                                 "[ERR] Nodes don't agree about"))),
                 "views-disagree");
        for (const qsizetype length : {plain.size() / 8, plain.size() / 2, plain.size() - 40}) {
            QCOMPARE(causesIn(check({"-"}, plain.left(length))), "refused");
        }
    }

    /// redis-cli lists neither the node nor its slots, so advice to assign those would harm.
    void aNodeThatRedisCliCouldNotReachIsTheCause() {
        QString text = readFile(casePath("cluster-check.txt"));
        text.remove(QRegularExpression(R"(192.0.2.2:6379 \(.*\n|M: \w+ 192.0.2.2:6379\n.*\n.*\n)"));
        const QJsonArray findings = check({"-"}, "Could not connect to Redis at 192.0.2.2:6379: Connection refused\n" +
                                                     text.toUtf8())["findings"]
                                        .toArray();
        QVERIFY(findings.at(0)["message"].toString().startsWith("192.0.2.2:6379 does not answer"));
        QVERIFY(findings.size() > 2);
        for (const QJsonValue finding : findings) {
            QVERIFY2(finding["remedy"].isNull(), qPrintable(finding["message"].toString()));
        }
    }

    void zonesComeFromTheNarrowestRule() {
        const QStringList healthy{casePath("healthy.txt"), "--zone", "192.0.2.0/24=east"};
        const QStringList twoZones = healthy + QStringList{"--zone", "192.0.2.4/30=west"};
        QCOMPARE(check(healthy).value("findings")[0]["severity"], "info");
        QVERIFY(check(twoZones).value("findings")[0]["message"].toString().contains("You need three zones"));
        const QStringList threeZones = twoZones + QStringList{"--zone", "192.0.2.3=north", "--zone", "a2=north"};
        const QJsonObject atRisk = check(threeZones);
        QCOMPARE(atRisk["nodes"][1]["zone"], "north");
        QVERIFY(atRisk["findings"][0]["code"] == "zone-loss" && atRisk["findings"][0]["severity"] == "warning");
        QVERIFY(atRisk["zones"][0]["zone"] == "east" && atRisk["zones"][0]["loses_majority"] == true &&
                atRisk["zones"][1]["survived"] == true);
        QVERIFY(Slotlab({"check", healthy[0], "--zone", "192.0.2.77=east"}).errorOutput().contains("no node has this"));
        QVERIFY(Slotlab({"check", healthy[0], "--zone", "east"}).errorOutput().contains("WHERE=NAME"));
    }

    void aZoneAtRiskIsNamedWhileOtherZonesAreUnknown() {
        const QJsonValue finding =
            check({casePath("healthy.txt"), "--zone", "A=east", "--zone", "A2=east", "--zone", "B=west"})
                .value("findings")[0];
        QVERIFY(finding["code"] == "zone-loss" && finding["severity"] == "warning" && finding["remedy"].isNull());
        QVERIFY_SAYS(finding["message"].toString(), "Every copy of the keys of A is lost");
    }

    void oneNodePastTheLimitIsRefusedAndNotDropped() {
        QByteArray text;
        const auto checkWith = [&](int count) {
            for (auto index = text.count('\n'); index < count; ++index) {
                text += QByteArray::number(index + 1).rightJustified(40, '0') +
                        " 192.0.2.1:" + QByteArray::number(7000 + index) + "@1 master - 0 0 1 connected\n";
            }
            return QStringList{"check", writeFile(folder_, "many.txt", text), "--json"};
        };
        QCOMPARE(Slotlab(checkWith(2000)).json(1)["nodes"].toArray().size(), 2000);
        QVERIFY_SAYS(Slotlab(checkWith(2001)).errorOutput(), "may have 2,000 nodes");
    }

    void aSnapshotKeepsTheFindings() {
        for (const char* name : {"two-views.txt", "all-suspected.txt", "replica-without-primary.txt"}) {
            const QString snapshot = folder_.filePath("views.slotsnap");
            QCOMPARE(Slotlab({"survey", casePath(name), "-o", snapshot}).status(), 0);
            QCOMPARE(check({snapshot}), check({casePath(name)}));
        }
    }
};

QTEST_GUILESS_MAIN(SavedViewsTest)
#include "saved_views_test.moc"
