#include "cli/lessons/play_lesson.h"

#include "cli/common/output.h"
#include "cli/lessons/handout.h"
#include "model/base/saving.h"
#include "platform/interrupt_handler.h"
#include "ui/shell/main_window.h"
#include "widgets/export/picture_file.h"

#include <QApplication>
#include <QDir>

namespace cli {
namespace {

using lessons::Lesson;
using lessons::translated;
using model::Result;

void printStep(const lessons::Step& step, std::size_t index, const lessons::Outcome& outcome) {
    printLine(u"%1. %2"_s.arg(QString::number(index + 1), translated(step.title)));
    for (const lessons::Verdict& verdict : outcome.distinctVerdicts()) {
        printLine((verdict.holds ? u"   ✓ "_s : u"   ✗ "_s) + verdict.text);
    }
}

/// Plays a lesson step by step in an offscreen window. It ends at the first step whose checks fail.
class LessonRunner {
public:
    LessonRunner(const lessons::LessonPtr& lesson, const lab::Options& options, bool takesPictures, bool prints)
        : takesPictures_(takesPictures), prints_(prints) {
        // The offscreen platform has a small screen, which the window would otherwise fill.
        window_.setWindowState(Qt::WindowNoState);
        window_.resize(1280, 720);
        window_.state().source.setLabDefaults(options);
        if (takesPictures) {
            window_.show();
        }
        QObject::connect(
            &window_.state().lessonController, &state::LessonController::changed, &window_, [this] { proceed(); },
            Qt::QueuedConnection);
        window_.state().lessonController.savesProgress = false;
        window_.state().lessonController.start(lesson);
    }

    std::vector<PlayedStep> played;
    /// Why the lab could not be brought to its first step, and whether it had started.
    QString setupError;
    bool hasStarted = false;

private:
    void proceed() {
        state::LessonController& lessonController = window_.state().lessonController;
        if (lessonController.isBusy() || isSettling_) {
            return;
        }
        hasStarted = window_.state().source.isOpen();
        if (setupError = lessonController.setupError(); !setupError.isEmpty() || !lessonController.step()) {
            QApplication::exit(exitSuccess);
        } else if (lessonController.canLeaveStep()) {
            afterAnimations([this] { finishStep(); });
        } else {
            afterAnimations([this, &lessonController] {
                partBefore_ = lessonController.wouldRevealAnswer() ? QImage() : pictureOfPart();
                lessonController.play();
            });
        }
    }

    void afterAnimations(const std::function<void()>& then) {
        constexpr std::chrono::milliseconds longestAnimation{1100};
        isSettling_ = true;
        QTimer::singleShot(takesPictures_ ? longestAnimation : std::chrono::milliseconds(), &window_, [this, then] {
            isSettling_ = false;
            then();
        });
    }

    QImage pictureOfPart() {
        QWidget* part = window_.pages().pointedAt();
        return part && takesPictures_ ? widgets::imageOf(*part) : QImage();
    }

    void finishStep() {
        state::LessonController& lessonController = window_.state().lessonController;
        // Homework has no solutions, so its tasks are left undone.
        const bool isSkipped = !lessonController.record().isOver;
        const PlayedStep& step = played.emplace_back(PlayedStep{
            isSkipped ? lessons::Outcome() : lessonController.record().outcome,
            takesPictures_ ? window_.grab().toImage() : QImage(), std::exchange(partBefore_, {}), pictureOfPart()});
        if (prints_) {
            printStep(*lessonController.step(), lessonController.position(), step.outcome);
        }
        isSettling_ = lessonController.isAtEnd() || !step.outcome.holds();
        if (isSettling_) {
            QApplication::exit(exitSuccess);
        } else {
            lessonController.advance();
        }
    }

    bool takesPictures_;
    bool prints_;
    bool isSettling_ = false;
    QImage partBefore_;
    ui::MainWindow window_;
};

Result<> saveScreenshots(const Lesson& lesson, const std::vector<PlayedStep>& played, const QString& folder) {
    for (int number = 1; const PlayedStep& step : played) {
        const QString path = QDir(folder).filePath(
            u"%1-%2.png"_s.arg(QFileInfo(lesson.name).completeBaseName()).arg(number++, 2, 10, QChar(u'0')));
        TRY(model::savePrivately(path, [&step](QIODevice& file) { step.window.save(&file, "PNG"); }));
    }
    return {};
}

QJsonObject jsonOf(const Lesson& lesson, const std::vector<PlayedStep>& played, bool holds) {
    QJsonArray steps;
    for (const PlayedStep& step : played) {
        QJsonArray checks;
        for (const lessons::Verdict& verdict : step.outcome.verdicts) {
            checks << QJsonObject{{u"line"_s, verdict.line}, {u"holds"_s, verdict.holds}, {u"found"_s, verdict.text}};
        }
        steps << QJsonObject{{u"title"_s, lesson.steps[static_cast<std::size_t>(steps.size())].title},
                             {u"holds"_s, step.outcome.holds()},
                             {u"checks"_s, checks}};
    }
    return {{u"name"_s, lesson.name}, {u"holds"_s, holds}, {u"steps"_s, steps}};
}

Result<> checkOutputs(const LessonRequest& request) {
    if (!request.screenshots.isEmpty() && !QDir().mkpath(request.screenshots)) {
        return model::fail(Tr::tr("%1: its folder does not exist, or cannot be written to.").arg(request.screenshots));
    }
    for (const QString& path : {request.worksheet, request.answerKey}) {
        if (!path.isEmpty() &&
            !QStringList{u"html"_s, u"htm"_s, u"pdf"_s}.contains(QFileInfo(path).suffix().toLower())) {
            return model::fail(Tr::tr("%1: give the name the extension .html or .pdf.").arg(path));
        }
    }
    return {};
}

} // namespace

CommandResult playLesson(const lessons::LessonPtr& lesson, const LessonRequest& request, const lab::Options& options,
                         bool json) {
    TRY(checkOutputs(request));
    LessonRunner runner(lesson, options, !(request.screenshots + request.worksheet + request.answerKey).isEmpty(),
                        !json);
    const platform::InterruptHandler interrupt(
        [] { QMetaObject::invokeMethod(qApp, [] { QApplication::exit(exitFailure); }); });
    if (QApplication::exec() != exitSuccess || !runner.hasStarted) {
        return model::fail(runner.setupError.isEmpty() ? Tr::tr("Stopped before the end.") : runner.setupError);
    }
    const std::vector<PlayedStep>& played = runner.played;
    const bool holds = runner.setupError.isEmpty() && (played.empty() || played.back().outcome.holds());
    if (!request.screenshots.isEmpty()) {
        TRY(saveScreenshots(*lesson, played, request.screenshots));
    }
    if (holds && !request.worksheet.isEmpty()) {
        TRY(saveWorksheet(*lesson, played, request.worksheet));
    }
    if (holds && !request.answerKey.isEmpty()) {
        TRY(saveAnswerKey(*lesson, played, request.answerKey));
    }
    if (json) {
        printJson(jsonOf(*lesson, played, holds));
    }
    if (!holds) {
        const lessons::Verdict last = played.empty() ? lessons::Verdict() : played.back().outcome.verdicts.back();
        printNotice(
            lesson->name + u": "_s +
            (played.empty() ? runner.setupError : Tr::tr("Line %1: %2").arg(QString::number(last.line), last.text)));
    }
    return holds ? exitSuccess : exitProblemsFound;
}

} // namespace cli
