#include "ui/shell/pages.h"

#include "ui/cluster/cluster_page.h"
#include "ui/common/controls.h"
#include "ui/keys/keys_page.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/lessons_page.h"
#include "ui/lessons/lesson_highlight.h"
#include "ui/plan/plan_page.h"
#include "ui/shell/source_menu.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/loading_page.h"

#include <QScrollArea>
#include <QStackedWidget>
#include <QTabBar>

namespace ui {
namespace {

/// A page that is too large for the window, as with large type, scrolls.
QWidget* scrolling(QWidget* page) {
    auto* scroll = new QScrollArea;
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    return scroll;
}

/// The two views work everything out at once, so unless the step changes them, they show the answer to its question.
bool wouldRevealAnswer(const LessonController& lessonController) {
    const lessons::Step* step = lessonController.step();
    return step && !step->question.isEmpty() && !step->hasActs() && !lessonController.record().isOver &&
           (step->pointer.value(0) == u"schemes" || step->pointer.value(0) == u"heartbeats");
}

/// The last button dismisses it.
QFrame* makeLine(QLabel* text, std::initializer_list<QPushButton*> buttons) {
    QFrame* line = makeFrame("bar");
    QHBoxLayout* layout = row({text});
    layout->setStretch(0, 1);
    layout->setContentsMargins(14, 5, 8, 5);
    line->setLayout(layout);
    for (QPushButton* button : buttons) {
        layout->addWidget(button);
    }
    QObject::connect(*std::rbegin(buttons), &QPushButton::clicked, line, &QWidget::hide);
    return line;
}

} // namespace

Pages::Pages(Backstage& backstage, SourceMenu* sourceMenu)
    : backstage_(backstage),
      topBar_(new TopBar(backstage.bench, backstage.labActions, backstage.workloads, sourceMenu)),
      stack_(new QStackedWidget),
      cluster_(new ClusterPage(backstage.bench, backstage.labActions, backstage.workloads, backstage.lessonController)),
      plan_(new PlanPage(backstage.bench, backstage.labActions, backstage.surveys)),
      lessons_(new LessonsPage(backstage.bench, backstage.lessonController)) {
    auto& [bench, labActions, surveys, workloads, lessonController] = backstage;
    auto* room = new LoadingPage(bench);
    stack_->addWidget(room);
    for (QWidget* page :
         std::initializer_list<QWidget*>{cluster_, new KeysPage(bench, labActions, surveys), plan_, lessons_}) {
        stack_->addWidget(scrolling(page));
    }
    auto* panel = new LessonPanel(lessonController);
    auto* side = new QWidget;
    column(side, 0)->addWidget(panel);
    side->layout()->setContentsMargins(0, 8, 8, 8);
    QHBoxLayout* body = row({stack_, side}, 0);
    body->setStretch(0, 1);
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(topBar_);
    layout->addWidget(makeComplaintLine());
    layout->addLayout(body, 1);
    const auto showSide = [this, side] { side->setVisible(backstage_.lessonController.lesson() != nullptr); };
    showSide();
    connect(&lessonController, &LessonController::changed, side, showSide);
    highlight_ = new LessonHighlight(this);

    connect(topBar_->pages(), &QTabBar::currentChanged, this, &Pages::bringUpPage);
    // What the user does to the slots shows on the Cluster page.
    connect(&labActions, &LabActions::drafted, this, [this] { showPage(TopBar::Cluster); });
    connect(&labActions, &LabActions::began, this, [this] { showPage(TopBar::Cluster); });
    connect(&labActions, &LabActions::planWanted, this, [this] { showPage(TopBar::Plan); });
    connect(&bench, &SourceController::opening, this, &Pages::bringUpPage);
    connect(&bench, &SourceController::opened, this, [this] {
        const model::SurveyPtr& survey = backstage_.bench.fileSurvey();
        const bool hasKeys = survey && survey->depth > model::Survey::Depth::Topology;
        showPage(std::exchange(firstPage_, std::nullopt).value_or(hasKeys ? TopBar::Keys : TopBar::Cluster));
        window()->setFocus();
        point();
    });
    connect(room, &LoadingPage::otherSourceRequested, sourceMenu, &SourceMenu::askForOtherSource);
    connect(plan_, &PlanPage::connectionRequested, this, [this, sourceMenu](const model::Endpoint& address) {
        firstPage_ = TopBar::Plan;
        sourceMenu->askToConnect(client::Target{address});
    });
    connect(&lessonController, &LessonController::stepped, this, &Pages::point);
    const auto veil = [this] { highlight_->setCovered(wouldRevealAnswer(backstage_.lessonController)); };
    connect(&lessonController, &LessonController::changed, this, veil);
    veil();
    connect(panel, &LessonPanel::finished, this, [this] {
        backstage_.lessonController.finish();
        showPage(TopBar::Lessons);
        lessons_->showList();
    });
}

QWidget* Pages::makeComplaintLine() {
    QLabel* text = makeParagraph({}, Tone::Bad);
    text->setObjectName("complaint");
    QFrame* line = makeLine(text, {makeButton(tr("Dismiss"), "dismiss")});
    line->hide();
    connect(&backstage_.bench, &SourceController::complained, line, [line, text](const QString& message) {
        text->setText(message);
        line->show();
    });
    connect(&backstage_.bench, &SourceController::opening, line, &QWidget::hide);
    connect(&backstage_.labActions, &LabActions::began, line, &QWidget::hide);
    return line;
}

void Pages::offer(const QString& text, const QString& verb, std::function<void()> onTaken) {
    QPushButton* take = makeButton(verb, "takeOffer", "main");
    QFrame* line = makeLine(makeParagraph(text), {take, makeButton(tr("Dismiss"), "dismissOffer")});
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, line);
    connect(take, &QPushButton::clicked, this, std::move(onTaken));
    connect(&backstage_.lessonController, &LessonController::changed, line, &QWidget::hide);
}

int Pages::page() const {
    return topBar_->pages()->currentIndex();
}

void Pages::showPage(int page) {
    firstPage_ = backstage_.bench.isOpen() ? std::nullopt : std::optional(page);
    topBar_->pages()->setCurrentIndex(page);
    bringUpPage();
}

void Pages::bringUpPage() {
    // These two have a use without a source.
    stack_->setCurrentIndex(
        backstage_.bench.isOpen() || (page() >= TopBar::Plan && backstage_.bench.hasFailed()) ? page() + 1 : 0);
}

QWidget* Pages::pointedAt() const {
    return highlight_->part();
}

void Pages::point() {
    const lessons::Step* step = backstage_.lessonController.step();
    if (!step || step->pointer.isEmpty()) {
        highlight_->follow({});
        return;
    }
    QWidget* view = lessons_->reveal(step->pointer.front());
    showPage(view ? TopBar::Lessons : TopBar::Cluster);
    const std::function<QWidget*()> inCluster = cluster_->reveal(step->pointer);
    QWidget* button = step->pointer.front() == u"add-node" ? topBar_->findChild<QWidget*>(u"addNode"_s) : view;
    highlight_->follow(button ? [button] { return button; } : inCluster);
}

} // namespace ui
