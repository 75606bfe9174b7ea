#include "ui/shell/source_prompts.h"

#include "files/topology_text.h"
#include "ui/common/dialogs.h"
#include "ui/shell/connect_dialog.h"
#include "ui/shell/lab_dialog.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace ui {

void SourcePrompts::askToConnect(std::optional<client::Target> target) {
    const state::SourceController& source = state_.source;
    if (!target && source.kind() == state::SourceController::Kind::Cluster && !source.isOpen()) {
        target = source.target();
    }
    auto* dialog = new ConnectDialog(target, &window_);
    connect(dialog, &ConnectDialog::chosen, this, &SourcePrompts::clusterChosen);
    dialog->open();
}

void SourcePrompts::askToOpenFiles() {
    ui::askToOpenFiles(&window_, tr("Open a snapshot, a recording, a topology, RDB files or lists of keys"), {},
                       std::bind_front(&SourcePrompts::filesChosen, this));
}

void SourcePrompts::pasteTopology() {
    const QString text = QGuiApplication::clipboard()->text();
    if (files::looksLikeTopology(text.toUtf8().split('\n'))) {
        Q_EMIT textPasted(text);
    } else {
        state_.errors.report(tr(
            "The clipboard has no topology. Copy the output of CLUSTER NODES or of redis-cli --cluster check first."));
    }
}

void SourcePrompts::askForNewLab() {
    auto* dialog = new LabDialog(state_.source.options(), describeLabReplacement(), &window_);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { state_.source.openLab(dialog->options()); });
    dialog->open();
}

void SourcePrompts::askForKeptLab() {
    if (const QString folder = QFileDialog::getExistingDirectory(&window_, tr("Open a kept lab")); !folder.isEmpty()) {
        openKeptLab(folder);
    }
}

void SourcePrompts::openKeptLab(const QString& folder) {
    if (!lab::Folder::holdsLab(folder)) {
        state_.errors.report(tr("%1: no lab is kept here. Choose the folder that has lab.json in it.").arg(folder));
        return;
    }
    const auto open = [&source = state_.source, folder] {
        source.openLab({.firstPort = source.options().firstPort, .folder = folder});
    };
    if (state_.source.lab()) {
        confirm(&window_, tr("Open the lab in %1?").arg(folder), describeLabReplacement(), tr("Open"), open);
    } else {
        open();
    }
}

void SourcePrompts::askToReset() {
    const lab::Options options = state_.source.optionsForReset();
    const auto nodes = static_cast<std::uint64_t>(options.primaries) * static_cast<std::uint64_t>(options.replicas + 1);
    confirm(&window_, tr("Reset this lab?"),
            tr("Its nodes and all their keys are deleted, and it starts again with %1.").arg(model::countNodes(nodes)),
            tr("Reset"), [this, options] { state_.source.openLab(options); });
}

void SourcePrompts::askForOtherSource() {
    using enum state::SourceController::Kind;
    if (state_.source.kind() == Lab) {
        askForNewLab();
    } else if (state_.source.kind() == Cluster) {
        askToConnect();
    } else {
        askToOpenFiles();
    }
}

QString SourcePrompts::describeLabReplacement() const {
    if (!state_.source.lab()) {
        return {};
    }
    const QString& folder = state_.source.options().folder;
    return folder.isEmpty() ? tr("The current lab stops, and its data is deleted.")
                            : tr("The current lab stops, and stays in %1.").arg(folder);
}

} // namespace ui
