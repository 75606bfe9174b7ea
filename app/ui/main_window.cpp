#include "ui/main_window.h"

#include "ui/cluster_page.h"
#include "ui/lab_dialog.h"
#include "ui/node_menu.h"
#include "ui/parts.h"
#include "ui/top_bar.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenu>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace ui {
namespace {

constexpr auto lightThemeSetting = "lightTheme";

} // namespace

MainWindow::MainWindow(const lab::Options& options) : MainWindow() {
    bench_.open(options);
}

MainWindow::MainWindow(model::OpenedRecording opened, const QString& path) : MainWindow() {
    bench_.replay(std::move(opened.recording));
    setWindowTitle(tr("%1 · slotlab").arg(QFileInfo(path).fileName()));
    if (opened.isCutShort) {
        Q_EMIT bench_.complained(tr("%1 was cut short. It plays up to the cut.").arg(path));
    }
}

MainWindow::MainWindow() {
    widgets::applyTheme(!QSettings().value(lightThemeSetting).toBool());
    resize(QSize(1440, 900).boundedTo(screen()->availableSize()));

    auto* pages = new QStackedWidget;
    QVBoxLayout* layout = column(this, 0, 0);
    layout->addWidget(new TopBar(bench_, operations_, workloads_, makeLabMenu()));
    layout->addWidget(makeComplaintLine());
    layout->addWidget(pages, 1);
    pages->addWidget(makeWaitingRoom());
    pages->addWidget(new ClusterPage(bench_, operations_, workloads_));
    connect(&bench_, &Workbench::opening, pages, [this, pages] {
        pages->setCurrentIndex(0);
        setWindowTitle(u"slotlab"_s);
    });
    connect(&bench_, &Workbench::opened, pages, [this, pages] {
        pages->setCurrentIndex(1);
        setFocus();
    });
}

QMenu* MainWindow::makeLabMenu() {
    auto* menu = new QMenu(this);
    menu->addAction(tr("New lab…"), QKeySequence::New, this, &MainWindow::askForNewLab);
    menu->addAction(tr("Open a kept lab…"), QKeySequence::Open, this, &MainWindow::askForKeptLab);
    menu->addAction(tr("Reset this lab…"), this, &MainWindow::askToReset);
    menu->addSeparator();
    const QString recordings = tr("slotlab recordings (*.slotrec)");
    menu->addAction(tr("Save the recording…"), QKeySequence::Save, this, [this, recordings] {
        askForFile(this, tr("Save the recording"), {recordings}, true,
                   std::bind_front(&MainWindow::saveRecording, this));
    });
    menu->addAction(tr("Open a recording…"), this, [this, recordings] {
        askForFile(this, tr("Open a recording"), {recordings, tr("All files (*)")}, false,
                   std::bind_front(&MainWindow::openRecording, this));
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

QWidget* MainWindow::makeWaitingRoom() {
    QLabel* heading = makeHeading({});
    QLabel* reason = makeParagraph({}, Tone::Bad);
    reason->setObjectName("startFailure");
    heading->setAlignment(Qt::AlignCenter);
    reason->setAlignment(Qt::AlignCenter);
    QPushButton* retry = makeButton(tr("Try again"), "retry", "main");
    QPushButton* other = makeButton(tr("New lab…"), "otherLab");
    auto* room = new QWidget;
    QVBoxLayout* layout = column(room, 80, 14);
    layout->addStretch();
    layout->addWidget(heading);
    layout->addWidget(reason);
    layout->addLayout(row({nullptr, retry, other, nullptr}));
    layout->addStretch();

    const auto present = [heading, reason, retry, other](const QString& why) {
        heading->setText(why.isEmpty() ? tr("Starting the lab…") : tr("The lab could not start"));
        reason->setText(why);
        retry->setVisible(!why.isEmpty());
        other->setVisible(!why.isEmpty());
    };
    connect(&bench_, &Workbench::opening, room, [present] { present({}); });
    connect(&bench_, &Workbench::failedToOpen, room, present);
    connect(retry, &QPushButton::clicked, this, [this] { bench_.open(lab::Options(bench_.options())); });
    connect(other, &QPushButton::clicked, this, &MainWindow::askForNewLab);
    return room;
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

void MainWindow::openRecording(const QString& path) {
    files_.start([this, path] {
        const auto opened = std::make_shared<model::Result<model::OpenedRecording>>(model::openRecording(path));
        QMetaObject::invokeMethod(this, [this, path, opened] {
            if (!*opened) {
                Q_EMIT bench_.complained(model::reason(opened->failure()));
                return;
            }
            // In a window of its own, so that the lab goes on.
            auto* window = new MainWindow(std::move(**opened), path);
            window->setAttribute(Qt::WA_DeleteOnClose);
            window->show();
        });
    });
}

void MainWindow::saveRecording(const QString& path) {
    if (bench_.player().recording().isEmpty()) {
        Q_EMIT bench_.complained(tr("Nothing has been recorded yet."));
        return;
    }
    files_.start([this, path, recording = std::make_shared<const model::Recording>(bench_.player().recording())] {
        if (const auto saved = model::saveRecording(*recording, path); !saved) {
            QMetaObject::invokeMethod(this,
                                      [this, saved] { Q_EMIT bench_.complained(model::reason(saved.failure())); });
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
