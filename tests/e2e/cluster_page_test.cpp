#include "support/files.h"
#include "support/topology_text.h"
#include "support/window_driver.h"
#include "widgets/cards/shard_overview.h"
#include "widgets/charts/line_chart.h"
#include "widgets/charts/treemap.h"
#include "widgets/slots/slot_ribbon.h"

#include <QAbstractButton>
#include <QApplication>
#include <QTreeView>

using namespace support;
using model::Slot;

/// The parts of the Cluster page around its maps. Each step begins where the last one ended.
class ClusterPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> ui_;
    QTemporaryDir folder_;

    state::WindowState& state() const { return ui_->window().state(); }
    QRect placeOf(const QWidget* widget) const { return {widget->mapTo(&ui_->window(), QPoint()), widget->size()}; }

    /// A tenth of the keys are under one tag.
    bool openCluster(std::size_t shards) {
        QByteArray keys;
        for (int number = 0; number < 100'000; ++number) {
            keys += (number % 10 == 0 ? "order:{shop}:" : "user:") + QByteArray::number(number) + '\n';
        }
        state().source.readFiles(
            {writeFile(folder_, "nodes.txt", topologyText(shards)), writeFile(folder_, "keys.txt", keys)});
        const bool hasOpened = QTest::qWaitFor(
            [&] { return state().source.isOpen() && ui_->snapshot()->nodes.size() == 2 * shards; }, timeoutMs);
        state().navigation.showPage(state::Page::Cluster);
        QCoreApplication::processEvents();
        ui_->shoot(u"shards-%1"_s.arg(shards));
        return hasOpened;
    }

