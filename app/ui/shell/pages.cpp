#include "ui/shell/pages.h"

#include "ui/cluster/cluster_page.h"
#include "ui/common/parts.h"
#include "ui/keys/keys_page.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/lessons_page.h"
#include "ui/lessons/spotlight.h"
#include "ui/plan/plan_page.h"
#include "ui/shell/source_menu.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/waiting_room.h"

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
bool wouldGiveAway(const Teacher& teacher) {
    const lessons::Step* step = teacher.step();
    return step && !step->question.isEmpty() && !step->hasActs() && !teacher.record().isOver &&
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
      topBar_(new TopBar(backstage.bench, backstage.operations, backstage.workloads, sourceMenu)),
      stack_(new QStackedWidget),
      cluster_(new ClusterPage(backstage.bench, backstage.operations, backstage.workloads, backstage.teacher)),
      plan_(new PlanPage(backstage.bench, backstage.operations, backstage.surveyor)),
      lessons_(new LessonsPage(backstage.bench, backstage.teacher)) {
    auto& [bench, operations, surveyor, workloads, teacher] = backstage;
    auto* room = new WaitingRoom(bench);
    stack_->addWidget(room);
    for (QWidget* page :
         std::initializer_list<QWidget*>{cluster_, new KeysPage(bench, operations, surveyor), plan_, lessons_}) {
        stack_->addWidget(scrolling(page));
    }
    auto* panel = new LessonPanel(teacher);
    auto* side = new QWidget;
    column(side, 0)->addWidget(panel);
    side->layout()->setContentsMargins(0, 8, 8, 8);
    QHBoxLayout* body = row({stack_, side}, 0);
    body->setStretch(0, 1);
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(topBar_);
    layout->addWidget(makeComplaintLine());
    layout->addLayout(body, 1);
    const auto showSide = [this, side] { side->setVisible(backstage_.teacher.lesson() != nullptr); };
    showSide();
    connect(&teacher, &Teacher::changed, side, showSide);
    spotlight_ = new Spotlight(this);

    connect(topBar_->pages(), &QTabBar::currentChanged, this, &Pages::bringUpPage);
    // What the user does to the slots shows on the Cluster page.
    connect(&operations, &Operator::drafted, this, [this] { showPage(TopBar::Cluster); });
    connect(&operations, &Operator::began, this, [this] { showPage(TopBar::Cluster); });
    connect(&operations, &Operator::planWanted, this, [this] { showPage(TopBar::Plan); });
    connect(&bench, &Workbench::opening, this, &Pages::bringUpPage);
    connect(&bench, &Workbench::opened, this, [this] {
        const model::SurveyPtr& survey = backstage_.bench.fileSurvey();
        const bool hasKeys = survey && survey->depth > model::Survey::Depth::Topology;
        showPage(std::exchange(firstPage_, std::nullopt).value_or(hasKeys ? TopBar::Keys : TopBar::Cluster));
        window()->setFocus();
        point();
    });
    connect(room, &WaitingRoom::otherWanted, sourceMenu, &SourceMenu::askForOther);
    connect(plan_, &PlanPage::connectionWanted, this, [this, sourceMenu](const model::Endpoint& address) {
        firstPage_ = TopBar::Plan;
        sourceMenu->askToConnect(client::Target{address});
    });
    connect(&teacher, &Teacher::stepped, this, &Pages::point);
    const auto veil = [this] { spotlight_->setVeiled(wouldGiveAway(backstage_.teacher)); };
    connect(&teacher, &Teacher::changed, this, veil);
    veil();
    connect(panel, &LessonPanel::finished, this, [this] {
        backstage_.teacher.finish();
        showPage(TopBar::Lessons);
        lessons_->showList();
    });
}

QWidget* Pages::makeComplaintLine() {
    QLabel* text = makeParagraph({}, Tone::Bad);
    text->setObjectName("complaint");
    QFrame* line = makeLine(text, {makeButton(tr("Dismiss"), "dismiss")});
    line->hide();
    connect(&backstage_.bench, &Workbench::complained, line, [line, text](const QString& message) {
        text->setText(message);
        line->show();
    });
    connect(&backstage_.bench, &Workbench::opening, line, &QWidget::hide);
    connect(&backstage_.operations, &Operator::began, line, &QWidget::hide);
    return line;
}

void Pages::offer(const QString& text, const QString& verb, std::function<void()> onTaken) {
    QPushButton* take = makeButton(verb, "takeOffer", "main");
    QFrame* line = makeLine(makeParagraph(text), {take, makeButton(tr("Dismiss"), "dismissOffer")});
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, line);
    connect(take, &QPushButton::clicked, this, std::move(onTaken));
    connect(&backstage_.teacher, &Teacher::changed, line, &QWidget::hide);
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
    return spotlight_->part();
}

void Pages::point() {
    const lessons::Step* step = backstage_.teacher.step();
    if (!step || step->pointer.isEmpty()) {
        spotlight_->follow({});
        return;
    }
    QWidget* view = lessons_->reveal(step->pointer.front());
    showPage(view ? TopBar::Lessons : TopBar::Cluster);
    const std::function<QWidget*()> inCluster = cluster_->reveal(step->pointer);
    QWidget* button = step->pointer.front() == u"add-node" ? topBar_->findChild<QWidget*>(u"addNode"_s) : view;
    spotlight_->follow(button ? [button] { return button; } : inCluster);
}

} // namespace ui
