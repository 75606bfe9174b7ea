#include "ui/lessons/course_view.h"

#include "lessons/catalogue.h"
#include "lessons/homework/assignment.h"
#include "lessons/lesson_file.h"
#include "state/lessons/lesson_progress.h"
#include "ui/common/binding.h"
#include "ui/common/dialogs.h"
#include "ui/lessons/grades_dialog.h"
#include "ui/lessons/lesson_text.h"
#include "widgets/theme/theme.h"

#include <QMenu>
#include <QTreeWidget>

namespace ui {
namespace {

using lessons::LessonPtr;
using state::HandoutExporter;

QString formatMinutes(int minutes) {
    return minutes > 0 ? CourseView::tr("%1 min").arg(minutes) : QString();
}

QString describeProgress(const lessons::Lesson& lesson) {
    const state::LessonProgress progress = state::progressOf(lesson);
    if (progress.position > 0 && !progress.isFinished) {
        return CourseView::tr("step %1 of %2").arg(progress.position + 1).arg(lesson.steps.size());
    }
    return progress.isFinished ? CourseView::tr("✓ done") : QString();
}

QString kindOf(const lessons::Step& step) {
    if (step.isTask()) {
        return CourseView::tr("task");
    }
    return step.isQuestion() ? CourseView::tr("question") : QString();
}

} // namespace

CourseView::CourseView(state::WindowState& state)
    : state_(state), list_(makeTable("course", {tr("Lesson"), tr("Progress"), tr("Time")})), title_(makeHeading({})),
      summary_(makeRichText("lessonSummary")), steps_(makeTable("lessonSteps", {tr("Step"), tr("Kind")})),
      start_(makeButton({}, "startLesson", "main")),
      restart_(makeButton(tr("Start from the beginning"), "restartLesson")), status_(new Caption("lessonStatus")),
      cancel_(makeButton(tr("Cancel"), "cancelHandout")) {
    list_->setAccessibleName(tr("Lessons"));
    list_->setItemsExpandable(false);
    list_->setHeaderHidden(true);
    QPushButton* add = makeButton(tr("Add your own lesson…"), "ownLesson");
    QPushButton* forget = makeButton(tr("Clear my progress"), "clearProgress", "quiet");
    QFrame* left = makeFrame("panel");
    QVBoxLayout* layout = column(left, 10, 8);
    layout->addWidget(list_, 1);
    layout->addLayout(row({add, nullptr, forget}));
    QHBoxLayout* halves = row({left, makeDetails()}, 8);
    halves->setStretch(0, 1);
    halves->setStretch(1, 1);
    layout = column(this, 0, 6);
    layout->addLayout(halves, 1);
    layout->addLayout(row({status_, cancel_}, 8));

    connect(list_, &QTreeWidget::currentItemChanged, this, &CourseView::showChosen);
    connect(list_, &QTreeWidget::itemDoubleClicked, this, [this](QTreeWidgetItem* item) {
        if (lessons_.contains(item)) {
            start_->click();
        }
    });
    connect(add, &QPushButton::clicked, this, [this] {
        askToOpenFile(this, tr("Open a lesson"), {tr("slotlab lessons (*.lesson *.txt)"), tr("All files (*)")},
                      std::bind_front(&CourseView::addOwnLesson, this));
    });
    connect(forget, &QPushButton::clicked, this, [this] {
        confirm(this, tr("Clear your progress?"), tr("Every lesson and exercise will show as not begun."), tr("Clear"),
                [this] {
                    state::forgetProgress();
                    choose({});
                });
    });
    connect(cancel_, &QPushButton::clicked, &state.handouts, &HandoutExporter::cancel);
    follow(state.handouts, &HandoutExporter::changed, this, [this] {
        setStatus(state_.handouts.status(), Tone::Plain);
        cancel_->setVisible(state_.handouts.isRunning());
    });
}

QWidget* CourseView::makeDetails() {
    title_->setObjectName("chosenLesson");
    title_->setWordWrap(true);
    title_->setFont(widgets::scaledFont(title_->font(), 1.4));
    steps_->setAccessibleName(tr("Steps"));
    steps_->setHeaderHidden(true);
    QFrame* details = makeFrame("panel");
    QVBoxLayout* layout = column(details, 14, 10);
    layout->addWidget(title_);
    layout->addWidget(summary_);
    layout->addLayout(row({start_, restart_, nullptr}, 8));
    layout->addWidget(steps_, 1);
    QLabel* advice = makeParagraph(tr("Double-click a step to start there."), Tone::Muted);
    QHBoxLayout* foot = row({advice, makeTeacherMenu()}, 8);
    foot->setStretch(0, 1);
    layout->addLayout(foot);
    connect(start_, &QPushButton::clicked, this,
            [this] { Q_EMIT lessonChosen(chosen_, state::progressOf(*chosen_).position); });
    connect(restart_, &QPushButton::clicked, this, [this] { Q_EMIT lessonChosen(chosen_, 0); });
    connect(steps_, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        Q_EMIT lessonChosen(chosen_, static_cast<std::size_t>(steps_->indexOfTopLevelItem(item)));
    });
    return details;
}

