#include "ui/changes/change_dialog.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QSpinBox>

namespace ui {

using state::ChangeJob;

ChangeDialog::ChangeDialog(ChangeJob& job, QWidget* parent)
    : QDialog(parent), job_(job), status_(makeParagraph()), warnings_(makeParagraph({}, Tone::Warning)),
      details_(new QPlainTextEdit), progress_(new QProgressBar), choice_(new QComboBox),
      allowStall_(new QCheckBox(tr("Move the large keys too, and accept the stall"))),
      budget_(makeSpinBox("latencyBudget", 1, 10'000, tr(" ms"))),
      reverse_(makeButton(tr("Save the reverse plan…"), "saveReverse")), pause_(makeButton(tr("Pause"), "pauseChange")),
      close_(makeButton({}, "closeChange")), go_(makeButton(job.change().verb, "goChange", "main")) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(job.change().title);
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
    choice_->setAccessibleName(job.change().choiceName);
    choice_->addItems(job.change().choices);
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
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(job.change().title), status_, progress_, warnings_,
                                                         allowStall_, details_}) {
        layout->addWidget(part, part == details_ ? 1 : 0);
    }
    layout->addLayout(row({choice_, budgetTitle, budget_, nullptr}, 8));
    layout->addLayout(row({reverse_, nullptr, pause_, close_, go_}, 8));

    connectControls();
    follow(job, &ChangeJob::stageChanged, this, &ChangeDialog::showStage);
    follow(job, &ChangeJob::changed, this, &ChangeDialog::showStatus);
}

void ChangeDialog::connectControls() {
    const auto checkAgain = [this] { job_.check({choice_->currentIndex(), allowStall_->isChecked()}); };
    connect(allowStall_, &QCheckBox::toggled, this, checkAgain);
    connect(choice_, &QComboBox::currentIndexChanged, this, checkAgain);
    connect(go_, &QPushButton::clicked, this, [this] { job_.run(std::chrono::milliseconds(budget_->value())); });
    connect(close_, &QPushButton::clicked, this, &ChangeDialog::cancel);
    connect(pause_, &QPushButton::toggled, &job_, &ChangeJob::setPaused);
    const auto saveReverse = [this](const QString& path) {
        const model::Result<> saved = job_.preview().saveReverse(path);
        details_->appendPlainText(saved ? tr("Saved %1").arg(path) : model::reason(saved.failure()));
    };
    connect(reverse_, &QPushButton::clicked, this, [this, saveReverse] {
        askForFile(this, tr("Save the reverse plan"), {tr("slotlab plans (*.slotplan)")}, true, saveReverse);
    });
}

void ChangeDialog::showStage() {
    using enum ChangeJob::Stage;
    const ChangeJob::Stage stage = job_.stage();
    // The question whether to stop has no meaning once the change has ended.
    if (auto* question = findChild<QMessageBox*>()) {
        question->reject();
    }
    if (stage == AwaitingConsent) {
        showPreview();
    }
    progress_->setVisible(stage == Running);
    pause_->setVisible(stage == Running);
    go_->setVisible(stage <= AwaitingConsent);
    go_->setEnabled(job_.canRun());
    choice_->setEnabled(stage == AwaitingConsent);
    allowStall_->setEnabled(stage == AwaitingConsent);
    allowStall_->setVisible(stage != Finished && (job_.preview().hasLargeKeys || job_.options().allowsStall));
    budget_->setEnabled(stage == AwaitingConsent);
    reverse_->setVisible(job_.preview().saveReverse != nullptr);
    close_->setText(stage == Finished ? tr("Close") : tr("Cancel"));
    warnings_->setText(job_.preview().warnings.join(u'\n'));
    warnings_->setVisible(!warnings_->text().isEmpty());
}

void ChangeDialog::showPreview() {
    // Enough to show every kind of command that the change sends.
    constexpr qsizetype maxCommands = 70;
    const QStringList& commands = job_.preview().commands;
    // The first line is the status.
    QStringList lines = job_.preview().lines.mid(1);
    if (!commands.isEmpty()) {
        lines << QString() << commands.mid(0, maxCommands) << (commands.size() > maxCommands ? u"…"_s : QString());
    }
    details_->setPlainText(lines.join(u'\n'));
}

void ChangeDialog::showStatus() {
    setTone(status_, job_.statusTone());
    status_->setText(job_.status());
    progress_->setValue(qRound(job_.progress() * progress_->maximum()));
    pause_->setText(job_.isPaused() ? tr("Resume") : tr("Pause"));
    close_->setEnabled(!job_.isStopping());
}

void ChangeDialog::reject() {
    if (job_.stage() != ChangeJob::Stage::Running || job_.isStopping()) {
        cancel();
        return;
    }
    confirm(this, tr("Stop before the end?"), tr("The open slots are finished first. The rest stay where they are."),
            tr("Stop"), [this] { cancel(); });
}

void ChangeDialog::cancel() {
    job_.stop();
    if (job_.stage() != ChangeJob::Stage::Running) {
        QDialog::reject();
    }
}

} // namespace ui
