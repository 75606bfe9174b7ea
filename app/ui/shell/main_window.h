// The window: its menus and pages, what it is asked to open, and the layout that it remembers.
#pragma once

#include "ui/shell/pages.h"

namespace ui {

class MainWindow : public QWidget {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// One that deletes itself when it is closed, or when the app ends.
    static MainWindow& make();

    SourceController& workbench() { return backstage_.bench; }
    LabActions& labActions() { return backstage_.labActions; }
    LessonController& lessonController() { return backstage_.lessonController; }
    Pages& pages() { return *pages_; }

    void replay(model::OpenedRecording opened, const QString& path);
    /// Each kind of file goes where it belongs.
    void openFiles(const QStringList& paths);
    void openScenario(const QString& path);
    /// This one, unless that would close a cluster that is running.
    MainWindow& windowForNewSource();
    /// What becomes of the present lab if another takes its place, or empty.
    QString describeLabReplacement() const;

    /// Takes the size and the layout that the last window had, and offers the tour if there was none.
    void restore();

protected:
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// Its labs get this one's engine and ports.
    MainWindow& newWindow();
    void build();
    void rebuild();
    void showTitle();
    void startLesson(const lessons::LessonPtr& lesson, std::size_t position = 0);
    void openLesson(const QString& path);
    void openRecording(const QString& path);
    void rehearse(const model::Proposal& proposal);

    Backstage backstage_{this};
    SourceController& bench_ = backstage_.bench;
    QWidget* content_ = nullptr;
    Pages* pages_ = nullptr;
    QString builtFor_;
    bool remembersLayout_ = false;
    bool mayLoseKeys_ = false;
};

} // namespace ui
