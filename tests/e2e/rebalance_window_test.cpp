#include "support/planned_move.h"
#include "support/window_driver.h"
#include "widgets/cards/shard_grid.h"

#include <QApplication>
#include <QComboBox>
#include <QMenu>

using namespace support;

class RebalanceWindowTest : public QObject {
    Q_OBJECT

    bool enter(const QString& name, const QString& value) { return ui_->type(name, value + '\n'); }

    static void shootDialog(const QString& name) {
        if (const QString folder = qEnvironmentVariable("SLOTLAB_SHOTS"); !folder.isEmpty()) {
            QTest::qWait(100);
            QApplication::activeModalWidget()->grab().save(folder + '/' + name + ".png");
        }
    }

    ui::MainWindow* otherWindow() {
        for (QWidget* widget : QApplication::topLevelWidgets()) {
            if (auto* window = qobject_cast<ui::MainWindow*>(widget); window && window != &ui_->window()) {
                return window;
            }
        }
        return nullptr;
    }

    bool offerNode(const QString& item, const QString& address) {
        return ui_->chooseFromMenu("addNode", item) && ui_->type("changeAddresses", address) &&
               ui_->click("checkAddresses");
    }

    /// Runs the steps that the open dialog shows, and closes it once they have ended with these words.
    bool runSteps(const QString& outcome) {
        return ui_->click("goChange") && eventually([&] { return ui_->text("changeStatus").contains(outcome); }) &&
               ui_->click("closeChange");
    }