QPushButton* CourseView::makeTeacherMenu() {
    QPushButton* button = makeButton(tr("For teachers"), "forTeachers", "menu");
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    menu->addAction(tr("Save a worksheet…"), this, [this] { askForHandout(HandoutExporter::Kind::Worksheet); });
    menu->addAction(tr("Save the answer key…"), this, [this] { askForHandout(HandoutExporter::Kind::AnswerKey); });
    menu->addAction(tr("Save a copy to edit…"), this, &CourseView::askToCopy);
    menu->addSeparator();
    menu->addAction(tr("Set as homework…"), this, &CourseView::askToAssign);
    menu->addAction(tr("Grade results…"), this, &CourseView::askToGrade);
    follow(state_.lessonController, &state::LessonController::changed, button, [this, button] {
        const LessonPtr& open = state_.lessonController.lesson();
        button->setHidden(open && open->isHomework());
    });
    return button;
}

void CourseView::showEvent(QShowEvent* /*event*/) {
    // The list is filled only now, because reading every lesson would delay the window's start.
    choose(state_.view.lessons.chosenLesson);
}

void CourseView::setStatus(const QString& status, Tone tone) {
    setTone(status_, status.isEmpty() ? Tone::Muted : tone);
    status_->setCaption(status.isEmpty() ? tr("Each lesson starts a lab of its own, and checks every claim against it.")
                                         : status);
}

void CourseView::choose(const QString& name) {
    lessons_.clear();
    list_->clear();
    std::vector<LessonPtr> own;
    for (const QString& path : state_.view.lessons.ownLessons) {
        if (const auto lesson = lessons::openLesson(path, path); state_.errors.check(lesson)) {
            own.push_back(*lesson);
        }
    }
    addGroup(tr("Your own lessons"), own);
    for (const lessons::Group& module : lessons::modules()) {
        addGroup(lessons::translated(module.heading), module.lessons);
    }
    addGroup(tr("Exercises: diagnose and repair"), lessons::exercises());
    QTreeWidgetItem* firstUnfinished = nullptr;
    for (QTreeWidgetItemIterator item(list_, QTreeWidgetItemIterator::Selectable); *item; ++item) {
        if (lessons_.at(*item)->name == name) {
            list_->setCurrentItem(*item);
            return;
        }
        if (!firstUnfinished && !state::progressOf(*lessons_.at(*item)).isFinished) {
            firstUnfinished = *item;
        }
    }
    list_->setCurrentItem(firstUnfinished ? firstUnfinished : list_->topLevelItem(0)->child(0));
}

void CourseView::addGroup(const QString& heading, const std::vector<LessonPtr>& lessons) {
    if (lessons.empty()) {
        return;
    }
    auto* group = new QTreeWidgetItem(list_, {heading});
    group->setFlags(Qt::ItemIsEnabled);
    group->setExpanded(true);
    group->setSizeHint(0, QSize(0, fontMetrics().height() * 7 / 4));
    int minutes = 0;
    for (const LessonPtr& lesson : lessons) {
        auto* item = new QTreeWidgetItem(
            group, {lessons::numberedTitle(*lesson), describeProgress(*lesson), formatMinutes(lesson->minutes)});
        item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        lessons_[item] = lesson;
        minutes += lesson->minutes;
    }
    group->setText(2, formatMinutes(minutes));
    group->setTextAlignment(0, Qt::AlignLeft | Qt::AlignBottom);
    group->setTextAlignment(2, Qt::AlignRight | Qt::AlignBottom);
    group->setFont(0, widgets::boldFont(font()));
    group->setFont(2, widgets::boldFont(font()));
}

