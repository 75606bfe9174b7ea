#include "ui/keys/retag_panel.h"

#include "model/survey/sample_lookup.h"
#include "ui/changes/change_prompts.h"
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

QString describeUsage(const model::Survey* survey) {
    QStringList calls;
    for (const auto& [name, count] : survey ? survey->multiKeyCalls : decltype(survey->multiKeyCalls)()) {
        calls << u"%1 (%2)"_s.arg(name.toUpper(), model::formatShort(static_cast<double>(count)));
    }
    return calls.isEmpty()
               ? QString()
               : Tr::tr("The nodes have run these commands, which can take several keys: %1").arg(calls.join(u", "));
}

} // namespace

RetagPanel::RetagPanel(state::WindowState& state)
    : state_(state), form_(state.view.keys.retag), from_(new QComboBox), to_(new QLineEdit),
      add_(makeButton(u"+"_s, "addRule")), carryOut_(makeButton(tr("Carry it out…"), "carryOutRetag")),
      otherRules_(new Caption("otherRules", Tone::Plain)), clear_(makeButton(tr("Remove"), "clearRules")),
      outcome_(makeParagraph()), commands_(new QPlainTextEdit), usage_(new Caption("multiKeyUsage")),
      verdicts_(new TableView("verdicts")) {
    const std::tuple<QWidget*, const char*, QString> inputs[] = {
        {from_, "retagFrom", tr("The current pattern")},
        {to_, "retagTo", tr("The new pattern")},
        {add_, "addRule", tr("Keep this rule, and rename another pattern too")},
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
        row({makeLabel(tr("Rename"), Tone::Muted), from_, makeLabel(tr("to"), Tone::Muted), to_, add_, carryOut_}, 8);
    patterns->setStretchFactor(from_, 1);
    patterns->setStretchFactor(to_, 1);
    QHBoxLayout* checks = row({commands_, verdicts_}, 8);
    checks->setStretchFactor(commands_, 2);
    checks->setStretchFactor(verdicts_, 3);
    QVBoxLayout* layout = column(this, 0);
    layout->addSpacing(4);
    layout->addLayout(patterns);
    layout->addLayout(row({otherRules_, clear_}, 8));
    layout->addWidget(outcome_);
    layout->addLayout(checks, 1);
    layout->addWidget(usage_);

    storeIn(to_, form_.newPattern);
    commands_->setPlainText(form_.typedCommands.value_or(QString()));
    connectControls();
}

void RetagPanel::connectControls() {
    connect(from_, &QComboBox::currentIndexChanged, this, &RetagPanel::choosePattern);
    connect(to_, &QLineEdit::textChanged, this, &RetagPanel::recompute);
    connect(add_, &QPushButton::clicked, this, &RetagPanel::keepRule);
    connect(clear_, &QPushButton::clicked, this, [this] { setRules({editedRule()}); });
    connect(carryOut_, &QPushButton::clicked, this, [this] {
        ChangePrompts(state_, this).run([rules = rewrites()](state::ClusterActions& actions) -> auto& {
            return actions.prepareRetag(rules);
        });
    });
    connect(commands_, &QPlainTextEdit::textChanged, this, [this] {
        form_.typedCommands = commands_->toPlainText();
        checkCommands();
    });
}

void RetagPanel::reload() {
    const model::SurveyPtr& survey = state_.surveys.survey();
    survey_ = survey && !survey->sample.empty() ? survey : nullptr;
    traffic_ = state_.traffic.traffic();
    const auto& suggestions = state_.traffic.suggestions();
    const auto suggested = std::ranges::find_if(suggestions.rbegin(), suggestions.rend(),
                                                [](const auto& each) { return !each.rewrites.rules().empty(); });
    const std::vector<model::Rewrite> suggestion =
        suggested == suggestions.rend() ? std::vector<model::Rewrite>() : suggested->rewrites.rules();
    usage_->setCaption(suggestion.empty() ? describeUsage(survey_.get()) : suggested->describe());
    listPatterns();
    const bool isNewSuggestion = std::exchange(form_.suggestion, suggestion) != suggestion && !suggestion.empty();
    // A rule stays as long as some key has its pattern, because the user needs it again for a retag's next step.
    const bool isRuleOutdated =
        from_->count() > 0 && from_->findData(QByteArray::fromStdString(form_.pattern)) < 0 && suggestion.empty();
    if (isNewSuggestion) {
        setRules(suggestion);
    } else if (isRuleOutdated) {
        setRules(rulesForTagOf(0));
    } else {
        setRules(allRules());
    }
}

void RetagPanel::listPatterns() {
    const QSignalBlocker blocker(from_);
    from_->clear();
    const auto add = [this](const std::string& pattern) {
        const QByteArray bytes = QByteArray::fromStdString(pattern);
        if (std::cmp_less(from_->count(), maxPatterns) && from_->findData(bytes) < 0) {
            from_->addItem(model::displayBytes(pattern), bytes);
        }
    };
    if (survey_) {
        std::ranges::for_each(survey_->patterns, add, &model::KeyGroup::name);
    }
    if (traffic_) {
        std::ranges::for_each(traffic_->patterns, add, &model::Consumer::name);
    }
}

void RetagPanel::startFrom(std::optional<model::Slot> slot) {
    const auto rank = survey_ && slot ? model::taggedPatternIn(*survey_, *slot, maxPatterns) : std::nullopt;
    if (!form_.suggestion.empty()) {
        setRules(form_.suggestion);
    } else if (rank) {
        setRules(rulesForTagOf(static_cast<int>(*rank)));
    }
    to_->setFocus();
}

std::vector<model::Rewrite> RetagPanel::rulesForTagOf(int index) const {
    const auto ruleAt = [this](int row) {
        const std::string pattern = from_->itemData(row).toByteArray().toStdString();
        return model::Rewrite{pattern, model::suggestRewrite(pattern)};
    };
    const model::Rewrite first = ruleAt(index);
    const auto tag = wire::hashTag(first.from);
    std::vector<model::Rewrite> rules{first};
    for (int row = 0; tag && tag->find('*') == std::string_view::npos && row < from_->count(); ++row) {
        if (const model::Rewrite rule = ruleAt(row);
            row != index && wire::hashTag(rule.from) == tag && rule.validate()) {
            rules.push_back(rule);
        }
    }
    return rules;
}

model::Rewrite RetagPanel::editedRule() const {
    return {form_.pattern, model::unescapeBytes(to_->text())};
}

std::vector<model::Rewrite> RetagPanel::allRules() const {
    std::vector<model::Rewrite> rules = form_.otherRules;
    rules.insert(rules.begin(), editedRule());
    return rules;
}

void RetagPanel::setRules(std::vector<model::Rewrite> rules) {
    const model::Rewrite& edited = rules.front();
    const QByteArray pattern = QByteArray::fromStdString(edited.from);
    {
        const QSignalBlocker blocker(from_);
        if (from_->findData(pattern) < 0 && !pattern.isEmpty() && evidence().hasKeyNames()) {
            from_->addItem(model::displayBytes(edited.from), pattern);
        }
        from_->setCurrentIndex(from_->findData(pattern));
    }
    form_.pattern = edited.from;
    form_.otherRules.assign(rules.begin() + 1, rules.end());
    if (const QString text = model::displayBytes(edited.to); text != to_->text()) {
        to_->setText(text); // its signal calls recompute()
    } else {
        recompute();
    }
}

/// A pattern that has a rule already changes places with the one that is being edited.
void RetagPanel::choosePattern() {
    const std::string pattern = from_->currentData().toByteArray().toStdString();
    std::vector<model::Rewrite> rules = form_.otherRules;
    model::Rewrite chosen{pattern, model::suggestRewrite(pattern)};
    if (const auto kept = std::ranges::find(rules, pattern, &model::Rewrite::from); kept != rules.end()) {
        chosen = std::exchange(*kept, editedRule());
    }
    rules.insert(rules.begin(), chosen);
    setRules(std::move(rules));
}

void RetagPanel::keepRule() {
    std::vector<model::Rewrite> rules = rewrites().rules();
    for (int index = 0; index < from_->count(); ++index) {
        const std::string pattern = from_->itemData(index).toByteArray().toStdString();
        if (std::ranges::count(rules, pattern, &model::Rewrite::from) == 0) {
            rules.insert(rules.begin(), {pattern, model::suggestRewrite(pattern)});
            setRules(std::move(rules));
            return;
        }
    }
}

void RetagPanel::recompute() {
    const model::Rewrites rules = rewrites();
    const auto valid =
        evidence().hasKeyNames()
            ? rules.validate()
            : model::fail(tr("This needs a sample or a full survey, with key names that are not masked."));
    spread_ = valid ? std::optional(model::spreadAfter(rules, evidence())) : std::nullopt;
    setTone(outcome_, valid ? Tone::Plain : Tone::Warning);
    outcome_->setText(valid
                          ? model::describe(*spread_) + u' ' + tr("The maps show this as a preview. No key is changed.")
                          : model::reason(valid.failure()));
    QStringList others;
    std::ranges::transform(form_.otherRules, std::back_inserter(others), &model::Rewrite::text);
    otherRules_->setCaption(tr("Also: %1").arg(others.join(u" · ")));
    otherRules_->setVisible(!others.isEmpty());
    clear_->setVisible(!others.isEmpty());
    add_->setEnabled(valid && std::cmp_less(rules.rules().size(), from_->count()));
    carryOut_->setVisible(state_.source.cluster() != nullptr);
    carryOut_->setEnabled(valid && editedRule().from != editedRule().to);
    if (valid && !form_.typedCommands) {
        QStringList lines;
        std::ranges::transform(model::exampleCommands(rules, evidence()), std::back_inserter(lines), model::toLine);
        const QSignalBlocker blocker(commands_);
        commands_->setPlainText(lines.join(u'\n'));
    }
    checkCommands();
    Q_EMIT spreadChanged();
}

void RetagPanel::checkCommands() {
    const auto commands = model::parseCommands(commands_->toPlainText());
    model::Table table =
        model::tableOf(commands && spread_ ? model::judge(rewrites(), *commands) : std::vector<model::Verdict>());
    table.ifEmpty = commands ? table.ifEmpty : model::reason(commands.failure());
    verdicts_->present(std::move(table));
}

} // namespace ui
