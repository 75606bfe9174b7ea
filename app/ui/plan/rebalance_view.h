// The Rebalance view of the Plan page: today's cluster before and after a plan, and the way to rehearse and apply it.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace widgets {
class LayoutStrip;
class Legend;
} // namespace widgets

namespace ui {

class Caption;
class FindingList;
class TableView;

class RebalanceView : public QWidget {
    Q_OBJECT

public:
    RebalanceView(state::WindowState& state, QWidget* viewSwitch);

Q_SIGNALS:
    /// To apply a plan that was made from a file.
    void connectionRequested(const model::Endpoint& address);

private:
    QLayout* makeBar(QWidget* viewSwitch);
    QWidget* makeSide();
    QWidget* makePictures();
    QWidget* makeDetails();
    void apply();
    void present();
    void showPlan();
    void showStatus();
    QString whyNoPlan() const;
    QString describeSurvey() const;
    /// Empty if it can be applied.
    QString whyNotApply() const;

    state::WindowState& state_;
    state::RebalanceController& rebalance_;
    model::RebalancePtr shown_;
    /// Where the plan on show was saved, or empty.
    QString savedTo_;
    Caption* status_;
    QPushButton* surveyAgain_;
    QPushButton* save_;
    QPushButton* rehearse_;
    QPushButton* apply_;
    QLabel* headline_;
    QLabel* explanation_;
    widgets::Legend* legend_;
    std::array<widgets::LayoutStrip*, 2> strips_;
    TableView* moves_;
    FindingList* findings_;
};

} // namespace ui
