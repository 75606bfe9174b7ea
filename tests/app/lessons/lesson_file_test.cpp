#include "lessons/catalogue.h"
#include "lessons/lesson_file.h"
#include "support/outcome.h"
#include "support/stock_cluster.h"

#include <QStringEncoder>
#include <QTest>

using namespace support;

namespace {

const QString sample = SLOTLAB_CASES_DIR "/version1.lesson";

QString outlineOf(const model::Result<lessons::LessonPtr>& opened) {
    if (!opened) {
        return model::reason(opened.failure());
    }
    const lessons::Lesson& lesson = **opened;
    QStringList parts{lesson.title, QString::number(lesson.lab.replicas), QString::number(lesson.setup.size())};
    for (const lessons::Step& step : lesson.steps) {
        parts << step.title << step.paragraphs << step.pointer << step.question
              << (step.isQuestion() ? step.options.at(step.rightOption).text : "") << step.task
              << QString::number(step.script.size()) << step.conclusion;
    }
    parts.removeAll(QString());
    return parts.join('|');
}

} // namespace

class LessonFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLessonReadsTheSameHoweverItIsSaved_data() {
        QTest::addColumn<QByteArray>("bytes");
        const QByteArray clean = readFile(sample);
        QTest::newRow("version 1") << clean;
        QTest::newRow("Windows") << "\xef\xbb\xbf" + QByteArray(clean).replace("\n", "\r\n");
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(QString(clean)));
        QTest::newRow("capitals") << QByteArray(clean).replace("send", "Send").replace("title:", "TITLE :");
        QTest::newRow("a Chinese colon") << QByteArray(clean).replace("expect: ", "expect：");
        QTest::newRow("indented comments") << QByteArray(clean).replace("\nexpect:", "\n  // why\nexpect:");
        QTest::newRow("indented") << "\n\n  " + QByteArray(clean).replace("\n", " \n  ");
    }

    void aLessonReadsTheSameHoweverItIsSaved() {
        QFETCH(QByteArray, bytes);
        const QTemporaryDir folder;
        const QString path = writeFile(folder, "saved.txt", bytes);
        QVERIFY(lessons::isLesson(path));
        QCOMPARE(outlineOf(lessons::findLesson(path)),
                 "Where does foo live?|0|1|Ask the wrong node|The key `foo` is in slot 12182. We ask A for it.|slot|"
                 "12182|What does A answer?|`MOVED`|2|It names the owner, and does not fetch the value.|"
                 "Bring it to A|Drag the slot to A.|3");
    }

    void aMistakeIsReportedWithItsLine_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        QTest::newRow("a slip") << "sned: GET a" << "“sned” is not a keyword";
        QTest::newRow("no colon") << "send SET a 1" << "expected a word and a colon";
        QTest::newRow("a word too many") << "expect that: keys A is 9" << "expected a word and a colon";
        QTest::newRow("another encoding") << QString::fromUtf8("\xd8\xe0\xe3") << "UTF-8";
        QTest::newRow("no such part") << "point: toolbar" << "expected one of maps";
        QTest::newRow("no such card") << "point: card D\nsend: PING" << "D: no such node";
        QTest::newRow("no such measure") << "expect: kees A > 1" << "expected one of reply";
        QTest::newRow("no relation") << "expect: keys A" << "expected a measure";
        QTest::newRow("no number") << "expect: keys A > many" << "“many” is not a number";
        QTest::newRow("no such slot") << "move: 16384 A" << "expected SLOTS NODE";
        QTest::newRow("a late setting") << "primaries: 4" << "belongs before the first step";
        QTest::newRow("an open quote") << "send: SET a \"b" << "quotes closed";
        for (const char* command :
             {"EVAL \"return 1\" 0", "MODULE LOAD x.so", "DEBUG SLEEP 1", "REPLICAOF 192.0.2.1 6379", "SHUTDOWN",
              "CONFIG SET dir /tmp", "CONFIG SET maxmemory 1 dbfilename x", "CONFIG REWRITE", "FUNCTION LOAD x"}) {
            QTest::newRow(command) << "send A: " + QString(command) << "a lesson may not send";
        }
        for (const char* command : {"CLUSTER MEET 192.0.2.1 6379", "cluster meet 127.0.0.1 6379",
                                    "CLUSTER MEET 127.0.0.1 $B.port 22", "MIGRATE 127.0.0.1 6379 a 0 1"}) {
            QTest::newRow(command) << "send A: " + QString(command) << "only its own nodes";
        }
        QTest::newRow("no such finding") << "expect: findings lacks majority" << "the code of a finding";
        QTest::newRow("a reason for nothing") << "why: so" << "after the answer";
        QTest::newRow("an engine") << "engine: /bin/sh" << "“engine” is not a keyword";
        QTest::newRow("an address") << "do: kill 192.0.2.1:6379" << "expected NODE";
    }

    void aMistakeIsReportedWithItsLine() {
        QFETCH(QString, line);
        QFETCH(QString, words);
        const auto lesson = lessons::parseLesson("slotlab lesson 1\ntitle: T\n\n# Step\n" + line, "mine");
        QVERIFY(!lesson);
        const QString reason = model::reason(lesson.failure());
        QVERIFY2(reason.startsWith("mine: line 5: ") && reason.contains(words), qPrintable(reason));
    }

    void aQuestionWithNoRightAnswerANewerVersionAndAHugeFileAreRefused() {
        const QTemporaryDir folder;
        const auto reasonFor = [&folder](const QByteArray& text) {
            return outlineOf(lessons::findLesson(writeFile(folder, "bad.lesson", text)));
        };
        QVERIFY(reasonFor("slotlab lesson 1\ntitle: T\n# S\npredict: Q\n- a\n- b\n").contains("line 3: this step’s"));
        QVERIFY(reasonFor("slotlab lesson 1\ntitle: T\n# S\npredict: Q\ntask: T\n").contains("line 3: a step may"));
        QVERIFY(reasonFor("slotlab lesson 1\ntitle: T\n# S\nsend: PING\nExpcet: reply is 1").contains("line 5: "));
        QVERIFY(reasonFor("slotlab lesson 3\ntitle: T\n").contains("newer slotlab"));
        QVERIFY(reasonFor(readFile(sample) + QByteArray(1 << 20, '\n')).contains("1 MiB"));
    }

    void aStepMayPointAtTheNodeThatItAdds() {
        QVERIFY(lessons::parseLesson("slotlab lesson 1\ntitle: T\n# S\npoint: card D\ndo: add-primary", "mine"));
    }

    void aQuestionNeedsNoCheckAndATaskNeedsOneThatTheLearnerCanChange() {
        const auto asked = lessons::parseLesson(
            "slotlab lesson 2\ntitle: T\n# S\nquestion: Q\n- a\n  why: Not\n    that.\n* b\nHint: Think.", "mine");
        QVERIFY_DONE(asked);
        QCOMPARE(asked->steps.at(0).options.at(0).why, QStringList{"Not that."});
        QCOMPARE(asked->steps.at(0).hints, QStringList{"Think."});
        QVERIFY(!lessons::parseLesson("slotlab lesson 2\ntitle: T\n# S\ntask: T\nexpect: crc32 a > 0", "mine"));
    }

    void markdownKeepsItsBlocks() {
        const auto lesson =
            lessons::parseLesson("slotlab lesson 2\ntitle: T\n# S\n## Part\nIt is\nmeasured: see\n1. one\n"
                                 "2. two\n\n| a | b |\n|---|---|\n\n```sh\n# not a step\n  send: x\n```\nEnd",
                                 "mine");
        QVERIFY_DONE(lesson);
        QCOMPARE(lesson->steps.at(0).paragraphs,
                 QStringList({"## Part", "It is measured: see", "1. one", "2. two", "| a | b |\n|---|---|",
                              "```\n# not a step\n  send: x\n```", "End"}));
        QVERIFY(!lessons::parseLesson("slotlab lesson 2\ntitle: T\n# S\n```\nopen", "mine"));
    }

    void theTextOfVersion1IsNotMarkdown() {
        const auto lesson =
            lessons::parseLesson("slotlab lesson 1\ntitle: a*b\n# S\nHint: 2*3*4 and `a*b_c` in <n>", "mine");
        QVERIFY_DONE(lesson);
        const QStringList expected{R"(Hint\: 2\*3\*4 and `a*b_c` in \<n\>)"};
        QVERIFY(lesson->title == "a*b" && lesson->steps.at(0).hints.isEmpty());
        QCOMPARE(lesson->steps.at(0).paragraphs, expected);
        QCOMPARE(lessons::parseLesson(lessons::formatLesson(*lesson), "copy")->steps.at(0).paragraphs, expected);
    }

    void everyLessonIsWrittenAsItWasRead() {
        std::vector<lessons::LessonPtr> all{*lessons::findLesson(sample)};
        for (const auto& more : {lessons::builtInLessons(), lessons::incidents(), lessons::exercises()}) {
            all.insert(all.end(), more.begin(), more.end());
        }
        for (const lessons::LessonPtr& lesson : all) {
            const QString text = lessons::formatLesson(*lesson);
            const auto again = lessons::parseLesson(text, lesson->name);
            QVERIFY_DONE(again);
            QCOMPARE(outlineOf(std::make_shared<const lessons::Lesson>(*again)), outlineOf(lesson));
            QCOMPARE(lessons::formatLesson(*again), text);
        }
    }

    void aTeachersTextStaysText() {
        const auto listed = lessons::parseLesson(
            "slotlab lesson 1\ntitle: T\n# S\n  Read it, and\nthen see\nhttps://example.org\n- one\n- two", "mine");
        QCOMPARE(listed->steps.at(0).paragraphs,
                 QStringList({"Read it, and then see https://example.org", "- one", "- two"}));
        QCOMPARE(lessons::parseLesson("slotlab lesson 1\ntitle: a\x1b[2Jb", "mine")->title, "a[2Jb");
    }
};

QTEST_GUILESS_MAIN(LessonFileTest)
#include "lesson_file_test.moc"
