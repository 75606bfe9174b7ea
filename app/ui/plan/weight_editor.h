// A forecast's primaries, and the weight of the chosen one.
#pragma once

#include "state/plan/forecast_controller.h"

#include <QWidget>

class QDoubleSpinBox;
class QLabel;
class QSpinBox;

namespace ui {

class TableView;

class WeightEditor : public QWidget {
    Q_OBJECT

public:
    /// The index of the chosen primary is stored in `chosen`.
    WeightEditor(state::ForecastController& forecasts, std::size_t& chosen);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void present();
    void showWeight();
    const model::Node& chosenNode() const;

    state::ForecastController& forecasts_;
    std::size_t& chosen_;
    TableView* list_;
    QLabel* title_;
    QDoubleSpinBox* weight_;
    QLabel* todayTitle_;
    QSpinBox* today_;
};

} // namespace ui
