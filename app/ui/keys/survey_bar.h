// Above the Keys page: the depth and rate of a survey, its progress, and what can be done with its result.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QComboBox;
class QMenu;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace ui {

class Caption;

class SurveyBar : public QWidget {
    Q_OBJECT

public:
    explicit SurveyBar(state::WindowState& state);

private:
    QMenu* makeSaveMenu();
    void saveReport(const QString& path);
    void present();

    state::WindowState& state_;
    state::SurveyController& surveys_;
    QComboBox* depth_;
    QSpinBox* rate_;
    QPushButton* run_;
    QProgressBar* progress_;
    Caption* totals_;
    QPushButton* compare_;
    QPushButton* save_;
};

} // namespace ui
