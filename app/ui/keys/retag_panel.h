// Try another tag: rename a pattern's keys on paper, and see the new spread and the commands that would break.
#pragma once

#include "model/survey/retag.h"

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
    RetagPanel();

    void setSurvey(model::SurveyPtr survey);
    /// Picks the pattern that has most of this slot's keys.
    void startFrom(model::Slot slot);
    const std::optional<model::Spread>& spread() const { return spread_; }

Q_SIGNALS:
    void spreadChanged();

private:
    void choosePattern();
    void recompute();
    void checkCommands();
    model::Rewrite rewrite() const;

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
