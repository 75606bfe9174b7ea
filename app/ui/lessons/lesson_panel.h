// Beside the pages while a lesson runs: the step's text, its question, what the lab did, and the way on.
#pragma once

#include "state/lessons/lesson_controller.h"

#include <QFrame>

class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace ui {

class Caption;

class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(state::LessonController& lessonController);

Q_SIGNALS:
    /// The learner has finished, and wants the list of lessons.
    void finished();

protected:
    void changeEvent(QEvent* event) override;

private:
    class Option;

    void present();
    void showStep();
    void showOptions(const lessons::Step& step);
    void showOutcome();
    /// One sentence on how the step went, or none.
    QString judgement() const;
    QString nextButtonText() const;
    void showButtons();
    void applyFonts();

    state::LessonController& lessonController_;
    Caption* lesson_;
    QProgressBar* progress_;
    QScrollArea* scroll_;
    QLabel* title_;
    QLabel* text_;
    QLabel* acts_;
    QLabel* question_;
    QVBoxLayout* optionList_;
    std::vector<Option*> options_;
    QLabel* judgement_;
    QLabel* verdicts_;
    QLabel* conclusion_;
    QPushButton* back_;
    QPushButton* again_;
    QPushButton* next_;
};

} // namespace ui
