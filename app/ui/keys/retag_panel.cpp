#include "ui/keys/retag_panel.h"

#include "model/survey/key_pattern.h"
#include "model/survey/sample_lookup.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/common/table_view.h"
#include "widgets/theme/theme.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace ui {
namespace {

constexpr std::size_t maxPatterns = 100;

QString describeSpread(const model::Snapshot& cluster) {
    const auto total = model::totalLoad(cluster, model::Metric::Keys).value_or(0);
    const auto ratio = model::imbalance(cluster, model::Metric::Keys);
    if (total == 0 || !ratio) {
        return Tr::tr("unavailable");
    }
    return Tr::tr("%1 of the keys (imbalance %2)")
        .arg(model::formatPercent(*ratio / static_cast<double>(cluster.primaries().size())),
             model::formatRatio(*ratio));
}

QString outcomeOf(const model::Verdict& verdict) {
    if (verdict.breaks()) {
        return Tr::tr("✗ stops working: CROSSSLOT");
    }
    if (verdict.slotsAfter > 1) {
        return Tr::tr("✗ fails, as it does now");
    }
    return verdict.slotsBefore <= 1 ? Tr::tr("✓ still works") : Tr::tr("✓ starts to work");
}

model::Table tableOf(const std::vector<model::Verdict>& verdicts) {
    using enum model::Table::Kind;
    model::Table table{{},
                       Tr::tr("What becomes of the commands"),
                       {{Tr::tr("With the new names"), Name}, {Tr::tr("Outcome"), Text}},
                       {},
                       Tr::tr("Type the multi-key commands that your application sends.")};
    for (const model::Verdict& verdict : verdicts) {
        table.rows.push_back({{{verdict.line}, {outcomeOf(verdict)}}});
    }
    return table;
}

} // namespace

RetagPanel::RetagPanel(state::ViewState::Retag& form)
    : form_(form), from_(new QComboBox), to_(new QLineEdit), outcome_(makeParagraph()), commands_(new QPlainTextEdit),
      usage_(new Caption("multiKeyUsage")), verdicts_(new TableView("verdicts")) {
    const std::tuple<QWidget*, const char*, QString> inputs[] = {
        {from_, "retagFrom", tr("The present pattern")},
        {to_, "retagTo", tr("The new pattern")},
        {commands_, "retagCommands", tr("Your multi-key commands, with their present keys")}};
    for (const auto& [input, name, meaning] : inputs) {
        input->setObjectName(name);
        input->setAccessibleName(meaning);
        input->setToolTip(meaning);
        input->setFont(widgets::codeFont());
    }
    from_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    outcome_->setObjectName("retagOutcome");
    commands_->setPlaceholderText(commands_->accessibleName());
    commands_->setTabChangesFocus(true);
    commands_->setMinimumHeight(40);

    QHBoxLayout* patterns =
        row({makeLabel(tr("Rename"), Tone::Muted), from_, makeLabel(tr("to"), Tone::Muted), to_}, 8);
    patterns->setStretchFactor(from_, 1);
    patterns->setStretchFactor(to_, 1);
    QHBoxLayout* checks = row({commands_, verdicts_}, 8);
    checks->setStretchFactor(commands_, 2);
    checks->setStretchFactor(verdicts_, 3);
    QVBoxLayout* layout = column(this, 0);
    layout->addSpacing(4);
    layout->addLayout(patterns);
    layout->addWidget(outcome_);
    layout->addLayout(checks, 1);
    layout->addWidget(usage_);

    storeIn(to_, form.newPattern);
    commands_->setPlainText(form.typedCommands.value_or(QString()));
    connect(from_, &QComboBox::currentIndexChanged, this, &RetagPanel::choosePattern);
    connect(to_, &QLineEdit::textChanged, this, &RetagPanel::recompute);
    connect(commands_, &QPlainTextEdit::textChanged, this, [this] {
        form_.typedCommands = commands_->toPlainText();
        checkCommands();
    });
}

void RetagPanel::setSurvey(model::SurveyPtr survey) {
    const QSignalBlocker blocker(from_);
    from_->clear();
    survey_ = survey && !survey->sample.empty() ? std::move(survey) : nullptr;
    QStringList calls;
    if (survey_) {
        for (std::size_t rank = 0; rank < std::min(survey_->patterns.size(), maxPatterns); ++rank) {
            const std::string& pattern = survey_->patterns[rank].name;
            from_->addItem(model::displayBytes(pattern), QByteArray::fromStdString(pattern));
        }
        for (const auto& [name, count] : survey_->multiKeyCalls) {
            calls << u"%1 (%2)"_s.arg(name.toUpper(), model::formatShort(static_cast<double>(count)));
        }
    }
    usage_->setCaption(calls.isEmpty()
                           ? QString()
                           : tr("The nodes have run these, which can take several keys: %1").arg(calls.join(u", ")));
    if (survey_ && std::exchange(form_.survey, survey_) != survey_) {
        choosePattern();
        return;
    }
    from_->setCurrentIndex(form_.pattern);
    showCommands();
    recompute();
}

void RetagPanel::startFrom(model::Slot slot) {
    if (const auto rank = survey_ ? model::taggedPatternIn(*survey_, slot, maxPatterns) : std::nullopt) {
        from_->setCurrentIndex(static_cast<int>(*rank));
    }
    to_->setFocus();
}

model::Rewrite RetagPanel::rewrite() const {
    return {from_->currentData().toByteArray().toStdString(), model::unescapeBytes(to_->text())};
}

void RetagPanel::choosePattern() {
    if (from_->currentIndex() >= 0) {
        form_.pattern = from_->currentIndex();
        showCommands();
        to_->setText(model::displayBytes(model::suggestRewrite(rewrite().from)));
    }
    recompute();
}

/// Examples for the chosen pattern, unless the user has typed commands of their own.
void RetagPanel::showCommands() {
    if (from_->currentIndex() < 0 || form_.typedCommands) {
        return;
    }
    QStringList lines;
    std::ranges::transform(model::exampleCommands(rewrite().from, *survey_), std::back_inserter(lines), model::toLine);
    const QSignalBlocker blocker(commands_);
    commands_->setPlainText(lines.join(u'\n'));
}

void RetagPanel::recompute() {
    const auto valid =
        survey_ ? rewrite().validate()
                : model::fail(tr("This needs a sample or a full survey, with key names that are not masked."));
    spread_ = valid ? std::optional(model::spreadAfter(rewrite(), *survey_)) : std::nullopt;
    setTone(outcome_, valid ? Tone::Plain : Tone::Warning);
    outcome_->setText(valid ? tr("With ≈ %1 renamed, the fullest primary would have ≈ %2, in place of %3. The maps "
                                 "show that; nothing is changed.")
                                  .arg(model::countKeys(spread_->keysRenamed), describeSpread(spread_->cluster),
                                       describeSpread(*survey_->cluster))
                            : model::reason(valid.failure()));
    checkCommands();
    Q_EMIT spreadChanged();
}

void RetagPanel::checkCommands() {
    const auto commands = model::parseCommands(commands_->toPlainText());
    model::Table table =
        tableOf(commands && spread_ ? model::judge(rewrite(), *commands) : std::vector<model::Verdict>());
    table.ifEmpty = commands ? table.ifEmpty : model::reason(commands.failure());
    verdicts_->present(std::move(table));
}

} // namespace ui
