// The four pages, with a running lesson beside them, or in their place why the source is not open.
#pragma once

#include "ui/operator.h"
#include "ui/surveyor.h"
#include "ui/teacher.h"
#include "ui/workload_driver.h"

#include <QWidget>

class QStackedWidget;

namespace ui {

class ClusterPage;
class LessonsPage;
class PlanPage;
class SourceMenu;
class Spotlight;
class TopBar;

/// What outlives the widgets when the language changes.
struct Backstage {
    explicit Backstage(QWidget* window) : operations(bench, window) {}

    Workbench bench;
    Operator operations;
    Surveyor surveyor{bench};
    WorkloadDriver workloads{bench};
    Teacher teacher{bench};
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
    Spotlight* spotlight_ = nullptr;
    std::optional<int> firstPage_;
};

} // namespace ui
