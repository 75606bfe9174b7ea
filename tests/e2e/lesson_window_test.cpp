#include "lessons/catalogue.h"
#include "support/stock_cluster.h"
#include "support/window_driver.h"
#include "ui/lessons/course_view.h"
#include "ui/lessons/lessons_page.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QInputDialog>
#include <QSlider>

using namespace support;

/// A learner in the real window. Each step begins where the last one ended.
class LessonWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> ui_;

    void press(Qt::Key key) {
        ui_->window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&ui_->window()));
        QTest::keyClick(&ui_->window(), key);
    }

    bool startFromList(const QString& name) {
        if (!ui_->chooseTab("Lessons") || !ui_->chooseTab("All lessons")) {
            return false;
        }
        ui_->window().pages().lessons().course().choose(name);
        return ui_->click("startLesson");
    }

private Q_SLOTS:
    void initTestCase() {
        model::installTranslation();
        ui_ = std::make_unique<WindowDriver>(labOptions());
        ui_->window().restore();
        QVERIFY(ui_->awaitLab());
    }

    void theTourIsOfferedOnceAndBlocksNothing() {
        QVERIFY(ui_->find("takeOffer") && !QApplication::activeModalWidget() && ui_->click("takeOffer"));
        EVENTUALLY_SHOWS("stepOn", "Next");
        press(Qt::Key_PageDown);
        EVENTUALLY_SHOWS("stepOn", "Run it");
        press(Qt::Key_PageDown);
        EVENTUALLY_SHOWS("verdicts", "CROSSSLOT");
        press(Qt::Key_PageUp);
        EVENTUALLY_SHOWS("stepTitle", "This is a real cluster");
        ui_->window().restore();
        QVERIFY(!ui_->find("takeOffer"));
    }

    void aWrongPredictionIsSettledByTheLab() {
        ui_->window().openFiles({SLOTLAB_CASES_DIR "/version1.lesson"});
        EVENTUALLY_SHOWS("question", "What does A answer?");
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        QVERIFY(ui_->find("spotlight") && ui_->text("conclusion").isEmpty());
        QVERIFY(ui_->click("option 1") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("judgement", "Not quite");
        QVERIFY(ui_->text("verdicts").contains("MOVED 12182 " + ui_->node("C").endpoint.text()));
    }

    void aTaskIsDoneOnlyOnceTheLearnerHasDoneIt() {
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("verdicts", "The owner of slot 12182: C");
        QCOMPARE(ui_->text("stepOn"), "Show me");
        const QString id = QString::fromStdString(ui_->node("A").id.text());
        redisCli(ui_->node("C").endpoint, {"DEL", "foo"});
        redisCli(ui_->node("A").endpoint,
                 {"CLUSTER", "SETSLOT", "12182", "IMPORTING", ui_->node("C").id.text().c_str()});
        redisCli(ui_->node("A").endpoint, {"CLUSTER", "SETSLOT", "12182", "NODE", id});
        EVENTUALLY_SHOWS("verdicts", "The owner of slot 12182: A");
        QVERIFY(ui_->text("judgement").isEmpty());
        redisCli(ui_->node("A").endpoint, {"SET", "foo", "2"});
        EVENTUALLY_SHOWS("judgement", "Done");
    }

    void aRestartGetsAFreshLabAndStoppingKeepsIt() {
        const model::NodeId former = ui_->node("A").id;
        QVERIFY(ui_->chooseFromMenu("lessonMenu", "Restart"));
        EVENTUALLY(ui_->text("stepOn") == "Show the answer" && ui_->node("C").owns(model::Slot(12182)));
        QVERIFY(ui_->node("A").id != former && ui_->chooseFromMenu("lessonMenu", "Stop"));
        QVERIFY(!ui_->find("stepOn") && ui_->find("experiment"));
        QCOMPARE(redisCli(ui_->node("C").endpoint, {"GET", "foo"}), "1");
    }

    void aStoppedLessonGoesOnFromItsStepOnceTheLabMayGo() {
        QVERIFY(ui_->click("takeOffer") && ui_->click("confirm"));
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        QVERIFY(!ui_->find("takeOffer") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("stepOn", "Next");
        QVERIFY(ui_->click("stepOn") && ui_->chooseFromMenu("lessonMenu", "Stop"));
        redisCli(ui_->node("C").endpoint, {"DEL", "foo"});
        QVERIFY(ui_->click("takeOffer") && ui_->click("confirm"));
        EVENTUALLY(ui_->text("stepTitle") == "Bring it to A" && ui_->text("stepOn") == "Show me");
        QCOMPARE(redisCli(ui_->node("C").endpoint, {"GET", "foo"}), "1");
        QVERIFY(ui_->chooseFromMenu("lessonMenu", "Stop"));
    }

    void everyPictureOfTheClusterHasItsTable() {
        QVERIFY(ui_->chooseTab("Tables"));
        EVENTUALLY(ui_->rows("memberTable").size() == 3);
        QVERIFY(ui_->rows("memberTable")
                    .back()
                    .contains(QRegularExpression(R"(^C\|127\.0\.0\.1:\d+\|primary\|10923–16383\|1)")));
    }

    void theSchemesAndTheCalculatorFollowTheirSliders() {
        QVERIFY(ui_->chooseTab("Lessons") && ui_->chooseTab("Partitioning schemes"));
        EVENTUALLY(ui_->rows("schemes").value(1).startsWith("Hash modulo N|80%"));
        QTest::keyClick(ui_->find("laterNodes"), Qt::Key_Left);
        EVENTUALLY(ui_->rows("schemes").value(1).startsWith("Hash modulo N|0"));
        QVERIFY(ui_->choose("schemeKeys", "Keys that I type"));
        ui_->window().findChild<QInputDialog*>()->reject();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QVERIFY(!qobject_cast<QComboBox*>(ui_->find("schemeKeys"))->currentText().startsWith("Keys that I type"));
        QVERIFY(ui_->choose("schemeKeys", "Keys that I type"));
        auto* typing = ui_->window().findChild<QInputDialog*>();
        typing->setTextValue(" a\n\nb\na\nc ");
        typing->accept();
        EVENTUALLY_SHOWS("schemesCaption", "3 keys, in order");
        QVERIFY(ui_->chooseTab("Heartbeats"));
        QTest::keyClick(ui_->find("gossipNodes"), Qt::Key_End);
        // A header of 2,256 bytes, and 104 for each of a tenth of the nodes.
        EVENTUALLY(ui_->rows("heartbeats").value(0).startsWith("16,384|2,048|12,656|"));
        EVENTUALLY_SHOWS("labHeartbeat", "This lab’s 3 nodes send");
    }

    void presentingAndAnotherLanguageKeepTheLesson() {
        QVERIFY(startFromList("routing"));
        // The learner had asked to keep this lab.
        QVERIFY(ui_->click("confirm"));
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        const model::NodeId node = ui_->node("A").id;
        const qreal usualSize = QApplication::font().pointSizeF();
        QVERIFY(ui_->rebuildWith("Present"));
        QVERIFY(ui_->window().isFullScreen() && QApplication::font().pointSizeF() > usualSize);
        QVERIFY(ui_->rebuildWith("Present") && ui_->rebuildWith("简体中文"));
        EVENTUALLY_SHOWS("stepTitle", "节点");
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("verdicts", "MOVED 12182");
        QVERIFY(ui_->node("A").id == node && ui_->rebuildWith("English"));
        EVENTUALLY_SHOWS("stepTitle", "Ask any node");
        EVENTUALLY_SHOWS("console", "MOVED 12182");
    }

    void theConsoleCallsAPlainServerWhatTheLessonDoes() {
        QVERIFY(startFromList("mset"));
        EVENTUALLY(ui_->text("stepTitle") == "On one server" && ui_->text("stepOn") == "Run it");
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("console", "R0> MSET a 1");
    }

    void showMeFinishesWhatTheLearnerBegan() {
        ui_->window().state().lessonController.start(*lessons::findLesson("why-partition"), 4);
        EVENTUALLY_SHOWS("verdicts", "Primaries: 3");
        QVERIFY(ui_->chooseFromMenu("addNode", "A primary"));
        EVENTUALLY(ui_->text("verdicts").contains("Keys on the emptiest primary: 0") &&
                   ui_->window().state().labActions.reshaping().isEmpty());
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("judgement", "Done");
        QCOMPARE(ui_->snapshot()->nodes.size(), 4U);
    }

    void eachStepHasItsOwnViewOfTheSchemes() {
        ui_->window().state().lessonController.start(*lessons::findLesson("ranges"), 2);
        const auto rangesShow = [this](const char* figures) { return ui_->rows("schemes").value(0).contains(figures); };
        EVENTUALLY(ui_->text("stepOn") == "Show the answer" && rangesShow("0.0%|1.00|"));
        QVERIFY(ui_->click("stepOn"));
        // The last range has 20,000 keys, against a mean of 12,500.
        EVENTUALLY(ui_->text("stepOn") == "Next" && rangesShow("|1.60|"));
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("verdicts", "Nodes after: 4");
        QTest::keyClick(ui_->find("laterNodes"), Qt::Key_Right);
        EVENTUALLY(ui_->text("judgement") == "Done." && !rangesShow("|1.60|"));
        QVERIFY(ui_->click("stepBefore"));
        EVENTUALLY(rangesShow("0.0%|1.60|"));
    }

    void aViewThatHasTheAnswerIsHiddenUntilTheStepIsRun() {
        ui_->window().state().lessonController.start(*lessons::findLesson("hashing"));
        EVENTUALLY(ui_->text("stepOn") == "Show the answer" && ui_->text("spotlight").startsWith("Answer first"));
        // There and back. Each builds the window anew.
        for (int turn = 0; turn < 2; ++turn) {
            const QPointer<QWidget> former = ui_->find("spotlight");
            QVERIFY(ui_->rebuildWith("Present"));
            EVENTUALLY(!former && ui_->text("spotlight").startsWith("Answer first"));
        }
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("stepOn", "Next");
        QVERIFY(ui_->find("spotlight") && ui_->text("spotlight").isEmpty());
    }

    void aLessonLeavesAnAttachedClusterAloneAndThatIsRemembered() {
        const StockCluster production("redis-server");
        QVERIFY(production.isReady());
        ui_->window().state().source.attach(production.target());
        EVENTUALLY(ui_->window().state().source.attachment());
        QVERIFY(startFromList("routing"));
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        QWidget* lessonWindow = ui_->find("stepOn")->window();
        QVERIFY(lessonWindow != &ui_->window() && ui_->window().state().source.attachment());
        QCOMPARE(production.sum(0, 3, "cmdstat_set"), 0);
        delete lessonWindow;
        QVERIFY(ui_->chooseFromMenuBar(production.target().seed.text()));
    }

    void cleanupTestCase() { ui_.reset(); }
};

QTEST_MAIN(LessonWindowTest)
#include "lesson_window_test.moc"
