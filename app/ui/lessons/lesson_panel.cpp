#include "ui/lessons/lesson_panel.h"

#include "lessons/verbs.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QApplication>
#include <QMenu>
#include <QProgressBar>
#include <QScrollArea>
#include <QScrollBar>
#include <QShortcut>

namespace ui {
namespace {

using lessons::translated;

QLabel* makeRichText(const char* name, Tone tone = Tone::Plain) {
    QLabel* label = makeParagraph({}, tone);
    label->setObjectName(name);
    label->setTextFormat(Qt::RichText);
    return label;
}

void fill(QLabel* label, const QString& text) {
    label->setText(text);
    label->setVisible(!text.isEmpty());
}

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

} // namespace

/// A button whose text wraps.
class LessonPanel::Option : public QPushButton {
public:
    Option() {
        setProperty("role", u"option"_s);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        policy.setHeightForWidth(true);
        setSizePolicy(policy);
        label_->setAttribute(Qt::WA_TransparentForMouseEvents);
        column(this, 7)->addWidget(label_);
    }

    void present(const QString& mark, const QString& text, Tone tone) {
        label_->setText(mark + u"&nbsp; "_s + lessons::toHtml(text));
        setAccessibleName(QString(text).remove(u'`'));
        setTone(label_, tone);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }

private:
    QLabel* label_ = makeRichText("");
};

LessonPanel::LessonPanel(state::LessonController& lessonController)
    : lessonController_(lessonController), lesson_(new Caption("lessonTitle")), progress_(new QProgressBar),
      scroll_(new QScrollArea), title_(makeParagraph()), text_(makeRichText("stepText")),
      acts_(makeParagraph({}, Tone::Muted)), question_(makeRichText("question")), optionList_(new QVBoxLayout),
      judgement_(makeParagraph()), verdicts_(makeRichText("verdicts")), conclusion_(makeRichText("conclusion")),
      back_(makeButton(tr("Back"), "stepBefore")), again_(makeButton(tr("Replay"), "replayStep")),
      next_(makeButton({}, "stepOn", "main")) {
    setProperty("role", u"panel"_s);
    title_->setObjectName("stepTitle");
    judgement_->setObjectName("judgement");
    progress_->setTextVisible(false);
    back_->setToolTip(QKeySequence(Qt::Key_PageUp).toString(QKeySequence::NativeText));
    next_->setToolTip(QKeySequence(Qt::Key_PageDown).toString(QKeySequence::NativeText));
    again_->setToolTip(tr("Start a fresh lab, and bring it to this step"));
    QPushButton* more = makeButton(tr("Lesson"), "lessonMenu", "menu");
    more->setMenu(new QMenu(more));
    more->menu()->addAction(tr("Restart"), this, [this] { lessonController_.start(lessonController_.lesson()); });
    more->menu()->addAction(tr("Stop, and experiment with this lab"), &lessonController,
                            &state::LessonController::stop);

    auto* body = new QWidget;
    QVBoxLayout* layout = column(body, 0, 9);
    for (QLabel* label : {title_, text_, acts_, question_}) {
        layout->addWidget(label);
    }
    optionList_->setSpacing(5);
    layout->addLayout(optionList_);
    for (QLabel* label : {judgement_, verdicts_, conclusion_}) {
        layout->addWidget(label);
    }
    layout->addStretch();
    scroll_->setWidget(body);
    scroll_->setWidgetResizable(true);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout = column(this, 12, 8);
    layout->addLayout(row({lesson_, more}));
    layout->addWidget(progress_);
    layout->addWidget(scroll_, 1);
    layout->addLayout(row({back_, again_, nullptr, next_}));

    const auto goOn = [this] {
        if (lessonController_.isComplete()) {
            Q_EMIT finished();
        } else {
            lessonController_.advance();
        }
    };
    connect(next_, &QPushButton::clicked, this, goOn);
    connect(back_, &QPushButton::clicked, &lessonController, &state::LessonController::back);
    connect(again_, &QPushButton::clicked, this,
            [this] { lessonController_.start(lessonController_.lesson(), lessonController_.position()); });
    new QShortcut(Qt::Key_PageDown, this, this, goOn);
    new QShortcut(Qt::Key_PageUp, this, &lessonController, &state::LessonController::back);
    connect(&lessonController, &state::LessonController::changed, this, &LessonPanel::present);
    // What a step has found is at its end.
    connect(scroll_->verticalScrollBar(), &QScrollBar::rangeChanged, this, [this](int /*min*/, int max) {
        scroll_->verticalScrollBar()->setValue(lessonController_.lesson() && lessonController_.record().isOver ? max
                                                                                                               : 0);
    });
    applyFonts();
    present();
}

void LessonPanel::changeEvent(QEvent* event) {
    // A new style sheet puts the labels' fonts back, after this event.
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
    QFont font = QApplication::font();
    setFixedWidth(qRound(font.pointSizeF() * 40));
    acts_->setFont(widgets::codeFont());
    font.setPointSizeF(font.pointSizeF() * 1.3);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->textFormat() == Qt::RichText && label != verdicts_) {
            label->setFont(font);
        }
    }
    question_->setFont(widgets::boldFont(font));
    judgement_->setFont(widgets::boldFont(font));
    font.setPointSizeF(font.pointSizeF() * 1.15);
    title_->setFont(widgets::boldFont(font));
}

