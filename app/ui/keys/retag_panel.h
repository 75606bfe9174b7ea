// Try another tag: how a pattern's keys would spread under new names, and which commands would break.
#pragma once

#include "model/survey/retag.h"
#include "state/common/view_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace ui {

class Caption;
class TableView;

class RetagPanel : public QWidget {
    Q_OBJECT

public:
    explicit RetagPanel(state::ViewState::Retag& form);

    void setSurvey(model::SurveyPtr survey);
    /// Picks the largest pattern with a hash tag that has keys in this slot.
    void startFrom(model::Slot slot);
    const std::optional<model::Spread>& spread() const { return spread_; }

Q_SIGNALS:
    void spreadChanged();

private:
    void choosePattern();
    void showCommands();
    void recompute();
    void checkCommands();
    model::Rewrite rewrite() const;

    state::ViewState::Retag& form_;
    model::SurveyPtr survey_;
    std::optional<model::Spread> spread_;
    QComboBox* from_;
    QLineEdit* to_;
    QLabel* outcome_;
    QPlainTextEdit* commands_;
    Caption* usage_;
    TableView* verdicts_;
};

} // namespace ui
