// The figures of a scenario that are changed most often. The Assumptions tab has the others.
#pragma once

#include "state/plan/forecast_controller.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace ui {

class SettingField;

class ScenarioPanel : public QFrame {
    Q_OBJECT

public:
    explicit ScenarioPanel(state::ForecastController& forecasts);

private:
    SettingField* addField(model::Setting setting);
    /// The slider has a position for each of the values, which ascend.
    void addSlider(model::Setting setting, const std::vector<double>& values);
    /// Beside its label, or with `isWide` under it.
    QLabel* addRow(const QString& title, QWidget* field, bool isWide = false);
    void storePeaks();
    void showProblem(const QString& problem);
    void load();

    state::ForecastController& forecasts_;
    QVBoxLayout* rows_;
    QLineEdit* peaks_;
    QComboBox* engine_;
    QLabel* problem_;
};

} // namespace ui
