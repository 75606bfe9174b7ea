#include "ui/shell/main_window.h"

#include "files/survey.h"
#include "lab/rehearsal.h"
#include "model/base/language.h"
#include "model/forecast/scenario_file.h"
#include "ui/cluster/clients_view.h"
#include "ui/console/console.h"
#include "ui/common/dialogs.h"
#include "ui/common/controls.h"
#include "ui/lessons/lessons_page.h"
#include "ui/plan/plan_page.h"
#include "ui/shell/source_menu.h"
#include "ui/shell/top_bar.h"
#include "ui/shell/view_menu.h"

#include <QApplication>
#include <QDropEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStorageInfo>

namespace ui {
namespace {

constexpr auto geometrySetting = "layout/version1/geometry";
constexpr auto splittersSetting = "layout/version1/splitters";
constexpr auto tourSetting = "tourOffered";

/// Widgets take their texts, fonts and sizes as they are made, so they are made again when this changes.
QString languageAndFontSize() {
    return model::installedLanguage() + QString::number(QApplication::font().pointSizeF());
}

bool lacksRoomToSave(lab::Lab& lab) {
    const model::SnapshotPtr snapshot = lab.snapshot();
    std::uint64_t bytes = 0;
    for (const model::Node& node : snapshot->nodes) {
        bytes += node.report.memoryBytes.value_or(0);
    }
    const lab::Folder& folder = lab.fleet().folder();
    return folder.isKept() && std::cmp_less(QStorageInfo(folder.path()).bytesAvailable(), bytes);
}

} // namespace

MainWindow::MainWindow() {
    // Applying it again would restyle every open window.
    if (qApp->styleSheet().isEmpty()) {
        applyAppearance();
    }
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    setAcceptDrops(true);
    column(this, 0, 0);
    build();
    connect(&backstage_.labActions, &LabActions::rehearsalWanted, this, &MainWindow::rehearse);
    connect(&bench_, &SourceController::opening, this, &MainWindow::showTitle);
    connect(&lessonController(), &LessonController::stopped, this, [this](const lessons::LessonPtr& lesson, std::size_t position) {
        pages_->offer(tr("You have stopped “%1” at step %2. The lab is yours.")
                          .arg(lessons::translated(lesson->title), QString::number(position + 1)),
                      tr("Back to the lesson"), [this, lesson, position] { startLesson(lesson, position); });
    });
}

/// The pages use the backstage as they are hidden, so that cannot be left to ~QWidget.
MainWindow::~MainWindow() {
    hide();
}

void MainWindow::build() {
    builtFor_ = languageAndFontSize();
    setLocale(QLocale());
    content_ = new QWidget;
    auto* sources = new SourceMenu(*this, content_);
    auto* menus = new QMenuBar;
    pages_ = new Pages(backstage_, sources);
    menus->addMenu(sources);
    auto* view = new ViewMenu(this);
    view->setParent(content_, view->windowFlags());
    QAction* first = view->insertSeparator(view->actions().front());
    for (int page = 0; const QString& title : TopBar::pageTitles()) {
        view->insertAction(first, view->addAction(title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + page), pages_,
                                                  [this, page] { pages_->showPage(page); }));
        ++page;
    }
    menus->addMenu(view);
    QMenu* help = menus->addMenu(tr("&Help"));
    help->addAction(lessons::translated(lessons::builtInLessons().front()->title), QKeySequence::HelpContents, this,
                    [this] { startLesson(lessons::builtInLessons().front()); });
    help->addAction(tr("About slotlab"), this, [this] {
        QMessageBox::about(
            this, tr("About slotlab"),
            tr("slotlab %1 makes Redis Cluster visible. It is free software, under the GPL-3.0. Its manual "
               "starts at man slotlab. A language model made its translations.")
                .arg(QApplication::applicationVersion()));
    });
    QVBoxLayout* layout = column(content_, 0, 0);
    layout->addWidget(menus);
    layout->addWidget(pages_, 1);
    // So that their keys work while the menu bar is hidden.
    content_->addActions(sources->actions() + view->actions() + help->actions());
    menus->setHidden(isFullScreen());
    this->layout()->addWidget(content_);
    connect(&pages_->lessons(), &LessonsPage::lessonChosen, this,
            [this](const lessons::LessonPtr& lesson) { startLesson(lesson); });
    connect(&pages_->lessons(), &LessonsPage::fileChosen, this, &MainWindow::openLesson);
}

