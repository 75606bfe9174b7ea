// The timeline, with the controls that pause, step, play and return to live.
#pragma once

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
    explicit TimeBar(state::Player& player);

    QWidget* timeline() const;

private:
    void present();

    state::Player& player_;
    QPushButton* back_;
    QPushButton* play_;
    QPushButton* forward_;
    QPushButton* live_;
    widgets::Timeline* timeline_;
};

} // namespace ui
