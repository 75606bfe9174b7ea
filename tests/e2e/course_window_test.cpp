#include "lessons/catalogue.h"
#include "support/files.h"
#include "support/homework_results.h"
#include "support/window_driver.h"
#include "ui/help/help_texts.h"
#include "ui/lessons/course_view.h"
#include "ui/lessons/lessons_page.h"

#include <QLineEdit>
#include <QShortcut>
#include <QTextBrowser>
#include <QTreeWidget>

using namespace support;

/// A learner and a teacher in the real window: progress, exercises, homework and help.
class CourseWindowTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::unique_ptr<WindowDriver> ui_;

    state::LessonController& lesson() { return ui_->window().state().lessonController; }

    bool send(const QString& command) {
        const bool isTyped = ui_->type("command", command);
        QTest::keyClick(ui_->find("command"), Qt::Key_Return);
        return isTyped;
    }

    bool chooseLesson(const QString& name) {
        const bool isShown = ui_->chooseTab("Lessons") && ui_->chooseTab("All lessons");
        ui_->window().pages().lessons().course().choose(name);
        return isShown;
    }

    bool beginAs(const QString& student) {
        if (!ui_->click("studentName")) {
            return false;
        }
        static_cast<QLineEdit*>(ui_->find("studentName"))->setText(student);
        return ui_->click("stepOn");
    }

    void openWindow() {
        ui_.reset();
        ui_ = std::make_unique<WindowDriver>();
        ui_->window().state().source.setLabDefaults(labOptions());
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("XDG_DATA_HOME", folder_.filePath("data").toUtf8());
        model::installTranslation();
    }

    void init() { openWindow(); }
    void cleanup() { ui_.reset(); }

    void aLearnerIsToldWhyGetsHintsAndGoesOnLater() {
        lesson().start(*lessons::findLesson("mset"), 1);
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        QVERIFY(ui_->click("option 2") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("why", "half done");

        QVERIFY(chooseLesson("mset"));
        auto* steps = static_cast<QTreeWidget*>(ui_->find("lessonSteps"));
        steps->setCurrentItem(steps->topLevelItem(4));
        QTest::keyClick(steps, Qt::Key_Return);
        EVENTUALLY_SHOWS("verdicts", "No command has been sent yet");
        QVERIFY(ui_->text("hints").isEmpty() && ui_->click("hint") && ui_->text("hints").contains("three times"));
        QVERIFY(send("SET {u7}:a 1") && send("SET {u7}:b 1") && send("MSET {u7}:c 1"));
        EVENTUALLY_SHOWS("verdicts", "Keys in the command: 1");
        QVERIFY(ui_->text("judgement").isEmpty() && send("mset {u7}:a 1 {u7}:b 2 {u7}:c 3"));
        EVENTUALLY_SHOWS("judgement", "Done");

        QVERIFY(ui_->chooseFromMenu("lessonMenu", "Speaker notes") &&
                ui_->text("speakerNotes").contains("MSET {u7}:name"));
        QVERIFY(ui_->click("stepOn") && ui_->chooseFromMenu("lessonMenu", "Stop") && chooseLesson("mset"));
        QCOMPARE(ui_->text("startLesson"), "Go on from step 6");
        lesson().start(*lessons::findLesson("mset"), 7);
        EVENTUALLY_SHOWS("stepOn", "Finish");
        QVERIFY(ui_->text("stepText").contains("Lesson 8") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("chosenLesson", "Lesson 8");
        const auto* course = static_cast<QTreeWidget*>(ui_->find("course"));
        QCOMPARE(course->itemAbove(course->currentItem())->text(1), "✓ done");
    }

    void anExerciseHidesItsCauseUntilItIsRepaired() {
        lesson().start(*lessons::findLesson("exercise-2"));
        EVENTUALLY_SHOWS("stepOn", "Show the answer");
        QVERIFY(!ui_->find("finding") && !ui_->text("console").contains("maxmemory"));
        QVERIFY(ui_->chooseTab("Keys") && !ui_->find("finding") && ui_->chooseTab("Cluster"));
        QVERIFY(ui_->click("option 1") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("stepOn", "Next");
        QVERIFY(ui_->click("stepOn"));
        EVENTUALLY_SHOWS("verdicts", "which this lesson hides");
        QVERIFY(ui_->choose("sendTo", "A") && send("CONFIG SET maxmemory 100mb"));
        EVENTUALLY(lesson().isComplete() && !lesson().hidesFindings());
    }

    void aCopyOfALessonJoinsTheListToBeEdited() {
        const QString path = folder_.filePath("mine.lesson");
        ui_->window().state().source.openLab(labOptions());
        QVERIFY(ui_->awaitLab() && chooseLesson("mset"));
        const QString original = ui_->rows("lessonSteps").join('\n');
        QVERIFY(ui_->chooseFromMenu("forTeachers", "Save a copy") && ui_->chooseFile(path));
        EVENTUALLY_SHOWS("lessonStatus", "Change it in any text editor");
        QCOMPARE(ui_->window().state().view.lessons.chosenLesson, path);
        QCOMPARE(ui_->rows("lessonSteps").join('\n'), original);
    }

    void homeworkIsSetDoneResumedAndGraded() {
        const QString copy = folder_.filePath("students.lesson");
        const QString draft = folder_.filePath("draft.slotresult");
        const QString result = folder_.filePath("li.slotresult");
        ui_->window().state().source.openLab(labOptions());
        QVERIFY(ui_->awaitLab() && chooseLesson({}) && ui_->click("ownLesson") && ui_->chooseFile(homeworkLesson));
        EVENTUALLY_SHOWS("chosenLesson", "Slots and tags");
        QVERIFY(ui_->chooseFromMenu("forTeachers", "Set as homework") && ui_->chooseFile(copy));
        EVENTUALLY_SHOWS("lessonStatus", "Saved");

        openWindow();
        ui_->window().openFiles({copy});
        QVERIFY(beginAs("李明"));
        EVENTUALLY_SHOWS("stepOn", "Next");
        QVERIFY(ui_->click("hint") && send("SET greeting hello") && send("EVAL \"return 1\" 0"));
        EVENTUALLY_SHOWS("error", "Homework cannot record this");
        QVERIFY(ui_->text("acts").contains("SET greeting hello") && ui_->click("stepOn"));
        QVERIFY(!ui_->find("stepOn")->isEnabled() && ui_->click("option 1") && ui_->click("stepOn"));
        EVENTUALLY_SHOWS("judgement", "Your answer is saved");
        // Having seen the reply, the student cannot take the answer back.
        QVERIFY(ui_->click("replayStep") && ui_->click("confirm"));
        EVENTUALLY_SHOWS("stepOn", "Run it");
        QVERIFY(ui_->click("option 2") && lesson().record().answer == 0);

        openWindow();
        ui_->window().openFiles({copy});
        QVERIFY(beginAs("李明"));
        EVENTUALLY(ui_->text("stepOn") == "Run it" && ui_->text("stepTitle") == "Two keys");
        while (lesson().position() < 7) {
            lesson().answer(0);
            lesson().advance();
            EVENTUALLY(!lesson().isBusy());
        }
        QVERIFY(ui_->choose("sendTo", "All primaries") && send("CLUSTER SETSLOT 3808 STABLE") &&
                send("CLUSTER REPLICAS $A"));
        EVENTUALLY_SHOWS("acts", "C> CLUSTER REPLICAS $A");
        EVENTUALLY_SHOWS("console", "REPLICAS " + QString::fromStdString(ui_->node("A").id.text()).left(8));
        QVERIFY(ui_->chooseFromMenu("lessonMenu", "Save my work") && ui_->chooseFile(draft));
        EVENTUALLY(QFile::exists(draft));

        openWindow();
        ui_->window().openFiles({draft});
        EVENTUALLY(ui_->text("stepOn") == "Next" && ui_->text("stepTitle") == "A finding");
        QVERIFY(ui_->text("console").contains("SET greeting hello") && ui_->click("stepOn"));
        ui_->window().state().labActions.moveSlots(wire::toSet({{model::Slot(0), model::Slot(120)}}),
                                                   ui_->node("C").id);
        EVENTUALLY(ui_->text("judgement") == "Done." && ui_->window().state().labActions.reshaping().isEmpty());
        QVERIFY(ui_->click("stepOn") && ui_->chooseFromMenu("addNode", "A primary"));
        EVENTUALLY_SHOWS("judgement", "Done");
        QVERIFY(ui_->click("stepOn") && ui_->chooseFile(result));
        EVENTUALLY_SHOWS("lessonStatus", "Your result is saved");

        QVERIFY(ui_->click("ownLesson") && ui_->chooseFile(homeworkLesson));
        QVERIFY(ui_->chooseFromMenu("forTeachers", "Grade results") && ui_->chooseFile(result));
        EVENTUALLY_SHOWS("gradingStatus", "Results graded: 1 of 1");
        QVERIFY(ui_->rows("missed").value(0).startsWith("2|Two keys|1|"));
        QVERIFY_SAYS(ui_->rows("grades").value(0), "李明|5|9|2, ");
        ui_->shoot("grades");
        QVERIFY(ui_->click("saveGrades") && ui_->chooseFile(folder_.filePath("class.csv")));
        EVENTUALLY_SHOWS("gradingStatus", "Saved");
        QCOMPARE(readFile(folder_.filePath("class.csv")).split('\n').value(1),
                 "\"李明\",5,9,1,\"li.slotresult\",\"\",1,0,0,1,0,0,1,1,1\r");
    }

    void helpDefinesTheTermsAndListsEveryShortcut() {
        QVERIFY(ui_->chooseFromMenuBar("Glossary") && ui_->type("helpFilter", "epoch"));
        const QString shown = static_cast<QTextBrowser*>(ui_->find("helpText"))->toPlainText();
        QVERIFY(shown.contains("the higher epoch wins") && !shown.contains("Zone"));

        QStringList listed;
        for (const auto& [keys, meaning] : ui::shortcuts()) {
            listed << keys.split(QRegularExpression(", | – "));
        }
        QList<QKeySequence> used;
        for (const QAction* action : ui_->window().findChildren<QAction*>()) {
            used << action->shortcut();
        }
        for (const QShortcut* shortcut : ui_->window().findChildren<QShortcut*>()) {
            used << shortcut->key();
        }
        used.removeAll(QKeySequence());
        QVERIFY(used.size() > 30);
        for (const QKeySequence& keys : used) {
            QVERIFY2(listed.contains(keys.toString().replace(QRegularExpression(R"(\+\d$)"), "+1")),
                     qPrintable(keys.toString()));
        }
    }
};

QTEST_MAIN(CourseWindowTest)
#include "course_window_test.moc"
