// The Plan page: a scenario's sliders, the cluster before and after, the answers, and the way to rehearse and apply it.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QTabWidget;

namespace widgets {
class LayoutStrip;
class Legend;
class LineChart;
} // namespace widgets

namespace ui {

class Caption;
class FindingList;
class TableView;

class PlanPage : public QWidget {
    Q_OBJECT

public:
    explicit PlanPage(state::WindowState& state);

Q_SIGNALS:
    /// To apply a plan that was made from a file.
    void connectionRequested(const model::Endpoint& address);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeBar();
    QMenu* makeScenarioMenu();
    QMenu* makeSaveMenu();
    QWidget* makeDetails();
    void present();
    void showDetails();
    void showButtons();

    state::WindowState& state_;
    state::ForecastController& forecasts_;
    Caption* caption_;
    widgets::Legend* legend_;
    QPushButton* keep_;
    QPushButton* save_;
    QPushButton* rehearse_;
    QPushButton* apply_;
    std::array<widgets::LayoutStrip*, 2> strips_;
    std::array<widgets::LineChart*, 2> charts_;
    QTabWidget* tabs_;
    TableView* moves_;
    TableView* losses_;
    TableView* months_;
    TableView* comparison_;
    FindingList* answers_;
    QLabel* method_;
};

} // namespace ui
