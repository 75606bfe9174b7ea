// The four pages, with a running lesson beside them, or in their place why the source is not open.
#pragma once

#include "state/cluster/lab_actions.h"
#include "state/keys/survey_controller.h"
#include "state/lessons/lesson_controller.h"
#include "state/cluster/workload_controller.h"

#include <QWidget>

class QStackedWidget;

namespace ui {

class ClusterPage;
class LessonsPage;
class PlanPage;
class SourceMenu;
class LessonHighlight;
class TopBar;

/// What outlives the widgets when the language changes.
struct Backstage {
    explicit Backstage(QWidget* window) : labActions(bench, window) {}

    SourceController bench;
    LabActions labActions;
    SurveyController surveys{bench};
    WorkloadController workloads{bench};
    LessonController lessonController{bench};
};

class Pages : public QWidget {
    Q_OBJECT

public:
    Pages(Backstage& backstage, SourceMenu* sourceMenu);

    int page() const;
    /// It stays the page when the source next opens.
    void showPage(int page);
    PlanPage& plan() const { return *plan_; }
    LessonsPage& lessons() const { return *lessons_; }
    /// What the lesson's step points at, or null.
    QWidget* pointedAt() const;
    /// A line above the pages, which the user can take up or dismiss.
    void offer(const QString& text, const QString& verb, std::function<void()> onTaken);

private:
    QWidget* makeComplaintLine();
    void bringUpPage();
    void point();

    Backstage& backstage_;
    TopBar* topBar_;
    QStackedWidget* stack_;
    ClusterPage* cluster_;
    PlanPage* plan_;
    LessonsPage* lessons_;
    LessonHighlight* highlight_ = nullptr;
    std::optional<int> firstPage_;
};

} // namespace ui
