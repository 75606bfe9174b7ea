// The window. It owns its state, builds its widgets from that, and sends what it is asked to open to the right window.
#pragma once

#include "ui/shell/pages.h"
#include "ui/shell/widget_positions.h"

namespace ui {

class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Makes a window that deletes itself when it is closed, or when the app ends.
    static MainWindow& make();
    /// Widgets take their texts, fonts and colours as they are made. So this deletes those of every window, calls
    /// `change` to set another language or theme, and builds them again.
    static void rebuildAll(const std::function<void()>& change);

    state::WindowState& state() { return state_; }
    Pages& pages() { return *pages_; }

    void replay(model::OpenedRecording opened, const QString& path);
    /// Opens the files as a recording, a scenario, a history, a lesson, a homework result or a survey.
    void openFiles(const QStringList& paths);
    void openScenario(const QString& path);

    /// Restores the size and the layout of the last window. On the first run, it offers the tour.
    void restore();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Labs in the new window get this window's engine and first port.
    MainWindow& newWindow() const;
    /// This window, or a new one if this one has a running cluster.
    MainWindow& windowForNewSource();
    void fitScreen();
    void build();
    QMenu* makeViewMenu();
    void showTitle();
    void attach(const client::Target& target, bool savesConnection);
    void takeOffer();
    void startLesson(const lessons::LessonPtr& lesson, std::size_t position = 0);
    /// Calls `start` in this window, and asks first if that would discard the user's lab. If this window shows a kept
    /// lab or another kind of source, it uses a new window.
    void startInLab(const lessons::Lesson& lesson, const std::function<void(state::LessonController&)>& start);
    void openResult(const QString& path);
    void openLesson(const QString& path);
    void openRecording(const QString& path);
    void rehearse(const model::Proposal& proposal);

    state::WindowState state_;
    SourcePrompts prompts_{state_, *this};
    QWidget* content_ = nullptr;
    Pages* pages_ = nullptr;
    WidgetPositions positions_;
    bool remembersLayout_ = false;
    bool mayLoseKeys_ = false;
};

} // namespace ui
