#include "ui/shell/main_window.h"

#include "files/history/history_file.h"
#include "files/survey.h"
#include "lab/clients/rehearsal.h"
#include "lessons/catalogue.h"
#include "lessons/lesson_file.h"
#include "model/scenario/scenario_file.h"
#include "state/source/saved_connections.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"
#include "ui/help/help_menu.h"
#include "ui/lessons/course_view.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plan/scenario_menu.h"
#include "ui/shell/break_menu.h"
#include "ui/shell/nodes_menu.h"
#include "ui/shell/source_menu.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_menu.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>

namespace ui {
namespace {

constexpr auto geometrySetting = "layout/version1/geometry";
constexpr auto splittersSetting = "layout/version2/splitters";

} // namespace

MainWindow::MainWindow() {
    // Applying it again would restyle every open window.
    if (qApp->styleSheet().isEmpty()) {
        applyAppearance();
    }
    resize(1440, 900);
    setAcceptDrops(true);
    column(this, 0, 0);
    build();
    fitScreen();
    connect(&state_, &state::WindowState::rehearsalRequested, this, &MainWindow::rehearse);
    connect(&state_.source, &state::SourceController::changed, this, &MainWindow::showTitle);
    connect(&prompts_, &SourcePrompts::clusterChosen, this, &MainWindow::attach);
    connect(&prompts_, &SourcePrompts::filesChosen, this, &MainWindow::openFiles);
    connect(&prompts_, &SourcePrompts::textPasted, this,
            [this](const QString& text) { windowForNewSource().state_.source.readPastedText(text); });
}

MainWindow::~MainWindow() {
    // The pages and the dialogs use the state, which would be gone by the time that ~QWidget deletes them.
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void MainWindow::fitScreen() {
    // Only the window manager knows how much room its frame takes, so it is left to fit the window.
    if (const QSize available = screen()->availableSize(); size().boundedTo(available) != size()) {
        resize(size().boundedTo(available));
        setWindowState(windowState() | Qt::WindowMaximized);
    }
}

void MainWindow::build() {
    setLocale(QLocale());
    // Reparenting restyles a widget and all its children, so large widgets are made with their final parent.
    content_ = new QWidget(this);
    auto* sources = new SourceMenu(state_, prompts_, content_);
    auto* menus = new QMenuBar;
    pages_ = new Pages(state_, prompts_, sources, content_);
    QVBoxLayout* layout = column(content_, 0, 0);
    layout->addWidget(menus);
    layout->addWidget(pages_, 1);
    auto* incidents = new BreakMenu(state_, content_);
    connect(incidents, &BreakMenu::incidentChosen, this,
            [this](const lessons::LessonPtr& incident) { startLesson(incident); });
    auto* help = new HelpMenu(content_);
    connect(help, &HelpMenu::tourChosen, this, [this] { startLesson(lessons::builtInLessons().front()); });
    for (QMenu* menu : QList<QMenu*>{sources, makeViewMenu(), new NodesMenu(state_, content_), incidents, help}) {
        menus->addMenu(menu);
        // So that their keys work while the menu bar is hidden.
        content_->addActions(menu->actions());
    }
    menus->setHidden(isFullScreen());
    this->layout()->addWidget(content_);
    connect(pages_, &Pages::offerTaken, this, &MainWindow::takeOffer);
    connect(&pages_->lessons().course(), &CourseView::lessonChosen, this, &MainWindow::startLesson);
}

QMenu* MainWindow::makeViewMenu() {
    auto* menu = new ViewMenu(this, state_.view.isPresenting);
    menu->setParent(content_, menu->windowFlags());
    // Queued, because the menu is among the widgets that are deleted.
    connect(menu, &ViewMenu::changeRequested, this, &MainWindow::rebuildAll, Qt::QueuedConnection);
    QAction* first = menu->insertSeparator(menu->actions().front());
    for (int page = 0; const QString& title : TopBar::pageTitles()) {
        const auto show = [this, page] { state_.navigation.showPage(static_cast<state::Page>(page)); };
        menu->insertAction(first,
                           menu->addAction(title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), this, show));
        ++page;
    }
    return menu;
}

void MainWindow::rebuildAll(const std::function<void()>& change) {
    std::vector<MainWindow*> windows;
    for (QWidget* widget : QApplication::topLevelWidgets()) {
        if (auto* window = qobject_cast<MainWindow*>(widget)) {
            windows.push_back(window);
        }
    }
    // Restyling the old widgets would take longer than building the new ones.
    for (MainWindow* window : windows) {
        window->positions_.save(*window->content_);
        delete std::exchange(window->content_, nullptr);
    }
    change();
    for (MainWindow* window : windows) {
        window->build();
        window->content_->show();
        window->positions_.restore(*window->content_);
        window->showTitle();
    }
}

void MainWindow::showTitle() {
    if (state_.labActions.isRehearsal()) {
        setWindowTitle(tr("Rehearsal · slotlab"));
    } else if (state_.source.kind() == state::SourceController::Kind::Lab) {
        setWindowTitle(u"slotlab"_s);
    } else {
        setWindowTitle(u"%1 · slotlab"_s.arg(state_.source.title()));
    }
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        content_->findChild<QMenuBar*>()->setHidden(isFullScreen());
    }
}

