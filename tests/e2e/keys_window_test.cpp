#include "support/stock_cluster.h"
#include "support/window_driver.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QDirIterator>
#include <QDropEvent>
#include <QHeaderView>
#include <QMimeData>
#include <QPushButton>
#include <QTreeView>

#include <csignal>

using namespace support;

class KeysWindowTest : public QObject {
    Q_OBJECT

    void drop(const QStringList& paths) {
        QMimeData data;
        QList<QUrl> urls;
        std::ranges::transform(paths, std::back_inserter(urls), QUrl::fromLocalFile);
        data.setUrls(urls);
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release({9, 9}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&ui_->window(), &enter);
        QApplication::sendEvent(&ui_->window(), &release);
    }

    QTreeView* table(const QString& name) { return qobject_cast<QTreeView*>(ui_->find(name)); }

    void clickRow(const QString& name, int row) {
        QTest::mouseClick(table(name)->viewport(), Qt::LeftButton, {},
                          table(name)->visualRect(table(name)->model()->index(row, 0)).center());
    }

    StockCluster cluster_{"redis-server"};
    std::unique_ptr<WindowDriver> ui_;
    QTemporaryDir folder_;

private Q_SLOTS:
    void initTestCase() {
        // The keychain of whoever runs the tests is not theirs to write to.
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        model::installTranslation();
        QVERIFY(cluster_.isReady() && cluster_.fill(20'000, incidentKey));
        cluster_.askAll("ACL SETUSER dba on >s3cret ~* +@all");
        ui_ = std::make_unique<WindowDriver>();
    }

    void cleanupTestCase() { ui_.reset(); }

    void droppedFilesOpenOnTheirKeys() {
        drop({SLOTLAB_CASES_DIR "/keys.csv", SLOTLAB_CASES_DIR "/topology/healthy.txt"});
        EVENTUALLY_SHOWS("finding", "One hash tag has 80% of all keys");
        QCOMPARE(ui_->rows("tags"), QStringList{"{shop}|3808|A|16|80%|1.9 KiB|89%"});
        QVERIFY(ui_->chooseTab("Biggest keys"));
        QTreeView* keys = table("biggestKeys");
        const QAbstractItemModelTester tester(keys->model());
        keys->sortByColumn(4, Qt::AscendingOrder);
        QVERIFY(ui_->rows("biggestKeys").front().startsWith("note,with comma|"));
        clickRow("biggestKeys", 0);
        const model::Slot slot = wire::slotOf("note,with comma");
        QCOMPARE(ui_->map(ui_->snapshot()->ownerOf(slot)->name).markers.front().title, "note,with comma");
        keys->sortByColumn(4, Qt::DescendingOrder);
        QVERIFY(keys->currentIndex().row() > 0 && keys->selectionModel()->isSelected(keys->currentIndex()));
        QCOMPARE(keys->currentIndex().siblingAtColumn(0).data().toString(), "note,with comma");
        keys->setCurrentIndex(keys->currentIndex().siblingAtColumn(0));
        QTest::keyClick(keys, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "note,with comma");
        QTest::mouseClick(ui_->card("A")->heatmap(), Qt::LeftButton, {}, ui_->cell("A", 3808));
        QVERIFY(keys->currentIndex().siblingAtColumn(0).data().toString().startsWith("order:{shop}:"));
    }

    void aBadFileSaysWhy() {
        drop({writeFile(folder_, "cut.csv", "key,bytes\na\n")});
        EVENTUALLY_SHOWS("startFailure", "cut.csv, line 2: the size is missing");
    }

    void connectingNamesTheTagAndSavesNoPassword() {
        QVERIFY(ui_->chooseFromMenu("source", "Connect") &&
                ui_->type("address", "redis://dba:wrong@" + cluster_.target().seed.text()) && ui_->click("connect"));
        EVENTUALLY_SHOWS("startFailure", "WRONGPASS");
        QVERIFY(ui_->click("otherSource") && ui_->type("password", "s3cret"));
        QTest::keyClick(ui_->find("saveConnection"), Qt::Key_Space);
        QVERIFY(ui_->click("connect") && ui_->chooseTab("Cluster"));
        EVENTUALLY_SHOWS("finding", "One hash tag has 80% of all keys");
        EVENTUALLY_SHOWS("error", "saved without its password");
        QVERIFY(ui_->text("viewCaption").contains("polling") && !ui_->find("kill") && !ui_->find("workload") &&
                !ui_->find("experiment"));
        QByteArray settings;
        for (QDirIterator files(ui_->settingsFolder(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            QFile file(files.next());
            settings += file.open(QIODevice::ReadOnly) ? file.readAll() : "";
        }
        QVERIFY2(settings.contains("user=dba") && !settings.contains("s3cret"), settings.constData());
    }

    void theConsoleWritesOnlyOnceUnlockedAndAsksBeforeAStall() {
        QCOMPARE(ui_->text("lock"), "Read-only");
        QVERIFY(ui_->type("command", "DEL user:0\n"));
        EVENTUALLY_SHOWS("console", "this connection is read-only");
        QVERIFY(ui_->type("command", "KEYS none*\n"));
        EVENTUALLY(ui_->find("confirm"));
        QTest::keyClick(ui_->find("confirm"), Qt::Key_Escape);
        QVERIFY(ui_->type("command", "KEYS user:0\n") && ui_->click("confirm"));
        EVENTUALLY_SHOWS("console", "KEYS user:0");
        QCOMPARE(cluster_.sum(0, 3, "cmdstat_keys"), 1);
        QCOMPARE(cluster_.sum(0, 3, "db0"), 20'000);

        cluster_.askAll("CONFIG SET masterauth hunter2");
        QVERIFY(ui_->type("command", "CONFIG GET masterauth\n"));
        EVENTUALLY_SHOWS("console", "2) \"•••\"");

        QVERIFY(ui_->click("lock") && ui_->click("confirm") && ui_->type("command", "DEL user:0\n"));
        QVERIFY(ui_->text("lock").startsWith("Unlocked"));
        EVENTUALLY(cluster_.sum(0, 3, "db0") == 19'999);
    }

    void draggingSlotsOnlyDraftsAPlanEvenUnlocked() {
        QWidget* map = ui_->card("A")->heatmap();
        WindowDriver::drag(map, ui_->cell("A", 3808), ui_->card("B")->heatmap(), ui_->cell("B", 6000));
        EVENTUALLY_SHOWS("moveStatus", "Nothing was sent");
        QCOMPARE(ui_->rows("draft"),
                 QStringList{"A|B|3808|1|" +
                             model::formatCount(cluster_.ask(0, "CLUSTER COUNTKEYSINSLOT 3808").toULongLong())});
        QVERIFY(!cluster_.ask(1, "INFO commandstats").contains("setslot"));
        QVERIFY(ui_->click("lock") && ui_->text("lock") == "Read-only");
    }

    void anotherTagShowsItsSpreadAndWhatBreaks() {
        QVERIFY(ui_->chooseTab("Keys"));
        EVENTUALLY_SHOWS("method", "random sample");
        QVERIFY(ui_->click("remedy"));
        QCOMPARE(ui_->text("retagTo"), "order:shop:{*}");
        QVERIFY2(ui_->text("retagOutcome").contains(QRegularExpression("would have ≈ 3[345]% .* in place of 87%")),
                 qPrintable(ui_->text("retagOutcome")));
        QVERIFY(ui_->rows("verdicts").front().endsWith("stops working: CROSSSLOT") &&
                ui_->map("A").markers.size() <= 1);
        QVERIFY(ui_->type("retagTo", "order:{foobar}:*") && ui_->rows("verdicts").front().endsWith("still works"));
        QCOMPARE(ui_->map("C").markers.front().title, "{foobar} · slot 12325");
    }

    void aSurveyCanBeCancelledSavedAndCompared() {
        QVERIFY(ui_->choose("depth", "Full") && ui_->type("surveyRate", "100") && ui_->click("survey"));
        EVENTUALLY(ui_->find("surveyProgress") && cluster_.sum(0, 3, "cmdstat_scan") > 0);
        QVERIFY(ui_->click("survey") && ui_->type("surveyRate", "500000") &&
                ui_->text("method").contains("random sample"));
        QVERIFY(ui_->click("survey"));
        EVENTUALLY_SHOWS("method", "Every key was read");
        QVERIFY(ui_->chooseFromMenu("saveSurvey", "A snapshot") && ui_->chooseFile(folder_.filePath("before")));
        QVERIFY(ui_->chooseFromMenu("saveSurvey", "Mask") && ui_->chooseFromMenu("saveSurvey", "A report") &&
                ui_->chooseFile(folder_.filePath("report")));
        QFile report(folder_.filePath("report.html"));
        EVENTUALLY(report.exists());
        QVERIFY(report.open(QIODevice::ReadOnly));
        const QByteArray html = report.readAll();
        QVERIFY(html.contains("One hash tag") && !html.contains("{shop}"));

        QVERIFY(cluster_.fill(500, [](int index) {
            return StockCluster::Key{"log:{mykey}:" + std::to_string(index)};
        }) && ui_->click("survey"));
        EVENTUALLY_SHOWS("surveyTotals", "20,499 keys");
        QVERIFY(ui_->click("compare") && ui_->chooseFile(folder_.filePath("before.slotsnap")) &&
                ui_->chooseTab("Growth"));
        QVERIFY2(ui_->rows("growth").filter("tag|{mykey}|C|0|500|+500").size() == 1,
                 qPrintable(ui_->rows("growth").join('\n')));
    }

    void aMissedKeyIsSaidOnThePlanPageAndFoundByAScanOfItsNode() {
        QVERIFY(cluster_.fill(30'000, [](int index) { return StockCluster::Key{"item:" + std::to_string(index)}; }));
        QCOMPARE(cluster_.ask(2, "SETRANGE foobar 110000000 x"), "110000001");
        QCOMPARE(cluster_.ask(2, "SLOWLOG RESET"), "OK");
        state::SurveyController& surveys = ui_->window().state().surveys;
        // A sample may draw the key by chance.
        do {
            surveys.startSample();
            EVENTUALLY(!surveys.progress());
        } while (surveys.survey()->biggest.front().name == "foobar");
        QVERIFY(ui_->chooseTab("Plan"));
        EVENTUALLY_SHOWS("verdictCautions", "The sample misses");
        QVERIFY(ui_->chooseTab("Keys"));
        QVERIFY(QTest::qWaitFor([this] { return ui_->text("remedy").contains("Scan this node"); }, timeoutMs));
        for (QPushButton* button : ui_->window().findChildren<QPushButton*>("remedy")) {
            if (button->isVisible() && button->text() == "Scan this node") {
                QTest::mouseClick(button, Qt::LeftButton);
                break;
            }
        }
        EVENTUALLY_SHOWS("method", "Every key of C was read");
        QCOMPARE(surveys.survey()->biggest.front().name, "foobar");
        QCOMPARE(cluster_.ask(2, "DEL foobar"), "1");
    }

    void aStandaloneServerOpensOnItsKeysAndHasNoClusterPage() {
        const ReservedPort port;
        const StockServer server(port.number());
        QVERIFY(server.awaitAnswer());
        redisCli(server.endpoint(), {}, "SET user:1 a\nSELECT 2\nSET session:1 a EX 600");
        ui_->window().state().source.attach({server.endpoint()});
        EVENTUALLY_SHOWS("method", "This server is not in a cluster");
        QVERIFY(ui_->text("finding").contains("outside database 0") && ui_->text("source").contains("standalone"));
        QVERIFY(ui_->chooseTab("Expiry"));
        QCOMPARE(ui_->rows("expiry").filter("session:*|0.0%|0 bytes|100%|").size(), 1);
        ui_->shoot("standalone");
        ui_->window().state().navigation.showPage(state::Page::Cluster);
        QVERIFY(ui_->find("expiry") && !ui_->find("rebalance") && !ui_->find("lock")->isEnabled());
    }

    void aHotSlotThatIsHalfMovedFromADeadSourceIsShown() {
        QCOMPARE(cluster_.ask(1, "CLUSTER SETSLOT 3808 IMPORTING " + cluster_.ask(0, "CLUSTER MYID")), "OK");
        QCOMPARE(cluster_.ask(0, "CLUSTER SETSLOT 3808 MIGRATING " + cluster_.ask(1, "CLUSTER MYID")), "OK");
        const QString port = QString::number(cluster_[1].endpoint().port);
        QCOMPARE(redisCli(cluster_[0].endpoint(), QStringList{"MIGRATE", "127.0.0.1", port, "", "0", "9000", "KEYS"} +
                                                      cluster_.ask(0, "CLUSTER GETKEYSINSLOT 3808 8000").split('\n')),
                 "OK");
        QCOMPARE(::kill(static_cast<pid_t>(cluster_[0].pid()), SIGKILL), 0);
        ui_->window().state().source.attach({cluster_[1].endpoint()});
        EVENTUALLY(ui_->window().state().source.cluster() &&
                   !model::hotSlots(*ui_->snapshot(), model::Metric::Keys).empty());
        QVERIFY(!ui_->node("A").report.load[model::Metric::Keys]);
        // A later snapshot, so that every view has had one in this state.
        const model::Time seenAt = ui_->snapshot()->takenAt;
        EVENTUALLY(ui_->snapshot()->takenAt > seenAt);
        for (const char* tab : {"Keys", "Plan", "Cluster"}) {
            QVERIFY(ui_->chooseTab(tab));
        }
        EVENTUALLY_SHOWS("finding", "1 slot left half-moved");
        EVENTUALLY_SHOWS("finding", "A does not answer");
    }
};

QTEST_MAIN(KeysWindowTest)
#include "keys_window_test.moc"
