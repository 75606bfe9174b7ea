// The sliders and choices of a scenario.
#pragma once

#include "ui/forecaster.h"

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
    explicit ScenarioPanel(Forecaster& forecaster);

private:
    /// One slider, and how its position stands for a part of the scenario.
    struct Dial {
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

    static std::vector<Dial> makeDials();
    QLayout* makeChoices();
    void load();
    void showValues();

    Forecaster& forecaster_;
    std::vector<Dial> dials_ = makeDials();
    QComboBox* basis_;
    QSpinBox* tolerance_;
    QComboBox* engine_;
    bool isLoading_ = false;
};

} // namespace ui