void MainWindow::rebuild() {
    const int page = pages_->page();
    const PlanPage& plan = pages_->plan();
    QWidget* former = content_;
    former->hide();
    // Work that is under way still reports to the former widgets, so they stay until the source closes.
    for (QObject* part : former->findChildren<QObject*>()) {
        auto& [bench, labActions, surveys, workloads, lessonController] = backstage_;
        for (QObject* sender :
             std::initializer_list<QObject*>{&bench, &bench.player(), &labActions, &surveys, &workloads, &lessonController}) {
            sender->disconnect(part);
        }
    }
    connect(&bench_, &SourceController::opening, former,
            [this, former] { bench_.afterComputing(former, [former] { former->deleteLater(); }); });
    build();
    showTitle();
    bench_.repeat();
    Q_EMIT backstage_.workloads.changed();
    Q_EMIT backstage_.surveys.changed();
    Q_EMIT backstage_.surveys.progressed();
    pages_->plan().takeOver(plan);
    content_->findChild<Console*>()->takeOver(*former->findChild<Console*>());
    content_->findChild<ClientsView*>()->takeOver(*former->findChild<ClientsView*>());
    lessonController().showViews();
    pages_->showPage(page);
}

void MainWindow::showTitle() {
    setWindowTitle(bench_.kind() == SourceController::Kind::Lab ? u"slotlab"_s : u"%1 · slotlab"_s.arg(bench_.title()));
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::WindowStateChange) {
        content_->findChild<QMenuBar*>()->setHidden(isFullScreen());
    } else if ((event->type() == QEvent::LanguageChange || event->type() == QEvent::StyleChange) && content_ &&
               std::exchange(builtFor_, languageAndFontSize()) != languageAndFontSize()) {
        QMetaObject::invokeMethod(this, &MainWindow::rebuild, Qt::QueuedConnection);
    }
}

