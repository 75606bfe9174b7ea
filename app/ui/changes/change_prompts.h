// Asks the user before anything changes a cluster. The questions open over the whole window, and use no other widget,
// so they outlive a change of language.
#pragma once

#include "state/window_state.h"

class QWidget;

namespace ui {

class ChangePrompts {
    Q_DECLARE_TR_FUNCTIONS(ui::ChangePrompts)

public:
    /// `anyWidget` is any part of the window.
    ChangePrompts(state::WindowState& state, QWidget* anyWidget);

    /// Calls `then` once the connection is unlocked, and asks the user if it is not.
    void unlock(const std::function<void()>& then = [] {}) const;
    /// To the lab, or to the attached cluster.
    void apply(const model::Proposal& proposal) const;
    using Prepare = std::function<state::ChangeJob&(state::ClusterActions&)>;
    /// Opens the change's dialog, once an attached cluster is unlocked.
    void run(const Prepare& prepare) const;
    /// A replica of this primary, or else a new shard.
    void addNode(std::optional<model::NodeId> primary) const;

private:
    state::WindowState* state_;
    QWidget* window_;
};

} // namespace ui
