#include "ui/changes/change_dialog.h"

#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "widgets/theme/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QRegularExpression>
#include <QSpinBox>

namespace ui {

using state::ChangeJob;

namespace {

QFrame* makeFigure(const QString& title, const QString& value, Tone tone = Tone::Plain) {
    QLabel* figure = makeLabel(value, tone);
    figure->setObjectName("changeFigure");
    figure->setFont(widgets::boldFont(widgets::scaledFont(figure->font(), 1.6)));
    QFrame* card = makeFrame("panel");
    QVBoxLayout* layout = column(card, 10, 0);
    layout->addWidget(makeLabel(title, Tone::Muted));
    layout->addWidget(figure);
    return card;
}

bool movesData(const state::Change& change) {
    return change.moves != state::Change::Moves::Nothing;
}

QStringList splitAddresses(const QString& text) {
    static const QRegularExpression separator(uR"([\s,;]+)"_s);
    return text.split(separator, Qt::SkipEmptyParts);
}

} // namespace

ChangeDialog::ChangeDialog(ChangeJob& job, QWidget* parent)
    : QDialog(parent), job_(job), figures_(new QWidget), status_(makeParagraph()),
      warnings_(makeParagraph({}, Tone::Warning)), toggleDetails_(makeButton({}, "unfoldChange")),
      details_(new QPlainTextEdit), progress_(new QProgressBar), choice_(new QComboBox),
      allowStall_(new QCheckBox(tr("Move the large keys too, and accept the stall"))),
      acceptLoss_(new QCheckBox(tr("I accept the loss that is described above"))), addresses_(new QLineEdit),
      budget_(makeSpinBox("latencyBudget", 1, 10'000, tr(" ms"))),
      reverse_(makeButton(tr("Save the reverse plan…"), "saveReverse")), pause_(makeButton(tr("Pause"), "pauseChange")),
      close_(makeButton({}, "closeChange")), run_(makeButton(job.change().verb, "goChange", "main")),
      showsDetails_(!job.change().leadsWithFigures) {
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
    allowStall_->setObjectName("allowStall");
    acceptLoss_->setObjectName("acceptLoss");
    pause_->setCheckable(true);
    for (QPushButton* button : {toggleDetails_, reverse_, pause_, close_, run_}) {
        button->setAutoDefault(false);
    }
    figures_->setLayout(row({}, 10));
    QVBoxLayout* layout = column(this, 14, 10);
    for (QWidget* part : std::initializer_list<QWidget*>{makeHeading(job.change().title), makeAddressRow(), figures_,
                                                         status_, progress_, warnings_, acceptLoss_, allowStall_}) {
        layout->addWidget(part);
    }
    layout->addWidget(toggleDetails_, 0, Qt::AlignLeft);
    layout->addWidget(details_, 1);
    layout->addStretch();
    layout->addWidget(makeOptionsRow());
    layout->addLayout(row({reverse_, nullptr, pause_, close_, run_}, 8));

    connectControls();
    follow(job, &ChangeJob::stageChanged, this, &ChangeDialog::showStage);
    follow(job, &ChangeJob::changed, this, &ChangeDialog::showStatus);
}

QWidget* ChangeDialog::makeAddressRow() {
    const QString& prompt = job_.change().addressPrompt;
    addresses_->setObjectName("changeAddresses");
    addresses_->setAccessibleName(prompt);
    addresses_->setPlaceholderText(u"10.0.0.5:6379 10.0.0.6:6379"_s);
    QPushButton* check = makeButton(tr("Check"), "checkAddresses");
    check->setAutoDefault(false);
    auto* holder = new QWidget(this);
    QVBoxLayout* layout = column(holder, 0, 4);
    layout->addWidget(makeLabel(prompt, Tone::Muted));
    layout->addLayout(row({addresses_, check}));
    holder->setVisible(!prompt.isEmpty());
    connect(check, &QPushButton::clicked, this, &ChangeDialog::checkAgain);
    connect(addresses_, &QLineEdit::returnPressed, this, &ChangeDialog::checkAgain);
    connect(addresses_, &QLineEdit::textEdited, this, &ChangeDialog::showStatus);
    follow(job_, &ChangeJob::stageChanged, check, [this, check] {
        check->setEnabled(job_.stage() == ChangeJob::Stage::AwaitingConsent);
        addresses_->setReadOnly(job_.stage() >= ChangeJob::Stage::Running);
    });
    return holder;
}

QWidget* ChangeDialog::makeOptionsRow() {
    const state::Change& change = job_.change();
    choice_->setObjectName("changeChoice");
    choice_->setAccessibleName(change.choiceName);
    choice_->addItems(change.choices);
    budget_->setValue(jobs::MigrationControl::defaultLatencyBudget.count());
    budget_->setToolTip(tr("The longest time that the move may block a node’s clients"));
    QLabel* budgetTitle = makeLabel(tr("Latency budget"), Tone::Muted);
    budgetTitle->setBuddy(budget_);
    auto* holder = new QWidget(this);
    holder->setLayout(row({choice_, budgetTitle, budget_, nullptr}, 8));
    choice_->setVisible(!change.choices.isEmpty());
    budgetTitle->setVisible(movesData(change));
    budget_->setVisible(movesData(change));
    holder->setVisible(movesData(change) || !change.choices.isEmpty());
    return holder;
}

bool ChangeDialog::awaitsNextStep() const {
    return job_.stage() == ChangeJob::Stage::Finished && job_.change().moves == state::Change::Moves::Keys;
}

void ChangeDialog::checkAgain() {
    if (job_.stage() == ChangeJob::Stage::AwaitingConsent || awaitsNextStep()) {
        job_.check({choice_->currentIndex(), allowStall_->isChecked(), splitAddresses(addresses_->text())});
    }
}

void ChangeDialog::connectControls() {
    connect(allowStall_, &QCheckBox::toggled, this, &ChangeDialog::checkAgain);
    connect(choice_, &QComboBox::currentIndexChanged, this, &ChangeDialog::checkAgain);
    // The same step may have to run again, and choosing it does not change the index.
    connect(choice_, &QComboBox::activated, this, [this] {
        if (awaitsNextStep()) {
            checkAgain();
        }
    });
    connect(acceptLoss_, &QCheckBox::toggled, &job_, &ChangeJob::setAcceptsLoss);
    connect(run_, &QPushButton::clicked, this, [this] { job_.run(std::chrono::milliseconds(budget_->value())); });
    connect(close_, &QPushButton::clicked, this, &ChangeDialog::cancel);
    connect(pause_, &QPushButton::toggled, &job_, &ChangeJob::setPaused);
    connect(toggleDetails_, &QPushButton::clicked, this, [this] {
        showsDetails_ = !showsDetails_;
        showDetails();
    });
    const auto saveReverse = [this](const QString& path) {
        const model::Result<> saved = job_.preview().saveReverse(path);
        details_->appendPlainText(saved ? tr("Saved %1").arg(path) : model::reason(saved.failure()));
        showsDetails_ = true;
        showDetails();
    };
    connect(reverse_, &QPushButton::clicked, this, [this, saveReverse] {
        askToSaveFile(this, tr("Save the reverse plan"), {tr("slotlab plans (*.slotplan)")}, saveReverse);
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
    } else if (awaitsNextStep()) {
        // Its counts are from before the step.
        details_->clear();
    }
    progress_->setVisible(stage == Running && movesData(job_.change()));
    pause_->setVisible(stage == Running && movesData(job_.change()));
    acceptLoss_->setChecked(stage == Running && acceptLoss_->isChecked());
    acceptLoss_->setVisible(stage == AwaitingConsent && job_.preview().losesData);
    run_->setVisible(stage <= AwaitingConsent);
    choice_->setEnabled(stage == AwaitingConsent || awaitsNextStep());
    allowStall_->setEnabled(stage == AwaitingConsent);
    allowStall_->setVisible(stage != Finished && (job_.preview().hasLargeKeys || job_.options().allowsStall));
    budget_->setEnabled(stage == AwaitingConsent);
    reverse_->setVisible(job_.preview().saveReverse != nullptr);
    close_->setText(stage == Finished || (stage == AwaitingConsent && !job_.preview().hasWork) ? tr("Close")
                                                                                               : tr("Cancel"));
    showFigures();
    showWarnings();
    showStatus();
    showDetails();
}

void ChangeDialog::showFigures() {
    const state::Change::Preview& preview = job_.preview();
    qDeleteAll(figures_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    // They are estimates, and the outcome gives the real ones.
    figures_->setVisible(!preview.figures.empty() && job_.stage() != ChangeJob::Stage::Finished);
    if (preview.figures.empty()) {
        return;
    }
    const auto add = [this](QFrame* card) {
        figures_->layout()->addWidget(card);
        card->show();
    };
    for (const auto& [title, value] : preview.figures) {
        add(makeFigure(title, value));
    }
    add(preview.warnings.isEmpty() ? makeFigure(tr("Risks"), tr("none found"), Tone::Good)
                                   : makeFigure(tr("Risks"), QString::number(preview.warnings.size()), Tone::Warning));
}

void ChangeDialog::showWarnings() {
    QStringList lines = job_.preview().warnings;
    for (QString& line : lines) {
        line.prepend(u"▲ "_s);
    }
    setTextOrHide(warnings_, lines.join(u'\n'));
}

void ChangeDialog::showDetails() {
    const bool canHideDetails = job_.change().leadsWithFigures;
    toggleDetails_->setVisible(canHideDetails && !details_->document()->isEmpty());
    toggleDetails_->setText(showsDetails_ ? tr("Hide the moves and commands") : tr("Show the moves and commands"));
    details_->setVisible(showsDetails_);
    if (canHideDetails) {
        constexpr int detailsHeight = 160;
        layout()->activate();
        resize(width(), layout()->totalMinimumHeightForWidth(width()) + (showsDetails_ ? detailsHeight : 0));
    }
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
    // What runs is what was checked, so addresses that were edited since must be checked first.
    run_->setEnabled(job_.canRun() && splitAddresses(addresses_->text()) == job_.options().addresses);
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
    confirm(this, tr("Stop before the end?"),
            job_.change().moves == state::Change::Moves::Slots
                ? tr("The open slots are finished first. The rest stay where they are.")
                : tr("The steps that are done stay done. You can run the rest later."),
            tr("Stop"), [this] { cancel(); });
}

void ChangeDialog::cancel() {
    job_.stop();
    if (job_.stage() != ChangeJob::Stage::Running) {
        QDialog::reject();
    }
}

} // namespace ui
