#include "ui/lessons/lesson_panel.h"

#include "lessons/catalogue.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/lessons/lesson_text.h"
#include "ui/lessons/speaker_notes.h"
#include "ui/lessons/step_view.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace ui {

using state::LessonController;

LessonPanel::LessonPanel(LessonController& lessonController)
    : lessonController_(lessonController), title_(new Caption("lessonTitle")), progress_(new QProgressBar),
      scroll_(new QScrollArea), step_(new StepView(lessonController)), name_(new QLineEdit), nameForm_(makeNameForm()),
      back_(makeButton(tr("Back"), "stepBefore")), replay_(makeButton(tr("Replay"), "replayStep")),
      next_(makeButton({}, "stepOn", "main")) {
    setProperty("role", u"panel"_s);
    progress_->setTextVisible(false);
    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
    replay_->setToolTip(tr("Start a fresh lab, and bring it to this step"));
    QPushButton* more = makeButton(tr("Lesson"), "lessonMenu", "menu");
    more->setMenu(new QMenu(more));
    scroll_->setWidget(step_);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QVBoxLayout* layout = column(this, 12, 8);
    layout->addLayout(row({title_, more}));
    layout->addWidget(progress_);
    layout->addWidget(nameForm_, 1);
    layout->addWidget(scroll_, 1);
    layout->addLayout(row({back_, replay_, nullptr, next_}));

    connect(more->menu(), &QMenu::aboutToShow, this, [this, more] { fillMenu(more->menu()); });
    connect(next_, &QPushButton::clicked, this, &LessonPanel::proceed);
    connect(back_, &QPushButton::clicked, &lessonController, &LessonController::back);
    connect(replay_, &QPushButton::clicked, this, [this] { restartAt(lessonController_.position()); });
    new QShortcut(Qt::Key_PageDown, this, this, &LessonPanel::proceed);
    new QShortcut(Qt::Key_PageUp, this, &lessonController, &LessonController::back);
    connect(&lessonController, &LessonController::changed, this, &LessonPanel::present);
    connect(&lessonController, &LessonController::stepChanged, this, [this] {
        scroll_->verticalScrollBar()->setValue(0);
        if (needsName()) {
            name_->setFocus();
        }
    });
    // A step's results and hints are at its bottom, so it scrolls there. A step that only explains stays at its top.
    connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*min*/, int max) {
        const lessons::Step* step = lessonController_.step();
        const bool hasRun = step && lessonController_.record().isOver && (step->hasActs() || step->isQuestion());
        scroll_->verticalScrollBar()->setValue(hasRun || (step && lessonController_.record().hintsShown > 0) ? max : 0);
    });
    applyFonts();
    present();
}

QWidget* LessonPanel::makeNameForm() {
    name_->setObjectName("studentName");
    name_->setAccessibleName(tr("Your name"));
    name_->setPlaceholderText(name_->accessibleName());
    name_->setMaxLength(lessons::Work::maxNameLength);
    auto* form = new QWidget;
    QVBoxLayout* layout = column(form, 0, 9);
    layout->addWidget(makeHeading(tr("Homework")));
    layout->addWidget(makeParagraph(
        tr("slotlab records your answers, the hints that you use, and what you do in this window. Commands from other "
           "programs are not recorded. At the end you save a result file, and hand it in.")));
    layout->addWidget(makeParagraph(
        tr("Your work is saved as you go. To go on later, open this homework again and type the same name.")));
    layout->addWidget(makeParagraph(tr("You cannot change an answer once you have run its step.")));
    layout->addWidget(name_);
    layout->addStretch();
    connect(name_, &QLineEdit::textChanged, this, &LessonPanel::showButtons);
    connect(name_, &QLineEdit::returnPressed, this, &LessonPanel::proceed);
    return form;
}

void LessonPanel::fillMenu(QMenu* menu) {
    menu->clear();
    const lessons::Lesson& lesson = *lessonController_.lesson();
    if (!lesson.isHomework() && !lesson.steps.empty()) {
        auto* steps = menu->addMenu(tr("Go to step"));
        connect(menu, &QMenu::aboutToShow, steps, &QObject::deleteLater);
        for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
            steps->addAction(escapeMnemonics(lessons::numberedTitle(lesson, index)), this,
                             [this, index] { restartAt(index); });
        }
        menu->addAction(tr("Speaker notes"), this, [this] { showSpeakerNotes(lessonController_, window()); });
    }
    if (lessonController_.work()) {
        menu->addAction(tr("Save my work to a file…"), this, [this] { askToSaveWork(false); });
    }
    menu->addAction(tr("Restart"), this, [this] { restartAt(0); });
    menu->addAction(tr("Stop, and experiment with this lab"), &lessonController_, &LessonController::stop);
}

