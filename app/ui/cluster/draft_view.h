// The moves that a drag on production would make, and the way to rehearse or apply them.
#pragma once

#include "state/window_state.h"

#include <QWidget>

namespace ui {

class DraftView : public QWidget {
    Q_OBJECT

public:
    explicit DraftView(state::WindowState& state);
};

} // namespace ui
