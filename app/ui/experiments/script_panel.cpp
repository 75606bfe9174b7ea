#include "ui/experiments/script_panel.h"

#include "model/topology/explain.h"
#include "ui/common/binding.h"
#include "widgets/theme/theme.h"

#include <QHeaderView>
#include <QPlainTextEdit>
#include <QTreeWidget>

namespace ui {

using state::ExperimentController;

ScriptPanel::ScriptPanel(ExperimentController& experiments, const state::Player& player)
    : experiments_(experiments), player_(player), editor_(new QPlainTextEdit),
      keys_(makeTable("keys", {tr("Key"), tr("Hashed part"), tr("Slot"), tr("Node")})),
      comparison_(makeTable("comparison", {tr("Key"), tr("Cluster"), tr("One server, frozen"), tr("One server, up")})),
      result_(makeFrame("note")), reply_(new Caption("reply")), explanation_(makeParagraph()),
      addTag_(makeButton(tr("Add a hash tag"), "addTag", "main")), split_(makeButton(tr("Split by slot"), "split")) {
    editor_->setObjectName("script");
    editor_->setAccessibleName(tr("Commands, one a line"));
    editor_->setFont(widgets::codeFont());
    editor_->setTabChangesFocus(true);
    editor_->setMinimumHeight(2 * fontMetrics().height());
    keys_->setAccessibleName(tr("Where each key goes"));
    keys_->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    comparison_->setAccessibleName(tr("The value that each key was left with"));
    reply_->setFont(widgets::codeFont());
    explanation_->setObjectName("explanation");

    QVBoxLayout* words = column(nullptr, 0, 1);
    words->addWidget(reply_);
    words->addWidget(explanation_);
    QVBoxLayout* remedies = column(nullptr, 0, 3);
    remedies->addWidget(addTag_);
    remedies->addWidget(split_);
    QHBoxLayout* outcome = row({});
    outcome->addLayout(words, 1);
    outcome->addLayout(remedies);
    outcome->setContentsMargins(9, 4, 6, 4);
    result_->setLayout(outcome);
    QVBoxLayout* commands = column(nullptr, 0, 4);
    commands->addWidget(editor_, 1);
    commands->addWidget(result_);
    QHBoxLayout* layout = row({keys_, comparison_}, 8);
    layout->insertLayout(0, commands, 2);
    layout->setStretchFactor(keys_, 1);
    layout->setStretchFactor(comparison_, 1);
    setLayout(layout);

    connect(editor_, &QPlainTextEdit::textChanged, this, [this] { experiments_.setScript(editor_->toPlainText()); });
    connect(addTag_, &QPushButton::clicked, this, [this] { rewriteAndRun(experiments_.scriptWithSharedTag()); });
    connect(split_, &QPushButton::clicked, this, [this] { rewriteAndRun(experiments_.scriptSplitBySlot()); });
    connect(&player, &state::Player::snapshotChanged, this, &ScriptPanel::showKeys);
    follow(experiments, &ExperimentController::changed, this, &ScriptPanel::present);
}

void ScriptPanel::present() {
    if (editor_->toPlainText() != experiments_.script()) {
        const QSignalBlocker blocker(editor_);
        editor_->setPlainText(experiments_.script());
    }
    const ExperimentController::Outcome& outcome = experiments_.outcome();
    const auto* splitWrite = std::get_if<lab::SplitWrite>(&outcome);
    keys_->setVisible(!splitWrite);
    comparison_->setVisible(splitWrite != nullptr);
    if (splitWrite) {
        showSplitWrite(*splitWrite);
    } else if (const auto* ran = std::get_if<lab::Outcome>(&outcome)) {
        showOutcome(*ran);
    } else if (const auto* failure = std::get_if<wire::Failure>(&outcome)) {
        showResult(Tone::Bad, {}, model::reason(*failure));
    } else {
        showResult(Tone::Plain, {}, Tr::tr(experiments_.experiment().question));
    }
    showKeys();
}

void ScriptPanel::showKeys() {
    // The table is refilled at every keystroke, which must stay quick with a pasted script.
    constexpr std::size_t maxKeysShown = 200;
    const auto keys = std::span(experiments_.keys()).first(std::min(experiments_.keys().size(), maxKeysShown));
    std::vector<const model::Node*> owners;
    QStringList names;
    for (const std::string& key : keys) {
        const model::Node* owner = owners.emplace_back(player_.snapshot()->ownerOf(wire::slotOf(key)));
        names << (owner ? owner->name : tr("none"));
    }
    if (names == shownOwners_ && std::ranges::equal(keys, shownKeys_)) {
        return;
    }
    shownOwners_ = names;
    shownKeys_.assign(keys.begin(), keys.end());
    keys_->clear();
    for (std::size_t index = 0; index < keys.size(); ++index) {
        const std::string& key = keys[index];
        const auto tag = wire::hashTag(key);
        QString hashed = tr("the whole key");
        if (tag) {
            hashed = model::displayBytes(*tag);
        } else if (key.find('{') != std::string::npos) {
            hashed = tr("the whole key: %1").arg(model::explainHashing(key));
        }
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
    showResult(outcome.succeeded ? Tone::Good : Tone::Bad, outcome.reply,
               model::joinSentences({outcome.explanation, experiments_.tagAdvice()}));
    addTag_->setVisible(outcome.tagWouldHelp);
    split_->setVisible(outcome.splitWouldHelp);
}

void ScriptPanel::showSplitWrite(const lab::SplitWrite& write) {
    showResult(write.halfWritten ? Tone::Warning : Tone::Good, {},
               model::joinSentences({write.explanation, experiments_.tagAdvice()}));
    addTag_->setVisible(write.halfWritten);
    comparison_->clear();
    for (const lab::SplitWrite::Row& row : write.rows) {
        const auto cell = [](bool isNew) { return isNew ? tr("✓ new") : tr("✗ old"); };
        auto* item = new QTreeWidgetItem(comparison_, {model::displayBytes(row.key), cell(row.inCluster),
                                                       cell(row.inFrozenInstance), cell(row.inWorkingInstance)});
        item->setFont(0, widgets::codeFont());
    }
}

void ScriptPanel::showResult(Tone tone, const QString& reply, const QString& explanation) {
    setTone(result_, tone);
    setTone(reply_, tone);
    setTone(explanation_, tone == Tone::Plain ? Tone::Muted : Tone::Plain);
    reply_->setCaption(reply);
    reply_->setVisible(!reply.isEmpty());
    setTextOrHide(explanation_, explanation);
    addTag_->hide();
    split_->hide();
}

void ScriptPanel::rewriteAndRun(const QString& script) {
    // Through the cursor, so that Undo brings the user's own text back.
    editor_->selectAll();
    editor_->insertPlainText(script);
    experiments_.run();
}

} // namespace ui
