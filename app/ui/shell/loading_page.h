// What the window shows in place of its pages while a source opens, or when it could not.
#pragma once

#include "state/source/source_controller.h"

#include <QWidget>

namespace ui {

class LoadingPage : public QWidget {
    Q_OBJECT

public:
    explicit LoadingPage(state::SourceController& source);

Q_SIGNALS:
    /// The user wants another source of the same kind.
    void otherSourceRequested();
};

} // namespace ui
