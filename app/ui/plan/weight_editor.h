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
    explicit WeightEditor(ForecastController& forecasts);

protected:
    void showEvent(QShowEvent* /*event*/) override { present(); }

private:
    void present();
    void showWeight();
    void setWeight(double weight);
    const model::Node& chosenNode() const;

    ForecastController& forecasts_;
    TableView* list_;
    QLabel* title_;
    QDoubleSpinBox* weight_;
    QLabel* todayTitle_;
    QSpinBox* today_;
    std::size_t chosen_ = 0;
};

} // namespace ui
