#include "ui/lessons/step_view.h"

#include "lab/actions.h"
#include "lessons/catalogue.h"
#include "lessons/script/verbs.h"
#include "ui/lessons/lesson_text.h"
#include "widgets/theme/theme.h"

#include <QApplication>

namespace ui {
namespace {

using lessons::translated;
using Record = state::LessonController::Record;

/// A check that does not hold has failed only once its step is over.
QString htmlOf(const lessons::Verdict& verdict, bool isStepOver) {
    const auto line = [&verdict](Tone tone, const QString& mark) {
        return u"<span style='color: %1'>%2</span> %3"_s.arg(colourOf(tone).name(), mark, verdict.text.toHtmlEscaped());
    };
    if (verdict.holds) {
        return line(Tone::Good, u"✓"_s);
    }
    return isStepOver ? line(Tone::Bad, u"✗"_s) : line(Tone::Muted, u"○"_s);
}

/// What was done from a menu gets the menu's words.
QString describeStudentAct(const lessons::Act& act) {
    const lab::Action* action =
        act.verb->name == u"do" ? lab::findAction(act.argument.section(u' ', 0, 0).toStdString()) : nullptr;
    return action ? Tr::tr(action->label) + u' ' + act.argument.section(u' ', 1) : lessons::describe(act);
}

std::pair<QString, Tone> judgeHomework(const lessons::Step& step, const Record& record) {
    if (step.isTask()) {
        if (step.script.empty()) {
            return {StepView::tr("This task is checked when your teacher grades it."), Tone::Muted};
        }
        const bool isDone = !record.outcome.verdicts.empty() && record.outcome.holds();
        return {isDone ? StepView::tr("Done.") : QString(), Tone::Good};
    }
    if (!record.outcome.holds()) {
        return {
            StepView::tr("This step could not run, perhaps because an earlier task is not done. You can still go on."),
            Tone::Warning};
    }
    return {record.isOver && record.answer >= 0 ? StepView::tr("Your answer is saved.") : QString(), Tone::Muted};
}

/// One sentence on how the step went, or none.
std::pair<QString, Tone> judgeLesson(const lessons::Step& step, const Record& record) {
    if (!record.isOver) {
        return {};
    }
    if (!record.outcome.holds()) {
        return {StepView::tr("The lab did something else. If you have changed it, press Replay."), Tone::Bad};
    }
    if (step.isTask()) {
        return {StepView::tr("Done."), Tone::Good};
    }
    if (record.answer < 0) {
        return {};
    }
    return record.answer == step.rightOption ? std::pair(StepView::tr("That is right."), Tone::Good)
                                             : std::pair(StepView::tr("Not quite."), Tone::Warning);
}

} // namespace

/// A button whose text wraps.
class StepView::OptionButton : public QPushButton {
public:
    OptionButton() {
        setProperty("role", u"option"_s);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        mark_->setAttribute(Qt::WA_TransparentForMouseEvents);
        label_->setAttribute(Qt::WA_TransparentForMouseEvents);
        QHBoxLayout* layout = row({mark_, label_}, 8);
        layout->setContentsMargins(8, 6, 8, 6);
        layout->setStretch(1, 1);
        setLayout(layout);
    }

    void present(const QString& mark, const QString& markdown, Tone tone) {
        mark_->setText(mark);
        label_->setText(report::markdownToHtml(markdown));
        setAccessibleName(report::markdownToPlainText(markdown));
        setTone(mark_, tone);
        setTone(label_, tone);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

private:
    QLabel* mark_ = makeLabel();
    QLabel* label_ = makeRichText("");
};

StepView::StepView(state::LessonController& lessonController)
    : lessonController_(lessonController), title_(makeParagraph()), text_(makeRichText("stepText")),
      question_(makeRichText("question")), acts_(makeParagraph()), optionList_(new QVBoxLayout),
      hints_(makeRichText("hints")), hint_(makeButton({}, "hint")), judgement_(makeParagraph()),
      why_(makeRichText("why", Tone::Warning)), verdicts_(makeRichText("verdicts")),
      conclusion_(makeRichText("conclusion")) {
    title_->setObjectName("stepTitle");
    question_->setProperty("role", u"prompt"_s);
    question_->setFrameShape(QFrame::StyledPanel);
    acts_->setObjectName("acts");
    judgement_->setObjectName("judgement");
    optionList_->setSpacing(5);
    QVBoxLayout* layout = column(this, 0, 9);
    for (QLabel* label : {title_, text_, acts_, question_}) {
        layout->addWidget(label);
    }
    layout->addLayout(optionList_);
    layout->addWidget(hints_);
    layout->addWidget(hint_, 0, Qt::AlignLeft);
    for (QLabel* label : {judgement_, why_, verdicts_, conclusion_}) {
        layout->addWidget(label);
    }
    layout->addStretch();
    connect(hint_, &QPushButton::clicked, &lessonController, &state::LessonController::showHint);
}

void StepView::applyFonts() {
    const QFont font = widgets::scaledFont(QApplication::font(), 1.2);
    acts_->setFont(widgets::codeFont());
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label != acts_ && label != verdicts_) {
            label->setFont(font);
        }
    }
    judgement_->setFont(widgets::boldFont(font));
    title_->setFont(widgets::boldFont(widgets::scaledFont(font, 1.2)));
}

