#include "ui/experiments/script_panel.h"

#include "model/topology/explain.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QTreeWidget>

namespace ui {
namespace {

using model::Result;

constexpr std::size_t maxKeysShown = 200;

QString scriptOf(const model::Commands& commands) {
    QStringList lines;
    for (const model::Command& command : commands) {
        lines << model::toLine(command);
    }
    return lines.join(u'\n');
}

} // namespace

ScriptPanel::ScriptPanel(SourceController& bench)
    : bench_(bench), editor_(new QPlainTextEdit),
      keys_(makeTable("keys", {tr("Key"), tr("Hashed part"), tr("Slot"), tr("Node")})),
      comparison_(makeTable("comparison", {tr("Key"), tr("Cluster"), tr("Single, frozen"), tr("Single, up")})),
      result_(makeFrame("note")), reply_(new Caption("reply")), explanation_(makeParagraph()),
      addTag_(makeButton(tr("Add a hash tag"), "addTag", "main")), split_(makeButton(tr("Split by slot"), "split")) {
    editor_->setObjectName("script");
    editor_->setAccessibleName(tr("Commands, one a line"));
    editor_->setFont(widgets::codeFont());
    editor_->setTabChangesFocus(true);
    editor_->setMinimumHeight(40);
    keys_->setAccessibleName(tr("Where each key goes"));
    keys_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    comparison_->setAccessibleName(tr("The value that each key was left with"));
    reply_->setFont(widgets::codeFont());
    explanation_->setObjectName("explanation");

    QHBoxLayout* top = row({editor_, keys_, comparison_}, 8);
    for (int index = 0; index < top->count(); ++index) {
        top->setStretch(index, 1);
    }
    QVBoxLayout* words = column(nullptr, 0, 2);
    words->addWidget(reply_);
    words->addWidget(explanation_);
    QHBoxLayout* outcome = row({addTag_, split_});
    outcome->insertLayout(0, words, 1);
    outcome->setContentsMargins(10, 6, 8, 6);
    result_->setLayout(outcome);
    QVBoxLayout* layout = column(this, 0);
    layout->addLayout(top, 1);
    layout->addWidget(result_);

    const auto retype = [this] {
        const auto commands = model::parseCommands(editor_->toPlainText());
        typedKeys_ = commands ? lab::keysIn(*commands, bench_.commandTable()) : typedKeys_;
        typedKeys_.resize(std::min(typedKeys_.size(), maxKeysShown));
        shownOwners_ = QStringList{QString()};
        comparison_->hide();
        keys_->show();
        showResult(Tone::Plain, {}, Tr::tr(experiment_->question));
        showKeys();
    };
    connect(editor_, &QPlainTextEdit::textChanged, this, retype);
    connect(&bench, &SourceController::opened, this, retype);
    connect(&bench, &SourceController::opening, this, [this] { setBusy(false); });
    connect(&bench, &SourceController::snapshotChanged, this, &ScriptPanel::showKeys);
    connect(addTag_, &QPushButton::clicked, this, [this] {
        rewriteAndRun(lab::withSharedTag(*model::parseCommands(editor_->toPlainText()), bench_.commandTable()));
    });
    connect(split_, &QPushButton::clicked, this,
            [this] { rewriteAndRun(lab::splitBySlot(*model::parseCommands(editor_->toPlainText()))); });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, this, &ScriptPanel::run, Qt::WidgetWithChildrenShortcut);
}

void ScriptPanel::load(const lab::Experiment& experiment) {
    experiment_ = &experiment;
    editor_->setPlainText(QString::fromUtf8(experiment.script));
}