    GrowingCluster cluster_{{}};
    std::pair<lab::PortClaim, lab::PortClaim> ports_ = *lab::PortClaim::nextPair(8951);
    StockServer newcomer_{ports_.first.port(), {"--cluster-enabled", "yes", "--repl-diskless-sync-delay", "0"}};
    std::unique_ptr<WindowDriver> ui_;
    QTemporaryDir folder_;
    QString snapshot_ = folder_.filePath("now.slotsnap");

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", folder_.path().toUtf8());
        qputenv("PATH", SLOTLAB_BIN_DIR ":" + qgetenv("PATH"));
        model::installTranslation();
        QVERIFY(cluster_.isReady() && cluster_.fill("user:", 30'000, 400));
        ui_ = std::make_unique<WindowDriver>();
        ui_->window().state().source.setLabDefaults(labOptions());
        QVERIFY_SUCCEEDS({"survey", cluster_.address(), "-o", snapshot_});
        ui_->window().openFiles({snapshot_});
        EVENTUALLY(ui_->window().state().source.isOpen());
        QVERIFY(ui_->chooseTab("Cluster") && ui_->click("rebalance"));
    }

    void cleanupTestCase() { ui_.reset(); }

    void planARebalanceShowsTodayWithNoForecast() {
        EVENTUALLY_SHOWS("beforeMoves", "D: 0 slots");
        QVERIFY_SAYS(ui_->text("afterMoves"), "D: 4,");
        QVERIFY_SAYS(ui_->text("rebalanceHeadline"), "MiB takes the imbalance by bytes from 1.3");
        QVERIFY_SAYS(ui_->text("rebalanceStatus"), "Surveyed ");
        QVERIFY(!ui_->window().state().forecasts.forecast());
        QVERIFY(ui_->chooseTab("Capacity") && !ui_->find("beforeMoves"));
        QVERIFY(ui_->chooseTab("Rebalance") && ui_->find("beforeMoves"));
    }

    void whatTheSurveyLacksIsGreyedOutWithTheReason() {
        const QAbstractItemModel* bases = qobject_cast<QComboBox*>(ui_->find("rebalanceBasis"))->model();
        const QModelIndex requests = bases->index(4, 0);
        QCOMPARE(requests.data().toString(), "by requests (not measured)");
        QVERIFY(!requests.flags().testFlag(Qt::ItemIsEnabled));
        QVERIFY_SAYS(requests.data(Qt::ToolTipRole).toString(), "MONITOR");
        QVERIFY(ui_->choose("rebalanceBasis", "by slots"));
        EVENTUALLY_SHOWS("afterMoves", "D: 4,096 slots, 25% of all");
        QVERIFY(ui_->choose("rebalanceBasis", "by bytes"));
    }

    void aWeightOfZeroDrainsAPrimary() {
        QVERIFY(ui_->chooseTab("Weights") && enter("weight", "0"));
        EVENTUALLY_SHOWS("afterMoves", "A: 0 slots");
        QCOMPARE(ui_->text("rebalancePrimaries"), "3");
        QVERIFY_SAYS(ui_->text("primariesNote"), "takes every slot from A");
        QVERIFY(enter("weight", "1") && ui_->chooseTab("Moves"));
        EVENTUALLY_SHOWS("afterMoves", "A: 4,");
        QCOMPARE(ui_->text("rebalancePrimaries"), "4");
    }

    void theCommandLineMakesTheSamePlan() {
        QVERIFY(enter("rebalancePrimaries", "5"));
        EVENTUALLY_SHOWS("afterMoves", "E: 3,2");
        const QString plan = folder_.filePath("five.slotplan");
        QVERIFY(ui_->click("saveRebalance") && ui_->chooseFile(plan));
        EVENTUALLY_SHOWS("rebalanceStatus", "Saved ");
        const QJsonArray moves = Slotlab({"plan", snapshot_, "--add", "1", "--json"}).json()["moves"].toArray();
        QCOMPARE(ui_->rows("rebalanceMoves").size(), moves.size());
        QCOMPARE(QJsonDocument::fromJson(readFile(plan))["moves"].toArray(), moves);
    }

    void aRehearsalPlaysThePlanOnALabOfTheSameShape() {
        const QString before = cluster_.slotsOfAll();
        QVERIFY(ui_->click("rehearse"));
        EVENTUALLY(otherWindow());
        EVENTUALLY_SHOWS("moveStatus", "0 failed");
        const model::SnapshotPtr lab = otherWindow()->state().source.lab()->watch().waitUntil(
            &model::Snapshot::isSettled, std::chrono::seconds(30));
        QCOMPARE(lab->voters().size(), 5U);
        QCOMPARE(model::totalLoad(*lab, model::Metric::Keys), 30'000U);
        QVERIFY(model::imbalance(*lab, model::Metric::Keys) < 1.03);
        QVERIFY(lab->nodes.front().endpoint.port >= labOptions().firstPort);
        QCOMPARE(cluster_.slotsOfAll(), before);
        delete otherWindow();
    }

    void thePlanOfASnapshotGoesOnToItsCluster() {
        QCOMPARE(ui_->text("apply"), "Connect to apply…");
        QVERIFY(ui_->click("apply") && ui_->click("connect"));
        EVENTUALLY(ui_->window().state().source.attachment() && ui_->text("apply") == "Apply…");
        EVENTUALLY_SHOWS("afterMoves", "E: 3,2");
    }

    void applyingAsksToUnlockAndRefusesWithoutTheNewNode() {
        QVERIFY(ui_->click("apply") && ui_->click("confirm"));
        EVENTUALLY_SHOWS("changeStatus", "lacks 1 node");
        QVERIFY(!ui_->find("goChange")->isEnabled() && ui_->click("closeChange"));
    }

    void onlyAnEmptyLoneNodeCanBeAdded() {
        const GrowingCluster other({});
        QVERIFY(offerNode("A shard, with no slots", other.address(3)));
        EVENTUALLY_SHOWS("changeStatus", "merge two clusters");
        QVERIFY(ui_->click("closeChange") && other.ask(3, "CLUSTER INFO").contains("cluster_known_nodes:4"));
        QVERIFY(offerNode("A shard, with no slots", newcomer_.endpoint().text()) && runSteps("has joined"));
        EVENTUALLY(ui_->snapshot()->nodes.size() == 5);
        // The plan follows by itself, and has the real node in place of the planned one.
        EVENTUALLY_SHOWS("primariesNote", "Primaries today: 5. A higher number adds");
    }

    void thePlanIsShownAndThenApplied() {
        QVERIFY(ui_->click("apply"));
        // Two fifths of 30,000 keys, each of 400 bytes and some overhead.
        EVENTUALLY_SHOWS("changeFigure", " MiB");
        const QStringList figures = ui_->text("changeFigure").split('\n');
        QVERIFY(figures.contains("≈ 1 s") &&
                figures.contains(QString::number(ui_->text("changeWarnings").count(u'▲'))));
        const double mebibytes = figures.filter("MiB").front().section(' ', 1, 1).toDouble();
        QVERIFY(mebibytes > 4.5 && mebibytes < 7);
        QVERIFY(!ui_->find("changeDetails"));
        shootDialog("apply");
        QVERIFY(ui_->click("unfoldChange"));
        shootDialog("apply-unfolded");
        EVENTUALLY_SHOWS("changeDetails", "> CLUSTER SETSLOT");
        QVERIFY_SAYS(ui_->text("changeDetails"), "→ E (" + newcomer_.endpoint().text());
        QVERIFY(ui_->text("changeWarnings").contains("No replica") && cluster_.ask(3, "DBSIZE") == "0");
        QVERIFY(ui_->click("goChange") && ui_->click("pauseChange"));
        // Quitting asks first, and a no lets the move go on.
        QApplication::closeAllWindows();
        QVERIFY(ui_->find("confirm") && ui_->window().isVisible());
        QTest::keyClick(ui_->find("confirm"), Qt::Key_Escape);
        QVERIFY(ui_->click("pauseChange"));
        EVENTUALLY_SHOWS("changeStatus", "Moved 6,5");
        QVERIFY(ui_->click("closeChange"));
        QCOMPARE(cluster_.countDamaged("user:", 30'000, 400), 0);
        QVERIFY(passesClusterCheck(cluster_[0].endpoint()));
        EVENTUALLY_SHOWS("rebalanceHeadline", "Nothing to move");
        QVERIFY(!ui_->find("apply")->isEnabled());
    }

    void planARebalanceTakesTheKeysThatCameSinceTheSurvey() {
        QVERIFY(ui_->chooseTab("Cluster"));
        // In the slot of a key that the first node has.
        const QString tag = cluster_.ask(0, "RANDOMKEY");
        for (int index = 0; index < 100; ++index) {
            QCOMPARE(cluster_.ask(0, u"SETRANGE {%1}%2 11999 x"_s.arg(tag).arg(index)), "12000");
        }
        QVERIFY(ui_->click("rebalance"));
        QVERIFY(!ui_->find("apply")->isEnabled());
        EVENTUALLY_SHOWS("rebalanceHeadline", "Moving ");
        QCOMPARE(model::totalLoad(ui_->window().state().rebalance.plan()->proposal.before, model::Metric::Keys),
                 30'100U);
        EVENTUALLY(ui_->find("apply")->isEnabled());
    }

    void anOpenSlotIsClosedFromItsFinding() {
        const int slot = cluster_.ask(0, "CLUSTER NODES")
                             .split('\n')
                             .filter("myself")
                             .front()
                             .section(' ', 8, 8)
                             .section('-', 0, 0)
                             .toInt();
        cluster_.halfMove(slot, 0, 1, 1);
        QVERIFY(ui_->chooseTab("Cluster"));
        EVENTUALLY_SHOWS("remedy", "Finish the move");
        QVERIFY(ui_->click("remedy") && ui_->click("goChange"));
        EVENTUALLY_SHOWS("changeStatus", "Closed 1 slot");
        QVERIFY(ui_->click("closeChange") && passesClusterCheck(cluster_[0].endpoint()));
    }

    void anOpenSlotIsRolledBackFromItsFinding() {
        const int slot = cluster_.ask(0, "CLUSTER KEYSLOT " + cluster_.ask(0, "RANDOMKEY")).toInt();
        const int keys = cluster_.keysIn(0, slot);
        cluster_.halfMove(slot, 0, 1, 1);
        EVENTUALLY(ui_->snapshot()->find(cluster_[1].endpoint())->openSlots.size() == 1);
        EVENTUALLY_SHOWS("remedy", "Finish the move");
        QVERIFY(ui_->click("remedy") && ui_->choose("changeChoice", "Return them to their source"));
        EVENTUALLY_SHOWS("changeDetails", "undo the move");
        QVERIFY(ui_->click("goChange"));
        EVENTUALLY_SHOWS("changeStatus", "Closed 1 slot");
        QVERIFY(ui_->click("closeChange") && passesClusterCheck(cluster_[0].endpoint()));
        QCOMPARE(cluster_.keysIn(0, slot), keys);
    }

    void aReplicaIsAddedPromotedAndItsFormerPrimaryRemoved() {
        const auto ports = *lab::PortClaim::nextPair(8951);
        const StockServer replica(ports.first.port(), {"--cluster-enabled", "yes"});
        QVERIFY(replica.awaitAnswer() && offerNode("A replica of B", replica.endpoint().text()) &&
                runSteps("are in sync"));
        EVENTUALLY(ui_->snapshot()->find(replica.endpoint()) &&
                   ui_->snapshot()->find(replica.endpoint())->report.inSync && ui_->snapshot()->isSettled());
        const auto choose = [this](const model::Endpoint& node, const QString& item, const QString& outcome) {
            const QList<widgets::ShardGrid*> grids = ui_->window().findChildren<widgets::ShardGrid*>();
            Q_EMIT(*std::ranges::find_if(grids, &QWidget::isVisible))
                ->menuRequested(ui_->snapshot()->find(node)->id, {});
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            const QList<QAction*> actions = menu->actions();
            QTest::mouseClick(menu, Qt::LeftButton, {},
                              menu->actionGeometry(*std::ranges::find(actions, item, &QAction::text)).center());
            return runSteps(outcome);
        };
        QVERIFY(choose(replica.endpoint(), "Promote with CLUSTER FAILOVER…", "serves the slots"));
        EVENTUALLY(!ui_->snapshot()->find(cluster_[1].endpoint())->isPrimary() && ui_->snapshot()->isSettled());
        QVERIFY(choose(cluster_[1].endpoint(), "Retire it…", "safe to stop"));
        EVENTUALLY(ui_->snapshot()->nodes.size() == 5 &&
                   cluster_.ask(1, "CLUSTER INFO").contains("cluster_known_nodes:1"));
        QCOMPARE(cluster_.countDamaged("user:", 30'000, 400, 0), 0);
    }

    void aLabAddsThePrimariesThatItsPlanNeeds() {
        ui_.reset();
        ui_ = std::make_unique<WindowDriver>(labOptions());
        QVERIFY(ui_->awaitLab() && ui_->chooseTab("Plan") && ui_->chooseTab("Rebalance"));
        EVENTUALLY_SHOWS("afterMoves", "C: 5,461");
        QVERIFY(enter("rebalancePrimaries", "4"));
        EVENTUALLY_SHOWS("afterMoves", "D: 4,");
        QVERIFY(ui_->click("apply") && ui_->click("confirm"));
        EVENTUALLY_SHOWS("moveStatus", "Moved 4,");
        EVENTUALLY(model::imbalance(*ui_->snapshot(), model::Metric::Bytes) < 1.02 &&
                   ui_->snapshot()->voters().size() == 4);
        QVERIFY(ui_->chooseTab("Plan"));
        EVENTUALLY_SHOWS("beforeMoves", "D: 4,");
        QVERIFY_SAYS(ui_->text("rebalanceHeadline"), "Nothing to move");
    }
};

QTEST_MAIN(RebalanceWindowTest)
#include "rebalance_window_test.moc"
