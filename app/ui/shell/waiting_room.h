// What the window shows in place of its pages while a source opens, or when it could not.
#pragma once

#include "ui/workbench.h"

#include <QWidget>

namespace ui {

class WaitingRoom : public QWidget {
    Q_OBJECT

public:
    explicit WaitingRoom(Workbench& bench);

Q_SIGNALS:
    /// The user wants another source of the same kind.
    void otherWanted();
};

} // namespace ui