private Q_SLOTS:
    void initTestCase() {
        model::installTranslation("en");
        ui_ = std::make_unique<WindowDriver>(labOptions());
        QVERIFY(ui_->awaitLab());
    }

    void keysArePinnedAsTheyAreTypedAndAGoodTagJoinsThem() {
        QVERIFY(ui_->type("script", "MSET user:7:name a cart:7 b"));
        QVERIFY(ui_->text("ribbon").contains("cart:7 is in slot " + model::formatSlot(wire::slotOf("cart:7"))));
        ui_->card("A")->heatmap()->setFocus();
        QVERIFY(ui_->press(Qt::CTRL | Qt::Key_Enter));
        EVENTUALLY_SHOWS("explanation", "{7} is a good tag");
        QVERIFY(ui_->click("addTag"));
        EVENTUALLY_SHOWS("reply", "OK");
        QCOMPARE(ui_->text("ribbon").count("is in slot " + model::formatSlot(wire::slotOf("7"))), 2);
    }

    void theDrawerHidesAndRunningAnExperimentOpensIt() {
        QVERIFY(ui_->type("script", "MSET user:1 a user:2 b"));
        const int height = ui_->card("A")->height();
        QVERIFY(ui_->click("toggleDrawer") && !ui_->find("script"));
        EVENTUALLY(ui_->card("A")->height() > height + 80);
        QVERIFY(ui_->press(Qt::CTRL | Qt::Key_Return));
        EVENTUALLY_SHOWS("explanation", "With many keys, that overloads one node.");
        EVENTUALLY(ui_->card("A")->height() <= height);
    }

    void theTabKeyVisitsEveryCardBeforeWhatIsBelowThem() {
        ui_->find("ribbon")->setFocus();
        QStringList visited;
        while (QApplication::focusWidget() != ui_->find("speed")) {
            QVERIFY(ui_->press(Qt::Key_Tab) && visited.size() < 20);
            visited << QApplication::focusWidget()->accessibleName();
        }
        QCOMPARE(visited.filter("Slots of"), QStringList({"Slots of A", "Slots of B", "Slots of C"}));
        QVERIFY(ui_->card("B")->heatmap()->accessibleDescription().startsWith("5,462 slots"));
    }

    void slotsAreDraggedFromTheRibbonAndTheirMoveHasAnArrow() {
        auto* ribbon = qobject_cast<widgets::SlotRibbon*>(ui_->find("ribbon"));
        const auto at = [ribbon](std::size_t slot) { return ribbon->placeOf(Slot(slot)).toPoint(); };
        QVERIFY(ui_->choose("speed", "10 slots"));
        WindowDriver::drag(ribbon, at(1000), ribbon, at(2000));
        const model::SlotSet selected = ui_->map("A").selected;
        QVERIFY(selected.count() > 950 && selected.count() < 1050);
        WindowDriver::drag(ribbon, at(1500), ui_->card("C"), {50, 50});
        EVENTUALLY(ui_->text("overlay").contains(QRegularExpression("^A → C · [1-9]")));
        QVERIFY(ui_->map("A").moving.any() && ui_->map("C").moving.any() && ui_->map("B").moving.none());
        const auto isPause = [](const QAbstractButton* button) {
            return button->isVisible() && button->text() == "Pause";
        };
        QCOMPARE(std::ranges::count_if(ui_->window().findChildren<QAbstractButton*>(), isPause), 1);
        QVERIFY(ui_->click("stopMove"));
        EVENTUALLY(ui_->eventTexts().contains("move A → C stopped") && ui_->text("overlay").isEmpty());
    }

    void reviveStaysWhereItIsThroughAFailover() {
        const QRect kill = placeOf(ui_->find("kill", ui_->card("B")));
        QVERIFY(ui_->click("kill", ui_->card("B")));
        EVENTUALLY(ui_->text("revive") == "Revive B" && !ui_->find("kill", ui_->card("B"))->isEnabled());
        const QRect revive = placeOf(ui_->find("revive"));
        QVERIFY(!revive.intersects(kill));
        EVENTUALLY(ui_->card("B2"));
        QVERIFY(ui_->text("revive") == "Revive B" && placeOf(ui_->find("revive")) == revive);
        ui_->shoot("replaced");
    }

    void aFindingIsAHeadlineThatOpensAndCloses() {
        EVENTUALLY(ui_->find("remedy"));
        QWidget* card = ui_->find("remedy")->parentWidget();
        QVERIFY(ui_->click("finding", card) && !ui_->find("remedy", card));
        QVERIFY(ui_->click("toggleFinding", card) && ui_->find("remedy", card) && ui_->click("revive"));
        EVENTUALLY(ui_->snapshot()->isSettled() && ui_->node("B2").isPrimary());
    }

    void theTimelineZoomsToTheIncidentAndThePastIsTinted() {
        const model::Recording& recording = state().player.recording();
        const auto* chart = ui_->window().findChild<widgets::LineChart*>("trend");
        QCOMPARE(chart->plot().xAxis.labels.front().second, recording.timeOfDay(recording.begin()));
        QVERIFY(std::abs(recording.provenance.beganAt
                             .addSecs((recording.end() - recording.origin()) / std::chrono::seconds(1))
                             .secsTo(QDateTime::currentDateTime())) < 5);
        QVERIFY(!ui_->find("pastTint") && ui_->click("zoomTimeline"));
        const model::TimeRange zoom = *state().view.zoom();
        QVERIFY(zoom.from < recording.failoverStarts().back().at && zoom.to > recording.failoverStarts().back().at);
        QCOMPARE(chart->plot().xAxis.labels.back().second.trimmed(), recording.timeOfDay(zoom.to));
        QTest::mouseClick(ui_->find("timeline"), Qt::LeftButton, {}, {1, ui_->find("timeline")->height() - 8});
        QVERIFY(state().player.time() == zoom.from && ui_->find("pastTint"));
        ui_->shoot("past");
        QVERIFY(ui_->click("live") && !ui_->find("pastTint") && !state().view.zoom());
    }

    void everyCardIsInViewUpToThirtyShards() {
        for (const std::size_t shards : {10, 30}) {
            QVERIFY(openCluster(shards));
            for (const model::Node* primary : ui_->snapshot()->primaries()) {
                const widgets::ShardCard* card = ui_->card(primary->name);
                QVERIFY(card && card->visibleRegion().boundingRect() == card->rect());
                QVERIFY(card->heatmap()->width() > 40 && card->heatmap()->height() > 40);
            }
        }
    }

    void moreShardsAreSortedLabelledAndSearchable() {
        for (const std::size_t shards : {100, 500}) {
            QVERIFY(openCluster(shards));
            auto* overview = qobject_cast<widgets::ShardOverview*>(ui_->find("overview"));
            const QString fullest = ui_->snapshot()->ownerOf(wire::slotOf("shop"))->name;
            QVERIFY(overview->names().size() == qsizetype(shards) && overview->names().front() == fullest);
            QCOMPARE(ui_->card(fullest)->column().segments.at(0).name, "{shop}");
            const model::Node wanted = ui_->node("CB");
            QVERIFY(ui_->type("findNode", wanted.endpoint.text()) && ui_->card("CB") && !ui_->card(fullest));
            QTest::mouseClick(overview, Qt::LeftButton, {}, overview->rectOf(ui_->node("D").id)->center().toPoint());
            QVERIFY(ui_->card("D") && ui_->type("findNode", ""));
        }
    }

    void theTreemapIsLinkedToTheTables() {
        QVERIFY(openCluster(3) && ui_->chooseTab("Keys"));
        QCoreApplication::processEvents();
        auto* treemap = qobject_cast<widgets::Treemap*>(ui_->find("treemap"));
        const auto areaOf = [treemap](const QString& name) {
            return treemap->rectOf(name)->width() * treemap->rectOf(name)->height();
        };
        QVERIFY(std::abs(areaOf("user:*") / areaOf("order:{shop}:*") - 9) < 0.01);
        const auto chosenIn = [this](const char* table) {
            return qobject_cast<QTreeView*>(ui_->find(table))->currentIndex().siblingAtColumn(0).data().toString();
        };
        QTest::mouseClick(treemap, Qt::LeftButton, {}, treemap->rectOf("user:*")->center().toPoint());
        QCOMPARE(chosenIn("patterns"), "user:*");
        QTest::keyClick(ui_->find("patterns"), Qt::Key_Down);
        QCOMPARE(treemap->chosenName(), "order:{shop}:*");
        QTest::mouseClick(treemap, Qt::LeftButton, {}, treemap->rectOf("{shop}")->center().toPoint());
        QCOMPARE(chosenIn("tags"), "{shop}");
        ui_->shoot("treemap");
    }

    void cleanupTestCase() { ui_.reset(); }
};

QTEST_MAIN(ClusterPageTest)
#include "cluster_page_test.moc"