bool LessonPanel::needsName() const {
    return lessonController_.lesson() && lessonController_.lesson()->isHomework() && !lessonController_.work();
}

void LessonPanel::proceed() {
    if (!next_->isEnabled()) {
        return;
    }
    if (needsName()) {
        lessonController_.beginHomework(name_->text().simplified());
    } else if (!lessonController_.isComplete()) {
        lessonController_.advance();
    } else if (lessonController_.work()) {
        askToSaveWork(true);
    } else {
        Q_EMIT finished();
    }
}

void LessonPanel::restartAt(std::size_t position) {
    const auto restart = [&controller = lessonController_, position] { controller.restartAt(position); };
    if (lessonController_.work()) {
        confirm(window(), tr("Begin again at step %1?").arg(position + 1),
                tr("What you have done to the lab from that step on is dropped. The answers that you have given stay."),
                tr("Begin again"), restart);
    } else {
        restart();
    }
}

void LessonPanel::askToSaveWork(bool isFinished) {
    askToSaveFile(
        this, isFinished ? tr("Save the result, to hand it in") : tr("Save my work"),
        {tr("slotlab results (*.slotresult)")},
        [this, isFinished](const QString& path) {
            if (lessonController_.saveWork(path, isFinished) && isFinished) {
                Q_EMIT handedIn(path);
            }
        },
        u"%1 - %2.slotresult"_s.arg(QString(lessonController_.work()->student).replace(u'/', u' '),
                                    fileNameOf(*lessonController_.lesson())));
}

void LessonPanel::changeEvent(QEvent* event) {
    // A new style sheet resets the labels' fonts after this event, so they are set again later.
    if (event->type() == QEvent::StyleChange) {
        QMetaObject::invokeMethod(
            this,
            [this] {
                applyFonts();
                present();
            },
            Qt::QueuedConnection);
    }
}

void LessonPanel::applyFonts() {
    setFixedWidth(qRound(QApplication::font().pointSizeF() * 40));
    step_->applyFonts();
}

void LessonPanel::present() {
    if (!lessonController_.lesson()) {
        return;
    }
    const auto count = static_cast<int>(lessonController_.lesson()->steps.size());
    const int position = static_cast<int>(lessonController_.position());
    const lessons::Work* work = lessonController_.work();
    const QString title =
        (work ? work->student + u" · "_s : QString()) + lessons::translated(lessonController_.lesson()->title);
    title_->setCaption(count == 0 ? title
                                  : u"%1/%2 · %3"_s.arg(QString::number(position + 1), QString::number(count), title));
    progress_->setRange(0, lessonController_.isBusy() ? 0 : std::max(1, count));
    progress_->setValue(position + (lessonController_.record().isOver ? 1 : 0));
    nameForm_->setVisible(needsName());
    scroll_->setVisible(!needsName());
    step_->present();
    showButtons();
}

QString LessonPanel::nextButtonText() const {
    const lessons::Step* step = lessonController_.step();
    if (needsName()) {
        const std::size_t saved = lessonController_.savedPositionOf(name_->text().simplified());
        return saved > 0 ? tr("Go on from step %1").arg(saved + 1) : tr("Begin");
    }
    if (lessonController_.isBusy()) {
        return tr("Running…");
    }
    if (lessonController_.isComplete()) {
        return lessonController_.work() ? tr("Save the result…") : tr("Finish");
    }
    if (lessonController_.canLeaveStep()) {
        return tr("Next");
    }
    if (step->isTask()) {
        return tr("Show me");
    }
    if (step->isQuestion() && lessonController_.record().answer < 0 && !lessonController_.work()) {
        return tr("Show the answer");
    }
    return step->isQuestion() && !step->hasActs() ? tr("Answer", "a button that gives the chosen answer")
                                                  : tr("Run it");
}

void LessonPanel::showButtons() {
    const LessonController& lesson = lessonController_;
    const bool isReady = !lesson.isBusy() && lesson.setupError().isEmpty();
    const bool lacksAnswer =
        lesson.work() && lesson.step()->isQuestion() && !lesson.record().isOver && lesson.record().answer < 0;
    back_->setEnabled(!lesson.isBusy() && lesson.position() > 0);
    replay_->setVisible(!lesson.isBusy() && !needsName() &&
                        (!isReady || (lesson.step() && (lesson.canLeaveStep() || lesson.step()->isTask()))));
    next_->setEnabled(needsName() ? !name_->text().trimmed().isEmpty() : isReady && !lacksAnswer);
    next_->setText(nextButtonText());
    // A button that gives up on a task or a question is not highlighted.
    const bool givesUp = lesson.step() && !needsName() && !lesson.canLeaveStep() &&
                         (lesson.step()->isTask() || (lesson.step()->isQuestion() && lesson.record().answer < 0));
    setRole(next_, givesUp ? "" : "main");
}

} // namespace ui
