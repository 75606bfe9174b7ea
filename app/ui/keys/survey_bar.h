// Above the Keys page: the depth and rate of a survey, its progress, and what can be done with its result.
#pragma once

#include "state/keys/survey_controller.h"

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
    SurveyBar(SourceController& bench, SurveyController& surveys);

    void start(model::Survey::Depth depth);

private:
    QMenu* makeSaveMenu();
    void present();

    SourceController& bench_;
    SurveyController& surveys_;
    QComboBox* depth_;
    QSpinBox* rate_;
    QPushButton* run_;
    QProgressBar* progress_;
    Caption* totals_;
    QPushButton* compare_;
    QPushButton* save_;
};

} // namespace ui
