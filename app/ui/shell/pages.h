// The top bar and the four pages, with the running lesson beside them. LoadingPage is shown until the source is open.
#pragma once

#include "ui/shell/source_prompts.h"

#include <QWidget>

class QMenu;

namespace ui {

class ClusterPage;
class KeysPage;
class LessonHighlight;
class LessonsPage;
class TopBar;

class Pages : public QWidget {
    Q_OBJECT

public:
    Pages(state::WindowState& state, SourcePrompts& prompts, QMenu* sourceMenu, QWidget* parent);

    LessonsPage& lessons() const { return *lessons_; }
    /// What the lesson's step points at, or null.
    QWidget* pointedAt() const;

Q_SIGNALS:
    void offerTaken();

private:
    void updateTopBar();
    QWidget* makeErrorBanner();
    QWidget* makeOfferBanner();
    QWidget* makeLessonPanel();
    void finishLesson();
    /// Shows the page and the part that the lesson's step points at.
    void revealPointedPart();
    void highlightPointedPart();

    state::WindowState& state_;
    TopBar* topBar_;
    ClusterPage* cluster_;
    KeysPage* keys_;
    LessonsPage* lessons_;
    LessonHighlight* highlight_ = nullptr;
};

} // namespace ui
