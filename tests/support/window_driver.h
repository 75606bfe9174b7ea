// Works the real window with mouse and key events, as a user would.
#pragma once

#include "support/test_lab.h"
#include "ui/shell/main_window.h"
#include "widgets/cards/shard_card.h"

#include <QTemporaryDir>

#define EVENTUALLY_SHOWS(name, words)                                                                                  \
    QTRY_VERIFY2_WITH_TIMEOUT(ui_->text(name).contains(words), qPrintable(ui_->text(name)), support::timeoutMs)

class QMenu;

namespace support {

class WindowDriver {
public:
    /// With no options, the window has no source yet.
    explicit WindowDriver(const std::optional<lab::Options>& options = std::nullopt);
    ~WindowDriver() { close(); }
    Q_DISABLE_COPY_MOVE(WindowDriver)

    /// Waits until the lab is open and holds its starter data.
    bool awaitLab();
    ui::MainWindow& window() { return *window_; }
    QString settingsFolder() const { return settings_.path(); }
    /// Returns once the window's lab has stopped.
    void close();
    model::SnapshotPtr snapshot() const { return window_->state().player.snapshot(); }
    model::Node node(const QString& name) const;
    /// The events on the timeline, described.
    QStringList eventTexts() const;

    /// The visible widget with this object name, in any of the app's windows; null if there is none.
    QWidget* find(const QString& name, QWidget* within = nullptr) const;
    /// The text of every visible widget with this name, line by line. For a picture, its accessible description.
    QString text(const QString& name) const;
    /// A table's cells, with "|" between them.
    QStringList rows(const QString& name) const;
    widgets::ShardCard* card(const QString& primary) const;
    const widgets::MapContent& map(const QString& primary) const;
    QPoint cell(const QString& primary, std::size_t slot) const;

    /// These wait for their widget to be there and enabled, and say whether it came.
    bool click(const QString& name, QWidget* within = nullptr);
    bool type(const QString& name, const QString& text);
    bool choose(const QString& comboBox, const QString& item);
    bool chooseTab(const QString& title);
    /// Presses the button, and then the item of the menu that it opens.
    bool chooseFromMenu(const QString& button, const QString& item, QWidget* within = nullptr);

    /// The first item of the menu bar, at any depth, that starts with these words.
    bool chooseFromMenuBar(const QString& item);
    /// Chooses an item that makes the window build its widgets again, and waits until it has.
    bool rebuildWith(const QString& item);
    /// Answers the file dialog that is open.
    bool chooseFile(const QString& path);
    /// Clicks a node in the ring of the Network view.
    void clickNode(const QString& name) const;

    /// Through the window, so that shortcuts and the focus work as for a user.
    bool press(QKeyCombination keys) const;
    /// With SLOTLAB_SHOTS set, saves a picture of the window in that folder, once animations have had this long.
    void shoot(const QString& name, int waitMs = 100) const;

    static void drag(QWidget* from, QPoint start, QWidget* to, QPoint end);

private:
    QWidget* await(const QString& name, QWidget* within) const;

    QTemporaryDir settings_;
    std::unique_ptr<ui::MainWindow> window_;
};

} // namespace support
