#include "ui/shell/source_menu.h"

#include "state/source/saved_connections.h"
#include "ui/common/controls.h"
#include "ui/common/dialogs.h"

#include <QApplication>

namespace ui {

using SourceKind = state::SourceController::Kind;

SourceMenu::SourceMenu(state::WindowState& state, SourcePrompts& prompts, QWidget* parent)
    : QMenu(tr("&File"), parent), prompts_(prompts) {
    addAction(tr("Connect to a cluster…"), Qt::CTRL | Qt::Key_K, this, [this] { prompts_.askToConnect(); });
    addAction(tr("Open files…"), QKeySequence::Open, &prompts, &SourcePrompts::askToOpenFiles);
    addAction(tr("Paste a topology"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, &prompts, &SourcePrompts::pasteTopology);
    QMenu* recent = addMenu(tr("Recent"));
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { listRecent(*recent); });
    addSeparator();
    addAction(tr("New lab…"), QKeySequence::New, &prompts, &SourcePrompts::askForNewLab);
    addAction(tr("Open a kept lab…"), &prompts, &SourcePrompts::askForKeptLab);
    QAction* reset = addAction(tr("Reset this lab…"), &prompts, &SourcePrompts::askToReset);
    connect(this, &QMenu::aboutToShow, reset,
            [&state, reset] { reset->setVisible(state.source.kind() == SourceKind::Lab); });
    addSeparator();
    addAction(tr("Save the recording…"), QKeySequence::Save, this, [&state, parent] {
        askToSaveFile(parent->window(), tr("Save the recording"), {tr("slotlab recordings (*.slotrec)")},
                      std::bind_front(&state::WindowState::saveRecording, &state));
    });
    addSeparator();
    addAction(tr("Close the window"), Qt::CTRL | Qt::Key_W, this, [parent] { parent->window()->close(); });
    addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QApplication::closeAllWindows);
}

void SourceMenu::listRecent(QMenu& menu) {
    constexpr int maxWidth = 520;
    menu.clear();
    for (const state::recent::Source& source : state::recent::all()) {
        const QString name = source.kind == SourceKind::Cluster ? state::connections::nameOf(source.target)
                                                                : model::someOf(source.paths);
        const QString title =
            menu.fontMetrics().elidedText(model::displayBytes(name.toStdString()), Qt::ElideMiddle, maxWidth);
        menu.addAction(escapeMnemonics(title), this, [this, source] { openRecent(source); });
    }
    const bool isEmpty = menu.isEmpty();
    menu.addSeparator();
    menu.addAction(tr("Clear the list"), this, &state::recent::clear)->setEnabled(!isEmpty);
}

void SourceMenu::openRecent(const state::recent::Source& source) {
    if (source.kind == SourceKind::Cluster) {
        prompts_.askToConnect(source.target);
    } else if (source.kind == SourceKind::Lab) {
        prompts_.openKeptLab(source.paths.value(0));
    } else {
        Q_EMIT prompts_.filesChosen(source.paths);
    }
}

} // namespace ui
