#include "ui/main_window.h"

#include "files/survey.h"
#include "lab/rehearsal.h"
#include "model/scenario_file.h"
#include "ui/cluster_page.h"
#include "ui/connect_dialog.h"
#include "ui/connections.h"
#include "ui/keys_page.h"
#include "ui/lab_dialog.h"
#include "ui/parts.h"
#include "ui/plan_page.h"
#include "ui/top_bar.h"
#include "ui/waiting_room.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMenu>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace ui {
namespace {

constexpr auto lightThemeSetting = "lightTheme";

} // namespace

MainWindow::MainWindow() {
    // Applying it again would restyle every open window.
    if (qApp->styleSheet().isEmpty()) {
        widgets::applyTheme(!QSettings().value(lightThemeSetting).toBool());
    }
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));
    setAcceptDrops(true);

    auto* pages = new QStackedWidget;
    auto* topBar = new TopBar(bench_, operations_, workloads_, makeSourceMenu());
    auto* room = new WaitingRoom(bench_);
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(topBar);
    layout->addWidget(makeComplaintLine());
    layout->addWidget(pages, 1);
    pages->addWidget(room);
    pages->addWidget(new ClusterPage(bench_, operations_, workloads_));
    pages->addWidget(new KeysPage(bench_, operations_, surveyor_));
    pages->addWidget(planPage_ = new PlanPage(bench_, operations_, surveyor_));

    QTabBar* tabs = tabs_ = topBar->pages();
    const auto showPage = [this, pages, tabs] {
        pages->setCurrentIndex(bench_.isOpen() ? tabs->currentIndex() + 1 : 0);
    };
    connect(tabs, &QTabBar::currentChanged, this, showPage);
    // What the user does to the slots shows on the Cluster page.
    connect(&operations_, &Operator::drafted, tabs, [tabs] { tabs->setCurrentIndex(TopBar::Cluster); });
    connect(&operations_, &Operator::began, tabs, [tabs] { tabs->setCurrentIndex(TopBar::Cluster); });
    connect(&operations_, &Operator::planWanted, tabs, [tabs] { tabs->setCurrentIndex(TopBar::Plan); });
    connect(&operations_, &Operator::rehearsalWanted, this, &MainWindow::rehearse);
    connect(&bench_, &Workbench::opening, this, [this, showPage] {
        showPage();
        setWindowTitle(bench_.kind() == Workbench::Kind::Lab ? u"slotlab"_s : tr("%1 · slotlab").arg(bench_.title()));
    });
    connect(&bench_, &Workbench::opened, this, [this, tabs, showPage] {
        const bool hasKeys = bench_.fileSurvey() && bench_.fileSurvey()->depth > model::Survey::Depth::Topology;
        tabs->setCurrentIndex(
            std::exchange(firstPage_, std::nullopt).value_or(hasKeys ? TopBar::Keys : TopBar::Cluster));
        showPage();
        setFocus();
    });
    connect(room, &WaitingRoom::otherWanted, this, [this] {
        bench_.kind() == Workbench::Kind::Lab       ? askForNewLab()
        : bench_.kind() == Workbench::Kind::Cluster ? askToConnect()
                                                    : askForFiles();
    });
}

void MainWindow::replay(model::OpenedRecording opened, const QString& path) {
    bench_.replay(std::move(opened.recording), QFileInfo(path).fileName());
    if (opened.isCutShort) {
        Q_EMIT bench_.complained(tr("%1 was cut short. It plays up to the cut.").arg(path));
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

QMenu* MainWindow::makeSourceMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("Connect to a cluster…"), Qt::CTRL | Qt::Key_K, this, &MainWindow::askToConnect);
    menu->addAction(tr("Open files…"), QKeySequence::Open, this, &MainWindow::askForFiles);
    menu->addSeparator();
    menu->addAction(tr("New lab…"), QKeySequence::New, this, &MainWindow::askForNewLab);
    menu->addAction(tr("Open a kept lab…"), this, &MainWindow::askForKeptLab);
    QAction* reset = menu->addAction(tr("Reset this lab…"), this, &MainWindow::askToReset);
    connect(&bench_, &Workbench::opening, reset,
            [this, reset] { reset->setVisible(bench_.kind() == Workbench::Kind::Lab); });
    menu->addSeparator();
    menu->addAction(tr("Save the recording…"), QKeySequence::Save, this, [this] {
        askForFile(this, tr("Save the recording"), {tr("slotlab recordings (*.slotrec)")}, true,
                   std::bind_front(&MainWindow::saveRecording, this));
    });
    menu->addSeparator();
    QAction* light = menu->addAction(tr("Light theme"), this, [](bool on) {
        QSettings().setValue(lightThemeSetting, on);
        widgets::applyTheme(!on);
    });
    light->setCheckable(true);
    light->setChecked(!widgets::theme().isDark);
    menu->addSeparator();
    menu->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows);
    addActions(menu->actions());
    return menu;
}

