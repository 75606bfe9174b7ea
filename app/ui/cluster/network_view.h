// The Network view: the ring with its messages, who suspects whom, the election, and the faults to put on the links.
#pragma once

#include "state/window_state.h"
#include "ui/scenes/scenes.h"

#include <QWidget>

class QCheckBox;
class QMenu;
class QPushButton;

namespace widgets {
class ElectionView;
class Ring;
class SuspicionMatrix;
} // namespace widgets

namespace ui {

class Caption;

class NetworkView : public QWidget {
    Q_OBJECT

public:
    explicit NetworkView(state::WindowState& state);

    /// Presents all but the scene.
    void present(std::optional<model::NodeId> observer);
    /// A projector shows only the scene. The fault bar is shown with the other controls.
    void showParts(bool isProjected, bool showsControls);
    NetworkScene* scene() const { return scene_; }
    widgets::Ring* ring() const { return ring_; }
    widgets::SuspicionMatrix* matrix() const { return matrix_; }

private:
    QLayout* makeFaultBar();
    void fillCutMenu(QMenu* menu);
    void perform(std::string_view action, const lab::Operands& operands);
    void updateControls();
    QString hint() const;

    state::WindowState& state_;
    NetworkScene* scene_;
    widgets::Ring* ring_;
    widgets::SuspicionMatrix* matrix_;
    widgets::ElectionView* election_;
    QWidget* faultBar_ = new QWidget;
    QCheckBox* pings_;
    Caption* hint_;
    QPushButton* split_;
    QPushButton* cut_;
    QPushButton* delay_;
    QPushButton* heal_;
};

} // namespace ui