/// Only an Esc that no control has used comes here.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && state_.view.isPresenting) {
        content_->findChild<QAction*>(u"present"_s)->trigger();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void MainWindow::restore() {
    QSettings settings;
    remembersLayout_ = true;
    restoreGeometry(settings.value(geometrySetting).toByteArray());
    fitScreen();
    restoreSplitters(*content_, settings.value(splittersSetting).toMap());
    state_.lessonController.offerTour();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!mayLoseKeys_ && state_.source.lacksRoomToSave()) {
        event->ignore();
        confirm(this, tr("Close, and lose the latest keys?"),
                tr("%1 may lack the room to save this lab. Free some space first.").arg(state_.source.options().folder),
                tr("Close"), [this] {
                    mayLoseKeys_ = true;
                    close();
                });
        return;
    }
    // A lesson has a layout of its own.
    if (remembersLayout_ && !state_.lessonController.lesson() && !isFullScreen()) {
        QSettings settings;
        settings.setValue(geometrySetting, saveGeometry());
        settings.setValue(splittersSetting, saveSplitters(*content_));
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(event->mimeData()->hasUrls() &&
                       std::ranges::all_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    QStringList paths;
    std::ranges::transform(event->mimeData()->urls(), std::back_inserter(paths), &QUrl::toLocalFile);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openFiles(paths);
}

MainWindow& MainWindow::windowForNewSource() {
    return state_.source.cluster() ? newWindow() : *this;
}

MainWindow& MainWindow::make() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    // A window that is still open at the end must stop what it has started.
    connect(qApp, &QCoreApplication::aboutToQuit, window, &QObject::deleteLater);
    return *window;
}

MainWindow& MainWindow::newWindow() const {
    MainWindow& window = make();
    window.state_.source.setLabDefaults(
        {.engine = state_.source.options().engine, .firstPort = state_.source.options().firstPort});
    window.show();
    return window;
}

void MainWindow::attach(const client::Target& target, bool savesConnection) {
    state::WindowState& state = windowForNewSource().state_;
    state.source.attach(target);
    if (savesConnection) {
        state::connections::save(target, &state, [&state](const model::Result<>& saved) { state.errors.check(saved); });
    }
}

void MainWindow::takeOffer() {
    const state::LessonController::Offer offer = *state_.lessonController.offer();
    if (offer.stoppedAt) {
        startLesson(offer.lesson, *offer.stoppedAt);
        return;
    }
    // The tour is offered just after the start, so a temporary lab is replaced without asking. A kept lab stays open.
    MainWindow& window = state_.source.options().folder.isEmpty() ? *this : windowForNewSource();
    window.state_.lessonController.start(offer.lesson);
}

void MainWindow::startLesson(const lessons::LessonPtr& lesson, std::size_t position) {
    startInLab(*lesson,
               [lesson, position](state::LessonController& controller) { controller.start(lesson, position); });
}

void MainWindow::startInLab(const lessons::Lesson& lesson, const std::function<void(state::LessonController&)>& start) {
    const state::SourceController& source = state_.source;
    if (source.isOpen() && (!source.lab() || !source.options().folder.isEmpty())) {
        start(newWindow().state_.lessonController);
    } else if (source.lab() && !state_.lessonController.canReplaceLab()) {
        confirm(this, tr("Start “%1”?").arg(lessons::translated(lesson.title)), prompts_.describeLabReplacement(),
                tr("Start"), [this, start] { start(state_.lessonController); });
    } else {
        start(state_.lessonController);
    }
}

void MainWindow::openResult(const QString& path) {
    if (const auto work = lessons::openResult(path); state_.errors.check(work)) {
        startInLab(*work->assignment,
                   [saved = *work](state::LessonController& controller) { controller.resume(saved); });
    }
}

void MainWindow::openLesson(const QString& path) {
    if (const auto lesson = lessons::findLesson(path); state_.errors.check(lesson)) {
        startLesson(*lesson);
    }
}

void MainWindow::rehearse(const model::Proposal& proposal) {
    auto options = lab::optionsLike(proposal.before);
    if (!state_.errors.check(options)) {
        return;
    }
    options->firstPort = state_.source.options().firstPort;
    options->engine = state_.source.options().engine;
    newWindow().state_.labActions.rehearse(proposal, *options);
}

void MainWindow::openScenario(const QString& path) {
    confirmReplacingScenario(this, state_.forecasts, [this, path] { state_.forecasts.open(path); });
    state_.showPlan(state::PlanView::Capacity);
}

void MainWindow::openFiles(const QStringList& paths) {
    const QString only = paths.size() == 1 ? paths.front() : QString();
    if (files::isRecording(only)) {
        openRecording(only);
    } else if (model::isScenario(only)) {
        openScenario(only);
    } else if (!paths.isEmpty() && std::ranges::all_of(paths, files::isHistory)) {
        confirmReplacingScenario(this, state_.forecasts, [this, paths] { state_.forecasts.readHistory(paths, false); });
        state_.showPlan(state::PlanView::Capacity);
    } else if (lessons::isLesson(only)) {
        openLesson(only);
    } else if (lessons::isResult(only)) {
        openResult(only);
    } else if (!paths.isEmpty()) {
        windowForNewSource().state_.source.readFiles(paths);
    }
}

void MainWindow::openRecording(const QString& path) {
    state::compute(
        this, [path] { return std::make_shared<model::Result<model::OpenedRecording>>(model::openRecording(path)); },
        [this, path](const auto& opened) {
            if (state_.errors.check(*opened)) {
                windowForNewSource().replay(std::move(**opened), path);
            }
        });
}

void MainWindow::replay(model::OpenedRecording opened, const QString& path) {
    state_.source.replay(std::move(opened.recording), path);
    if (opened.isCutShort) {
        state_.errors.report(tr("The recording %1 is incomplete. It plays as far as it goes.").arg(path));
    }
}

} // namespace ui
