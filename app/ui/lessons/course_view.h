// The list of lessons and exercises by module, with the user's progress, beside the details of the one that is chosen.
#pragma once

#include "state/window_state.h"
#include "ui/common/controls.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;
class QTreeWidgetItem;

namespace ui {

class CourseView : public QWidget {
    Q_OBJECT

public:
    explicit CourseView(state::WindowState& state);

    /// Lists the lessons again, with their progress as it is now, and chooses this one.
    void choose(const QString& name);
    void setStatus(const QString& status, Tone tone = Tone::Good);

Q_SIGNALS:
    void lessonChosen(const lessons::LessonPtr& lesson, std::size_t position);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeDetails();
    QPushButton* makeTeacherMenu();
    void addGroup(const QString& heading, const std::vector<lessons::LessonPtr>& lessons);
    void addOwnLesson(const QString& path);
    void showChosen();
    void askForHandout(state::HandoutExporter::Kind kind);
    void askToCopy();
    void askToAssign();
    /// The listed lesson that these results are for, or null.
    lessons::LessonPtr lessonOf(const QStringList& results) const;
    void askToGrade();

    state::WindowState& state_;
    std::map<const QTreeWidgetItem*, lessons::LessonPtr> lessons_;
    lessons::LessonPtr chosen_;
    QTreeWidget* list_;
    QLabel* title_;
    QLabel* summary_;
    QTreeWidget* steps_;
    QPushButton* start_;
    QPushButton* restart_;
    Caption* status_;
    QPushButton* cancel_;
};

} // namespace ui