void LessonPanel::present() {
    if (!lessonController_.lesson()) {
        return;
    }
    const auto count = static_cast<int>(lessonController_.lesson()->steps.size());
    const int position = static_cast<int>(lessonController_.position());
    const QString title = translated(lessonController_.lesson()->title);
    lesson_->setCaption(count == 0 ? title
                                   : u"%1/%2 · %3"_s.arg(QString::number(position + 1), QString::number(count), title));
    progress_->setRange(0, lessonController_.isBusy() ? 0 : std::max(1, count));
    progress_->setValue(position + (lessonController_.record().isOver ? 1 : 0));
    showStep();
    showOutcome();
    showButtons();
}

void LessonPanel::showStep() {
    const lessons::Step start{lessonController_.lesson()->title, {lessonController_.lesson()->summary}};
    const lessons::Step& step = lessonController_.step() ? *lessonController_.step() : start;
    const state::LessonController::Record& record = lessonController_.record();
    QStringList paragraphs;
    std::ranges::transform(step.paragraphs, std::back_inserter(paragraphs),
                           [](const QString& each) { return lessons::toHtml(translated(each)); });
    QStringList acts;
    for (const lessons::Line& line : step.script) {
        // A task's acts are its solution.
        if (const auto* act = std::get_if<lessons::Act>(&line.what);
            act && act->verb->name == u"send" && (step.task.isEmpty() || record.isOver)) {
            acts << lessons::describe(*act);
        }
    }
    title_->setText(translated(step.title));
    fill(text_, paragraphs.join(u"<br><br>"_s));
    fill(acts_, acts.join(u'\n'));
    fill(question_, lessons::toHtml(translated(step.task.isEmpty() ? step.question : step.task)));
    showOptions(step);
}

void LessonPanel::showOptions(const lessons::Step& step) {
    const state::LessonController::Record& record = lessonController_.record();
    while (std::cmp_less(options_.size(), step.options.size())) {
        Option* option = options_.emplace_back(new Option);
        option->setObjectName(u"option %1"_s.arg(options_.size()));
        optionList_->addWidget(option);
        connect(option, &QPushButton::clicked, this, [this, index = std::ssize(options_) - 1] {
            lessonController_.answer(index);
            present();
        });
        applyFonts();
    }
    for (qsizetype index = 0; Option* option : options_) {
        const bool isChosen = index == record.answer;
        const bool isJudged = record.isOver && record.outcome.holds();
        const QString text = translated(step.options.value(index));
        option->setVisible(index < step.options.size());
        option->setChecked(isChosen);
        if (isJudged && index == step.rightOption) {
            option->present(u"✓"_s, text, Tone::Good);
        } else if (isJudged && isChosen) {
            option->present(u"✗"_s, text, Tone::Bad);
        } else {
            option->present(isChosen ? u"●"_s : u"○"_s, text, Tone::Plain);
        }
        ++index;
    }
}

void LessonPanel::showOutcome() {
    const lessons::Step* step = lessonController_.step();
    const state::LessonController::Record& record = lessonController_.record();
    const bool holds = record.isOver && record.outcome.holds();
    QStringList lines;
    for (const lessons::Verdict& verdict : record.outcome.distinctVerdicts()) {
        lines << htmlOf(verdict, record.isOver);
    }
    fill(judgement_, judgement());
    if (holds) {
        setTone(judgement_, record.answer == step->rightOption ? Tone::Good : Tone::Warning);
    } else {
        setTone(judgement_, Tone::Bad);
    }
    fill(verdicts_, lines.join(u"<br>"_s));
    fill(conclusion_, holds ? lessons::toHtml(translated(step->conclusion)) : QString());
}

QString LessonPanel::judgement() const {
    const state::LessonController::Record& record = lessonController_.record();
    if (!lessonController_.setupError().isEmpty() || !record.isOver) {
        return lessonController_.setupError();
    }
    if (!record.outcome.holds()) {
        return tr("The lab did something else. If you have changed it, press Replay.");
    }
    if (!lessonController_.step()->task.isEmpty()) {
        return tr("Done.");
    }
    if (record.answer < 0) {
        return {};
    }
    return record.answer == lessonController_.step()->rightOption ? tr("As you predicted.")
                                                                  : tr("Not what you predicted.");
}

QString LessonPanel::nextButtonText() const {
    const lessons::Step* step = lessonController_.step();
    if (lessonController_.isBusy()) {
        return tr("Running…");
    }
    if (!step || lessonController_.record().isOver) {
        return lessonController_.isAtEnd() ? tr("Finish") : tr("Next");
    }
    return step->task.isEmpty() ? tr("Run it") : tr("Show me");
}

void LessonPanel::showButtons() {
    back_->setEnabled(!lessonController_.isBusy() && lessonController_.position() > 0);
    again_->setVisible(!lessonController_.isBusy() &&
                       (lessonController_.record().isOver || !lessonController_.setupError().isEmpty()));
    next_->setEnabled(!lessonController_.isBusy() && lessonController_.setupError().isEmpty());
    next_->setText(nextButtonText());
}

} // namespace ui
