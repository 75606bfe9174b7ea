// The timeline, with the controls that pause, step, play, zoom and return to live.
#pragma once

#include "state/common/view_state.h"
#include "state/source/player.h"

#include <QWidget>

class QPushButton;

namespace widgets {
class Timeline;
}

namespace ui {

class TimeBar : public QWidget {
    Q_OBJECT

public:
    /// Its actions have the shortcuts.
    TimeBar(state::Player& player, state::ViewState& view);

    QWidget* timeline() const;

private:
    void connectControls();
    void present();

    state::Player& player_;
    state::ViewState& view_;
    QPushButton* back_;
    QPushButton* play_;
    QPushButton* forward_;
    QPushButton* zoom_;
    QPushButton* steps_;
    QPushButton* live_;
    widgets::Timeline* timeline_;
};

} // namespace ui
