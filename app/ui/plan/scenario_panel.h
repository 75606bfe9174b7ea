// The sliders and choices of a scenario.
#pragma once

#include "state/plan/forecast_controller.h"

#include <QFrame>

class QComboBox;
class QGridLayout;
class QLabel;
class QSlider;
class QSpinBox;

namespace ui {

class ScenarioPanel : public QFrame {
    Q_OBJECT

public:
    explicit ScenarioPanel(state::ForecastController& forecasts);

private:
    /// One slider, and how its position stands for a part of the scenario.
    struct SliderSpec {
        QString title;
        const char* name;
        QString meaning;
        std::function<std::pair<int, int>(const model::Scenario&)> range;
        std::function<int(const model::Scenario&)> position;
        std::function<void(model::Scenario&, int)> set;
        std::function<QString(const model::Scenario&)> text;
        QSlider* slider = nullptr;
        QLabel* value = nullptr;
    };

    static std::vector<SliderSpec> makeSliderSpecs();
    QLayout* makeChoices();
    void load();
    void showValues();

    state::ForecastController& forecasts_;
    std::vector<SliderSpec> sliders_ = makeSliderSpecs();
    QComboBox* basis_;
    QSpinBox* tolerance_;
    QComboBox* engine_;
    bool isLoading_ = false;
};

} // namespace ui
