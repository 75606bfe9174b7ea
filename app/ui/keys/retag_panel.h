// Try another tag: shows what renaming a pattern's keys would do: the new spread and the commands that would break.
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