void MainWindow::restore() {
    QSettings settings;
    remembersLayout_ = true;
    restoreGeometry(settings.value(geometrySetting).toByteArray());
    const QVariantList states = settings.value(splittersSetting).toList();
    const QList<QSplitter*> splitters = content_->findChildren<QSplitter*>();
    for (qsizetype index = 0; states.size() == splitters.size() && index < states.size(); ++index) {
        splitters[index]->restoreState(states[index].toByteArray());
    }
    if (bench_.kind() == SourceController::Kind::Lab && !lessonController().lesson() && !settings.value(tourSetting).toBool()) {
        settings.setValue(tourSetting, true);
        pages_->offer(tr("New here? The tour shows a refused command, a skewed node and a failover, in two minutes."),
                      tr("Take the tour"), [this] {
                          (bench_.options().folder.isEmpty() ? *this : windowForNewSource())
                              .lessonController()
                              .start(lessons::builtInLessons().front());
                      });
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (lab::Lab* lab = bench_.lab(); lab && !mayLoseKeys_ && lacksRoomToSave(*lab)) {
        event->ignore();
        confirm(this, tr("Close, and lose the latest keys?"),
                tr("%1 may lack the room to save this lab. Free some space first.").arg(bench_.options().folder),
                tr("Close"), [this] {
                    mayLoseKeys_ = true;
                    close();
                });
        return;
    }
    // A lesson has a layout of its own.
    if (remembersLayout_ && !lessonController().lesson() && !isFullScreen()) {
        QVariantList states;
        std::ranges::transform(content_->findChildren<QSplitter*>(), std::back_inserter(states), &QSplitter::saveState);
        QSettings settings;
        settings.setValue(geometrySetting, saveGeometry());
        settings.setValue(splittersSetting, states);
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

QString MainWindow::describeLabReplacement() const {
    if (!bench_.lab()) {
        return {};
    }
    return bench_.options().folder.isEmpty()
               ? tr("The present lab stops, and its data is deleted.")
               : tr("The present lab stops, and stays in %1.").arg(bench_.options().folder);
}

MainWindow& MainWindow::windowForNewSource() {
    return bench_.cluster() ? newWindow() : *this;
}

MainWindow& MainWindow::make() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    // A window that is still open at the end must stop what it has started.
    connect(qApp, &QCoreApplication::aboutToQuit, window, &QObject::deleteLater);
    return *window;
}

MainWindow& MainWindow::newWindow() {
    MainWindow& window = make();
    window.bench_.prefer({.engine = bench_.options().engine, .firstPort = bench_.options().firstPort});
    window.show();
    return window;
}

void MainWindow::startLesson(const lessons::LessonPtr& lesson, std::size_t position) {
    const auto start = [this, lesson, position] { lessonController().start(lesson, position); };
    if (bench_.isOpen() && (!bench_.lab() || !bench_.options().folder.isEmpty())) {
        newWindow().lessonController().start(lesson, position);
    } else if (bench_.lab() && !lessonController().isLabExpendable()) {
        confirm(this, tr("Start “%1”?").arg(lessons::translated(lesson->title)), describeLabReplacement(), tr("Start"),
                start);
    } else {
        start();
    }
}

void MainWindow::openLesson(const QString& path) {
    const auto lesson = lessons::findLesson(path);
    lesson ? startLesson(*lesson) : Q_EMIT bench_.complained(model::reason(lesson.failure()));
}

void MainWindow::rehearse(const model::Proposal& proposal) {
    auto options = lab::optionsLike(proposal.before);
    if (!options) {
        Q_EMIT bench_.complained(model::reason(options.failure()));
        return;
    }
    options->firstPort = bench_.options().firstPort;
    options->engine = bench_.options().engine;
    MainWindow* window = &newWindow();
    const auto play = [window, proposal] {
        if (window->bench_.lab() && !window->bench_.options().slots.empty() && !window->bench_.isRepeating()) {
            window->setWindowTitle(tr("Rehearsal · slotlab"));
            window->backstage_.labActions.rehearse(proposal);
        }
    };
    connect(&window->bench_, &SourceController::opened, window, play);
    window->bench_.open(*options);
}

void MainWindow::openScenario(const QString& path) {
    pages_->plan().openScenario(path);
    pages_->showPage(TopBar::Plan);
}

void MainWindow::openFiles(const QStringList& paths) {
    const QString only = paths.size() == 1 ? paths.front() : QString();
    if (files::isRecording(only)) {
        openRecording(only);
    } else if (model::isScenario(only)) {
        openScenario(only);
    } else if (lessons::isLesson(only)) {
        openLesson(only);
    } else if (!paths.isEmpty()) {
        windowForNewSource().bench_.read(paths);
    }
}

void MainWindow::openRecording(const QString& path) {
    bench_.compute(
        [path] { return std::make_shared<model::Result<model::OpenedRecording>>(model::openRecording(path)); },
        [this, path](const auto& opened) {
            *opened ? windowForNewSource().replay(std::move(**opened), path)
                    : Q_EMIT bench_.complained(model::reason(opened->failure()));
        });
}

void MainWindow::replay(model::OpenedRecording opened, const QString& path) {
    bench_.replay(std::move(opened.recording), path);
    if (opened.isCutShort) {
        Q_EMIT bench_.complained(tr("%1 was cut short. It plays up to the cut.").arg(path));
    }
}

} // namespace ui
