// Asks the user which source to open. It belongs to the window, so its dialogs outlive a change of language.
#pragma once

#include "state/window_state.h"

class QWidget;

namespace ui {

class SourcePrompts : public QObject {
    Q_OBJECT

public:
    SourcePrompts(state::WindowState& state, QWidget& window) : state_(state), window_(window) {}

    /// The dialog starts from `target`, or else from the connection that has just failed.
    void askToConnect(std::optional<client::Target> target = {});
    void askToOpenFiles();
    void pasteTopology();
    void askForNewLab();
    void askForKeptLab();
    void openKeptLab(const QString& folder);
    void askToReset();
    /// For a source of the same kind as the one that did not open.
    void askForOtherSource();

    /// What becomes of the present lab if another takes its place, or empty.
    QString describeLabReplacement() const;

Q_SIGNALS:
    /// These sources may need a window of their own, so the receiver opens them.
    void clusterChosen(const client::Target& target, bool savesConnection);
    void textPasted(const QString& text);
    void filesChosen(const QStringList& paths);

private:
    state::WindowState& state_;
    QWidget& window_;
};

} // namespace ui
