// Beside the pages while a lesson runs: the step on show, and the controls that go from step to step.
#pragma once

#include "state/lessons/lesson_controller.h"

#include <QFrame>

class QLineEdit;
class QMenu;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace ui {

class Caption;
class StepView;

class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(state::LessonController& lessonController);

Q_SIGNALS:
    /// The learner has finished, and wants the list of lessons.
    void finished();
    void handedIn(const QString& path);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeNameForm();
    void fillMenu(QMenu* menu);
    bool needsName() const;
    void proceed();
    /// In homework it asks first, because the student's actions from that step on are dropped.
    void restartAt(std::size_t position);
    void askToSaveWork(bool isFinished);
    void present();
    QString nextButtonText() const;
    void showButtons();
    void applyFonts();

    state::LessonController& lessonController_;
    Caption* title_;
    QProgressBar* progress_;
    QScrollArea* scroll_;
    StepView* step_;
    QLineEdit* name_;
    QWidget* nameForm_;
    QPushButton* back_;
    QPushButton* replay_;
    QPushButton* next_;
};

} // namespace ui
