#include "ui/shell/source_menu.h"

#include "ui/common/dialogs.h"
#include "ui/shell/connect_dialog.h"
#include "state/source/saved_connections.h"
#include "ui/shell/lab_dialog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QSettings>

namespace ui {
namespace {

/// Each entry is a kind, and then a folder, the paths of files, or an address, a user and a jump host.
constexpr auto recentSetting = "recent/version1";
constexpr qsizetype maxRecent = 8;

client::Target targetOf(const QStringList& names) {
    client::Target target{model::Endpoint::parse(names.value(0)).value_or(model::Endpoint())};
    target.user = names.value(1);
    target.sshHost = names.value(2);
    return target;
}

} // namespace

SourceMenu::SourceMenu(MainWindow& window, QWidget* parent)
    : QMenu(tr("&File"), parent), window_(window), bench_(window.workbench()) {
    addAction(tr("Connect to a cluster…"), Qt::CTRL | Qt::Key_K, this, [this] { askToConnect({}); });
    addAction(tr("Open files…"), QKeySequence::Open, this, &SourceMenu::askForFiles);
    QMenu* recent = addMenu(tr("Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addSeparator();
    addAction(tr("New lab…"), QKeySequence::New, this, &SourceMenu::askForNewLab);
    addAction(tr("Open a kept lab…"), this, &SourceMenu::askForKeptLab);
    QAction* reset = addAction(tr("Reset this lab…"), this, &SourceMenu::askToReset);
    connect(this, &QMenu::aboutToShow, reset,
            [this, reset] { reset->setVisible(bench_.kind() == SourceController::Kind::Lab); });
    addSeparator();
    addAction(tr("Save the recording…"), QKeySequence::Save, this, [this] {
        askForFile(&window_, tr("Save the recording"), {tr("slotlab recordings (*.slotrec)")}, true,
                   std::bind_front(&SourceMenu::saveRecording, this));
    });
    addSeparator();
    addAction(tr("Close the window"), Qt::CTRL | Qt::Key_W, &window_, &QWidget::close);
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows);
    connect(&bench_, &SourceController::opened, this, &SourceMenu::remember);
}

void SourceMenu::askForOtherSource() {
    bench_.kind() == SourceController::Kind::Lab       ? askForNewLab()
    : bench_.kind() == SourceController::Kind::Cluster ? askToConnect({})
                                                : askForFiles();
}

void SourceMenu::remember() {
    QStringList entry{bench_.attachment() ? u"cluster"_s : bench_.lab() ? u"lab"_s : u"files"_s};
    for (const QString& name :
         bench_.attachment() ? QStringList{bench_.target().seed.text(), bench_.target().user, bench_.target().sshHost}
         : bench_.lab()      ? QStringList{bench_.options().folder}
                             : bench_.paths()) {
        entry << (bench_.attachment() || name.isEmpty() ? name : QFileInfo(name).absoluteFilePath());
    }
    if (!entry.value(1).isEmpty()) {
        QSettings settings;
        QVariantList entries = settings.value(recentSetting).toList();
        entries.removeAll(entry);
        entries.prepend(entry);
        settings.setValue(recentSetting, entries.mid(0, maxRecent));
    }
}

void SourceMenu::listRecent(QMenu& menu) {
    menu.clear();
    for (const QVariant& stored : QSettings().value(recentSetting).toList()) {
        const QString kind = stored.toStringList().value(0);
        const QStringList names = stored.toStringList().mid(1);
        const QString title = menu.fontMetrics().elidedText(
            model::displayBytes(
                (kind == u"cluster" ? connections::nameOf(targetOf(names)) : model::someOf(names)).toStdString()),
            Qt::ElideMiddle, 520);
        menu.addAction(QString(title).replace(u'&', u"&&"_s), this, [this, kind, names] {
            kind == u"cluster" ? askToConnect(targetOf(names))
            : kind == u"lab"   ? openKeptLab(names.value(0))
                               : window_.openFiles(names);
        });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), this, [] { QSettings().remove(recentSetting); })->setEnabled(!isEmpty);
}

void SourceMenu::askForNewLab() {
    auto* dialog = new LabDialog(bench_.options(), window_.describeLabReplacement(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { bench_.open(dialog->options()); });
    dialog->open();
}

void SourceMenu::askForKeptLab() {
    if (const QString folder = QFileDialog::getExistingDirectory(&window_, tr("Open a kept lab")); !folder.isEmpty()) {
        openKeptLab(folder);
    }
}

void SourceMenu::openKeptLab(const QString& folder) {
    if (!lab::Folder::holdsLab(folder)) {
        Q_EMIT bench_.complained(tr("%1: no lab is kept here. Choose the folder that has lab.json in it.").arg(folder));
        return;
    }
    const auto open = [this, folder] { bench_.open({.firstPort = bench_.options().firstPort, .folder = folder}); };
    bench_.lab()
        ? confirm(&window_, tr("Open the lab in %1?").arg(folder), window_.describeLabReplacement(), tr("Open"), open)
        : open();
}

void SourceMenu::askToConnect(std::optional<client::Target> start) {
    if (!start && bench_.kind() == SourceController::Kind::Cluster && !bench_.isOpen()) {
        start = bench_.target();
    }
    auto* dialog = new ConnectDialog(start, &window_);
    connect(dialog, &ConnectDialog::chosen, this, [this](const client::Target& target, bool saves) {
        SourceController* bench = &window_.windowForNewSource().workbench();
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

void SourceMenu::askForFiles() {
    auto* dialog =
        new QFileDialog(&window_, tr("Open a snapshot, a recording, a topology, RDB files or lists of keys"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    connect(dialog, &QFileDialog::filesSelected, &window_, &MainWindow::openFiles);
    dialog->open();
}

void SourceMenu::saveRecording(const QString& path) {
    if (bench_.player().recording().isEmpty()) {
        Q_EMIT bench_.complained(tr("Nothing has been recorded yet."));
        return;
    }
    bench_.compute([path, recording = std::make_shared<const model::Recording>(
                              bench_.player().recording())] { return model::saveRecording(*recording, path); },
                   [&bench = bench_](const model::Result<>& saved) {
                       if (!saved) {
                           Q_EMIT bench.complained(model::reason(saved.failure()));
                       }
                   });
}

void SourceMenu::askToReset() {
    lab::Options options = bench_.options();
    options.reset = true;
    if (lab::Lab* lab = bench_.lab()) {
        options.engine = options.engine.isEmpty() ? lab->fleet().engine().name() : options.engine;
        options.nodeTimeout = lab->fleet().nodeTimeout();
    }
    const auto nodes = static_cast<std::uint64_t>(options.primaries) * static_cast<std::uint64_t>(options.replicas + 1);
    confirm(&window_, tr("Reset this lab?"),
            tr("Its nodes and all their keys are deleted, and it starts again with %1.").arg(model::countNodes(nodes)),
            tr("Reset"), [this, options] { bench_.open(options); });
}

} // namespace ui
