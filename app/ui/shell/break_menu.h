// The Break menu: incidents to play in a new lab, and the loss of a zone in this one.
#pragma once

#include "state/window_state.h"

#include <QMenu>

namespace ui {

class BreakMenu : public QMenu {
    Q_OBJECT

public:
    BreakMenu(state::WindowState& state, QWidget* parent);

Q_SIGNALS:
    /// It is played in a new lab, as a lesson is.
    void incidentChosen(const lessons::LessonPtr& incident);

private:
    void addIncidents();
    void addZoneMenu(const QString& title, std::string_view action);

    state::WindowState& state_;
};

} // namespace ui