void CourseView::addOwnLesson(const QString& path) {
    state_.errors.clear();
    if (state_.errors.check(lessons::openLesson(path, path))) {
        state_.view.lessons.ownLessons << path;
        state_.view.lessons.ownLessons.removeDuplicates();
        choose(path);
    }
}

void CourseView::showChosen() {
    const auto found = lessons_.find(list_->currentItem());
    if (found == lessons_.end()) {
        return;
    }
    chosen_ = found->second;
    state_.view.lessons.chosenLesson = chosen_->name;
    title_->setText(lessons::numberedTitle(*chosen_));
    showMarkdown(summary_, lessons::translated(chosen_->summary));
    const std::size_t position = state::progressOf(*chosen_).position;
    start_->setText(position > 0 ? tr("Go on from step %1").arg(position + 1) : tr("Start"));
    restart_->setVisible(position > 0);
    steps_->clear();
    for (std::size_t index = 0; index < chosen_->steps.size(); ++index) {
        auto* item =
            new QTreeWidgetItem(steps_, {lessons::numberedTitle(*chosen_, index), kindOf(chosen_->steps[index])});
        item->setForeground(1, colourOf(Tone::Muted));
    }
}

void CourseView::askForHandout(HandoutExporter::Kind kind) {
    askToSaveFile(
        this, kind == HandoutExporter::Kind::Worksheet ? tr("Save a worksheet") : tr("Save the answer key"),
        {tr("PDF (*.pdf)"), tr("A web page (*.html)")},
        [this, kind, name = chosen_->name](const QString& path) {
            state_.handouts.start(name, kind, path, state_.source.options());
        },
        (kind == HandoutExporter::Kind::Worksheet ? tr("%1 - worksheet") : tr("%1 - answers"))
            .arg(fileNameOf(*chosen_)));
}

void CourseView::askToCopy() {
    askToSaveFile(
        this, tr("Save a copy to edit"), {tr("slotlab lessons (*.lesson)")},
        [this, lesson = chosen_](const QString& path) {
            if (state_.errors.check(lessons::saveCopy(*lesson, path, true))) {
                addOwnLesson(path);
                setStatus(tr("Saved %1. Change it in any text editor, and then come back to this page.").arg(path));
            }
        },
        fileNameOf(*chosen_));
}

void CourseView::askToAssign() {
    if (!state_.errors.check(lessons::studentsCopyOf(*chosen_))) {
        return;
    }
    askToSaveFile(
        this, tr("Save the students’ copy"), {tr("slotlab lessons (*.lesson)")},
        [this, lesson = chosen_](const QString& path) {
            if (state_.errors.check(lessons::saveStudentsCopy(*lesson, path))) {
                setStatus(tr("Saved %1, with no answers in it. Give it to your students, who open it with Open files.")
                              .arg(path));
            }
        },
        tr("%1 - homework").arg(fileNameOf(*chosen_)));
}

LessonPtr CourseView::lessonOf(const QStringList& results) const {
    for (const QString& path : results) {
        const auto work = lessons::openResult(path);
        const auto isItsLesson = [&work](const LessonPtr& lesson) {
            return work && lessons::homeworkIdOf(*lesson) == work->assignment->homeworkId;
        };
        if (isItsLesson(chosen_)) {
            return chosen_;
        }
        for (const auto& [item, lesson] : lessons_) {
            if (isItsLesson(lesson)) {
                return lesson;
            }
        }
    }
    return nullptr;
}

void CourseView::askToGrade() {
    askToOpenFiles(this, tr("Choose the students’ results"),
                   {tr("slotlab results (*.slotresult)"), tr("All files (*)")}, [this](const QStringList& paths) {
                       state_.errors.clear();
                       if (const LessonPtr lesson = lessonOf(paths)) {
                           (new GradesDialog(lesson, paths, state_.source.options(), window()))->show();
                       } else if (state_.errors.check(lessons::openResult(paths.front()))) {
                           state_.errors.report(tr(
                               "These results are for a lesson that is not in this list. Add your own lesson first."));
                       }
                   });
}

} // namespace ui