QWidget* MainWindow::makeComplaintLine() {
    QLabel* text = makeParagraph({}, Tone::Bad);
    text->setObjectName("complaint");
    QPushButton* dismiss = makeButton(tr("Dismiss"), "dismiss");
    QFrame* line = makeFrame("bar");
    QHBoxLayout* layout = row({text, dismiss});
    layout->setStretch(0, 1);
    layout->setContentsMargins(14, 5, 8, 5);
    line->setLayout(layout);
    line->hide();
    connect(&bench_, &Workbench::complained, line, [line, text](const QString& message) {
        text->setText(message);
        line->show();
    });
    connect(dismiss, &QPushButton::clicked, line, &QWidget::hide);
    connect(&bench_, &Workbench::opening, line, &QWidget::hide);
    connect(&operations_, &Operator::began, line, &QWidget::hide);
    return line;
}

QString MainWindow::fateOfPresentLab() const {
    if (!bench_.lab()) {
        return {};
    }
    return bench_.options().folder.isEmpty()
               ? tr("The present lab stops, and its data is deleted.")
               : tr("The present lab stops, and stays in %1.").arg(bench_.options().folder);
}

void MainWindow::askForNewLab() {
    auto* dialog = new LabDialog(bench_.options(), fateOfPresentLab(), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { bench_.open(dialog->options()); });
    dialog->open();
}

void MainWindow::askForKeptLab() {
    const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a kept lab"));
    if (folder.isEmpty()) {
        return;
    }
    if (!lab::Folder::holdsLab(folder)) {
        Q_EMIT bench_.complained(tr("%1: no lab is kept here. Choose the folder that has lab.json in it.").arg(folder));
        return;
    }
    const auto open = [this, folder] { bench_.open({.firstPort = bench_.options().firstPort, .folder = folder}); };
    bench_.lab() ? confirm(this, tr("Open the lab in %1?").arg(folder), fateOfPresentLab(), tr("Open"), open) : open();
}

MainWindow& MainWindow::windowForNewSource() {
    return bench_.cluster() ? newWindow() : *this;
}

void MainWindow::rehearse(const model::Proposal& proposal) {
    auto options = lab::optionsLike(proposal.before);
    if (!options) {
        Q_EMIT bench_.complained(model::reason(options.failure()));
        return;
    }
    options->firstPort = bench_.options().firstPort;
    // The lab's own engine may be one that only a path leads to.
    options->engine = bench_.lab() ? bench_.options().engine : QString();
    MainWindow* window = &newWindow();
    connect(&window->bench_, &Workbench::opened, window, [window, proposal] {
        if (!window->bench_.options().slots.empty() && window->bench_.lab()) {
            window->setWindowTitle(tr("Rehearsal · slotlab"));
            window->operations_.rehearse(proposal);
        }
    });
    window->bench_.open(*options);
}

void MainWindow::openScenario(const QString& path) {
    firstPage_ = bench_.isOpen() ? std::nullopt : std::optional<int>(TopBar::Plan);
    planPage_->openScenario(path);
    tabs_->setCurrentIndex(TopBar::Plan);
}

MainWindow& MainWindow::newWindow() {
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    // A window that is still open at the end must stop what it has started.
    connect(qApp, &QCoreApplication::aboutToQuit, window, &QObject::deleteLater);
    window->show();
    return *window;
}

void MainWindow::askToConnect() {
    const bool hasFailed = bench_.kind() == Workbench::Kind::Cluster && !bench_.isOpen();
    auto* dialog = new ConnectDialog(hasFailed ? std::optional(bench_.target()) : std::nullopt, this);
    connect(dialog, &ConnectDialog::chosen, this, [this](const client::Target& target, bool saves) {
        Workbench* bench = &windowForNewSource().bench_;
        bench->attach(target);
        if (saves) {
            connections::save(target, bench, [bench](const model::Result<>& kept) {
                if (!kept) {
                    Q_EMIT bench->complained(model::reason(kept.failure()));
                }
            });
        }
    });
    dialog->open();
}

void MainWindow::askForFiles() {
    auto* dialog = new QFileDialog(this, tr("Open a snapshot, a recording, a topology, RDB files or lists of keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, this, &MainWindow::openFiles);
    dialog->open();
}

void MainWindow::openFiles(const QStringList& paths) {
    if (paths.size() == 1 && files::isRecording(paths.front())) {
        openRecording(paths.front());
    } else if (paths.size() == 1 && model::isScenario(paths.front())) {
        openScenario(paths.front());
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

void MainWindow::saveRecording(const QString& path) {
    if (bench_.player().recording().isEmpty()) {
        Q_EMIT bench_.complained(tr("Nothing has been recorded yet."));
        return;
    }
    bench_.compute([path, recording = std::make_shared<const model::Recording>(
                              bench_.player().recording())] { return model::saveRecording(*recording, path); },
                   [this](const model::Result<>& saved) {
                       if (!saved) {
                           Q_EMIT bench_.complained(model::reason(saved.failure()));
                       }
                   });
}

void MainWindow::askToReset() {
    lab::Options options = bench_.options();
    options.reset = true;
    if (lab::Lab* lab = bench_.lab()) {
        options.engine = options.engine.isEmpty() ? lab->fleet().engine().name() : options.engine;
        options.nodeTimeout = lab->fleet().nodeTimeout();
    }
    const auto nodes = static_cast<std::uint64_t>(options.primaries) * static_cast<std::uint64_t>(options.replicas + 1);
    confirm(this, tr("Reset this lab?"),
            tr("Its nodes and all their keys are deleted, and it starts again with %1.").arg(model::countNodes(nodes)),
            tr("Reset"), [this, options] { bench_.open(options); });
}

} // namespace ui
