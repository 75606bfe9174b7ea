// The Lessons page: the list of lessons, and the two views that lessons use and anyone can play with.
#pragma once

#include "state/window_state.h"

#include <QWidget>

class QPushButton;
class QScrollArea;
class QTabWidget;

namespace ui {

class Caption;
class HeartbeatView;
class SchemesView;

class LessonsPage : public QWidget {
    Q_OBJECT

public:
    explicit LessonsPage(state::WindowState& state);

    /// The view that a lesson points at by this name. Null if it is not on this page.
    QWidget* findPart(const QString& name) const;
    void reveal(QWidget* part);
    void showList();

Q_SIGNALS:
    void lessonChosen(const lessons::LessonPtr& lesson);
    void fileChosen(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeCards();
    QWidget* makeList();
    QWidget* makeCard(const lessons::LessonPtr& lesson, int number);
    void exportHandout(const QString& lesson);

    state::WindowState& state_;
    QTabWidget* tabs_;
    QScrollArea* cards_;
    SchemesView* schemes_;
    HeartbeatView* heartbeats_;
    Caption* status_;
    QPushButton* cancel_;
};

} // namespace ui
