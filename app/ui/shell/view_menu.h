// How the window looks and which language it uses. The choices are remembered, and hold for every window.
#pragma once

#include <QMenu>

#include <functional>

namespace ui {

/// Apply the remembered choices.
void applyAppearance();
void applyLanguage();

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    /// `isPresenting` is stored for the window, and says whether it is set up for a projector.
    ViewMenu(QWidget* window, bool& isPresenting);

Q_SIGNALS:
    /// The receiver must call `change`, and then build all widgets again.
    void changeRequested(const std::function<void()>& change);

private:
    void addToggle(const QString& title, const char* setting, const QKeySequence& keys = {});
    void addLanguages();
};

} // namespace ui
