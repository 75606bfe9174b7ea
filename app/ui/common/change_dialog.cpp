#include "ui/common/change_dialog.h"

#include "ui/common/dialogs.h"
#include "ui/common/controls.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPointer>
#include <QProgressBar>
#include <QSpinBox>

namespace ui {

using model::Result;

ChangeDialog::ChangeDialog(SourceController& bench, Change change, QWidget* parent)
    : QDialog(parent), bench_(bench), change_(std::move(change)), status_(makeParagraph()),
      warnings_(makeParagraph({}, Tone::Warning)), details_(new QPlainTextEdit), progress_(new QProgressBar),
      choice_(new QComboBox), allowStall_(new QCheckBox(tr("Move the large keys too, and accept the stall"))),
      budget_(makeSpinBox("latencyBudget", 1, 10'000, tr(" ms"))),
      reverse_(makeButton(tr("Save the reverse plan…"), "saveReverse")), pause_(makeButton(tr("Pause"), "pauseChange")),
      close_(makeButton({}, "closeChange")), go_(makeButton(change_.verb, "goChange", "main")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(change_.title);
    resize(760, 480);
    status_->setObjectName("changeStatus");
    warnings_->setObjectName("changeWarnings");
    details_->setObjectName("changeDetails");
    details_->setAccessibleName(tr("What will happen"));
    details_->setReadOnly(true);
    details_->setFont(widgets::codeFont());
    progress_->setTextVisible(false);
    progress_->setRange(0, 1000);
    choice_->setObjectName("changeChoice");
    choice_->setAccessibleName(change_.choiceName);
    choice_->addItems(change_.choices);
    allowStall_->setObjectName("allowStall");
    budget_->setValue(jobs::MigrationControl::defaultLatencyBudget.count());
    budget_->setToolTip(tr("The longest that the move may keep a node from its clients"));
    QLabel* budgetTitle = makeLabel(tr("Latency budget"), Tone::Muted);
    budgetTitle->setBuddy(budget_);
    pause_->setCheckable(true);
    for (QPushButton* button : {reverse_, pause_, close_, go_}) {
        button->setAutoDefault(false);
    }
    QVBoxLayout* layout = column(this, 14, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(change_.title), status_, progress_, warnings_,
                                                         allowStall_, details_}) {
        layout->addWidget(part, part == details_ ? 1 : 0);
    }
    layout->addLayout(row({choice_, budgetTitle, budget_, nullptr}, 8));
    layout->addLayout(row({reverse_, nullptr, pause_, close_, go_}, 8));

    connect(allowStall_, &QCheckBox::toggled, this, &ChangeDialog::check);
    connect(choice_, &QComboBox::currentIndexChanged, this, &ChangeDialog::check);
    connect(go_, &QPushButton::clicked, this, &ChangeDialog::run);
    connect(close_, &QPushButton::clicked, this, &ChangeDialog::cancel);
    connect(pause_, &QPushButton::toggled, this, [this](bool paused) {
        pace_->setPaused(paused);
        pause_->setText(paused ? tr("Resume") : tr("Pause"));
    });
    connect(reverse_, &QPushButton::clicked, this, [this] {
        askForFile(this, tr("Save the reverse plan"), {tr("slotlab plans (*.slotplan)")}, true,
                   [this](const QString& path) {
                       const Result<> saved = preview_.saveReverse(path);
                       details_->appendPlainText(saved ? tr("Saved %1").arg(path) : model::reason(saved.failure()));
                   });
    });
    connect(&bench, &SourceController::opening, this, [this] { done(Rejected); });
    check();
}

void ChangeDialog::enter(Stage stage) {
    stage_ = stage;
    if (auto* question = findChild<QMessageBox*>()) {
        question->reject();
    }
    progress_->setVisible(stage == Stage::Running);
    pause_->setVisible(stage == Stage::Running);
    go_->setVisible(stage <= Stage::Asking);
    go_->setEnabled(stage == Stage::Asking && preview_.hasWork);
    choice_->setEnabled(stage == Stage::Asking);
    allowStall_->setEnabled(stage == Stage::Asking);
    allowStall_->setVisible(stage != Stage::Over && (preview_.hasLargeKeys || allowStall_->isChecked()));
    budget_->setEnabled(stage == Stage::Asking);
    reverse_->setVisible(preview_.saveReverse != nullptr);
    close_->setText(stage == Stage::Over ? tr("Close") : tr("Cancel"));
    close_->setEnabled(true);
    warnings_->setVisible(!warnings_->text().isEmpty());
}

void ChangeDialog::check() {
    setTone(status_, Tone::Plain);
    status_->setText(tr("Checking the cluster. Nothing is being changed."));
    enter(Stage::Checking);
    stop_ = bench_.run(
        [check = change_.check, pace = pace_, choice = choice_->currentIndex(),
         allowsStall = allowStall_->isChecked()](const Task& task) {
            return check(task, {.pace = *pace, .stop = task.stop, .allowsStall = allowsStall}, choice);
        },
        [self = QPointer(this)](const Result<Change::Preview>& preview) {
            if (self) {
                self->showPreview(preview);
            }
        });
}

void ChangeDialog::showPreview(const Result<Change::Preview>& preview) {
    constexpr qsizetype maxCommands = 70;
    preview_ = preview ? *preview : Change::Preview{{}, {}, {}, false};
    QStringList lines = preview_.lines.mid(1);
    if (!preview_.commands.isEmpty()) {
        lines << QString() << preview_.commands.mid(0, maxCommands)
              << (preview_.commands.size() > maxCommands ? u"…"_s : QString());
    }
    setTone(status_, preview ? Tone::Plain : Tone::Bad);
    status_->setText(preview ? preview_.lines.value(0)
                             : tr("Refused, and nothing was changed. %1").arg(model::reason(preview.failure())));
    warnings_->setText(preview_.warnings.join(u'\n'));
    details_->setPlainText(lines.join(u'\n'));
    enter(Stage::Asking);
}

void ChangeDialog::run() {
    enter(Stage::Running);
    const QPointer self(this);
    stop_ = bench_.run(
        [self, run = change_.run, pace = pace_, choice = choice_->currentIndex(),
         allowsStall = allowStall_->isChecked(),
         budget = std::chrono::milliseconds(budget_->value())](const Task& task) {
            const auto onProgress = [&, shownAt = model::Time()](const jobs::MigrationProgress& now) mutable {
                if (!now.waitingFor.isEmpty() || model::Clock::now() - shownAt > std::chrono::milliseconds(50)) {
                    shownAt = model::Clock::now();
                    task.post([self, text = jobs::describe(now), share = now.share()] {
                        if (self && !self->stop_.stop_requested()) {
                            self->status_->setText(text);
                            self->progress_->setValue(qRound(share * 1000));
                        }
                    });
                }
            };
            Result<QString> outcome =
                run(task, {*pace, task.stop, onProgress, jobs::Method::Auto, budget, allowsStall}, choice);
            // The app may be on its way out, with no window left to tell what is at risk.
            if (!outcome && task.stop.stop_requested()) {
                qWarning().noquote() << model::reason(outcome.failure());
            }
            return outcome;
        },
        [self](const Result<QString>& outcome) {
            if (self) {
                setTone(self->status_, outcome ? Tone::Good : Tone::Bad);
                self->status_->setText(outcome ? *outcome : model::reason(outcome.failure()));
                self->warnings_->clear();
                self->enter(Stage::Over);
                Q_EMIT self->ran();
            }
        });
}

void ChangeDialog::reject() {
    if (stage_ == Stage::Running && !stop_.stop_requested()) {
        confirm(this, tr("Stop before the end?"),
                tr("The open slots are finished first. The rest stay where they are."), tr("Stop"),
                [this] { cancel(); });
    } else {
        cancel();
    }
}

void ChangeDialog::cancel() {
    stop_.request_stop();
    if (stage_ == Stage::Running) {
        status_->setText(tr("Finishing the open slots, and then stopping."));
        close_->setEnabled(false);
    } else {
        QDialog::reject();
    }
}

} // namespace ui
