// Try another tag: how keys would spread under new names, which commands would break, and the way to rename them.
#pragma once

#include "model/retag/spread.h"
#include "state/window_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;

namespace ui {

class Caption;
class TableView;

class RetagPanel : public QWidget {
    Q_OBJECT

public:
    explicit RetagPanel(state::WindowState& state);

    /// Loads the window's current survey and traffic, and emits `spreadChanged`.
    void reload();
    /// Picks the largest pattern with a hash tag that has keys in this slot, unless the traffic suggests the tags.
    void startFrom(std::optional<model::Slot> slot);
    const std::optional<model::Spread>& spread() const { return spread_; }

Q_SIGNALS:
    void spreadChanged();

private:
    void connectControls();
    void listPatterns();
    /// The first rule is put in the editor.
    void setRules(std::vector<model::Rewrite> rules);
    void choosePattern();
    void keepRule();
    void recompute();
    void checkCommands();
    /// A suggested rule for the listed pattern, and one for each other pattern that has the same fixed tag.
    std::vector<model::Rewrite> rulesForTagOf(int index) const;
    model::Rewrite editedRule() const;
    /// The edited rule is the first.
    std::vector<model::Rewrite> allRules() const;
    model::Rewrites rewrites() const { return model::Rewrites(allRules()); }
    model::KeyEvidence evidence() const { return {survey_.get(), traffic_.get()}; }

    state::WindowState& state_;
    state::ViewState::Retag& form_;
    model::SurveyPtr survey_;
    model::TrafficPtr traffic_;
    std::optional<model::Spread> spread_;
    QComboBox* from_;
    QLineEdit* to_;
    QPushButton* add_;
    QPushButton* carryOut_;
    Caption* otherRules_;
    QPushButton* clear_;
    QLabel* outcome_;
    QPlainTextEdit* commands_;
    Caption* usage_;
    TableView* verdicts_;
};

} // namespace ui
