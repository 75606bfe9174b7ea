// The Lessons page: the list of lessons, and the two views that lessons use and anyone can play with.
#pragma once

#include "state/lessons/lesson_controller.h"

#include <QWidget>

class QPushButton;
class QTabWidget;

namespace ui {

class Caption;
class HeartbeatView;
class SchemesView;

class LessonsPage : public QWidget {
    Q_OBJECT

public:
    LessonsPage(SourceController& bench, LessonController& lessonController);

    /// Brings up the part, and gives it. Null if it is not on this page.
    QWidget* reveal(const QString& part);
    void showList();

Q_SIGNALS:
    void lessonChosen(const lessons::LessonPtr& lesson);
    void fileChosen(const QString& path);

private:
    QWidget* makeList();
    QWidget* makeCard(const lessons::LessonPtr& lesson, int number);
    void exportHandout(const QString& lesson);

    const SourceController& bench_;
    QTabWidget* tabs_;
    SchemesView* schemes_;
    HeartbeatView* heartbeats_;
    Caption* status_;
    QPushButton* cancel_;
};

} // namespace ui
