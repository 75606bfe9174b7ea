// The console's transcript, and the line in which the user types commands.
#pragma once

#include "state/cluster/console_controller.h"

#include <QWidget>

class QPushButton;

namespace ui {

class CommandLine;

class Console : public QWidget {
    Q_OBJECT

public:
    Console(state::ConsoleController& console, const state::SourceController& source, const state::Player& player);

    void focusInput();

private:
    void submit();
    void showSuggestion();
    void askToSend();

    state::ConsoleController& console_;
    CommandLine* input_;
    QPushButton* suggestion_;
};

} // namespace ui
