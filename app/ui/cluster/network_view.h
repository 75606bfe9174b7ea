// The Network view: the ring with its messages, who suspects whom, the election, and the faults to put on the links.
#pragma once

#include "state/window_state.h"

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

    /// `seen` is the snapshot on show, or what the observer believes of it.
    void present(model::SnapshotPtr seen, std::optional<model::NodeId> observer);
    widgets::Ring* ring() const { return ring_; }
    widgets::SuspicionMatrix* matrix() const { return matrix_; }

private:
    QLayout* makeFaultBar();
    void fillCutMenu(QMenu* menu);
    void perform(std::string_view action, const lab::Operands& operands);
    void updateControls();
    QString hint() const;

    state::WindowState& state_;
    widgets::Ring* ring_;
    widgets::SuspicionMatrix* matrix_;
    widgets::ElectionView* election_;
    QCheckBox* pings_;
    Caption* hint_;
    QPushButton* split_;
    QPushButton* cut_;
    QPushButton* delay_;
    QPushButton* heal_;
};

} // namespace ui