void ScriptPanel::run() {
    const QString script = editor_->toPlainText();
    const auto commands = model::parseCommands(script);
    if (busy_ || !bench_.lab()) {
        return;
    }
    if (!commands) {
        showResult(Tone::Bad, {}, model::reason(commands.failure()));
        return;
    }
    const auto finish = [this, script, title = Tr::tr(experiment_->title)](const auto& result, auto present) {
        setBusy(false);
        if (result) {
            Q_EMIT ran(title, result->exchanges);
        }
        // The result belongs to the commands that were sent, not to whatever has been typed since.
        if (script == editor_->toPlainText()) {
            result ? (this->*present)(*result) : showResult(Tone::Bad, {}, model::reason(result.failure()));
        }
    };
    setBusy(true);
    if (experiment_->method == lab::Experiment::Method::SplitWithNodeDown) {
        bench_.run([commands](const Task& task) { return lab::runSplitWrite(task.lab(), *commands); },
                   [finish](const Result<lab::SplitWrite>& write) { finish(write, &ScriptPanel::showSplitWrite); });
    } else {
        bench_.run([commands, table = bench_.commandTable()](
                       const Task& task) { return lab::runScript(task.lab(), *commands, table); },
                   [finish](const Result<lab::Outcome>& outcome) { finish(outcome, &ScriptPanel::showOutcome); });
    }
}

void ScriptPanel::showKeys() {
    std::vector<const model::Node*> owners;
    QStringList names;
    for (const std::string& key : typedKeys_) {
        const model::Node* owner = owners.emplace_back(bench_.snapshot()->ownerOf(wire::slotOf(key)));
        names << (owner ? owner->name : tr("none"));
    }
    if (std::exchange(shownOwners_, names) == names) {
        return;
    }
    keys_->clear();
    for (std::size_t index = 0; index < typedKeys_.size(); ++index) {
        const std::string& key = typedKeys_[index];
        const auto tag = wire::hashTag(key);
        const bool brokenTag = !tag && key.find('{') != std::string::npos;
        const QString hashed = tag         ? model::displayBytes(*tag)
                               : brokenTag ? tr("all: %1").arg(model::explainHashing(key))
                                           : tr("the whole key");
        auto* item = new QTreeWidgetItem(keys_, {model::displayBytes(key), hashed, model::formatSlot(wire::slotOf(key)),
                                                 names[static_cast<qsizetype>(index)]});
        item->setFont(0, widgets::codeFont());
        item->setFont(1, tag ? widgets::codeFont() : widgets::smallFont(font()));
        item->setToolTip(1, model::explainHashing(key));
        if (owners[index]) {
            QPixmap swatch(8, 8);
            swatch.fill(widgets::familyColour(owners[index]->family));
            item->setIcon(3, swatch);
        }
    }
}

void ScriptPanel::showOutcome(const lab::Outcome& outcome) {
    showResult(outcome.succeeded ? Tone::Good : Tone::Bad, outcome.reply, outcome.explanation);
    addTag_->setVisible(outcome.tagWouldHelp);
    split_->setVisible(outcome.splitWouldHelp);
}

void ScriptPanel::showSplitWrite(const lab::SplitWrite& write) {
    showResult(write.halfWritten ? Tone::Warning : Tone::Good, {}, write.explanation);
    addTag_->setVisible(write.halfWritten);
    comparison_->clear();
    for (const lab::SplitWrite::Row& row : write.rows) {
        const auto cell = [](bool isNew) { return isNew ? tr("✓ new") : tr("✗ old"); };
        auto* item = new QTreeWidgetItem(comparison_, {model::displayBytes(row.key), cell(row.inCluster),
                                                       cell(row.inFrozenInstance), cell(row.inWorkingInstance)});
        item->setFont(0, widgets::codeFont());
    }
    keys_->hide();
    comparison_->show();
}

void ScriptPanel::showResult(Tone tone, const QString& reply, const QString& explanation) {
    setTone(result_, tone);
    setTone(reply_, tone);
    setTone(explanation_, tone == Tone::Plain ? Tone::Muted : Tone::Plain);
    reply_->setCaption(reply);
    reply_->setVisible(!reply.isEmpty());
    explanation_->setText(explanation);
    explanation_->setVisible(!explanation.isEmpty());
    addTag_->hide();
    split_->hide();
}

void ScriptPanel::rewriteAndRun(const model::Commands& commands) {
    // Through the cursor, so that Undo brings the user's own text back.
    editor_->selectAll();
    editor_->insertPlainText(scriptOf(commands));
    run();
}

void ScriptPanel::setBusy(bool busy) {
    busy_ = busy;
    Q_EMIT busyChanged(busy);
}

} // namespace ui
