// How the window looks and which language it speaks. The choices are remembered, and hold for every window.
#pragma once

#include <QMenu>

namespace ui {

/// Puts the remembered choices in force.
void applyAppearance();
void applyLanguage();

class ViewMenu : public QMenu {
    Q_OBJECT

public:
    explicit ViewMenu(QWidget* window);

private:
    void addChoice(const QString& title, const char* setting, const QKeySequence& keys = {});
    void addLanguages();
};

} // namespace ui
