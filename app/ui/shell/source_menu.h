// The ways to give a window another source: a cluster, files, a lab, or one that was open lately.
#pragma once

#include "client/target.h"

#include <QMenu>

namespace ui {

class MainWindow;
class SourceController;

class SourceMenu : public QMenu {
    Q_OBJECT

public:
    SourceMenu(MainWindow& window, QWidget* parent);

    /// For a source of the same kind as the one that did not open.
    void askForOtherSource();
    void askToConnect(std::optional<client::Target> start);

private:
    void askForNewLab();
    void askForKeptLab();
    void openKeptLab(const QString& folder);
    void askToReset();
    void askForFiles();
    void saveRecording(const QString& path);
    void remember();
    void listRecent(QMenu& menu);

    MainWindow& window_;
    SourceController& bench_;
};

} // namespace ui
