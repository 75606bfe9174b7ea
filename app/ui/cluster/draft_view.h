// The slot moves that were drafted by dragging outside a lab, with buttons to rehearse or apply them.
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
