#include "ui/shell/pages.h"

#include "lessons/catalogue.h"
#include "ui/cluster/cluster_page.h"
#include "ui/common/binding.h"
#include "ui/common/controls.h"
#include "ui/keys/keys_page.h"
#include "ui/lessons/course_view.h"
#include "ui/lessons/lesson_highlight.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plan/plan_page.h"
#include "ui/shell/loading_page.h"
#include "ui/shell/top_bar.h"

#include <QScrollArea>
#include <QStackedWidget>

namespace ui {
namespace {

/// A page that is too large for the window, as with large type, scrolls.
void addScrollablePage(QStackedWidget* stack, QWidget* page) {
    auto* scroll = new QScrollArea;
    stack->addWidget(scroll);
    scroll->setWidget(page);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
}

QFrame* makeBanner(QLabel* text, std::initializer_list<QPushButton*> buttons) {
    QFrame* banner = makeFrame("bar");
    QHBoxLayout* layout = row({text});
    layout->setStretch(0, 1);
    layout->setContentsMargins(14, 5, 8, 5);
    banner->setLayout(layout);
    for (QPushButton* button : buttons) {
        layout->addWidget(button);
    }
    return banner;
}

} // namespace

using state::LessonController;
using state::Page;

Pages::Pages(state::WindowState& state, SourcePrompts& prompts, QMenu* sourceMenu, QWidget* parent)
    : QWidget(parent), state_(state), topBar_(new TopBar(state, sourceMenu)), cluster_(new ClusterPage(state)),
      keys_(new KeysPage(state)), lessons_(new LessonsPage(state)) {
    // In this order, which is also that of the Tab key.
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(topBar_);
    layout->addWidget(makeOfferBanner());
    layout->addWidget(makeErrorBanner());
    auto* loading = new LoadingPage(state.source);
    auto* plan = new PlanPage(state);
    auto* stack = new QStackedWidget(this);
    stack->addWidget(loading);
    for (QWidget* page : std::initializer_list<QWidget*>{cluster_, keys_, plan, lessons_}) {
        addScrollablePage(stack, page);
    }
    QHBoxLayout* body = row({stack, makeLessonPanel()}, 0);
    body->setStretch(0, 1);
    layout->addLayout(body, 1);
    highlight_ = new LessonHighlight(this);

    follow(state.navigation, &state::Navigation::visiblePageChanged, this, [this, stack] {
        const std::optional<Page> page = state_.navigation.visiblePage();
        stack->setCurrentIndex(page ? static_cast<int>(*page) + 1 : 0);
        updateTopBar();
    });
    connect(topBar_, &TopBar::connectionRequested, &prompts, [&prompts] { prompts.askToConnect(); });
    connect(cluster_, &ClusterPage::controlsToggled, this, &Pages::updateTopBar);
    connect(&state.source, &state::SourceController::opened, this, [this] {
        window()->setFocus();
        revealPointedPart();
    });
    connect(loading, &LoadingPage::otherSourceRequested, &prompts, &SourcePrompts::askForOtherSource);
    connect(plan, &PlanPage::connectionRequested, this, [this, &prompts](const model::Endpoint& address) {
        state_.navigation.setPageAfterOpening(Page::Plan);
        prompts.askToConnect(client::Target{address});
    });
    connect(&state.lessonController, &LessonController::stepChanged, this, &Pages::revealPointedPart);
    follow(state.lessonController, &LessonController::changed, this,
           [this] { highlight_->setCovered(state_.lessonController.wouldRevealAnswer()); });
    highlightPointedPart();
}

void Pages::updateTopBar() {
    topBar_->setVisible(state_.navigation.visiblePage() != Page::Cluster || cluster_->showsControls());
}

QWidget* Pages::makeLessonPanel() {
    auto* panel = new LessonPanel(state_.lessonController);
    auto* side = new QWidget(this);
    column(side, 0)->addWidget(panel);
    side->layout()->setContentsMargins(0, 8, 8, 8);
    follow(state_.lessonController, &LessonController::changed, side,
           [this, side] { side->setVisible(state_.lessonController.lesson() != nullptr); });
    connect(panel, &LessonPanel::finished, this, &Pages::finishLesson);
    connect(panel, &LessonPanel::handedIn, this, [this](const QString& path) {
        finishLesson();
        lessons_->course().setStatus(tr("Your result is saved as %1. Send that file to your teacher.").arg(path));
    });
    return side;
}

void Pages::finishLesson() {
    const lessons::LessonPtr next = lessons::lessonAfter(*state_.lessonController.lesson());
    state_.lessonController.finish();
    state_.navigation.showPage(Page::Lessons);
    lessons_->reveal(&lessons_->course());
    lessons_->course().choose(next ? next->name : QString());
}

QWidget* Pages::makeErrorBanner() {
    QLabel* text = makeParagraph({}, Tone::Bad);
    text->setObjectName("error");
    QPushButton* dismiss = makeButton(tr("Dismiss"), "dismiss");
    QFrame* banner = makeBanner(text, {dismiss});
    banner->setParent(this);
    connect(dismiss, &QPushButton::clicked, &state_.errors, &state::ErrorState::clear);
    follow(state_.errors, &state::ErrorState::changed, banner, [this, banner, text] {
        text->setText(state_.errors.message());
        banner->setVisible(!text->text().isEmpty());
    });
    return banner;
}

QWidget* Pages::makeOfferBanner() {
    QLabel* text = makeParagraph();
    QPushButton* take = makeButton({}, "takeOffer", "main");
    QPushButton* dismiss = makeButton(tr("Dismiss"), "dismissOffer");
    QFrame* banner = makeBanner(text, {take, dismiss});
    banner->setParent(this);
    connect(take, &QPushButton::clicked, this, &Pages::offerTaken);
    connect(dismiss, &QPushButton::clicked, &state_.lessonController, &LessonController::dismissOffer);
    follow(state_.lessonController, &LessonController::changed, banner, [this, banner, text, take] {
        const auto& offer = state_.lessonController.offer();
        banner->setVisible(offer && (offer->stoppedAt || !state_.view.isPresenting));
        if (offer && offer->stoppedAt) {
            text->setText(tr("You have stopped “%1” at step %2. You can now use the lab freely.")
                              .arg(lessons::translated(offer->lesson->title), QString::number(*offer->stoppedAt + 1)));
            take->setText(tr("Back to the lesson"));
        } else {
            text->setText(tr("New here? The tour shows a refused command, a skewed node, a migration and a failover, "
                             "in two minutes."));
            take->setText(tr("Take the tour"));
        }
    });
    return banner;
}

QWidget* Pages::pointedAt() const {
    return highlight_->part();
}

void Pages::revealPointedPart() {
    if (const lessons::Step* step = state_.lessonController.step(); step && !step->pointer.isEmpty()) {
        if (QWidget* view = lessons_->findPart(step->pointer.front())) {
            lessons_->reveal(view);
            state_.navigation.showPage(Page::Lessons);
        } else if (QWidget* part = keys_->findPart(step->pointer.front())) {
            state_.navigation.showPage(Page::Keys);
            keys_->reveal(part);
        } else {
            state_.navigation.showPage(Page::Cluster);
        }
        cluster_->reveal(step->pointer, step->isTask());
    }
    highlightPointedPart();
}

void Pages::highlightPointedPart() {
    const lessons::Step* step = state_.lessonController.step();
    if (!step || step->pointer.isEmpty()) {
        highlight_->follow({});
        return;
    }
    highlight_->follow([this, pointer = step->pointer] {
        if (pointer.front() == u"add-node") {
            return topBar_->findChild<QWidget*>(u"addNode"_s);
        }
        QWidget* view = lessons_->findPart(pointer.front());
        view = view ? view : keys_->findPart(pointer.front());
        return view ? view : cluster_->findPart(pointer);
    });
}

} // namespace ui