void StepView::present() {
    const lessons::Lesson& lesson = *lessonController_.lesson();
    const lessons::Step start{lesson.title, {lesson.summary}};
    const lessons::Step& step = lessonController_.step() ? *lessonController_.step() : start;
    showText(step);
    showOptions(step);
    showHints(step);
    showOutcome(step);
    // A change of a label's tone resets its font.
    applyFonts();
}

QStringList StepView::actLines(const lessons::Step& step) const {
    QStringList lines;
    if (const lessons::Work* work = lessonController_.work(); work && step.isTask()) {
        for (const lessons::StudentAction& action : work->steps.at(lessonController_.position()).actions) {
            lines << (action.act ? describeStudentAct(*action.act).left(120) : QString());
        }
        constexpr qsizetype latestShown = 5;
        return lines.isEmpty()
                   ? lines
                   : QStringList{tr("Recorded:")} + lines.mid(std::max<qsizetype>(0, lines.size() - latestShown));
    }
    // A task's acts are its solution, which the console shows if the learner asks for it.
    return step.isTask() ? lines : lessons::describeFirstCommands(step.script);
}

void StepView::showText(const lessons::Step& step) {
    QStringList parts{translated(step.paragraphs), translated(step.recap, u"- "_s)};
    if (const lessons::LessonPtr next = lessons::lessonAfter(*lessonController_.lesson());
        next && !step.recap.isEmpty()) {
        parts << tr("Next comes **%1**").arg(lessons::numberedTitle(*next)) << translated(next->summary);
    }
    title_->setText(translated(step.title));
    showMarkdown(text_, parts.join(u"\n\n"));
    showMarkdown(question_, lessons::promptOf(step));
    setTextOrHide(acts_, actLines(step).join(u'\n'));
    // The commands of a question come before it. What the student has done comes after the task.
    auto* box = static_cast<QVBoxLayout*>(layout());
    if (step.isTask() != (box->indexOf(acts_) > box->indexOf(question_))) {
        QLabel* first = step.isTask() ? question_ : acts_;
        box->removeWidget(first);
        box->insertWidget(box->indexOf(text_) + 1, first);
    }
}

void StepView::showOptions(const lessons::Step& step) {
    const Record& record = lessonController_.record();
    while (options_.size() < step.options.size()) {
        OptionButton* option = options_.emplace_back(new OptionButton);
        option->setObjectName(u"option %1"_s.arg(options_.size()));
        optionList_->addWidget(option);
        connect(option, &QPushButton::clicked, this, [this, index = std::ssize(options_) - 1] {
            lessonController_.answer(index);
            present();
        });
    }
    const bool isJudged = record.isOver && record.outcome.holds() && step.rightOption >= 0;
    for (std::size_t index = 0; index < options_.size(); ++index) {
        OptionButton* option = options_[index];
        const bool isChosen = std::cmp_equal(index, record.answer);
        const QString text = index < step.options.size() ? translated(step.options[index].text) : QString();
        option->setVisible(index < step.options.size());
        option->setChecked(isChosen);
        if (isJudged && std::cmp_equal(index, step.rightOption)) {
            option->present(u"✓"_s, text, Tone::Good);
        } else if (isJudged && isChosen) {
            option->present(u"✗"_s, text, Tone::Bad);
        } else {
            option->present(isChosen ? u"●"_s : u"○"_s, text, Tone::Plain);
        }
    }
}

void StepView::showHints(const lessons::Step& step) {
    const Record& record = lessonController_.record();
    QStringList hints;
    for (const QString& hint : step.hints.mid(0, record.hintsShown)) {
        hints << tr("*Hint:* %1").arg(translated(hint));
    }
    showMarkdown(hints_, hints.join(u"\n\n"));
    hint_->setText(record.hintsShown == 0 ? tr("Hint") : tr("Another hint"));
    hint_->setToolTip(lessonController_.work() ? tr("Your teacher sees how many hints you have used.") : QString());
    hint_->setVisible(!record.isOver && record.hintsShown < step.hints.size());
}

void StepView::showOutcome(const lessons::Step& step) {
    const Record& record = lessonController_.record();
    const bool isHomework = lessonController_.lesson()->isHomework();
    const bool holds = record.isOver && record.outcome.holds();
    auto [judgement, tone] = isHomework ? judgeHomework(step, record) : judgeLesson(step, record);
    if (!lessonController_.setupError().isEmpty()) {
        std::tie(judgement, tone) = std::pair(lessonController_.setupError(), Tone::Bad);
    }
    setTextOrHide(judgement_, judgement);
    setTone(judgement_, tone);
    QString why;
    if (holds && record.answer >= 0) {
        why = translated(step.options.at(static_cast<std::size_t>(record.answer)).why);
    } else if (!record.outcome.holds() && lessonController_.hasAttempts()) {
        why = translated(record.outcome.verdicts.back().advice);
    }
    showMarkdown(why_, why);
    QStringList lines;
    for (const lessons::Verdict& verdict : record.outcome.distinctVerdicts()) {
        lines << htmlOf(verdict, record.isOver);
    }
    setTextOrHide(verdicts_, lines.join(u"<br>"_s));
    showMarkdown(conclusion_, holds ? translated(step.conclusion) : QString());
}

} // namespace ui
