// The Nodes menu: routine work on an attached cluster, such as adding or retiring a shard.
#pragma once

#include "state/window_state.h"

#include <QMenu>

namespace ui {

class NodesMenu : public QMenu {
    Q_OBJECT

public:
    NodesMenu(state::WindowState& state, QWidget* parent);
};

} // namespace ui
